// What the page says when it cannot get into a room, or is put out of one.

import { isDowngrade, type RoomAddress, routeOf, serverOf } from "../../../rooms/address.ts";
import type { ChannelEnd } from "../../../rooms/client/channel.ts";
import { reloadToNewest } from "../../shell/updates.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { actions, button, linkButton, page } from "../../widgets/widgets.ts";
import type { RoomConnection } from "./connection.ts";

/** A fact in bold, and what to do about it. */
function explained(fact: string, ...advice: Child[]): Child[] {
  return [h("p", {}, h("b", {}, fact)), advice.length > 0 && h("p", {}, ...advice)];
}

function blocked(fact: string, cause: string, ownPage: string): Child[] {
  const advice = `${cause} Play on the server's own page instead.`;
  return [...explained(fact, advice), actions(linkButton("Go to its page", ownPage))];
}

/** `route` is where to go on the server's own page. */
export function noServer(server: string, route: string): Child[] {
  // A page cannot tell a request that was blocked from one that nobody answered.
  if (isDowngrade(location.href, server)) {
    const cause = "If that server is running, the browser blocks it, as Safari does for a page on HTTPS.";
    return blocked(`This page cannot reach ${server}`, cause, server + route);
  }
  return explained(
    server === serverOf(location.href)
      ? "This page has no room server, or cannot reach it."
      : `No room server answers at ${server}`,
    "Rooms need one. Run ",
    h("code", {}, "bitfall serve --host"),
    " on a computer that all players can reach. Then open the address that it prints, or enter it under Server.",
  );
}

export function mixedContent(server: string, route: string): Child[] {
  const cause = "This page came over HTTPS, and that server has none.";
  return blocked(`The browser blocks ${server} as mixed content.`, cause, server + route);
}

export function problemPage(...problem: Child[]): HTMLElement {
  return page(
    "Room",
    h("div", { className: "group trouble", role: "alert" }, ...problem),
    actions(linkButton("Open or join a room", "#/rooms")),
  );
}

export function endingPage(
  { reason, message }: ChannelEnd,
  address: RoomAddress,
  connection: RoomConnection,
): HTMLElement {
  const { server } = address;
  const remedy =
    reason === "version"
      ? button("Reload", reloadToNewest, true)
      : button(reason === "replaced" ? "Play here instead" : "Try again", () => connection.tryAgain(), true);
  const another = reason === "here" && button("Join as another player", () => connection.joinAsAnother());
  const fault = reason === "unreachable" ? noServer(server, routeOf(address, server)) : explained(message);
  // An unknown room may come back after a restart of the server, but a code that is taken stays so.
  return problemPage(...fault, reason !== "taken" && actions(remedy, another));
}
