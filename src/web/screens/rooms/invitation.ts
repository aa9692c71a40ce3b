import { isLoopback, linkOf, type RoomAddress } from "../../../rooms/address.ts";
import { formatCode } from "../../../rooms/codes.ts";
import { h, icon, setChildren } from "../../widgets/dom.ts";
import { notify, notifyFailure } from "../../widgets/notice.ts";
import { actions, button } from "../../widgets/widgets.ts";
import { askServer } from "./connection.ts";

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

async function qrCode(text: string): Promise<SVGSVGElement> {
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return icon(modules.join(""), `0 0 ${size} ${size}`);
}

/** A room's code and link. The link is always there to be selected: plain HTTP has no clipboard or sharing. */
export function invitation(address: RoomAddress): HTMLElement {
  const link = h("input", {
    value: linkOf(address, location.href),
    readOnly: true,
    "aria-label": "The room's link",
    onfocus: () => link.select(),
    onclick: () => link.select(),
  });
  const selectInstead = (): void => {
    link.focus();
    notify("The link is selected. Copy it, and send it to your friends.");
  };
  const copy = navigator.clipboard
    ? button("Copy link", () => {
        navigator.clipboard.writeText(link.value).then(() => notify("The link is copied."), selectInstead);
      })
    : button("Select link", selectInstead);
  // Closing the sheet rejects, and is no fault.
  const share =
    "share" in navigator && button("Share", () => navigator.share({ url: link.value }).catch(() => {}));
  const note = h("p", { className: "muted", hidden: true });

  const picture = h("div", {
    className: "room-qr",
    role: "img",
    "aria-label": "The link as a QR code",
    hidden: true,
  });
  const drawCode = (): void => {
    if (!picture.hidden) qrCode(link.value).then((code) => setChildren(picture, code), notifyFailure);
  };
  const showCode = button("Show QR code", () => {
    picture.hidden = !picture.hidden;
    showCode.textContent = picture.hidden ? "Show QR code" : "Hide QR code";
    drawCode();
  });

  if (isLoopback(address.server)) {
    askServer(address.server).then((info) => {
      const [server] = info?.shared ?? [];
      if (server) link.value = linkOf({ ...address, server }, server);
      drawCode();
      note.hidden = server !== undefined;
      setChildren(
        note,
        "This link works only on this computer. For other devices, start the server with ",
        h("code", {}, "--host"),
        ".",
      );
    });
  }

  return h(
    "section",
    { className: "group invitation" },
    h("h2", {}, "Send your friends the link, or this code"),
    h("p", { className: "room-code" }, formatCode(address.code)),
    link,
    actions(copy, share, showCode),
    picture,
    note,
  );
}
