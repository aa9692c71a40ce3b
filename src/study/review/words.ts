// A review in words.

import type { Piece } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import { formatNumber } from "../../language/translate.ts";
import { LOST, RECKLESS } from "../../search/grade-scale.ts";
import type { Grade, GradeGoal, Grading, LossUnit } from "../../search/types.ts";
import type { FinesseMove } from "../finesse/finesse-route.ts";
import type { Clear, Finesse, GradedMove, Habit, MarkKind, MarkReason, Review } from "./types.ts";

/** What a message selects the name of a clear by. */
const SIZES = ["", "single", "double", "triple", "quad"];

export const GRADE_WORDS: Record<Grade, string> = {
  best: t("Best | grade of a move, as in chess"),
  good: t("Good | grade of a move, as in chess"),
  inaccuracy: t("Inaccuracy | grade of a move, as in chess"),
  mistake: t("Mistake | grade of a move, as in chess"),
  blunder: t("Blunder | grade of a move, as in chess"),
};

/** What a value counts. */
export const VALUE_WORDS: Record<GradeGoal, string> = {
  attack: t("How good the board is | title of a graph"),
  dig: t("Digging to do, in pieces | title of a graph"),
  clean: t("Repairs to do, in pieces | title of a graph"),
};

export const MARK_WORDS: Record<MarkKind, string> = {
  mistake: GRADE_WORDS.mistake,
  inaccuracy: GRADE_WORDS.inaccuracy,
  missedSpin: t("Missed spin"),
  missedPerfectClear: t("Missed perfect clear"),
  finesse: t("Finesse fault"),
  slow: t("Slow piece"),
};

export const HABIT_WORDS: Record<Habit, { name: string; advice: string }> = {
  holes: {
    name: t("Covering empty cells | a bad habit"),
    advice: t("Look under the piece before you drop it, and hold it if it fits nowhere."),
  },
  digging: {
    name: t("Burying holes | a bad habit"),
    advice: t("Keep the column above the top hole free, and clear down to it."),
  },
  well: {
    name: t("Spoiling the well | a bad habit. The well is the column that is kept open for an I"),
    advice: t("Keep one column open, and save an I for it."),
  },
  spins: {
    name: t("Passing up spins | a bad habit"),
    advice: t("When a T is near, look for its slot, and keep the way in open."),
  },
  clears: {
    name: t("Clearing at the wrong time | a bad habit"),
    advice: t("Before each drop, check what the piece in play and the held one can clear."),
  },
  defence: {
    name: t("Not answering attacks | a bad habit"),
    advice: t(
      "Watch the meter. While lines are incoming, a clear holds them back, and an attack cancels them.",
    ),
  },
  height: {
    name: t("Stacking too high | a bad habit"),
    advice: t("Above half way, clear lines before you build."),
  },
  surface: {
    name: t("Leaving a rough surface | a bad habit"),
    advice: t("Fill the low places first, and keep to one deep gap."),
  },
  planning: {
    name: t("Not looking ahead | a bad habit"),
    advice: t("Find a place for the next two pieces before you drop this one."),
  },
  keys: {
    name: t("Pressing more keys than needed | a bad habit"),
    advice: t("The finesse drill teaches the short way to each place."),
  },
};

const PRESS_WORDS: Record<FinesseMove | "hardDrop", string> = {
  left: t("tap left | in a list of presses"),
  right: t("tap right | in a list of presses"),
  farLeft: t("hold left | in a list of presses: keep the key down, to the wall"),
  farRight: t("hold right | in a list of presses: keep the key down, to the wall"),
  dragLeft: t("drag left | in a list of presses"),
  dragRight: t("drag right | in a list of presses"),
  cw: t("turn right | in a list of presses: rotate clockwise"),
  ccw: t("turn left | in a list of presses: rotate anticlockwise"),
  half: t("half turn | in a list of presses: rotate 180°"),
  softDrop: t("soft drop | in a list of presses"),
  hardDrop: t("hard drop | in a list of presses"),
};

const EXCUSE_WORDS: Record<NonNullable<GradedMove["excuse"]>, string> = {
  perfectClear: t("This move plays for a perfect clear."),
  spin: t("The next pieces can turn this overhang into a spin."),
  mended: t("The next pieces mend what this move covers, and end as well as after the best move."),
  opener: t("This move is part of a known opener."),
  finish: t("The race ends here, so what this piece leaves does not matter."),
};

/** The values from which a message names a clear. Only a T's spin is called a mini. */
function clearValues({ piece, lines, spin }: Clear): { spin: string; spun: Piece; size: string } {
  return { spin: spin === "mini" && piece !== "T" ? "full" : spin, spun: piece, size: SIZES[lines] };
}

/** With its sign, as in "+1.2" and "−3.5". A lost game has no number. */
export function formatValue(value: number): string {
  if (value === LOST) return t("tops out | in place of the value of a move that ends the game; short");
  const size = Number(Math.abs(value).toFixed(1));
  const text = formatNumber(size, { minimumFractionDigits: 1 });
  return size === 0 ? text : `${value < 0 ? "−" : "+"}${text}`;
}

/** In tenths, rounded down, so that it never reads as the least loss of a worse grade. */
export function shownLoss(loss: number): number {
  return Math.floor(Math.round(100 * loss) / 10) / 10;
}

/** Near the top, most of a loss is the risk of losing the game, so it is told as that. */
export function describeLoss(
  { loss, value, risk = 0, top: [best] }: Pick<Grading, "loss" | "value" | "risk" | "top">,
  unit: LossUnit,
): string {
  const { risk: least = 0 } = best;
  if (loss < 0.1) return t("It costs nothing. | of a move");
  if (risk - least >= RECKLESS)
    return t(
      "It raises the risk of topping out from {least, number, ::percent} to {risk, number, ::percent}. | of a move",
      { least, risk },
    );
  if (value === LOST) return t("It loses the game. | of a move");
  const amount = shownLoss(loss);
  return unit === "lines"
    ? t("It costs {amount, number, ::.0} lines of attack. | of a move", { amount })
    : t("It costs {amount, number, ::.0} pieces. | of a move", { amount });
}

export function describeExcuse(excuse: NonNullable<GradedMove["excuse"]>): string {
  return EXCUSE_WORDS[excuse];
}

export function describeOpener({ name, isMirrored, moves }: NonNullable<Review["opener"]>): string {
  return isMirrored
    ? t("Opener: {name}, mirrored, for the first {moves, plural, one {move} other {# moves}}.", {
        name,
        moves,
      })
    : t("Opener: {name}, for the first {moves, plural, one {move} other {# moves}}.", { name, moves });
}

export function describeFinesse(piece: Piece, { presses, wasted, route }: Finesse): string {
  const way = [...route, "hardDrop" as const].map((move) => PRESS_WORDS[move]).join(", ");
  return t(
    "The {piece} took {presses, plural, =1 {1 press, and needs none} other {# presses, which is {wasted, number} too many}}. The short way is: {way}.",
    { piece, presses, wasted, way },
  );
}

/** Whole sentences: what the move does, and what the better one does. */
export function describeReason(reason: MarkReason): string {
  const { piece } = reason;
  const cells = reason.cells.length;
  switch (reason.id) {
    case "topsOut":
      return t(
        "After the {piece}, the stack is in the way where the next piece appears, which ends the game. The better move leaves room there.",
        { piece },
      );
    case "locksOut":
      return t("The {piece} locks wholly above the field, which ends the game. The better move survives.", {
        piece,
      });
    case "raisesMiddle":
      return t(
        "The {piece} raises the middle columns, where new pieces appear, from {before, number} to {height, plural, one {# row} other {# rows}}{incoming, plural, =0 {} one {, and leaves # line incoming} other {, and leaves # lines incoming}}. The better move leaves them at {betterHeight, number}.",
        reason,
      );
    case "topsOutByGarbage":
      return reason.height > reason.betterHeight
        ? t(
            "The {piece} leaves the middle columns, where new pieces appear, {height, plural, one {# row} other {# rows}} high. With {incoming, plural, one {# line} other {# lines}} incoming, that tops out. The better move leaves them at {betterHeight, number}, and survives.",
            reason,
          )
        : t(
            "With {incoming, plural, one {# line} other {# lines}} incoming, the garbage rises after the {piece} and pushes the stack over the top. The better move survives.",
            reason,
          );
    case "missesDefence":
      return t(
        "With {incoming, plural, one {# line} other {# lines}} incoming, the {piece} clears nothing. The better move clears {lines, plural, one {# row} other {# rows}}{cancelled, plural, =0 {, which holds the garbage back for now} one { and cancels # line} other { and cancels # lines}}.",
        reason,
      );
    case "staysHigh":
      return t(
        "The stack is {height, plural, one {# row} other {# rows}} high, and the {piece} clears nothing. The better move clears {lines, plural, one {# row} other {# rows}}.",
        reason,
      );
    case "stacksHigh":
      return t(
        "The {piece} raises the stack to {height, plural, one {# row} other {# rows}}. After the better move it has {betterHeight, number}.",
        reason,
      );
    case "coversCells":
      return t(
        "The {piece} covers {cells, plural, one {# open cell} other {# open cells}}. {betterCount, plural, =0 {The better move makes no new hole.} other {The better move covers only #.}}",
        { ...reason, cells },
      );
    case "needsTuck":
      return t(
        "The {piece} covers {cells, plural, one {# open cell} other {# open cells}}, and the {next} is then spent on a tuck or a spin to mend that. The better move makes no new hole. | a tuck slides a piece under an overhang",
        { ...reason, cells },
      );
    case "sealsCells":
      return t(
        "The {piece} closes the way to {cells, plural, one {# empty cell} other {# empty cells}}. The better move shuts no cell in.",
        { piece, cells },
      );
    case "leavesHole":
      return t(
        "The {piece} leaves {cells, plural, one {# covered cell} other {# covered cells}} empty. The better move fills in under the overhang.",
        { piece, cells },
      );
    case "coversGarbageHole":
      return t("The {piece} covers the next hole in the garbage. The better move puts nothing over it.", {
        piece,
      });
    case "buriesHole":
      return t(
        "The {piece} piles more on the highest hole, which then lies under {cover, plural, one {# cell} other {# cells}}. {betterCover, plural, =0 {The better move uncovers it.} other {After the better move it lies under #.}}",
        reason,
      );
    case "missesUncover":
      return t(
        "The {piece} leaves {cells, plural, one {# empty cell} other {# empty cells}} covered. The better move clears {lines, plural, one {# row} other {# rows}}, which takes the cover off.",
        { ...reason, cells },
      );
    case "missesGarbage":
      return t(
        "The {piece} clears no garbage. The better move clears {lines, plural, one {# row} other {# rows}} of it.",
        reason,
      );
    case "blocksWell":
      return t("The {piece} blocks the well. The better move keeps it open.", { piece });
    case "fillsWell":
      return t(
        "The {piece} goes into the well without a quad. The better line keeps the well open, and makes one there. | the better line is a sequence of moves, as in chess",
        { piece },
      );
    case "missesQuad":
      return t("The {piece} clears nothing. The better move makes a quad.", { piece });
    case "wastesI":
      return t(
        "The I is spent without a quad. The better line keeps it, and makes one. | the better line is a sequence of moves, as in chess",
      );
    case "missesSpin":
      return t(
        "The {piece} passes up a spin. The better move is the {spin, select, mini {mini T-spin} other {{spun}-spin}} {size, select, single {single} double {double} triple {triple} other {quad}}, for {attack, plural, one {# line} other {# lines}} of attack.",
        { ...reason, ...clearValues(reason.clear) },
      );
    case "blocksSpin":
      return t(
        "The {piece} spoils the slot for a {size, select, single {T-spin single} double {T-spin double} other {T-spin triple}}. The better move keeps a slot open.",
        { piece, size: SIZES[reason.lines] },
      );
    case "missesSetup":
      return t(
        "The better move sets up a {size, select, single {T-spin single} double {T-spin double} other {T-spin triple}}. After the {piece} as played, no T-spin is ready.",
        { piece, size: SIZES[reason.lines] },
      );
    case "wastesT":
      return t(
        "The T is spent without a spin. The better line keeps it for the {spin, select, mini {mini T-spin} other {{spun}-spin}} {size, select, single {single} double {double} triple {triple} other {quad}}. | the better line is a sequence of moves, as in chess",
        clearValues(reason.clear),
      );
    case "breaksBackToBack":
      return t(
        "The {piece} clears a plain {size, select, single {single} double {double} triple {triple} other {quad}}, which ends the back-to-back chain. The better move keeps the chain.",
        { piece, size: SIZES[reason.lines] },
      );
    case "breaksCombo":
      return t(
        "The {piece} clears nothing, which ends a combo of {combo, plural, one {# clear} other {# clears}}. The better move carries it on.",
        reason,
      );
    case "missesPerfectClear":
      return t(
        "A perfect clear was possible here. The other line makes it with {pieces, plural, one {# piece} other {# pieces}}. | the other line is a sequence of moves, as in chess",
        reason,
      );
    case "makesGap":
      return t(
        "The {piece} makes a narrow gap, {cells, plural, one {# row} other {# rows}} deep, which few pieces can fill. The better move leaves none so deep there.",
        { piece, cells },
      );
    case "roughens":
      return t(
        "The {piece} builds a step {cells, plural, one {# row} other {# rows}} high beside the marked cells. The better move leaves a flatter surface, which more pieces fit.",
        { piece, cells },
      );
    case "leavesNoPlace":
      return t(
        "After the {piece}, every place for the next piece, the {next}, covers a cell. The better move leaves it a clean place.",
        reason,
      );
    case "digsLess":
      return t(
        "The better move fills what is marked, so that rows can clear, and its line digs out {betterCount, plural, one {# row} other {# rows}} of garbage in {pieces, plural, one {# piece} other {# pieces}}. The {piece} leaves that empty, and this line digs out {count, number}. | its line and this line are sequences of moves, as in chess",
        reason,
      );
    case "missesPlan":
      return t(
        "The better move prepares the {spin, select, none {} mini {mini T-spin } other {{spun}-spin }}{size, select, single {single} double {double} triple {triple} other {quad}}, and its line makes {betterCount, plural, one {# line} other {# lines}} of attack in {pieces, plural, one {# piece} other {# pieces}}. This line makes {count, number}. | its line and this line are sequences of moves, as in chess",
        { ...reason, ...clearValues(reason.clear) },
      );
    case "missesAttack":
      return t(
        "The better line gets to the {spin, select, none {} mini {mini T-spin } other {{spun}-spin }}{size, select, single {single} double {double} triple {triple} other {quad}} sooner. It makes {betterCount, plural, one {# line} other {# lines}} of attack in {pieces, plural, one {# piece} other {# pieces}}, and the line after the {piece} makes {count, number}. | the better line is a sequence of moves, as in chess",
        { ...reason, ...clearValues(reason.clear) },
      );
    case "unexplained":
      return t(
        "There is no one plain reason. Compare the two lines of play. | sequences of moves, as in chess",
      );
    case "wastesPresses":
      return describeFinesse(piece, reason);
    case "slow":
      return t("The {piece} took {seconds, number, ::.0} s. A usual piece took {usual, number, ::.0} s.", {
        piece,
        seconds: reason.ms / 1000,
        usual: reason.usualMs / 1000,
      });
  }
}
