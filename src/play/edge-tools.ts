// Making and searching edges, as battles, bots and replays do. A solo game only applies them: see edges.ts.

import { MAX_GARBAGE_DELAY } from "#spec/rule-table.ts";
import { type Button, MAX_ATTACK_LINES, WIDTH } from "#spec/rules.ts";
import type { Script } from "#spec/script.ts";
import { wholeNumber } from "../engine/arguments.ts";
import {
  Edge,
  type IncomingAttack,
  MARGIN,
  MAX_LINES_WITH,
  SCRIPT_VALUE_BITS,
  scriptStep,
  type TimedEdges,
} from "./edges.ts";

/** The button that an edge puts down, if it does. */
export function pressedButton(edge: number): Button | undefined {
  if (edge < Edge.Release) return edge - Edge.Press;
  return edge >= Edge.PressCharged && edge < Edge.StepDown ? edge - Edge.PressCharged : undefined;
}

/** Takes the arguments of `game.placeAt`. */
export function placementEdge(rotation: number, x: number, y: number, spin: number): number {
  return Edge.Place | (spin << 13) | (rotation << 11) | ((x + MARGIN) << 6) | (y + MARGIN);
}

/** Takes the arguments of `game.script`. */
export function scriptEdge(step: Script, value: number): number {
  return Edge.Script | (step << SCRIPT_VALUE_BITS) | value;
}

export function hasScript({ edges }: TimedEdges): boolean {
  return edges.some((edge) => scriptStep(edge) !== undefined);
}

export function attackEdge({ lines, hole, delay }: IncomingAttack): number {
  if (hole === undefined && delay === undefined)
    return Edge.Receive + wholeNumber("lines", lines, 0, MAX_ATTACK_LINES);
  // 0 stands for one that is left to the rules.
  const column = hole === undefined ? 0 : 1 + wholeNumber("hole", hole, 0, WIDTH - 1);
  const wait = delay === undefined ? 0 : 1 + wholeNumber("delay", delay, 0, MAX_GARBAGE_DELAY);
  return Edge.ReceiveWith | (wait << 14) | (column << 10) | wholeNumber("lines", lines, 0, MAX_LINES_WITH);
}

/** By binary search: how many of the first `length` indexes pass a test that, once failed, stays failed. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
