import { type FumenPage, parseFumen } from "./fumen.ts";
import { checkPasteLength, holdsFumen, isLink } from "./fumen-paste.ts";
import { parseTextBoard } from "./text-board.ts";

/** Reads a fumen, a link that holds one, or a text board, which makes one page. */
export function parseBoardPaste(text: string): FumenPage[] {
  checkPasteLength(text);
  return holdsFumen(text) || isLink(text) ? parseFumen(text) : [{ board: parseTextBoard(text), comment: "" }];
}
