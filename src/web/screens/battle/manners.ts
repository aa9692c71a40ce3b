import { t } from "../../../language/t.ts";

/** How each rung plays, by its name. tests/bot/manners.test.ts holds each claim to the ladder's table. */
export const MANNERS: Record<string, string> = {
  beginner: t("Clears what it can, and often misplaces a piece."),
  novice: t("Tries to attack, but often misplaces a piece."),
  learner: t("Misplaces one piece in four."),
  amateur: t("Misplaces one piece in eight."),
  casual: t("Seldom slips, but never plans ahead. | to slip: to misplace a piece"),
  regular: t("The first that plans ahead. | the first bot of the ladder"),
  capable: t("Plays a steady piece a second."),
  skilled: t("Weighs a thousand positions for each piece."),
  veteran: t("Almost never misplaces a piece."),
  expert: t("Never misplaces a piece."),
  champion: t("Reacts in a quarter of a second."),
  master: t("Searches more than any other."),
  virtuoso: t("Taught itself, and needs little thought."),
  legend: t("Taught itself, and is the fastest of all."),
};
