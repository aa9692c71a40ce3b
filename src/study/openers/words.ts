// Openers in a player's words.

import { t } from "../../language/t.ts";
import { formatNumber } from "../../language/translate.ts";
import type { Fault } from "./attempt.ts";
import type { OpenerId } from "./catalogue.ts";
import type { Help } from "./schedule.ts";

/** What each opener makes, and why to use it. */
export const OPENER_WORDS: Record<OpenerId, { makes: string; why: string }> = {
  tki: {
    makes: t("A T-spin double at once, then another spin"),
    why: t("It attacks in the first bag and leaves a low, open stack. Choose it when the I comes early."),
  },
  "dt-cannon": {
    makes: t("A T-spin double, then a triple"),
    why: t(
      "Two large attacks come close together, and the shape is easy to remember. Choose it when the J and the L come early.",
    ),
  },
  pco: {
    makes: t("A perfect clear in ten pieces"),
    why: t(
      "Almost any bag builds it, and the stack stays low. Keep the I in hold if you can, because more second bags then clear the board.",
    ),
  },
  mko: {
    makes: t("A T-spin double or a perfect clear"),
    why: t(
      "It keeps the T in hold, so you can choose your attack when you see the second bag. It needs an early J and L.",
    ),
  },
  hachispin: {
    makes: t("A T-spin single, then a triple"),
    why: t("The small first spin gives the triple a back-to-back bonus. Choose it when the O comes early."),
  },
  albatross: {
    makes: t("A T-spin double at once, then a triple"),
    why: t(
      "It spins in the first bag without an early I, so it serves many bags that TKI-3 cannot. It needs an early O.",
    ),
  },
  sdpc: {
    makes: t("A T-spin single, a double, then a perfect clear"),
    why: t(
      "It attacks in every bag, and its second bag has only one shape to learn. The third bag can nearly always clear the board.",
    ),
  },
  mountainous: {
    makes: t("A T-spin triple, then a perfect clear"),
    why: t(
      "Every bag builds it on one side or the other. After the triple, the third bag can nearly always clear the board, often with a T-spin double.",
    ),
  },
  "honey-cup": {
    makes: t("A T-spin triple, then a perfect clear"),
    why: t(
      "Its first bag is low and quick to build when the I comes early. The third bag can usually clear the board, often with a T-spin double.",
    ),
  },
  gamushiro: {
    makes: t("A T-spin triple, then a perfect clear"),
    why: t(
      "Every bag builds it on one side or the other, and its T slot is near the wall. The third bag can nearly always clear the board.",
    ),
  },
  "c-spin": {
    makes: t("A T-spin triple, then a double"),
    why: t(
      "The J and the L make a C, which is the roof of a triple, and then of a double in the third bag. Many newer openers grew from it.",
    ),
  },
  "bt-cannon": {
    makes: t("A T-spin double, then a triple"),
    why: t(
      "It sends as much as the DT Cannon, and every bag builds it on one side or the other. Its first spin takes more practice.",
    ),
  },
};

export const HELP_WORDS: Record<Help, string> = {
  keys: t("Every move is shown"),
  outline: t("Only the outline is shown"),
  picture: t("Only a picture is shown"),
  none: t("Build it from memory"),
};

export const STAGE_WORDS: readonly string[] = [
  t("First bag | a bag is the next seven pieces, one of each"),
  t("Second bag"),
  t("Third bag"),
];

export function faultWords(fault: Fault): string {
  switch (fault.id) {
    case "needsSpin":
      return t(
        "The T must be spun in there, once its {lines, plural, one {line is} other {# lines are}} full.",
        fault,
      );
    case "misplaced":
      return t("The {piece} does not belong there.", fault);
    case "wrongOrder":
      return t("The {piece} fits there, but the pieces to come cannot finish that shape.", fault);
    case "wrongHold":
      return t("After that hold you must place the {piece}, and no place for it lets you finish.", fault);
  }
}

export const ALL_BAGS = 5040;

/** It says 100% or 0% only if that is exact. */
export function shareWords(count: number, total: number): string {
  const share = count / total;
  if (count > 0 && share < 0.01)
    return formatNumber(share, { style: "percent", maximumSignificantDigits: 1 });
  return formatNumber(count < total ? Math.min(share, 0.99) : 1, { style: "percent" });
}
