import { type RoomAddress, socketUrlOf } from "../../../rooms/address.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { keepAwake } from "../../shell/wake-lock.ts";
import { keepReplay } from "../../store/replay-library.ts";
import { markDetour } from "../../widgets/detour.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { notify } from "../../widgets/notice.ts";
import { page } from "../../widgets/widgets.ts";
import { leaveGuard } from "./leave-guard.ts";
import { lobby } from "./lobby.ts";
import { MatchStage } from "./match-stage.ts";
import { readTabSeat, writeTabSeat } from "./memory.ts";
import { type RoomView, setText } from "./parts.ts";
import { connectionTrouble, describeAnnouncement, describeMissed } from "./presence.ts";
import { endingPage } from "./problems.ts";
import { type Opening, Stay } from "./stay.ts";

function connecting(client: RoomClient): RoomView {
  const status = h("p", { role: "status" });
  return {
    element: page("Room", status),
    update: () => setText(status, connectionTrouble(client) || "Connecting…"),
  };
}

/** A notice would lie over the field of such a player. */
function isBusy({ round, side }: RoomClient): boolean {
  return side !== undefined && !!round && !round.end && round.isIn(side);
}

/** Shows whichever view a room's state calls for. `opening` is given for a new one. */
export function visit(shell: Shell, address: RoomAddress, opening: Opening | undefined): Unmount {
  const stay = Stay.at(shell, socketUrlOf(address), opening);
  let { client } = stay;
  let guard = leaveGuard(shell.root, client);
  let letSleep: (() => void) | undefined;
  let view: RoomView | undefined;
  let viewName = "";
  /** The match whose results the player has closed. */
  let closedMatch: number | undefined;
  /** The last match that this page saw in play. Someone who comes after it is spared its results. */
  let seenMatch: number | undefined;

  /** Says once what has changed, and what the member could not see. It waits until someone can look. */
  function tellNews(): void {
    const { missed, announcements, cutShort, you } = client;
    if (cutShort)
      keepReplay(cutShort.replay, { seat: cutShort.side }).then(() =>
        notify("The rounds that were finished are in Replays."),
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
  function matchToShow(): MatchView | undefined {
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
    if (client !== stay.client) {
      client = stay.client;
      guard.dispose();
      guard = leaveGuard(shell.root, client);
    }
    const { room, ending, round } = client;
    if (ending?.reason === "left") return;
    if (ending) letSleep?.();
    letSleep = ending ? undefined : (letSleep ?? keepAwake());
    if (room && !room.match) forgetMatches();
    tellNews();
    guard.update();
    const match = matchToShow();
    if (ending) {
      show("ending", () => ({
        element: endingPage(
          ending,
          address,
          () => stay.tryAgain(),
          () => stay.joinAsAnother(),
        ),
      }));
    } else if (room && !match) {
      show("lobby", () => lobby(shell, client, address));
    } else if (match && round && !Number.isNaN(client.roundTime(0))) {
      show(`match ${match.firstRound}`, () => new MatchStage(shell, client, () => closeMatch(match)));
    } else {
      show("connecting", () => connecting(client));
    }
  }

  stay.show(render);
  return () => {
    letSleep?.();
    guard.dispose();
    view?.dispose?.();
    // Back from the match's replay or review leads to the room.
    if (stay.hide()) markDetour();
  };
}
