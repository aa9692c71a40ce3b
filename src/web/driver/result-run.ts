// Progress as rows of marks: the latest results of a series, and the steps that are done.

import "./result-run.css";
import { t } from "../../language/t.ts";
import { formatList } from "../../language/translate.ts";
import type { PuzzleResult } from "../../study/puzzles/course.ts";
import { h } from "../widgets/dom.ts";

const MARKS: Record<PuzzleResult, [mark: string, name: string]> = {
  clean: ["✓", t("no help | how a puzzle went")],
  helped: ["•", t("with help | how a puzzle went")],
  missed: ["✕", t("missed | how a puzzle went")],
};

/** The oldest comes first. */
export function resultRun(results: readonly PuzzleResult[]): HTMLElement | undefined {
  if (results.length === 0) return undefined;
  const label = t("Latest results: {list}", {
    list: formatList(
      results.map((result) => MARKS[result][1]),
      "unit",
    ),
  });
  return h(
    "span",
    { className: "result-run", role: "img", "aria-label": label, title: label },
    ...results.map((result) => h("i", { "data-result": result }, MARKS[result][0])),
  );
}

/** How far the player has got, as a line that fills with tiles. */
export function pips(done: number, count: number): HTMLElement {
  return h(
    "span",
    {
      className: "pips",
      role: "img",
      "aria-label": t("Step {done, number} of {count, number}", { done, count }),
    },
    ...Array.from({ length: count }, (_, index) => h("i", { "data-filled": String(index < done) })),
  );
}
