// A panel that packs a replay into a link, which needs no server, and offers it.

import "../style/forms.css";
import { runJob } from "../../engine/job.ts";
import { t } from "../../language/t.ts";
import { ReplayError } from "../../replay/codec/error.ts";
import { SAFE_LINK_LENGTH } from "../../replay/codec/link.ts";
import { describeReplayError } from "../../replay/problems.ts";
import type { Replay } from "../../replay/replay.ts";
import { linkJob } from "../../replay/shorten.ts";
import { type Child, h, setChildren } from "./dom.ts";
import { closeButton, linkControls } from "./link-controls.ts";
import { actions, muted, panel, problemLine } from "./widgets.ts";

export interface LinkOffer {
  replay: Replay;
  /** What comes before the replay in the address. */
  route: string;
  heading: string;
  /** Names the link, here and in the system's sheet of ways to send it. */
  title: string;
  /** Says what the link does. */
  about: string;
  /** What to do about a link that is long, or cannot be made. */
  advice: Record<"long" | "failed", string>;
  /** Throws if the replay's part of the link will not do. */
  check?(text: string): void;
  /** Shown under the link's buttons. */
  more?: Child;
}

/**
 * Fills `cover` with the panel, and with a progress bar until the link is made. That work stops once the panel
 * has left the page.
 */
export function showLinkPanel(cover: Element, offer: LinkOffer, close: () => void): void {
  const { replay, route, heading, title, advice } = offer;
  const gone = new AbortController();
  const making = t("Making the link…");
  const bar = h("progress", { value: 0, "aria-label": making });
  const prefix = `${location.href.split(/[?#]/)[0]}${route}/`;

  function show(...controls: Child[]): void {
    const shown = panel(heading, ...controls);
    shown.classList.add("link-panel");
    setChildren(cover, shown);
    shown.querySelector("button")?.focus();
  }

  function onProgress(value: number): void {
    bar.value = value;
    if (!bar.isConnected) gone.abort();
  }

  function controlsFor(url: string): Child[] {
    offer.check?.(url.slice(prefix.length));
    const about =
      url.length <= SAFE_LINK_LENGTH
        ? offer.about
        : `${t("This link is so long that some apps will cut it.")} ${advice.long}`;
    return [...linkControls(url, title, about, close), offer.more];
  }

  function problemWith(error: unknown): Child[] {
    const problem =
      error instanceof ReplayError ? describeReplayError(error) : t("The link could not be made.");
    return [problemLine(`${problem} ${advice.failed}`), actions(closeButton(close))];
  }

  show(muted(making), bar, actions(closeButton(close)));
  runJob(linkJob(prefix, replay), { signal: gone.signal, onProgress })
    .then(controlsFor)
    .catch(problemWith)
    .then((controls) => bar.isConnected && show(...controls));
}
