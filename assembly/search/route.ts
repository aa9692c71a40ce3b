// The fewest buttons that take a piece to a placement while no time passes. It is a breadth-first search that
// tries each button by the game's own code, so kicks, lock resets and spins are the game's.

import { read, write } from "../modern/fields";
import { ghostY, shapeInPlay } from "../modern/fit";
import { mustLock, notePosition, renewResets } from "../modern/lock-delay";
import { fallOneRow, rotate, shift } from "../modern/movement";
import { copyRules, gameRule } from "../modern/rules";
import { maskOf, shapeEntry } from "../modern/shapes";
import { judgeSpin } from "../modern/spins";
import { AS_USUAL, Failure } from "../spec/abi";
import { Field, GAME_BYTES, ROWS, RULES } from "../spec/game";
import { Turn } from "../spec/kicks";
import { ROTATION_COUNT } from "../spec/pieces";
import { Rule } from "../spec/rule-table";
import { Button, HEIGHT, Spin, WIDTH } from "../spec/rules";
import {
  MAX_ROUTE_STEPS,
  Movement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
  ROUTE_SKY_ROWS,
  ROUTE_STOPS,
} from "../spec/search";
import { copyBoard } from "./board";

/** A place that a route has got to, with the last button and the stop before. */
@unmanaged
class Stop {
  before!: u16;
  button!: u8;
  rotation!: u8;
  x!: u8;
  y!: u8;
  lowestY!: u8;
  lastMove!: u8;
  resetsUsed!: u8;
  touched!: u8;
}

const STOP_BYTES = 16;
const GAME = i32(memory.data(GAME_BYTES, 16));
const STOPS = i32(memory.data((ROUTE_STOPS + 1) * STOP_BYTES, 16));
/** The stops in the order in which routes go on from them. */
const ORDER = i32(memory.data(2 * ROUTE_STOPS, 2));
/** For each position, the most resets in hand with which a route has got there, plus 1. All 0 between searches. */
const MOST_IN_HAND = i32(memory.data(2 * HEIGHT * HEIGHT * WIDTH * ROTATION_COUNT, 2));

let stops = 0;
let target = 0;
let targetMask: u64 = 0;
let targetSpin = 0;

function stopAt(index: i32): Stop {
  return changetype<Stop>(STOPS + index * STOP_BYTES);
}

function ordered(rank: i32): i32 {
  return load<u16>(ORDER + 2 * rank);
}

function goTo(stop: Stop): void {
  write(GAME, Field.Rotation, stop.rotation);
  write(GAME, Field.X, stop.x);
  write(GAME, Field.Y, stop.y);
  write(GAME, Field.LowestY, stop.lowestY);
  write(GAME, Field.LastMove, stop.lastMove);
  write(GAME, Field.ResetsUsed, stop.resetsUsed);
  write(GAME, Field.Touched, stop.touched);
}

/** The lowest row so far counts too, as only a lower one renews the lock resets. */
function visitOf(stop: Stop): i32 {
  const rows = i32(stop.lowestY) * HEIGHT + stop.y;
  return MOST_IN_HAND + 2 * ((rows * WIDTH + stop.x) * ROTATION_COUNT + stop.rotation);
}

function isGoal(): bool {
  if (read(GAME, Field.X) !== placementX(target) || maskOf(shapeInPlay(GAME)) !== targetMask) return false;
  if (ghostY(GAME) !== placementY(target)) return false;
  if (targetSpin === AS_USUAL) return true;
  const drops = read(GAME, Field.Y) > placementY(target);
  return targetSpin === (drops ? Spin.None : judgeSpin(GAME, gameRule(GAME, Rule.Spins)));
}

/** Notes where the piece now is. If that is the goal, it returns true and the stop is the one past the last. */
function arrive(before: i32, button: i32): bool {
  const stop = stopAt(stops);
  stop.before = u16(before);
  stop.button = u8(button);
  stop.rotation = u8(read(GAME, Field.Rotation));
  stop.x = u8(read(GAME, Field.X));
  stop.y = u8(read(GAME, Field.Y));
  stop.lowestY = u8(read(GAME, Field.LowestY));
  stop.lastMove = u8(read(GAME, Field.LastMove));
  stop.resetsUsed = u8(read(GAME, Field.ResetsUsed));
  stop.touched = u8(read(GAME, Field.Touched));
  if (isGoal()) return true;
  // A position is worth a second visit only with more resets in hand. Moves are free until the piece touches.
  const inHand = gameRule(GAME, Rule.LockResets) + 2 - stop.touched - stop.resetsUsed;
  if (inHand <= i32(load<u16>(visitOf(stop))) || mustLock(GAME) || stops === ROUTE_STOPS) return false;
  store<u16>(visitOf(stop), inHand);
  store<u16>(ORDER + 2 * stops, stops);
  stops++;
  return false;
}

/** A run of steps down counts as one button, as a held one would. It need not stop above `skyY`. */
function tryFalls(index: i32, skyY: i32): bool {
  if (stopAt(index).button === Button.SoftDrop) return false;
  goTo(stopAt(index));
  write(GAME, Field.Y, min(i32(stopAt(index).y), skyY));
  while (fallOneRow(GAME) !== 0) if (arrive(index, Button.SoftDrop)) return true;
  return false;
}

function tryTurn(index: i32, button: i32, turn: i32): bool {
  goTo(stopAt(index));
  return rotate(GAME, turn) !== 0 && arrive(index, button);
}

function tryShift(index: i32, button: i32, direction: i32): bool {
  goTo(stopAt(index));
  return shift(GAME, direction) !== 0 && arrive(index, button);
}

/** In the order preferred among routes of one length. */
function trySteering(index: i32, movement: i32): bool {
  return (
    tryTurn(index, Button.Cw, Turn.Clockwise) ||
    tryTurn(index, Button.Ccw, Turn.Anticlockwise) ||
    ((movement & Movement.HalfTurns) !== 0 && tryTurn(index, Button.Half, Turn.Half)) ||
    tryShift(index, Button.Left, -1) ||
    tryShift(index, Button.Right, 1)
  );
}

/** So that a route presses its buttons as high up as it can. Stops of one height keep their order. */
function sortHighestFirst(first: i32, end: i32): void {
  for (let rank = first + 1; rank < end; rank++) {
    const index = ordered(rank);
    let to = rank;
    for (; to > first && stopAt(ordered(to - 1)).y < stopAt(index).y; to--)
      store<u16>(ORDER + 2 * to, ordered(to - 1));
    store<u16>(ORDER + 2 * to, index);
  }
}

function findGoal(movement: i32, skyY: i32): bool {
  if (arrive(0, Button.HardDrop)) return true;
  // The stops from `first` to `end` take equally many buttons.
  for (let first = 0, end = stops; first < end; first = end, end = stops) {
    if ((movement & Movement.HardDropsOnly) === 0) {
      sortHighestFirst(first, end);
      for (let rank = first; rank < end; rank++) if (tryFalls(ordered(rank), skyY)) return true;
    }
    for (let rank = first; rank < end; rank++) if (trySteering(ordered(rank), movement)) return true;
  }
  return false;
}

function stepsTo(stop: Stop): i32 {
  return stop.button === Button.SoftDrop ? i32(stopAt(stop.before).y) - stop.y : 1;
}

function writeSteps(out: i32): i32 {
  let count = i32(!mustLock(GAME));
  for (let index = stops; index > 0; index = stopAt(index).before) count += stepsTo(stopAt(index));
  if (count > MAX_ROUTE_STEPS) return Failure.NoSlot;
  let at = out + count;
  if (!mustLock(GAME)) store<u8>(--at, Button.HardDrop);
  for (let index = stops; index > 0; index = stopAt(index).before)
    for (let step = stepsTo(stopAt(index)); step > 0; step--) store<u8>(--at, stopAt(index).button);
  return count;
}

/** `start` and `goal` are positions at which the piece fits. Returns how many steps it wrote, or 0 if no route exists. */
export function findRoute(
  rows: i32,
  height: i32,
  rules: i32,
  piece: i32,
  movement: i32,
  start: i32,
  goal: i32,
  spin: i32,
  out: i32,
): i32 {
  copyBoard(GAME + ROWS, rows);
  copyRules(GAME + RULES, rules);
  write(GAME, Field.Piece, piece);
  write(GAME, Field.Rotation, placementRotation(start));
  write(GAME, Field.X, placementX(start));
  write(GAME, Field.Y, placementY(start));
  write(GAME, Field.LastMove, placementSpin(start));
  renewResets(GAME);
  notePosition(GAME);
  target = goal;
  targetMask = maskOf(shapeEntry(piece, placementRotation(goal)));
  targetSpin = spin;
  stops = 0;
  const found = findGoal(movement, height + ROUTE_SKY_ROWS);
  for (let index = 0; index < stops; index++) store<u16>(visitOf(stopAt(index)), 0);
  if (found) return writeSteps(out);
  return stops === ROUTE_STOPS ? Failure.NoSlot : 0;
}
