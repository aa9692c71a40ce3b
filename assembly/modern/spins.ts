import { Field, LastMove, ROWS } from "../spec/game";
import { Piece } from "../spec/pieces";
import { HEIGHT, Spin, SpinRule, WIDTH } from "../spec/rules";
import { read } from "./fields";
import { canMove, shapeInPlay } from "./fit";
import { bottomOf, leftOf } from "./shapes";

/** 1 for a locked cell, a wall or the floor. */
function filled(game: i32, x: i32, y: i32): i32 {
  if (u32(x) >= u32(WIDTH) || u32(y) >= u32(HEIGHT)) return 1;
  return (i32(load<u16>(game + ROWS + (y << 1))) >> x) & 1;
}

function cornerSpin(game: i32): i32 {
  const shape = shapeInPlay(game);
  const left = read(game, Field.X) - leftOf(shape);
  const bottom = read(game, Field.Y) - bottomOf(shape);
  // Clockwise from the top left, so that rotation r points between corners r and r + 1.
  const corners =
    filled(game, left, bottom + 2) |
    (filled(game, left + 2, bottom + 2) << 1) |
    (filled(game, left + 2, bottom) << 2) |
    (filled(game, left, bottom) << 3);
  if (popcnt(corners) < 3) return Spin.None;
  const front = ((corners | (corners << 4)) >> read(game, Field.Rotation)) & 3;
  return front === 3 || read(game, Field.LastMove) === LastMove.FifthTestTurn ? Spin.Full : Spin.Mini;
}

function isImmobile(game: i32): bool {
  return !canMove(game, 0, 1) && !canMove(game, -1, 0) && !canMove(game, 1, 0) && !canMove(game, 0, -1);
}

/** The spin that the piece in play would score under a `SpinRule`, if it locked where it is. */
export function judgeSpin(game: i32, rule: i32): i32 {
  const piece = read(game, Field.Piece);
  if (read(game, Field.LastMove) === LastMove.Other || piece === Piece.O) return Spin.None;
  if (piece !== Piece.T) return rule === SpinRule.All && isImmobile(game) ? Spin.Mini : Spin.None;
  if (rule === SpinRule.Immobile) return isImmobile(game) ? Spin.Full : Spin.None;
  const spin = cornerSpin(game);
  if (rule === SpinRule.Both && !isImmobile(game)) return Spin.None;
  return rule === SpinRule.All && spin === Spin.None && isImmobile(game) ? Spin.Mini : spin;
}
