// What the page says when it cannot get into a room, or is put out of one.

import { isDowngrade, type RoomAddress, routeOf, serverOf } from "../../../rooms/address.ts";
import type { Ending } from "../../../rooms/client/channel.ts";
import { reloadToNewest } from "../../shell/updates.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { actions, button, linkButton, page } from "../../widgets/widgets.ts";

/** No second try can help with these. */
const FINAL = ["unknown", "taken"];

function ownPageLink(server: string, route: string): HTMLElement {
  return actions(linkButton("Go to its page", server + route));
}

/** `route` is where to go on the server's own page. */
export function noServer(server: string, route: string): Child[] {
  // A page cannot tell a request that was blocked from one that nobody answered.
  if (isDowngrade(location.href, server)) {
    return [
      h("p", {}, h("b", {}, `This page cannot reach ${server}`)),
      h(
        "p",
        {},
        "If that server is running, the browser blocks it, as Safari does for a page on HTTPS. Play on the server's own page instead.",
      ),
      ownPageLink(server, route),
    ];
  }
  const fact =
    server === serverOf(location.href)
      ? "This page has no room server, or cannot reach it."
      : `No room server answers at ${server}`;
  return [
    h("p", {}, h("b", {}, fact)),
    h(
      "p",
      {},
      "Rooms need one. Run ",
      h("code", {}, "bitfall serve --host"),
      " on a computer that all players can reach. Then open the address that it prints, or enter it under Server.",
    ),
  ];
}

export function mixedContent(server: string, route: string): Child[] {
  return [
    h("p", {}, h("b", {}, `The browser blocks ${server} as mixed content.`)),
    h("p", {}, "This page came over HTTPS, and that server has none. Play on the server's own page instead."),
    ownPageLink(server, route),
  ];
}

export function problemPage(...problem: Child[]): HTMLElement {
  return page(
    "Room",
    h("div", { className: "group trouble", role: "alert" }, ...problem),
    actions(linkButton("Open or join a room", "#/rooms")),
  );
}

export function endingPage(
  { reason, message }: Ending,
  address: RoomAddress,
  tryAgain: () => void,
  joinAsAnother: () => void,
): HTMLElement {
  const { server } = address;
  const remedy =
    reason === "version"
      ? button("Reload", reloadToNewest, true)
      : button(reason === "replaced" ? "Play here instead" : "Try again", tryAgain, true);
  return problemPage(
    ...(reason === "unreachable"
      ? noServer(server, routeOf(address, server))
      : [h("p", {}, h("b", {}, message))]),
    !FINAL.includes(reason) &&
      actions(remedy, reason === "here" && button("Join as another player", joinAsAnother)),
  );
}
