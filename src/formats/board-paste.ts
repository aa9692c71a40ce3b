import { type FumenPage, parseFumen } from "./fumen.ts";
import { checkPasteLength, holdsFumen, isLink } from "./fumen-paste.ts";
import { parseTextBoard } from "./text-board.ts";

/** Reads a fumen, a link that holds one, or a text board, which makes one page. */
export function parseBoardPaste(text: string): FumenPage[] {
  checkPasteLength(text);
  if (holdsFumen(text) || isLink(text)) return parseFumen(text);
  try {
    return [{ board: parseTextBoard(text), comment: "" }];
  } catch (error) {
    // One line is as likely to be a fumen that has lost its start.
    if (!/^.+$/.test(text.trim())) throw error;
    throw new RangeError(`this is not a fumen, which starts with "v115@", and ${(error as Error).message}`);
  }
}
