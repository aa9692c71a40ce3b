// What the page says when it cannot get into a room, or is put out of one.

import { rich, t } from "../../../language/t.ts";
import { isDowngrade, type RoomAddress, routeOf, serverOf } from "../../../rooms/address.ts";
import type { ChannelEnd } from "../../../rooms/client/channel.ts";
import { describeRefusal } from "../../../rooms/refusals.ts";
import { reloadToNewest } from "../../shell/updates.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { actions, button, linkButton } from "../../widgets/widgets.ts";
import type { RoomConnection } from "./connection.ts";
import { commandText, roomPage } from "./parts.ts";

/** A fact in bold, and what to do about it. */
function explained(fact: string, ...advice: Child[]): Child[] {
  return [h("p", {}, h("b", {}, fact)), advice.length > 0 && h("p", {}, ...advice)];
}

function blocked(fact: string, advice: string, ownPage: string): Child[] {
  return [
    ...explained(fact, advice),
    actions(linkButton(t("Go to its page | button: open the server's own page"), ownPage)),
  ];
}

/** `route` is where to go on the server's own page. */
export function noServer(server: string, route: string): Child[] {
  // A page cannot tell a request that was blocked from one that nobody answered.
  if (isDowngrade(location.href, server)) {
    const advice = t(
      "If that server is running, the browser blocks it. Play on the server's own page instead.",
    );
    return blocked(t("This page cannot reach {server}", { server }), advice, server + route);
  }
  if (!navigator.onLine) return explained(t("You are offline."), t("Playing online needs a connection."));
  const advice: Child[] = rich(
    "To host rooms yourself, run <code>{command}</code> on a computer that all players can reach.",
    { command: "bitfall serve --host", code: commandText },
  );
  return explained(
    server === serverOf(location.href)
      ? t("Online play is not available here: this site has no room server, or it does not answer.")
      : t("No room server answers at {server}", { server }),
    ...advice,
  );
}

export function mixedContent(server: string, route: string): Child[] {
  const advice = t(
    "This page came over HTTPS, and that server has none. Play on the server's own page instead.",
  );
  return blocked(t("The browser blocks {server} as mixed content.", { server }), advice, server + route);
}

export function problemPage(...problem: Child[]): HTMLElement {
  return roomPage(
    h("div", { className: "group trouble", role: "alert" }, ...problem),
    actions(linkButton(t("Open or join a room"), "#/rooms")),
  );
}

export function endingPage(
  { reason }: ChannelEnd,
  address: RoomAddress,
  connection: RoomConnection,
): HTMLElement {
  const { server } = address;
  const remedy =
    reason === "version"
      ? button(t("Reload"), reloadToNewest, true)
      : button(
          reason === "replaced" ? t("Play here instead") : t("Try again"),
          () => connection.tryAgain(),
          true,
        );
  const another = reason === "here" && button(t("Join as another player"), () => connection.joinAsAnother());
  const fault =
    reason === "unreachable"
      ? noServer(server, routeOf(address, server))
      : explained(describeRefusal(reason));
  // An unknown room may come back after a restart of the server, but a code that is taken stays so.
  return problemPage(...fault, reason !== "taken" && actions(remedy, another));
}
