// Shifts, falls and turns. Each returns its event, or 0 if the piece could not move.

import { GameEvent } from "../spec/abi";
import { Field, LastMove } from "../spec/game";
import { kickX, kickY, QUARTER_TESTS, Turn, testCount } from "../spec/kicks";
import { Rule } from "../spec/rule-table";
import { read, write } from "./fields";
import { canMove, fits, isGrounded, shapeInPlay } from "./fit";
import { hasResets, notePosition, useReset } from "./lock-delay";
import { gameRule } from "./rules";
import { bottomOf, leftOf, shapeEntry } from "./shapes";

export function shift(game: i32, direction: i32): i32 {
  if (!canMove(game, direction, 0)) return 0;
  write(game, Field.X, read(game, Field.X) + direction);
  write(game, Field.LastMove, LastMove.Other);
  useReset(game);
  notePosition(game);
  return GameEvent.Shift;
}

export function fallOneRow(game: i32): i32 {
  if (isGrounded(game)) return 0;
  write(game, Field.Y, read(game, Field.Y) - 1);
  write(game, Field.LastMove, LastMove.Other);
  notePosition(game);
  return GameEvent.Fall;
}

export function rotate(game: i32, turn: i32): i32 {
  const kicks = gameRule(game, Rule.Kicks);
  const piece = read(game, Field.Piece);
  const from = read(game, Field.Rotation);
  const to = (from + turn) & 3;
  const before = shapeInPlay(game);
  const after = shapeEntry(piece, to);
  const x = read(game, Field.X) - leftOf(before) + leftOf(after);
  const y = read(game, Field.Y) - bottomOf(before) + bottomOf(after);

  for (let test = 0, tests = testCount(piece, turn); test < tests; test++) {
    const dx = test === 0 ? 0 : kickX(kicks, piece, from, turn, test);
    const dy = test === 0 ? 0 : kickY(kicks, piece, from, turn, test);
    if (!fits(game, after, x + dx, y + dy)) continue;
    if (dy > 0) {
      // Otherwise kicks could undo gravity for ever.
      if (!hasResets(game)) return 0;
      write(game, Field.Touched, 1);
    }
    const fifth = turn !== Turn.Half && test === QUARTER_TESTS - 1;
    write(game, Field.Rotation, to);
    write(game, Field.X, x + dx);
    write(game, Field.Y, y + dy);
    write(game, Field.LastMove, fifth ? LastMove.FifthTestTurn : LastMove.Turn);
    useReset(game);
    notePosition(game);
    return GameEvent.Turn;
  }
  return 0;
}
