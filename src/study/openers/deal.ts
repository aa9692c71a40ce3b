// The queues that the trainer deals: always one with which the opener can be built.

import { PIECES } from "../../engine/names.ts";
import { piecesOf } from "../solver/patterns.ts";
import { BAG, type Planner } from "./planner.ts";

export interface Deal {
  queue: number[];
  /** If so, more bags follow it, and its pieces may change until they show. If not, it is all that comes. */
  isBags: boolean;
  /** The side that the help shows, if the player chose one. */
  isMirrored?: boolean;
}

/** Random queues that are tried, before the pieces are chosen to fit and an awkward move is allowed. */
const TRIES = { bags: 300, fitted: 20, queues: 20_000 };

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

export function isBags(queue: readonly number[]): boolean {
  const repeats = queue.some((piece, at) => queue.slice(at - (at % BAG), at).includes(piece));
  return queue.length % BAG === 0 && !repeats;
}

function isOnSide(planner: Planner, queue: readonly number[], isMirrored?: boolean): boolean {
  if (isMirrored === undefined) return true;
  const plan = planner.plan(planner.start, { ...planner.firstHand(queue), isMirrored });
  return plan?.way.isMirrored === isMirrored;
}

function dealBags(
  planner: Planner,
  random: () => number,
  start: readonly number[],
  isMirrored?: boolean,
): number[] | undefined {
  const pieces = planner.blueprint.ways.reduce((most, { parts }) => Math.max(most, parts.length), 0);
  // A whole queue that was dealt before needs no more pieces, and no second test.
  if (start.length >= pieces + 2) return planner.canBuild(start) ? [...start] : undefined;
  for (let tries = 0; tries < TRIES.bags + TRIES.fitted; tries++) {
    const queue = [...start];
    // The last piece may come out of hold, which takes two more.
    while (queue.length < pieces + 2) queue.push(...shuffled([...PIECES.keys()], random));
    if (!planner.canOpen(queue) && (start.length > 0 || tries < TRIES.bags)) continue;
    const hand = { ...planner.firstHand(queue), isMirrored };
    const plan = planner.canBuild(queue) && planner.plan(planner.start, hand);
    if (
      plan &&
      plan.way.isMirrored === (isMirrored ?? plan.way.isMirrored) &&
      !plan.steps.some(({ isAwkward }) => isAwkward)
    )
      return queue;
    const fitted = tries >= TRIES.bags && planner.redeal(planner.start, hand, start.length || 2);
    if (fitted && (start.length > 0 || isOnSide(planner, fitted, isMirrored))) return fitted;
  }
  return undefined;
}

/** It tries them in a random order, so that each that fits is as likely. */
function dealOfPattern(
  planner: Planner,
  random: () => number,
  all: Float64Array,
  length: number,
): number[] | undefined {
  const tried =
    all.length <= TRIES.queues
      ? shuffled([...all], random)
      : Array.from({ length: TRIES.queues }, () => all[Math.floor(random() * all.length)]);
  const found = tried.find((queue) => planner.canBuild(piecesOf(queue, length)));
  return found === undefined ? undefined : piecesOf(found, length);
}

/**
 * `wanted` is a queue to deal again, or the first bag of one. It is passed over if it cannot build the opener.
 * A setup that no bags can build gets its own pieces. Only a pattern may have no queue to deal.
 */
export function deal(
  planner: Planner,
  random: () => number,
  wanted: readonly number[] = [],
  isMirrored?: boolean,
): Deal | undefined {
  const { queues } = planner.blueprint;
  if (queues) {
    const isWanted = wanted.length === queues.length && planner.canBuild(wanted);
    const queue = isWanted ? [...wanted] : dealOfPattern(planner, random, queues.all, queues.length);
    return queue && { queue, isBags: false };
  }
  const bags =
    (wanted.length > 0 && isBags(wanted) && dealBags(planner, random, wanted, isMirrored)) ||
    (isMirrored !== undefined && dealBags(planner, random, [], isMirrored)) ||
    dealBags(planner, random, []);
  const queue = bags ?? planner.anyOrder();
  return queue && { queue, isBags: bags !== undefined, isMirrored };
}
