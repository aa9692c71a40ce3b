// The fewest sets that together have every member of any: set cover. A greedy choice gives a first answer.
// After reductions, swaps improve it, and branch and bound with a Lagrangian lower bound finds or proves the smallest.

import type { Job } from "../../engine/job.ts";
import { CoverSwaps } from "./cover-swaps.ts";

/** In visits to a word or an entry of a list: about a third of a second. */
const MOST_WORK = 50_000_000;
const SWAPS_A_NEED = 10;
const WORK_A_STEP = 200_000;
const FIRST_ROUNDS = 200;
const LATER_ROUNDS = 12;
const ROUNDING = 1e-6;

/** A member, as the sets that could still cover it, and its Lagrange multiplier. */
interface Need {
  sets: number[];
  price: number;
}

function countWithout(set: Int32Array, others: Int32Array): number {
  let count = 0;
  for (let at = 0; at < set.length; at++) {
    let word = set[at] & ~others[at];
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

function membersOf(set: Int32Array): number[] {
  const members: number[] = [];
  for (let at = 0; at < set.length; at++)
    for (let rest = set[at]; rest !== 0; rest &= rest - 1)
      members.push(32 * at + 31 - Math.clz32(rest & -rest));
  return members;
}

/** Takes the set that adds most until none adds any, and then drops those that later ones made needless. */
function* greedyCover(sets: readonly Int32Array[]): Job<number[]> {
  const covered = new Int32Array(sets[0].length);
  const covers = new Int32Array(32 * covered.length);
  // A gain only falls, so an old one tells which sets need no new count.
  const gains = sets.map(() => Number.POSITIVE_INFINITY);
  const chosen: number[] = [];
  for (;;) {
    let best = -1;
    let most = 0;
    for (let index = 0; index < sets.length; index++) {
      if (gains[index] > most) gains[index] = countWithout(sets[index], covered);
      if (gains[index] > most) [best, most] = [index, gains[index]];
    }
    if (best < 0) break;
    chosen.push(best);
    for (let at = 0; at < covered.length; at++) covered[at] |= sets[best][at];
    for (const member of membersOf(sets[best])) covers[member]++;
    yield 0;
  }
  return chosen.filter((index) => {
    const members = membersOf(sets[index]);
    if (members.some((member) => covers[member] === 1)) return true;
    for (const member of members) covers[member]--;
    return false;
  });
}

class Proof {
  /** Whether the limit on work cut it short. */
  gaveUp = false;
  private work = 0;
  private nextPause = WORK_A_STEP;

  constructor(
    private readonly sets: readonly Int32Array[],
    public best: number[],
  ) {}

  *run(): Job<void> {
    const lists: number[][] = Array.from({ length: 32 * this.sets[0].length }, () => []);
    for (const [index, set] of this.sets.entries()) {
      const members = membersOf(set);
      for (const member of members) lists[member].push(index);
      if (yield* this.spend(set.length + 8 * members.length)) return;
    }
    let needs = lists.filter((list) => list.length > 0);
    for (let before = 0; before !== needs.length && !this.gaveUp; ) {
      before = needs.length;
      needs = yield* this.withoutWeakSets(yield* this.withoutEasyNeeds(needs));
    }
    if (!this.gaveUp) yield* this.improve(needs);
    yield* this.branch(
      needs.map((sets) => ({ sets, price: 0 })),
      [],
      FIRST_ROUNDS,
    );
  }

  /** It takes half of the work that is left, at most. */
  private *improve(needs: readonly number[][]): Job<void> {
    const search = new CoverSwaps(needs, this.sets.length, this.best);
    const end = (this.work + MOST_WORK) / 2;
    for (let left = SWAPS_A_NEED * needs.length; left > 0 && this.work < end; left--)
      yield* this.spend(search.swap());
    this.best = search.best;
  }

  /** Counts work, and pauses now and then. Returns true once there has been too much. */
  private *spend(work: number): Job<boolean> {
    this.work += work;
    if (this.work > this.nextPause) {
      this.nextPause = this.work + WORK_A_STEP;
      yield Math.min(this.work / MOST_WORK, 1);
    }
    this.gaveUp = this.work > MOST_WORK;
    return this.gaveUp;
  }

  /** A member is covered anyway if every set that covers some other member covers it too. */
  private *withoutEasyNeeds(needs: number[][]): Job<number[][]> {
    const kept: number[][] = [];
    const marks = new Int32Array(this.sets.length);
    let mark = 0;
    for (const need of needs.sort((one, other) => one.length - other.length)) {
      mark++;
      for (const set of need) marks[set] = mark;
      if (!this.hasMarkedList(kept, marks, mark)) kept.push(need);
      if (yield* this.spend(need.length)) return needs;
    }
    return kept;
  }

  private hasMarkedList(lists: readonly number[][], marks: Int32Array, mark: number): boolean {
    for (const list of lists) {
      // The last sets are the smallest, so they are the likeliest to differ.
      let at = list.length - 1;
      while (at >= 0 && marks[list[at]] === mark) at--;
      this.work += list.length - at;
      if (at < 0) return true;
    }
    return false;
  }

  /** A set is of no use if another covers all that it does. */
  private *withoutWeakSets(needs: number[][]): Job<number[][]> {
    const needsOf = this.sets.map((): number[][] => []);
    for (const need of needs) for (const set of need) needsOf[set].push(need);
    const isWeak = new Uint8Array(this.sets.length);
    const shared = new Int32Array(this.sets.length);
    for (let set = needsOf.length - 1; set >= 0; set--) {
      const own = needsOf[set];
      if (own.length === 0) continue;
      shared.fill(0);
      for (const need of own) {
        for (let at = 0; at < need.length; at++) shared[need[at]]++;
        this.work += need.length;
      }
      isWeak[set] = Number(
        own[0].some((other) => other !== set && !isWeak[other] && shared[other] === own.length),
      );
      if (yield* this.spend(shared.length >> 3)) break;
    }
    return needs.map((need) => need.filter((set) => !isWeak[set]));
  }

  /** Returns a lower bound on the sets still needed, and writes what taking each would add to it. */
  private bound(needs: readonly Need[], costs: Float64Array): number {
    let bound = 0;
    costs.fill(1);
    for (const { sets, price } of needs) {
      bound += price;
      if (price > 0) for (let at = 0; at < sets.length; at++) costs[sets[at]] -= price;
    }
    for (let set = 0; set < costs.length; set++) bound += Math.min(costs[set], 0);
    return bound;
  }

  /** One subgradient step: a member's price rises if no set worth taking covers it, and falls if several do. */
  private adjustPrices(needs: readonly Need[], costs: Float64Array, gap: number): void {
    let norm = 0;
    const slopes = needs.map(({ sets, price }) => {
      let slope = 1;
      for (let at = 0; at < sets.length; at++) if (costs[sets[at]] < 0) slope--;
      if (price === 0 && slope < 0) return 0;
      norm += slope * slope;
      return slope;
    });
    for (let at = 0; at < needs.length && norm > 0; at++)
      needs[at].price = Math.max(0, needs[at].price + (gap * slopes[at]) / norm);
  }

  private *branch(open: Need[], taken: readonly number[], rounds: number): Job<void> {
    const forced = new Set(open.filter(({ sets }) => sets.length === 1).map(({ sets }) => sets[0]));
    const chosen = [...taken, ...forced];
    let needs = forced.size > 0 ? open.filter(({ sets }) => !sets.some((set) => forced.has(set))) : open;
    if (needs.length === 0 && chosen.length < this.best.length) this.best = chosen;
    /** How many more sets a better cover could have. */
    const room = (): number => this.best.length - 1 - chosen.length + ROUNDING;
    if (room() < 1) return;

    const costs = new Float64Array(this.sets.length);
    const size = needs.reduce((sum, { sets }) => sum + sets.length + 4, costs.length);
    let bound = this.bound(needs, costs);
    for (let round = 0; round < rounds && bound <= room(); round++) {
      if (yield* this.spend(size)) return;
      this.adjustPrices(needs, costs, (room() + 1 - bound) * (1 - round / rounds));
      bound = this.bound(needs, costs);
    }
    if (bound > room() || (yield* this.spend(4 * size))) return;

    needs = needs.map(({ sets, price }) => ({
      sets: sets.filter((set) => bound + costs[set] <= room()),
      price,
    }));
    const hardest = needs.reduce((one, other) => (other.sets.length < one.sets.length ? other : one));
    for (const set of [...hardest.sets].sort((one, other) => costs[one] - costs[other])) {
      const rest = needs.filter(({ sets }) => !sets.includes(set)).map((need) => ({ ...need }));
      yield* this.branch(rest, [...chosen, set], LATER_ROUNDS);
      if (bound > room() || (yield* this.spend(4 * size))) return;
      // Every cover with this set has now been tried.
      for (const need of needs) need.sets = need.sets.filter((other) => other !== set);
      if (needs.some(({ sets }) => sets.length === 0)) return;
    }
  }
}

/** Each set has a bit for each member. The answer is the same on every machine, as work is counted and not timed. */
export function* smallestCover(sets: readonly Int32Array[]): Job<{ minimal: number[]; isSmallest: boolean }> {
  if (sets.length === 0) return { minimal: [], isSmallest: true };
  const proof = new Proof(sets, yield* greedyCover(sets));
  if (proof.best.length > 1) yield* proof.run();
  return { minimal: proof.best.sort((one, other) => one - other), isSmallest: !proof.gaveUp };
}
