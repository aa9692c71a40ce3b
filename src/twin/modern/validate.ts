// Checks on a block from outside. Whatever passes can be played without a trap, a hang or a stray write.

import { Failure } from "#spec/abi.ts";
import { Field, GAME_FORMAT, NEXT, PADDED_COLOURS, PADDED_ROWS, QUEUE } from "#spec/game.ts";
import { FIELD_COUNT, fieldMax, fieldMin } from "#spec/game-ranges.ts";
import { PIECE_COUNT } from "#spec/pieces.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { bytes, words } from "../memory/views.ts";
import { dealtAhead } from "./bag.ts";
import { canMove } from "./fit.ts";
import { attackAt, holeOf, linesOf } from "./garbage.ts";
import { areValidRules, rulesOf } from "./rules.ts";
import { isPlaying } from "./spawn.ts";
import { coloursAt, rowAt } from "./stack.ts";

const LEAST = Int32Array.from({ length: FIELD_COUNT }, (_, field) => fieldMin(field));
const GREATEST = Int32Array.from({ length: FIELD_COUNT }, (_, field) => fieldMax(field));

function fieldsInRange(block: number, first: number, last: number): boolean {
  for (let field = first; field <= last; field++) {
    const value = words[block + field];
    if (value < LEAST[field] || value > GREATEST[field]) return false;
  }
  return true;
}

function arePieces(at: number, length: number): boolean {
  for (let index = 0; index < length; index++) if (bytes[at + index] >= PIECE_COUNT) return false;
  return true;
}

function isStackValid(block: number, greatestRow: number): boolean {
  for (let y = 0; y < PADDED_ROWS; y++) if (rowAt(block, y) > (y < HEIGHT ? greatestRow : 0)) return false;
  for (let y = HEIGHT; y < PADDED_COLOURS; y++) if (coloursAt(block, y) !== 0) return false;
  return true;
}

function areAttacksValid(block: number): boolean {
  for (let index = 0; index < words[block + Field.WaitingAttacks]; index++) {
    const attack = attackAt(block, index);
    if (linesOf(attack) === 0 || holeOf(attack) >= WIDTH) return false;
  }
  return true;
}

/** Those that lie after `Hold`. */
function areLaterOptionsValid(block: number): boolean {
  const inRange =
    fieldsInRange(block, Field.Combo, Field.Combo) && fieldsInRange(block, Field.FallFirst, Field.Chain);
  return inRange && areValidRules(rulesOf(block));
}

function checkBlock(block: number, lastField: number, greatestRow: number): number {
  if (words[block + Field.Format] !== GAME_FORMAT) return Failure.BadFormat;
  if (!fieldsInRange(block, Field.Seed, lastField)) return Failure.BadField;
  if (!areLaterOptionsValid(block)) return Failure.BadField;
  if (!arePieces((block << 2) + QUEUE, words[block + Field.QueueLength])) return Failure.BadField;
  return isStackValid(block, greatestRow) ? 0 : Failure.BadBoard;
}

/** Checks the options, queue and board of a game to be. Returns 0 or a failure. */
export function checkSetup(block: number): number {
  return checkBlock(block, Field.Hold, FULL_ROW - 1);
}

/** Checks a whole game. Returns 0 or a failure. */
export function checkSnapshot(block: number): number {
  // A piece that locks above the visible field ends the game before its rows clear.
  const failure = checkBlock(block, FIELD_COUNT - 1, isPlaying(block) ? FULL_ROW - 1 : FULL_ROW);
  if (failure !== 0) return failure;
  const dealt = dealtAhead(block);
  if (
    !arePieces((block << 2) + NEXT, dealt) ||
    (words[block + (NEXT >> 2) + 1] >> 8) >> (8 * (dealt - 5)) !== 0
  )
    return Failure.BadField;
  if (!areAttacksValid(block)) return Failure.BadField;
  return isPlaying(block) && !canMove(block, 0, 0) ? Failure.DoesNotFit : 0;
}
