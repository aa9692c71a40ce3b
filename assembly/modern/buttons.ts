// What each button edge does.

import { GameEvent } from "../spec/abi";
import { Field, LastMove } from "../spec/game";
import { Turn } from "../spec/kicks";
import { Button } from "../spec/rules";
import { HARD_DROP_POINTS } from "../spec/tables";
import { count, read, write } from "./fields";
import { ghostY } from "./fit";
import { settle } from "./gravity";
import { isDown, isSliding, pauseShifting, startShifting, stopShifting } from "./handling";
import { lockInPlace } from "./lock";
import { mustLock } from "./lock-delay";
import { rotate, shift } from "./movement";
import { hold } from "./spawn";
import { resolve } from "./step";

function directionOf(button: i32): i32 {
  return button === Button.Left ? -1 : 1;
}

function hardDrop(game: i32): i32 {
  const y = ghostY(game);
  const rows = read(game, Field.Y) - y;
  if (rows > 0) write(game, Field.LastMove, LastMove.Other);
  write(game, Field.Y, y);
  count(game, Field.Score, rows * HARD_DROP_POINTS);
  return GameEvent.HardDrop | lockInPlace(game);
}

function turnBy(game: i32, turn: i32): i32 {
  const events = rotate(game, turn);
  if (events !== 0) pauseShifting(game);
  return events;
}

/** With no wait, the first repeat comes at the press. */
function repeatAtOnce(game: i32): i32 {
  const events = read(game, Field.FallFirst) !== 0 ? settle(game, 0) : 0;
  return mustLock(game) ? events : events | shift(game, read(game, Field.Direction));
}

/** `shiftWait` is how long left or right waits before it first repeats. */
export function press(game: i32, button: i32, shiftWait: i32): i32 {
  if (isDown(game, button)) return 0;
  write(game, Field.Buttons, read(game, Field.Buttons) | (1 << button));
  let events = 0;
  switch (button) {
    case Button.HardDrop:
      return hardDrop(game);
    case Button.Hold:
      return hold(game);
    case Button.Left:
    case Button.Right:
      events = startShifting(game, directionOf(button), shiftWait);
      if (shiftWait === 0) events |= repeatAtOnce(game);
      break;
    case Button.Cw:
    case Button.Ccw:
    case Button.Half:
      events = turnBy(
        game,
        button === Button.Cw ? Turn.Clockwise : button === Button.Ccw ? Turn.Anticlockwise : Turn.Half,
      );
      break;
  }
  return events | resolve(game, 0);
}

/** @inline */
export function release(game: i32, button: i32): i32 {
  if (!isDown(game, button)) return 0;
  write(game, Field.Buttons, read(game, Field.Buttons) ^ (1 << button));
  if (button > Button.Right) return 0;
  stopShifting(game, directionOf(button));
  return isSliding(game) ? resolve(game, 0) : 0;
}
