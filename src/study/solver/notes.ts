// Notes on how a paste was read and on an answer, in words. Those that only the command and the library give are in English.

import type { Piece } from "../../engine/types.ts";
import type { LeftOut } from "../../formats/board-paste.ts";
import { counted } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import type { AnySettings } from "./comment.ts";

export type PasteNote =
  | LeftOut
  | { id: "coloursSwapped" | "commentIsWords" | "lastPageTurns" | "setupHasNoLines" }
  | { id: "outputOptions"; options: string[] }
  | { id: "fromComment" | "notFromComment"; settings: AnySettings }
  | { id: "pieceLocks" | "pieceOnlyShown" | "lastPieceOnlyShown"; piece: Piece };

/** Why no queue builds a setup. */
export type Obstacle =
  | { id: "floats"; piece: Piece; column: number; row: number }
  | { id: "notDealt"; pieces: string }
  | { id: "missesGoal" | "outOfReach" | "needsSoftDrop" };

export type AnswerNote =
  | { id: "queuesCut"; length: number }
  /** `index` counts among the answer's setups, and `number` among those given, if they are several. */
  | { id: "unbuilt"; index: number; number?: number; isMirror: boolean; obstacle: Obstacle }
  | { id: "otherColours"; pieces: Piece[] }
  | { id: "tooFewPieces" | "noRoom"; pieces: number; cells: number };

/** Settings in a few words each. Those of one question only go by their names. */
export function describeSettings(settings: AnySettings): string {
  const { lines, pattern, hold, hardDropsOnly, halfTurns, kicks, ...others } = settings;
  const parts = [
    lines !== undefined && t("lines {lines, number} | a setting in a list", { lines }),
    pattern !== undefined &&
      t("pattern {pattern} | a setting in a list", { pattern: JSON.stringify(pattern) }),
    hold !== undefined && (hold ? t("hold | a setting in a list") : t("no hold | a setting in a list")),
    hardDropsOnly !== undefined &&
      (hardDropsOnly ? t("hard drops only | a setting in a list") : t("soft drops | a setting in a list")),
    halfTurns !== undefined &&
      (halfTurns ? t("180° rotation | a setting in a list") : t("no 180° rotation | a setting in a list")),
    kicks?.toUpperCase(),
    ...Object.entries(others).map(([name, value]) => `${name} ${value}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.id) {
    case "floats":
      return t(
        "The {piece} at column {column, number}, row {row, number} from the floor, floats: nothing bears it.",
        obstacle,
      );
    case "notDealt":
      return t(
        "It takes {pieces}, and no queue deals those in time. | pieces: letters, such as IOT",
        obstacle,
      );
    case "missesGoal":
      return t("Its pieces can be placed, but not with the clears and drops that were asked for.");
    case "outOfReach":
      return t(
        "In each order that the queues allow, some piece has nothing to rest on or cannot reach its place.",
      );
    case "needsSoftDrop":
      return t(
        "In each order that the queues allow, some piece has nothing to rest on or cannot reach its place by a hard drop.",
      );
  }
}

function describeUnbuilt(number: number | undefined, isMirror: boolean): string {
  if (number === undefined) return isMirror ? "No queue builds the mirror." : "No queue builds the setup.";
  return isMirror ? `No queue builds the mirror of setup ${number}.` : `No queue builds setup ${number}.`;
}

function describeNote(note: PasteNote | AnswerNote): string {
  switch (note.id) {
    case "coloursSwapped":
      return t("Pieces in the colour of their mirror, such as a J in that of L, are read by their shape.");
    case "commentIsWords":
      return t("The comment is read as words, and its number is not used.");
    case "outputOptions":
      return t(
        "The comment's {options} would only shape solution-finder's output. | solution-finder is a program",
        { options: note.options.join(", ") },
      );
    case "fromComment":
      return t("From the comment: {settings}.", { settings: describeSettings(note.settings) });
    case "notFromComment":
      return t("Not taken from the comment: {settings}.", { settings: describeSettings(note.settings) });
    case "garbageRow":
      return t("The row below the floor is left out.");
    case "otherFumens":
      return t("This is the first of {count, number} fumens in the text.", { count: note.count + 1 });
    case "linesToClear":
      return t("The number of lines to clear is left out: only the solver uses it.");
    case "risesLater":
      return t("The garbage rises only on the next page.");
    case "mirrorsLater":
      return t("The board is mirrored only on the next page.");
    case "pieceLocks":
      return t("The page locks its {piece}, which is part of the board.", note);
    case "pieceOnlyShown":
      return t("The page does not lock its {piece}, which is left out.", note);
    case "lastPieceOnlyShown":
      return t("The last page does not lock its {piece}, which is left out.", note);
    case "lastPageTurns":
      return t("What the last page does to the board as it ends is left out.");
    case "setupHasNoLines":
      return t("A setup has no number of lines, so the file's is not used.");
    case "queuesCut":
      return `Queues are cut to the ${counted(note.length, "piece")} that can matter, and equal ones count once.`;
    case "unbuilt":
      return `${describeUnbuilt(note.number, note.isMirror)} ${describeObstacle(note.obstacle)}`;
    case "otherColours":
      return t("Cells of other colours ({pieces}) are taken as filled already.", {
        pieces: note.pieces.join(", "),
      });
    case "tooFewPieces":
      return t(
        "{pieces, plural, one {# piece} other {# pieces}} cannot fill {cells, number} cells: ask for more pieces.",
        note,
      );
    case "noRoom":
      return t(
        "{pieces, plural, one {# piece} other {# pieces}} cannot fit in {cells, plural, one {# cell} other {# cells}}: ask for fewer pieces, or widen the margin.",
        note,
      );
  }
}

/** Sentences. Several setups may have the same note, which is said once. */
export function describeNotes(notes: readonly (PasteNote | AnswerNote)[]): string[] {
  return [...new Set(notes.map(describeNote))];
}
