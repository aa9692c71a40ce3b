// Why a paste or a question is refused, in a player's words. A `SolverError`'s own message is for the command and the library.

import { PIECES } from "../../engine/names.ts";
import { inputFault } from "../../formats/input-error.ts";
import { t } from "../../language/t.ts";
import { SolverError } from "./types.ts";

function describePattern({ values }: SolverError, pattern: string): string {
  const { most, needed, length, firstLength, line, column } = values;
  if ("needed" in values)
    return t(
      "This takes {needed, plural, one {# piece} other {# pieces}}, and each queue has only {length, number}. Choose longer queues.",
      { needed, length },
    );
  if ("firstLength" in values)
    return t(
      "All queues must be the same length. The first has {firstLength, plural, one {# piece} other {# pieces}}, and a later one {length, number}.",
      { firstLength, length },
    );
  if ("queues" in values)
    return t("That makes over {most, number} queues. Name some of the pieces.", { most });
  const text = pattern
    .split(/\r\n?|\n/)
    [line - 1]?.slice(column - 1)
    .match(/^.\d*/u)?.[0];
  return text
    ? t("The queues cannot be read at “{text}”. Write them like TISZO, or like I,*p4.", { text })
    : t("Type a queue, such as TISZO.");
}

function describeSpace({ empty, most }: SolverError["values"]): string {
  if (empty === 0) return t("The board is full. Erase some cells, or clear more lines.");
  return empty > most
    ? t(
        "The solver fills {most, number} empty cells at most. Paint more of the board, or clear fewer lines.",
        { most },
      )
    : t(
        "A piece has four cells, so pieces cannot fill {empty, plural, one {# empty cell} other {# empty cells}}. Paint or erase a few, or change the lines.",
        { empty },
      );
}

/** The figures that a refusal carries say which it is. `pattern` is the one that was typed. */
export function describeRefusal(error: unknown, pattern = ""): string {
  if (!(error instanceof SolverError)) return inputFault(error);
  const { code, values, text = "" } = error;
  const { most, pieces, needed, page } = values;
  if (code === "comment")
    return text
      ? t("Only the board is loaded. The solver cannot follow “{text}” in the comment.", { text })
      : t("Only the board is loaded. The solver cannot follow the comment.");
  if (text) return t("Take “{text}” away. Options are read only from a fumen's comment.", { text });
  if (code === "no-spare")
    return t("To save a piece, you need hold and queues of {needed, number} pieces.", { needed });
  if (code === "pattern") return describePattern(error, pattern);
  if ("empty" in values) return describeSpace(values);
  if (code === "limit")
    return t("There are too many ways to list them all. Choose fewer queues, or leave fewer cells open.");
  if ("fumens" in values) return t("There are several fumens here. Paste only one.");
  if ("page" in values && !("first" in values))
    return t("Page {page, number} raises or mirrors the board as it ends. Choose another page.", { page });
  if ("page" in values)
    return t(
      "Page {page, number} does not follow from the pages before it. Choose pages with a range after the fumen, such as #1:2.",
      { page },
    );
  if ("readings" in values)
    return t("These colours split into pieces in too many ways. Paste a fumen with one piece on each page.");
  if ("height" in values)
    return t("Some cells are above the lines to clear. Erase them, or clear more lines.");
  if ("lines" in values) return t("The solver clears {most, number} lines at most.", { most });
  if ("toFill" in values) return t("Paint the cells to fill first.");
  if ("rows" in values)
    return t("The cells to fill and the margin must lie in the lowest {most, number} lines.", { most });
  if ("piece" in values)
    return t("The cells in the colour of {piece} do not make whole {piece} pieces.", {
      piece: PIECES[values.piece],
    });
  return pieces === 0
    ? t("There are no pieces to place. Paint them in their own colours.")
    : t("A setup can have {most, number} pieces at most.", { most });
}
