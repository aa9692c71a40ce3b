// The words that several parts of the analysis board share.

import type { Move } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { isYou, shownNames } from "../../../play/names.ts";
import { type BattleReplay, type Replay, roundNumber } from "../../../replay/replay.ts";
import { roundOutcome, summaryOf } from "../../../replay/summary.ts";
import { summaryInWords } from "../../../replay/words.ts";
import { playersShown } from "../../playback/parts.ts";
import { isSameMove, isSamePlace } from "./drawing.ts";
import type { Seat } from "./reviewed-game.ts";

/** For those who cannot see the board. */
export function placeWords({ piece, cells, hold }: Move): string {
  const [column, row] = [0, 1].map((axis) => String(Math.min(...cells.map((cell) => cell[axis])) + 1));
  return hold
    ? t("Hold, then the {piece} from column {column}, row {row}", { piece, column, row })
    : t("The {piece} from column {column}, row {row}", { piece, column, row });
}

/** What tells one of the best moves from the move that is looked at, where the outlines cannot. */
export function choiceNote(choice: Move, move: Move): string | undefined {
  if (isSameMove(choice, move)) return t("This move");
  if (isSamePlace(choice, move))
    return choice.spin === "none" ? t("With no spin | of a move; short") : t("As a spin | of a move; short");
  return choice.hold ? t("By hold | of a move; short") : undefined;
}

function roundResult({ names, rounds }: BattleReplay, { round, player }: Seat): string {
  const outcome = roundOutcome(rounds[round]);
  const other =
    typeof outcome === "number" && outcome !== player ? outcome : playersShown(rounds[round], player)[1];
  const [name, rival] = [player, other].map((side) => shownNames(names)[side]);
  const you = isYou(names, player) ? "name" : isYou(names, other) ? "rival" : "neither";
  if (rounds[round][player].exit === "absent") return t("{name} did not play", { name });
  if (outcome === undefined) return t("{name} against {rival}, not finished", { name, rival });
  if (outcome === "draw") return t("{name} against {rival}, a draw", { name, rival });
  return outcome === player
    ? t("{you, select, name {You beat {rival}} rival {{name} beat you} other {{name} beat {rival}}}", {
        you,
        name,
        rival,
      })
    : t(
        "{you, select, name {You lost to {rival}} rival {{name} lost to you} other {{name} lost to {rival}}}",
        { you, name, rival },
      );
}

/** Which game it is, and how it ended. */
export function gameTitle(replay: Replay, seat: Seat): string {
  if (replay.kind !== "battle") {
    const { title, headline } = summaryInWords(summaryOf(replay));
    return `${title}: ${headline}`;
  }
  const result = roundResult(replay, seat);
  return replay.rounds.length > 1
    ? t("Round {round, number}: {result} | result is such as Ann beat Bo", {
        round: roundNumber(replay, seat.round),
        result,
      })
    : result;
}
