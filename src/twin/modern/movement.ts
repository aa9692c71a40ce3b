// Shifts, falls and turns. Each returns its event, or 0 if the piece could not move.

import { GameEvent } from "#spec/abi.ts";
import { Field, LastMove } from "#spec/game.ts";
import { QUARTER_TESTS, Turn, testCount } from "#spec/kicks.ts";
import { Rule } from "#spec/rule-table.ts";
import { words } from "../memory/views.ts";
import { canMove, fits, isGrounded, shapeInPlay } from "./fit.ts";
import { KICK_STEPS, kickEntry } from "./kicks.ts";
import { hasResets, notePosition, useReset } from "./lock-delay.ts";
import { gameRule } from "./rules.ts";
import { bottomOf, leftOf, shapeEntry } from "./shapes.ts";

export function shift(game: number, direction: number): number {
  if (!canMove(game, direction, 0)) return 0;
  words[game + Field.X] = words[game + Field.X] + direction;
  words[game + Field.LastMove] = LastMove.Other;
  useReset(game);
  notePosition(game);
  return GameEvent.Shift;
}

export function fallOneRow(game: number): number {
  if (isGrounded(game)) return 0;
  words[game + Field.Y] = words[game + Field.Y] - 1;
  words[game + Field.LastMove] = LastMove.Other;
  notePosition(game);
  return GameEvent.Fall;
}

export function rotate(game: number, turn: number): number {
  const piece = words[game + Field.Piece];
  const from = words[game + Field.Rotation];
  const to = (from + turn) & 3;
  const before = shapeInPlay(game);
  const after = shapeEntry(piece, to);
  const x = words[game + Field.X] - leftOf(before) + leftOf(after);
  const y = words[game + Field.Y] - bottomOf(before) + bottomOf(after);
  const entry = kickEntry(gameRule(game, Rule.Kicks), piece, from, turn);

  for (let test = 0, tests = testCount(piece, turn); test < tests; test++) {
    const dx = KICK_STEPS[entry + 2 * test];
    const dy = KICK_STEPS[entry + 2 * test + 1];
    if (!fits(game, after, x + dx, y + dy)) continue;
    if (dy > 0) {
      // Otherwise kicks could undo gravity for ever.
      if (!hasResets(game)) return 0;
      words[game + Field.Touched] = 1;
    }
    const fifth = turn !== Turn.Half && test === QUARTER_TESTS - 1;
    words[game + Field.Rotation] = to;
    words[game + Field.X] = x + dx;
    words[game + Field.Y] = y + dy;
    words[game + Field.LastMove] = fifth ? LastMove.FifthTestTurn : LastMove.Turn;
    useReset(game);
    notePosition(game);
    return GameEvent.Turn;
  }
  return 0;
}
