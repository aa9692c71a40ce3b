// `#/rooms` is the Battle screen's Online tab, and `#/rooms/<code>[/<server>]` is the room itself.

import "./rooms.css";
import { t } from "../../../language/t.ts";
import {
  isMixedContent,
  parseRoute,
  type RoomAddress,
  serverOf,
  socketUrlOf,
} from "../../../rooms/address.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { formatCode } from "../../../rooms/codes.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { keepAwake } from "../../shell/wake-lock.ts";
import { keepReplay } from "../../store/replay-library.ts";
import { readTabSeat, writeTabSeat } from "../../store/rooms.ts";
import { markDetour } from "../../widgets/detour.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { messageOf } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { RoomConnection } from "./connection.ts";
import { showEntrance } from "./entrance.ts";
import { leaveGuard } from "./leave-guard.ts";
import { lobby } from "./lobby.ts";
import { MatchStage } from "./match-stage.ts";
import { type RoomView, roomPage } from "./parts.ts";
import { connectionTrouble, describeAnnouncement, describeMissed } from "./presence.ts";
import { endingPage, mixedContent, problemPage } from "./problems.ts";

function connecting(connection: RoomConnection): RoomView {
  const status = h("p", { role: "status" });
  return {
    element: roomPage(status),
    update: () => setText(status, connectionTrouble(connection.client) || t("Connecting…")),
  };
}

/** A notice would lie over the field of such a player. */
function isBusy({ round, side }: RoomClient): boolean {
  return side !== undefined && !!round && !round.end && round.isIn(side);
}

/** Shows whichever view a room's state calls for. */
function showRoom(shell: Shell, address: RoomAddress): Unmount {
  const connection = RoomConnection.at(shell, socketUrlOf(address));
  const guard = leaveGuard(shell.root, connection);
  let letSleep: (() => void) | undefined;
  let view: RoomView | undefined;
  let viewName = "";
  /** The match whose results the player has closed. */
  let closedMatch: number | undefined;
  /** The last match that this page saw in play. Someone who comes after it is spared its results. */
  let seenMatch: number | undefined;

  /** Says once what has changed, and what the member could not see. It waits until someone can look. */
  function tellNews(client: RoomClient): void {
    const { missed, announcements, cutShort, you } = client;
    if (cutShort)
      keepReplay(cutShort.replay, { seat: cutShort.side }).then(() =>
        notify(t("The rounds that were finished are in Replays.")),
      );
    client.cutShort = undefined;
    if (document.hidden) return;
    const away = missed && describeMissed(missed.happenings, you?.name);
    if (away) notify(away);
    client.missed = undefined;
    if (announcements.length === 0 || isBusy(client)) return;
    notify(announcements.splice(0).map(describeAnnouncement).join(" "));
  }

  /** A room that is opened again numbers its matches afresh. */
  function forgetMatches(): void {
    const seat = readTabSeat();
    if (seat?.kept) writeTabSeat({ ...seat, kept: undefined });
    closedMatch = undefined;
    seenMatch = undefined;
  }

  function show(name: string, make: () => RoomView): void {
    if (name !== viewName) {
      view?.dispose?.();
      viewName = name;
      view = make();
      setChildren(shell.root, view.element);
      view.element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    }
    view?.update?.();
  }

  /** The match to show in place of the lobby, if any. */
  function matchToShow(client: RoomClient): MatchView | undefined {
    const match = client.room?.match;
    if (!match) return undefined;
    if (!match.result) seenMatch = match.firstRound;
    const concerned = client.side !== undefined || match.firstRound === seenMatch;
    return concerned && match.firstRound !== closedMatch ? match : undefined;
  }

  function closeMatch({ firstRound }: MatchView): void {
    closedMatch = firstRound;
    render();
  }

  function render(): void {
    const { client } = connection;
    const { room, ending, round } = client;
    if (ending?.reason === "left") return;
    if (ending) letSleep?.();
    letSleep = ending ? undefined : (letSleep ?? keepAwake());
    if (room && !room.match) forgetMatches();
    tellNews(client);
    guard.update();
    const match = matchToShow(client);
    if (ending) {
      show("ending", () => ({ element: endingPage(ending, address, connection) }));
    } else if (room && !match) {
      show("lobby", () => lobby(shell, connection, address));
    } else if (match && round && !Number.isNaN(client.roundTime(0))) {
      show(`match ${match.firstRound}`, () => new MatchStage(shell, client, () => closeMatch(match)));
    } else {
      show("connecting", () => connecting(connection));
    }
  }

  connection.show(render);
  return () => {
    letSleep?.();
    guard.dispose();
    view?.dispose?.();
    // Back from the match's replay or review leads to the room.
    if (connection.hide()) markDetour();
  };
}

export function mount(shell: Shell, path: string[]): Unmount | undefined {
  if (!path[0]) return showEntrance(shell);
  let address: RoomAddress;
  try {
    address = parseRoute(path, serverOf(location.href));
  } catch (error) {
    shell.root.append(problemPage(h("p", {}, messageOf(error))));
    return undefined;
  }
  if (!isMixedContent(location.href, address.server)) return showRoom(shell, address);
  shell.root.append(problemPage(...mixedContent(address.server, `#/rooms/${formatCode(address.code)}`)));
}
