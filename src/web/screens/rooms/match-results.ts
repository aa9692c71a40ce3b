// The panel that follows a round or a match in a room.

import { effortOf, Match, ratesOf } from "../../../play/match.ts";
import type { WinnerOrDraw } from "../../../play/round.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import { ordinal, standingPanel } from "../../versus/results.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { panel } from "../../widgets/widgets.ts";
import { matchTable, tableBox } from "./match-table.ts";
import { duelSides } from "./round-view.ts";

function duelPanel(client: RoomClient, match: MatchView, title: string, rest: Child[]): HTMLElement {
  const sides = duelSides(client.side);
  const { wins } = Match.after(match.outcomes, sides.length);
  const standing = {
    names: sides.map((side) => match.names[side]),
    wins: sides.map((side) => wins[side]),
    rates: sides.map((side) => ratesOf(client.rounds.map((round) => effortOf(round.sides[side].game.state)))),
  };
  return standingPanel(title, standing, ...rest);
}

/** The member's own place, which a long table may have out of sight. */
function ownPlace(client: RoomClient, match: MatchView, of: "round" | "match"): Child {
  const { side, round } = client;
  if (side === undefined || !round) return false;
  const [place, among] =
    of === "round"
      ? [round.placeOf(side), round.entrants.length]
      : [client.table().find(({ player }) => player === side)?.rank, match.names.length];
  return place !== undefined && h("p", {}, `You came ${ordinal(place)} of ${among}.`);
}

export function resultsPanel(
  client: RoomClient,
  match: MatchView,
  outcome: WinnerOrDraw,
  of: "round" | "match",
  ...rest: Child[]
): HTMLElement {
  // A forfeit may go against the score below, so the title has to say it.
  const what = of === "match" && match.result?.forfeit ? "by forfeit" : `the ${of}`;
  const title =
    outcome === "draw"
      ? "A draw"
      : `${outcome === client.side ? "You win" : `${match.names[outcome]} wins`} ${what}`;
  if (match.names.length === 2) return duelPanel(client, match, title, rest);
  const place = outcome !== client.side && ownPlace(client, match, of);
  return panel(title, place, tableBox(matchTable(client, match)), ...rest);
}

export function forfeitNote({ side }: RoomClient, { names, forfeiter, result }: MatchView): Child {
  if (!result?.forfeit) return false;
  if (names.length > 2 || forfeiter === undefined) return h("p", {}, "Too few players stayed to go on.");
  return h(
    "p",
    {},
    forfeiter === side ? "You were away too long, and forfeited." : `${names[forfeiter]} forfeited.`,
  );
}

/** Who else wants to play again. */
export function rematchNote({ room, you }: RoomClient, { ids, names }: MatchView): string {
  const others = room?.members.filter((member) => member !== you && !member.spectator) ?? [];
  if (others.length > 1 || you?.spectator) {
    const players = you?.spectator || !you ? others : [you, ...others];
    return `${players.filter(({ ready }) => ready).length} of ${players.length} are ready for another match.`;
  }
  const [opponent] = others;
  if (!opponent) {
    const gone = names.length === 2 ? `${names[ids[0] === you?.id ? 1 : 0]} has` : "The others have";
    return `${gone} left. Invite someone from the lobby.`;
  }
  if (opponent.away) return `${opponent.name} is away.`;
  if (opponent.ready) return `${opponent.name} wants a rematch.`;
  return you?.ready ? `Waiting for ${opponent.name}…` : "";
}
