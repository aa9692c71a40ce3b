// The panel that follows a round or a match in a room.

import { t } from "../../../language/t.ts";
import { effortOf, Match, ratesOf } from "../../../play/match.ts";
import { memberName } from "../../../play/names.ts";
import type { WinnerOrDraw } from "../../../play/round.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import { standingPanel, winTitle } from "../../versus/results.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { panel } from "../../widgets/widgets.ts";
import { matchTable, tableBox } from "./match-table.ts";
import { readyCount } from "./presence.ts";
import { duelSides } from "./round-view.ts";

function duelPanel(client: RoomClient, match: MatchView, title: string, rest: Child[]): HTMLElement {
  const sides = duelSides(client.side);
  const { wins } = Match.after(match.outcomes, sides.length);
  const standing = {
    names: sides.map((side) => memberName(match.names[side])),
    wins: sides.map((side) => wins[side]),
    rates: sides.map((side) => ratesOf(client.rounds.map((round) => effortOf(round.sides[side].game.state)))),
  };
  return standingPanel(title, standing, ...rest);
}

export function ownPlaceWords(place: number, among: number): string {
  return t("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {among, number}.", {
    place,
    among,
  });
}

/** The member's own place, which a long table may have out of sight. */
function ownPlace(client: RoomClient, match: MatchView, of: "round" | "match"): Child {
  const { side, round } = client;
  if (side === undefined || !round) return false;
  const [place, among] =
    of === "round"
      ? [round.placeOf(side), round.entrants.length]
      : [client.table().find(({ player }) => player === side)?.rank, match.names.length];
  return place !== undefined && h("p", {}, ownPlaceWords(place, among));
}

export function resultsPanel(
  client: RoomClient,
  match: MatchView,
  outcome: WinnerOrDraw,
  of: "round" | "match",
  ...rest: Child[]
): HTMLElement {
  // A forfeit may go against the score below, so the title has to say it.
  const what = of === "match" && match.result?.forfeit ? "forfeit" : of;
  const title =
    outcome === "draw"
      ? t("A draw")
      : winTitle(what, outcome === client.side ? undefined : memberName(match.names[outcome]));
  if (match.names.length === 2) return duelPanel(client, match, title, rest);
  const place = outcome !== client.side && ownPlace(client, match, of);
  return panel(title, place, tableBox(matchTable(client, match)), ...rest);
}

export function forfeitNote({ side }: RoomClient, { names, forfeiter, result }: MatchView): Child {
  if (!result?.forfeit) return false;
  if (names.length > 2 || forfeiter === undefined) return h("p", {}, t("Too few players stayed to go on."));
  return h(
    "p",
    {},
    forfeiter === side
      ? t("You were away too long, and forfeited.")
      : t("{name} forfeited.", { name: memberName(names[forfeiter]) }),
  );
}

/** Who else wants to play again. */
export function rematchNote({ room, you }: RoomClient): string {
  const others = room?.members.filter((member) => member !== you && !member.spectator) ?? [];
  if (others.length > 1 || you?.spectator) {
    const players = you?.spectator || !you ? others : [you, ...others];
    return readyCount(players);
  }
  const [opponent] = others;
  if (!opponent) return t("Nobody else is here. Invite someone from the lobby.");
  const name = memberName(opponent.name);
  if (opponent.away) return t("{name} is away.", { name });
  if (opponent.ready) return t("{name} wants a rematch.", { name });
  return you?.ready ? t("Waiting for {name}…", { name }) : "";
}
