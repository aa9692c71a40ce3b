// The solver's questions, settings and answers, in a player's words.

import { CELLS_PER_PIECE } from "#spec/pieces.ts";
import { t } from "../../../language/t.ts";
import type { Mode } from "../../../study/solver/types.ts";
import type { Ask } from "./problem.ts";

export const ASK_WORDS: Record<Ask, { tab: string; invitation: string }> = {
  clear: {
    tab: t("Perfect clear"),
    invitation: t("Finds every way to clear this board."),
  },
  cover: {
    tab: t("Cover | solver tab: the share of queues that can build a setup"),
    invitation: t("Counts the queues that can build these setups."),
  },
  setup: {
    tab: t("Setups | arrangements of pieces to build"),
    invitation: t("Finds every setup that fills this shape."),
  },
};

export function modeName(mode: Mode): string {
  const lines = Number.parseInt(mode, 10);
  if (lines > 0)
    return mode.endsWith("pc")
      ? t("{lines, number}+ lines or perfect clear", { lines })
      : t("Always {lines, number}+ lines", { lines });
  const names: Partial<Record<Mode, string>> = {
    b2b: t("Back-to-back"),
    tsm: t("Any T-spin"),
    tss: t("T-spin single"),
    tsd: t("T-spin double"),
    tst: t("T-spin triple"),
    quad: t("Quad"),
    "quad-end": t("Quad at the end"),
  };
  return names[mode] ?? t("Any | no limit");
}

/** What the share of queues is a share of. `count` of `total` can do it. */
export function describeShare(ask: Ask, count: number, total: number, setups: number): string {
  if (total === 1) {
    if (ask === "clear")
      return count ? t("This queue can clear this board") : t("This queue cannot clear this board");
    return count
      ? t("This queue can build {setups, plural, =1 {this setup} other {one of these setups}}", { setups })
      : t("This queue cannot build {setups, plural, =1 {this setup} other {any of these setups}}", {
          setups,
        });
  }
  return ask === "clear"
    ? t("{count, number} of {total, number} queues can clear this board", { count, total })
    : t(
        "{count, number} of {total, number} queues can build {setups, plural, =1 {this setup} other {one of these setups}}",
        { count, total, setups },
      );
}

export function describeSpace(empty: number): string {
  return empty % CELLS_PER_PIECE === 0
    ? t("Room for {count, plural, one {# piece} other {# pieces}}", { count: empty / CELLS_PER_PIECE })
    : t("{empty, plural, one {# empty cell} other {# empty cells}}", { empty });
}
