// Fields, setups and patterns to start from.

import { Board } from "../../../engine/board.ts";
import { t } from "../../../language/t.ts";
import { type Ask, BLANK, type FormProblem } from "./problem.ts";

/** Rows have spaces between them. */
function example(boards: string[], pattern: string, more: Partial<FormProblem> = {}): FormProblem {
  return {
    ...BLANK,
    drawings: boards.map((rows) => ({ board: Board.parse(rows.split(" ")) })),
    pattern,
    ...more,
  };
}

// biome-ignore format: a table
export const EXAMPLES: Record<Ask, [title: string, problem: FormProblem][]> = {
  clear: [
    [t("Opener with the I in hold"), example(["XXX_____XX XXX____XXX XXX___XXXX XXX____XXX"], "I,*p4")],
    [t("Opener with the I placed"), example(["XX____XXXX XXX___XXXX XXXX__XXXX XXX___XXXX"], "*p4")],
    [t("Grace system | a perfect clear setup: keep the name unless players have their own"), example(["XXXXXX____ XXXXXX____ XXXXXX____ XXXXXX____"], "T,*p4")],
    [t("Second clear, box"), example(["XXXX______ XXXX______ XXXX______ XXXX______"], "*p7")],
    [t("Second clear, stairs"), example(["XX________ XXX_______ XXXXX_____ XXXXXX____"], "*p7")],
  ],
  cover: [
    [t("T-spin opener"), example(["_______J__ L__ZZ_SJJJ LTTTZZSSOO LLTIIIISOO"], "*p7", { ask: "cover", mode: "tsd", mirror: true })],
    [t("Perfect clear opener"), example(["LLL_____SS LOO____SST JOO___ZZTT JJJ____ZZT", "LLLI____SS LOOI___SST JOOI__ZZTT JJJI___ZZT"], "*p7", { ask: "cover", mirror: true })],
  ],
  setup: [
    [t("Around a T slot"), example(["O__OOOOOOO O__IOOOOOO I___IIIIII II_IIIIIII"], "[^T]!", { ask: "setup" })],
    [t("Fill a corner"), example(["OOOO______ OOOO______ OOOO______ IIII______"], "*p7", { ask: "setup", pieces: "all" })],
  ],
};

/** A pattern, its name, and its picture: pieces, and `?` for any from the bag. */
export const PATTERNS: [pattern: string, name: string, picture: string][] = [
  ["*p4", t("Any {count, number} pieces", { count: 4 }), "????"],
  ["*p5", t("Any {count, number} pieces", { count: 5 }), "?????"],
  ["*p7", t("A whole bag"), "???????"],
  ["[^T]!", t("A bag without its T"), "??????"],
  ["I,*p4", t("Held {piece} + 4 pieces | piece: a letter", { piece: "I" }), "I????"],
  ["T,*p4", t("Held {piece} + 4 pieces | piece: a letter", { piece: "T" }), "T????"],
  ["*p7,*p1", t("A bag, and 1 more"), "????????"],
];
