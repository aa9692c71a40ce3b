// The moments that a review keeps. Each holds a board, so a long game keeps only the worst of each kind.

import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { COSTLIEST, costliestOf } from "./summary.ts";
import type { GradedMove, Mark, MarkKind, Review } from "./types.ts";

/** A mark whose better moves are not yet a line with boards. */
export interface DraftMark extends Omit<Mark, "position" | "better"> {
  position: Position;
  better: Move[];
}

export const MARKS_OF_A_KIND = 100;
const SLOWEST = 3;
/** A piece is slow if it takes this many times as long as the game's median one, and at least this long. */
const SLOW = { times: 2, ms: 500 };

/** The few heaviest of all that are added. Among equals, the first stay. */
class Heaviest<Item> {
  readonly kept: { item: Item; weight: number }[] = [];
  added = 0;

  constructor(private readonly most: number) {}

  add(item: Item, weight: number): void {
    const { kept } = this;
    const lighter = kept.findIndex((other) => other.weight < weight);
    kept.splice(lighter < 0 ? kept.length : lighter, 0, { item, weight });
    kept.length = Math.min(kept.length, this.most);
    this.added++;
  }
}

export class Shortlist {
  private readonly kinds = new Map<MarkKind, Heaviest<DraftMark>>();
  private readonly slowest = new Heaviest<Omit<DraftMark, "kind" | "reason">>(SLOWEST);

  add(draft: DraftMark, weight: number): void {
    const list =
      this.kinds.get(draft.kind) ?? new Heaviest(draft.kind === "inaccuracy" ? COSTLIEST : MARKS_OF_A_KIND);
    this.kinds.set(draft.kind, list);
    list.add(draft, weight);
  }

  /** Takes every move, as only the whole game tells which were slow. */
  addPace(moment: Omit<DraftMark, "kind" | "reason">, ms: number): void {
    this.slowest.add(moment, ms);
  }

  close(moves: readonly GradedMove[]): { drafts: DraftMark[]; counts: Review["counts"] } {
    const usualMs = moves.map(({ ms }) => ms).sort((a, b) => a - b)[moves.length >> 1];
    for (const { item, weight: ms } of this.slowest.kept) {
      if (ms >= Math.max(SLOW.times * usualMs, SLOW.ms))
        this.add({ kind: "slow", ...item, reason: { id: "slow", ms, usualMs, cells: [] } }, ms);
    }
    const counts = { mistake: 0, inaccuracy: 0, missedSpin: 0, missedPerfectClear: 0, finesse: 0, slow: 0 };
    const kept = (Object.keys(counts) as MarkKind[]).flatMap((kind) => {
      const list = this.kinds.get(kind);
      counts[kind] = list?.added ?? 0;
      return list?.kept.map(({ item }) => item) ?? [];
    });
    const costliest = costliestOf(kept, moves);
    const drafts = kept.filter(({ kind }, index) => kind !== "inaccuracy" || costliest.includes(index));
    counts.inaccuracy = drafts.filter(({ kind }) => kind === "inaccuracy").length;
    return { drafts: drafts.sort((a, b) => a.move - b.move), counts };
  }
}
