// Notes on how a paste was read, and their English.

import type { Piece } from "../../engine/types.ts";
import type { LeftOut } from "../../formats/board-paste.ts";
import type { SolverSettings } from "./comment.ts";

export type PasteNote =
  | LeftOut
  | { id: "commentIsWords" | "lastPageTurns" | "setupHasNoLines" }
  | { id: "outputOptions"; options: string[] }
  | { id: "fromComment" | "notFromComment"; settings: SolverSettings }
  | { id: "pieceLocks" | "pieceOnlyShown" | "lastPieceOnlyShown"; piece: Piece };

/** Settings in a few words each. */
export function describeSettings({
  lines,
  pattern,
  hold,
  hardDropsOnly,
  halfTurns,
  kicks,
}: SolverSettings): string {
  const parts = [
    lines !== undefined && `lines ${lines}`,
    pattern !== undefined && `pattern ${JSON.stringify(pattern)}`,
    hold !== undefined && (hold ? "hold" : "no hold"),
    hardDropsOnly !== undefined && (hardDropsOnly ? "hard drops only" : "soft drops"),
    halfTurns !== undefined && (halfTurns ? "half turns" : "no half turns"),
    kicks && `${kicks.toUpperCase()} kicks`,
  ];
  return parts.filter(Boolean).join(", ");
}

function describeNote(note: PasteNote): string {
  switch (note.id) {
    case "commentIsWords":
      return "The comment is read as words, and its number is not used.";
    case "outputOptions":
      return `The comment's ${note.options.join(", ")} would only shape solution-finder's output.`;
    case "fromComment":
      return `From the comment: ${describeSettings(note.settings)}.`;
    case "notFromComment":
      return `Not taken from the comment: ${describeSettings(note.settings)}.`;
    case "garbageRow":
      return "The row below the floor is left out.";
    case "otherFumens":
      return `This is the first of ${note.count + 1} fumens in the text.`;
    case "linesToClear":
      return "The number of lines to clear is left out: only the solver uses it.";
    case "risesLater":
      return "The garbage rises only on the next page.";
    case "mirrorsLater":
      return "The board is mirrored only on the next page.";
    case "pieceLocks":
      return `The page locks its ${note.piece}, which is part of the field.`;
    case "pieceOnlyShown":
      return `The page does not lock its ${note.piece}, which is left out.`;
    case "lastPieceOnlyShown":
      return `The last page does not lock its ${note.piece}, which is left out.`;
    case "lastPageTurns":
      return "What the last page does to the field as it ends is left out.";
    case "setupHasNoLines":
      return "A setup has no number of lines, so the file's is not used.";
  }
}

/** Sentences. Several setups may have the same note, which is said once. */
export function describeNotes(notes: readonly PasteNote[]): string[] {
  return [...new Set(notes.map(describeNote))];
}
