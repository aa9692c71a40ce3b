import { Match } from "../../../play/match.ts";
import type { ClientRound } from "../../../rooms/client/client-round.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import type { Speaker } from "../../audio/sound.ts";
import type { FieldView } from "../../field/field-view.ts";
import type { Stage } from "../../stage/stage.ts";
import { Versus } from "../../versus/versus.ts";
import { contenderAt } from "./match-table.ts";

/** How the games of a round are laid out on a stage. */
export interface RoundView {
  readonly fields: FieldView[];
  /** For the stage's top bar. */
  readonly tools?: HTMLElement[];
  /** Adds what lies around the fields. */
  furnish?(stage: Stage): void;
  /** Called often, and changes only what differs. */
  update(round: ClientRound, match: MatchView): void;
  /** Hears each of the member's edges. */
  act?(edge: number): void;
  dispose?(): void;
}

/** A duel's sides in the order shown: a player's own comes first. */
export function duelSides(own: number | undefined): number[] {
  return own === 1 ? [1, 0] : [0, 1];
}

/** Both fields of a duel. Someone who only watches sees them at the same size. */
export function duelView(first: MatchView, own: number | undefined, sound: Speaker): RoundView {
  const sides = duelSides(own);
  const versus = new Versus(
    sides.map((side) => contenderAt(first, side)),
    own !== sides[0],
  );
  let shownRound: ClientRound | undefined;
  let shownMatch: MatchView | undefined;
  return {
    fields: versus.fields,
    update(round, match) {
      if (round !== shownRound)
        versus.show(
          sides.map((side) => round.sides[side].game),
          [sound],
        );
      if (match !== shownMatch) {
        versus.rename(sides.map((side) => contenderAt(match, side)));
        const { wins } = Match.after(match.outcomes, match.names.length);
        versus.showWins(
          sides.map((side) => wins[side]),
          match.wins,
        );
      }
      shownRound = round;
      shownMatch = match;
    },
  };
}
