// The steps of a practice game, and the place among them.

import { Board } from "../../engine/board.ts";
import type { FumenPage } from "../../formats/fumen.ts";

/** A page of a fumen, counted from 0. */
export interface OpenPage {
  pages: readonly FumenPage[];
  index: number;
}

export interface PracticeStep {
  /** A start owes nothing to the steps before it. */
  kind: "start" | "lock" | "hold" | "edit";
  snapshot: Uint8Array;
  /** The board as it was painted or pasted, if it had full rows, which no game can hold. */
  drawn?: Board;
  /** The page that this game started from. */
  page?: OpenPage;
  /** Why the snapshot keeps its rules whatever the player's settings are: they were chosen here, or are a replay's. */
  ownRules?: "chosen" | "replay";
}

/** Never changed in place, so keeping one is enough to return to it. */
export interface PracticeHistory {
  readonly steps: readonly PracticeStep[];
  /** The step that the game went on from. Those after it can be redone. */
  readonly at: number;
}

/** A history as plain data, in which each fumen stands once however many steps came from it. */
export interface PackedHistory {
  steps: (Omit<PracticeStep, "drawn" | "page"> & {
    drawn?: string[];
    page?: { fumen: number; index: number };
  })[];
  at: number;
  /** Left out by the first release, which kept no pages. */
  fumens?: (readonly FumenPage[])[];
}

/** Adds a step, which ends what could be redone. With `replace`, it takes the place of the present one. */
export function withStep(
  { steps, at }: PracticeHistory,
  step: PracticeStep,
  replace: boolean,
): PracticeHistory {
  const kept = steps.slice(0, replace ? at : at + 1);
  return { steps: [...kept, step], at: kept.length };
}

/** Keeps `reach` steps on each side of the present one. */
export function packHistory({ steps, at }: PracticeHistory, reach: number): PackedHistory {
  const first = Math.max(at - reach, 0);
  const kept = steps.slice(first, at + reach + 1);
  const fumens = [...new Set(kept.flatMap(({ page }) => (page ? [page.pages] : [])))];
  return {
    steps: kept.map(({ drawn, page, ...step }) => ({
      ...step,
      drawn: drawn?.toText(),
      page: page && { fumen: fumens.indexOf(page.pages), index: page.index },
    })),
    at: at - first,
    fumens,
  };
}

/** Throws if a board is damaged. */
export function unpackHistory({ steps, at, fumens = [] }: PackedHistory): PracticeHistory {
  return {
    steps: steps.map(({ drawn, page, ...step }) => ({
      ...step,
      drawn: drawn && Board.parse(drawn),
      page: page && { pages: fumens[page.fumen], index: page.index },
    })),
    at,
  };
}
