// Getting a replay out of the page: as a file, or as a link that needs no server.

import { formatCount } from "../../formats/figures.ts";
import { FILE_EXTENSION } from "../../formats/replay/file.ts";
import { SAFE_LINK_LENGTH } from "../../formats/replay/link.ts";
import type { Replay } from "../../formats/replay/types.ts";
import { linkTo } from "../../match/replay/shorten.ts";
import { h } from "../shell/dom.ts";
import { saveFile } from "../shell/form.ts";
import { actions, button } from "../shell/widgets.ts";
import { panel } from "../stage/panel.ts";
import { LIBRARY_ROUTE } from "./routes.ts";

export function saveReplay(replay: Replay, title: string, bytes: Uint8Array): void {
  const when = new Date(replay.date * 1000).toISOString().replace(/T(..):(..):(..).*/, "-$1$2$3");
  const name = `${title.toLowerCase().replace(/ /g, "-")}-${when}`;
  saveFile(name + FILE_EXTENSION, bytes.slice(), "application/octet-stream");
}

export function sharePanel(replay: Replay, title: string, close: () => void): HTMLElement {
  const url = linkTo(`${location.href.split(/[?#]/)[0]}${LIBRARY_ROUTE}/`, replay);
  const length = `${formatCount(url.length)} characters`;
  const field = h("textarea", {
    value: url,
    readOnly: true,
    rows: 3,
    "aria-label": "Link",
    onfocus: () => field.select(),
  });
  const note = h(
    "p",
    { className: "muted", role: "status" },
    url.length <= SAFE_LINK_LENGTH
      ? `The whole replay is in this link (${length}). Nothing is uploaded.`
      : `This link has ${length}, and some apps cut links that long. A saved file is safer.`,
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      note.textContent = "Copied.";
    } catch {
      field.focus();
      note.textContent = "The browser would not copy it. It is selected, so copy it yourself.";
    }
  }

  const done = button("Close", close);
  done.dataset.back = "";
  // Closing the system's sheet rejects, and is no fault.
  const send = "share" in navigator && button("Send…", () => navigator.share({ title, url }).catch(() => {}));
  const element = panel("Share", field, note, actions(button("Copy link", copy, true), send, done));
  // The menus leave every key to a text field.
  field.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  return element;
}
