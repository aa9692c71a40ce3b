// The fewest buttons that take a piece to a placement, as assembly/search/route.ts finds them.

import { AS_USUAL, Failure } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { Turn } from "#spec/kicks.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { Rule } from "#spec/rule-table.ts";
import { Button, HEIGHT, Spin, WIDTH } from "#spec/rules.ts";
import {
  MAX_ROUTE_STEPS,
  Movement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
  ROUTE_SKY_ROWS,
  ROUTE_STOPS,
} from "#spec/search.ts";
import { words } from "../memory/views.ts";
import { ghostY, shapeInPlay } from "../modern/fit.ts";
import { mustLock, notePosition, renewResets } from "../modern/lock-delay.ts";
import { fallOneRow, rotate, shift } from "../modern/movement.ts";
import { gameRule } from "../modern/rules.ts";
import { highMaskOf, lowMaskOf, shapeEntry } from "../modern/shapes.ts";
import { judgeSpin } from "../modern/spins.ts";
import { bytes } from "./board.ts";
import { GAME } from "./spins.ts";

/** A stop is these fields of the game, then its last button and the stop before. */
const KEPT = Uint8Array.of(
  Field.Y,
  Field.Rotation,
  Field.X,
  Field.LowestY,
  Field.LastMove,
  Field.ResetsUsed,
  Field.Touched,
);
const BUTTON = 7;
const BEFORE = 8;
const VISIT = 9;
const STOP = 10;

const STOPS = new Uint16Array((ROUTE_STOPS + 1) * STOP);
const ORDER = new Uint16Array(ROUTE_STOPS);
const MOST_IN_HAND = new Uint16Array(HEIGHT * HEIGHT * WIDTH * ROTATION_COUNT);

let stops = 0;
let target = 0;
let targetShape = 0;
let targetSpin = 0;

function goTo(index: number): void {
  for (let kept = 0; kept < BUTTON; kept++) words[GAME + KEPT[kept]] = STOPS[index * STOP + kept];
}

function isGoal(): boolean {
  if (words[GAME + Field.X] !== placementX(target)) return false;
  const shape = shapeInPlay(GAME);
  if (lowMaskOf(shape) !== lowMaskOf(targetShape) || highMaskOf(shape) !== highMaskOf(targetShape))
    return false;
  if (ghostY(GAME) !== placementY(target)) return false;
  if (targetSpin === AS_USUAL) return true;
  const drops = words[GAME + Field.Y] > placementY(target);
  return targetSpin === (drops ? Spin.None : judgeSpin(GAME, gameRule(GAME, Rule.Spins)));
}

function arrive(before: number, button: number): boolean {
  const stop = stops * STOP;
  for (let kept = 0; kept < BUTTON; kept++) STOPS[stop + kept] = words[GAME + KEPT[kept]];
  STOPS[stop + BUTTON] = button;
  STOPS[stop + BEFORE] = before;
  if (isGoal()) return true;
  const rows = words[GAME + Field.LowestY] * HEIGHT + words[GAME + Field.Y];
  const visit = (rows * WIDTH + words[GAME + Field.X]) * ROTATION_COUNT + words[GAME + Field.Rotation];
  const used = words[GAME + Field.Touched] + words[GAME + Field.ResetsUsed];
  const inHand = gameRule(GAME, Rule.LockResets) + 2 - used;
  if (inHand <= MOST_IN_HAND[visit] || mustLock(GAME) || stops === ROUTE_STOPS) return false;
  MOST_IN_HAND[visit] = inHand;
  STOPS[stop + VISIT] = visit;
  ORDER[stops] = stops++;
  return false;
}

function tryFalls(index: number, skyY: number): boolean {
  if (STOPS[index * STOP + BUTTON] === Button.SoftDrop) return false;
  goTo(index);
  words[GAME + Field.Y] = Math.min(words[GAME + Field.Y], skyY);
  while (fallOneRow(GAME) !== 0) if (arrive(index, Button.SoftDrop)) return true;
  return false;
}

function tryTurn(index: number, button: number, turn: number): boolean {
  goTo(index);
  return rotate(GAME, turn) !== 0 && arrive(index, button);
}

function tryShift(index: number, button: number, direction: number): boolean {
  goTo(index);
  return shift(GAME, direction) !== 0 && arrive(index, button);
}

function trySteering(index: number, movement: number): boolean {
  return (
    tryTurn(index, Button.Cw, Turn.Clockwise) ||
    tryTurn(index, Button.Ccw, Turn.Anticlockwise) ||
    ((movement & Movement.HalfTurns) !== 0 && tryTurn(index, Button.Half, Turn.Half)) ||
    tryShift(index, Button.Left, -1) ||
    tryShift(index, Button.Right, 1)
  );
}

function sortHighestFirst(first: number, end: number): void {
  for (let rank = first + 1; rank < end; rank++) {
    const index = ORDER[rank];
    let to = rank;
    for (; to > first && STOPS[ORDER[to - 1] * STOP] < STOPS[index * STOP]; to--) ORDER[to] = ORDER[to - 1];
    ORDER[to] = index;
  }
}

function findGoal(movement: number, skyY: number): boolean {
  if (arrive(0, Button.HardDrop)) return true;
  for (let first = 0, end = stops; first < end; first = end, end = stops) {
    if ((movement & Movement.HardDropsOnly) === 0) {
      sortHighestFirst(first, end);
      for (let rank = first; rank < end; rank++) if (tryFalls(ORDER[rank], skyY)) return true;
    }
    for (let rank = first; rank < end; rank++) if (trySteering(ORDER[rank], movement)) return true;
  }
  return false;
}

function stepsTo(stop: number): number {
  return STOPS[stop + BUTTON] === Button.SoftDrop ? STOPS[STOPS[stop + BEFORE] * STOP] - STOPS[stop] : 1;
}

function writeSteps(out: number): number {
  let count = mustLock(GAME) ? 0 : 1;
  for (let stop = stops * STOP; stop > 0; stop = STOPS[stop + BEFORE] * STOP) count += stepsTo(stop);
  if (count > MAX_ROUTE_STEPS) return Failure.NoSlot;
  let at = out + count;
  if (!mustLock(GAME)) bytes[--at] = Button.HardDrop;
  for (let stop = stops * STOP; stop > 0; stop = STOPS[stop + BEFORE] * STOP)
    for (let step = stepsTo(stop); step > 0; step--) bytes[--at] = STOPS[stop + BUTTON];
  return count;
}

/** `GAME` has the board and the rules. */
export function findRoute(
  height: number,
  piece: number,
  movement: number,
  start: number,
  goal: number,
  spin: number,
  out: number,
): number {
  words[GAME + Field.Piece] = piece;
  words[GAME + Field.Rotation] = placementRotation(start);
  words[GAME + Field.X] = placementX(start);
  words[GAME + Field.Y] = placementY(start);
  words[GAME + Field.LastMove] = placementSpin(start);
  renewResets(GAME);
  notePosition(GAME);
  target = goal;
  targetShape = shapeEntry(piece, placementRotation(goal));
  targetSpin = spin;
  stops = 0;
  const found = findGoal(movement, height + ROUTE_SKY_ROWS);
  for (let index = 0; index < stops; index++) MOST_IN_HAND[STOPS[index * STOP + VISIT]] = 0;
  if (found) return writeSteps(out);
  return stops === ROUTE_STOPS ? Failure.NoSlot : 0;
}
