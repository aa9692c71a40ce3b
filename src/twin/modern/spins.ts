import { Field, LastMove } from "#spec/game.ts";
import { Piece } from "#spec/pieces.ts";
import { HEIGHT, Spin, SpinRule, WIDTH } from "#spec/rules.ts";
import { popcnt } from "../board/bits.ts";
import { words } from "../memory/views.ts";
import { canMove, shapeInPlay } from "./fit.ts";
import { bottomOf, leftOf } from "./shapes.ts";
import { rowAt } from "./stack.ts";

/** 1 for a locked cell, a wall or the floor. */
function filled(game: number, x: number, y: number): number {
  if (x >>> 0 >= WIDTH || y >>> 0 >= HEIGHT) return 1;
  return (rowAt(game, y) >> x) & 1;
}

function cornerSpin(game: number): number {
  const shape = shapeInPlay(game);
  const left = words[game + Field.X] - leftOf(shape);
  const bottom = words[game + Field.Y] - bottomOf(shape);
  // Clockwise from the top left, so that rotation r points between corners r and r + 1.
  const corners =
    filled(game, left, bottom + 2) |
    (filled(game, left + 2, bottom + 2) << 1) |
    (filled(game, left + 2, bottom) << 2) |
    (filled(game, left, bottom) << 3);
  if (popcnt(corners) < 3) return Spin.None;
  const front = ((corners | (corners << 4)) >> words[game + Field.Rotation]) & 3;
  return front === 3 || words[game + Field.LastMove] === LastMove.FifthTestTurn ? Spin.Full : Spin.Mini;
}

function isImmobile(game: number): boolean {
  return !canMove(game, 0, 1) && !canMove(game, -1, 0) && !canMove(game, 1, 0) && !canMove(game, 0, -1);
}

/** The spin that the piece in play would score under a `SpinRule`, if it locked where it is. */
export function judgeSpin(game: number, rule: number): number {
  const piece = words[game + Field.Piece];
  if (words[game + Field.LastMove] === LastMove.Other || piece === Piece.O) return Spin.None;
  if (piece !== Piece.T) return rule === SpinRule.All && isImmobile(game) ? Spin.Mini : Spin.None;
  if (rule === SpinRule.Immobile) return isImmobile(game) ? Spin.Full : Spin.None;
  const spin = cornerSpin(game);
  if (rule === SpinRule.Both && !isImmobile(game)) return Spin.None;
  return rule === SpinRule.All && spin === Spin.None && isImmobile(game) ? Spin.Mini : spin;
}
