import { rich, t } from "../../../language/t.ts";
import { isLoopback, linkOf, type RoomAddress } from "../../../rooms/address.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { formatCode } from "../../../rooms/codes.ts";
import { type Child, h, icon, setChildren, setText } from "../../widgets/dom.ts";
import { notify, notifyFailure } from "../../widgets/notice.ts";
import { actions, asExit, button, iconButton } from "../../widgets/widgets.ts";
import { askServer } from "./connection.ts";
import { commandText, type RoomPart } from "./parts.ts";

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
const QR_ICON = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v1M14 20h1M19 19h1v1h-1z";
const SHOW_CODE = t("Show QR code");

async function qrCode(text: string): Promise<SVGSVGElement> {
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return icon(modules.join(""), `0 0 ${size} ${size}`);
}

function codeLine({ code }: RoomAddress): HTMLElement {
  return h("p", { className: "room-code", translate: false }, formatCode(code));
}

/** A room's code and link, and a `shortcut` to its QR code for the top bar. The link is always there to be selected: plain HTTP has no clipboard or sharing. */
export function invitation(address: RoomAddress, client: RoomClient): RoomPart & { shortcut: HTMLElement } {
  const link = h("input", {
    value: linkOf(address, location.href),
    readOnly: true,
    "aria-label": t("The room's link"),
    translate: false,
    onfocus: () => link.select(),
    onclick: () => link.select(),
  });
  const selectInstead = (): void => {
    link.focus();
    notify(t("The link is selected. Copy it, and send it to your friends."));
  };
  const copy = navigator.clipboard
    ? button(t("Copy link"), () => {
        navigator.clipboard.writeText(link.value).then(() => notify(t("The link is copied.")), selectInstead);
      })
    : button(t("Select link"), selectInstead);
  // Closing the sheet rejects, and is no fault.
  const share =
    "share" in navigator && button(t("Share"), () => navigator.share({ url: link.value }).catch(() => {}));
  const note = h("p", { className: "muted", hidden: true });

  const picture = h("div", { className: "room-qr", role: "img", "aria-label": t("The link as a QR code") });
  const arrivals = h("p", { role: "status" });
  let opener: Element | null = null;
  const close = asExit(button(t("Close"), hideCode, true));
  // It fills the screen, so that a class can scan it from a projector.
  const poster = h(
    "div",
    { className: "room-poster", role: "dialog", "aria-modal": "true", "aria-label": t("Scan to join") },
    picture,
    h("div", { className: "rows" }, h("h2", {}, t("Scan to join")), codeLine(address), arrivals, close),
  );
  // Close is its only control.
  poster.onkeydown = (event) => {
    if (event.key === "Tab") event.preventDefault();
  };

  function drawCode(): void {
    if (poster.isConnected) qrCode(link.value).then((code) => setChildren(picture, code), notifyFailure);
  }

  function showCode(): void {
    opener = document.activeElement;
    element.append(poster);
    close.focus();
    drawCode();
  }

  function hideCode(): void {
    poster.remove();
    if (opener instanceof HTMLElement) opener.focus();
  }

  if (isLoopback(address.server)) {
    askServer(address.server).then((info) => {
      const [server] = info?.shared ?? [];
      if (server) link.value = linkOf({ ...address, server }, server);
      drawCode();
      note.hidden = server !== undefined;
      const advice: Child[] = rich(
        "This link works only on this computer. For other devices, start the server with <code>{flag}</code>.",
        { flag: "--host", code: commandText },
      );
      setChildren(note, ...advice);
    });
  }

  const element = h(
    "section",
    { className: "group invitation" },
    h("h2", {}, t("Invite friends")),
    codeLine(address),
    link,
    actions(copy, share, button(SHOW_CODE, showCode)),
    note,
  );
  return {
    element,
    shortcut: iconButton(SHOW_CODE, QR_ICON, showCode),
    update() {
      const count = client.room?.members.filter(({ spectator }) => !spectator).length ?? 0;
      if (poster.isConnected) setText(arrivals, t("Players: {count, number}", { count }));
    },
  };
}
