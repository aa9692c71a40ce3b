// The panel that follows a round or a match in a room.

import { t } from "../../../language/t.ts";
import { effortOf, Match, ratesOf } from "../../../play/match.ts";
import { memberName } from "../../../play/names.ts";
import type { WinnerOrDraw } from "../../../play/round.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import { duelScore, podium, resultsFrame, winTitle } from "../../versus/results.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { contenderAt, matchTable, tableBox } from "./match-table.ts";
import { readyCount } from "./presence.ts";
import { duelSides } from "./round-view.ts";

function scoreOfDuel(client: RoomClient, match: MatchView, outcome: WinnerOrDraw): HTMLElement {
  const sides = duelSides(client.side);
  const { wins } = Match.after(match.outcomes, sides.length);
  return duelScore({
    players: sides.map((side) => contenderAt(match, side)),
    winner: outcome === "draw" ? outcome : sides.indexOf(outcome),
    wins: sides.map((side) => wins[side]),
    rates: sides.map((side) => ratesOf(client.rounds.map((round) => effortOf(round.sides[side].game.state)))),
  });
}

/** The sides that have a place in the round or the match, best first. */
function placings(client: RoomClient, of: "round" | "match"): { side: number; place: number }[] {
  const { round } = client;
  if (of === "match") return client.table().map(({ player, rank }) => ({ side: player, place: rank }));
  const placed = round?.entrants.flatMap((side) => {
    const place = round.placeOf(side);
    return place === undefined ? [] : [{ side, place }];
  });
  return placed?.sort((a, b) => a.place - b.place) ?? [];
}

export function ownPlaceWords(place: number, among: number): string {
  return t("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {among, number}.", {
    place,
    among,
  });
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
  const isWon = of === "match" && outcome === client.side;
  if (match.names.length === 2)
    return resultsFrame(title, isWon, scoreOfDuel(client, match, outcome), ...rest);
  const placed = placings(client, of);
  // A long table may have the member's own place out of sight.
  const own = outcome !== client.side && placed.find(({ side }) => side === client.side);
  return resultsFrame(
    title,
    isWon,
    podium(placed.map(({ side, place }) => ({ ...contenderAt(match, side), place }))),
    own && h("p", { className: "own-place" }, ownPlaceWords(own.place, placed.length)),
    ...rest,
    tableBox(matchTable(client, match)),
  );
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
