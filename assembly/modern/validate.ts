// Checks on a block from outside. Whatever passes can be played without a trap, a hang or a stray write.

import { Failure } from "../spec/abi";
import { Field, GAME_FORMAT, NEXT, PADDED_COLOURS, PADDED_ROWS, QUEUE, RULES } from "../spec/game";
import { FIELD_COUNT, fieldMax, fieldMin } from "../spec/game-ranges";
import { PIECE_COUNT } from "../spec/pieces";
import { FULL_ROW, HEIGHT, WIDTH } from "../spec/rules";
import { dealtAhead } from "./bag";
import { read } from "./fields";
import { canMove } from "./fit";
import { attackAt, holeOf, linesOf } from "./garbage";
import { areValidRules } from "./rules";
import { isPlaying } from "./spawn";
import { coloursAt, rowAt } from "./stack";

function fieldsInRange(block: i32, first: i32, last: i32): bool {
  for (let field = first; field <= last; field++) {
    const value = read(block, field);
    if (value < fieldMin(field) || value > fieldMax(field)) return false;
  }
  return true;
}

function arePieces(at: i32, length: i32): bool {
  for (let index = 0; index < length; index++) if (i32(load<u8>(at + index)) >= PIECE_COUNT) return false;
  return true;
}

function isStackValid(block: i32, greatestRow: i32): bool {
  for (let y = 0; y < PADDED_ROWS; y++) if (rowAt(block, y) > (y < HEIGHT ? greatestRow : 0)) return false;
  for (let y = HEIGHT; y < PADDED_COLOURS; y++) if (coloursAt(block, y) !== 0) return false;
  return true;
}

function areAttacksValid(block: i32): bool {
  for (let index = 0; index < read(block, Field.WaitingAttacks); index++) {
    const attack = attackAt(block, index);
    if (linesOf(attack) === 0 || holeOf(attack) >= WIDTH) return false;
  }
  return true;
}

/** Those that lie after `Hold`. */
function areLaterOptionsValid(block: i32): bool {
  const inRange =
    fieldsInRange(block, Field.Combo, Field.Combo) && fieldsInRange(block, Field.FallFirst, Field.Chain);
  return inRange && areValidRules(block + RULES);
}

function checkBlock(block: i32, lastField: i32, greatestRow: i32): i32 {
  if (read(block, Field.Format) !== GAME_FORMAT) return Failure.BadFormat;
  if (!fieldsInRange(block, Field.Seed, lastField)) return Failure.BadField;
  if (!areLaterOptionsValid(block)) return Failure.BadField;
  if (!arePieces(block + QUEUE, read(block, Field.QueueLength))) return Failure.BadField;
  return isStackValid(block, greatestRow) ? 0 : Failure.BadBoard;
}

/** Checks the options, queue and board of a game to be. Returns 0 or a failure. */
export function checkSetup(block: i32): i32 {
  return checkBlock(block, Field.Hold, FULL_ROW - 1);
}

/** Checks a whole game. Returns 0 or a failure. */
export function checkSnapshot(block: i32): i32 {
  // A piece that locks above the visible field ends the game before its rows clear.
  const failure = checkBlock(block, FIELD_COUNT - 1, isPlaying(block) ? FULL_ROW - 1 : FULL_ROW);
  if (failure !== 0) return failure;
  const dealt = dealtAhead(block);
  if (!arePieces(block + NEXT, dealt) || (load<u64>(block + NEXT) >> 8) >> (8 * (dealt - 1)) !== 0)
    return Failure.BadField;
  if (!areAttacksValid(block)) return Failure.BadField;
  return isPlaying(block) && !canMove(block, 0, 0) ? Failure.DoesNotFit : 0;
}
