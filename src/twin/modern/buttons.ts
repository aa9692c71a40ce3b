// What each button edge does.

import { GameEvent } from "#spec/abi.ts";
import { Field, LastMove } from "#spec/game.ts";
import { Turn } from "#spec/kicks.ts";
import { Button } from "#spec/rules.ts";
import { HARD_DROP_POINTS } from "#spec/tables.ts";
import { words } from "../memory/views.ts";
import { count } from "./fields.ts";
import { ghostY } from "./fit.ts";
import { settle } from "./gravity.ts";
import { isDown, isSliding, pauseShifting, startShifting, stopShifting } from "./handling.ts";
import { lockInPlace } from "./lock.ts";
import { mustLock } from "./lock-delay.ts";
import { rotate, shift } from "./movement.ts";
import { hold } from "./spawn.ts";
import { resolve } from "./step.ts";

function directionOf(button: number): number {
  return button === Button.Left ? -1 : 1;
}

function hardDrop(game: number): number {
  const y = ghostY(game);
  const rows = words[game + Field.Y] - y;
  if (rows > 0) words[game + Field.LastMove] = LastMove.Other;
  words[game + Field.Y] = y;
  count(game, Field.Score, rows * HARD_DROP_POINTS);
  return GameEvent.HardDrop | lockInPlace(game);
}

function turnBy(game: number, turn: number): number {
  const events = rotate(game, turn);
  if (events !== 0) pauseShifting(game);
  return events;
}

/** With no wait, the first repeat comes at the press. */
function repeatAtOnce(game: number): number {
  const events = words[game + Field.FallFirst] !== 0 ? settle(game, 0) : 0;
  return mustLock(game) ? events : events | shift(game, words[game + Field.Direction]);
}

/** `shiftWait` is how long left or right waits before it first repeats. */
export function press(game: number, button: number, shiftWait: number): number {
  if (isDown(game, button)) return 0;
  words[game + Field.Buttons] = words[game + Field.Buttons] | (1 << button);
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

export function release(game: number, button: number): number {
  if (!isDown(game, button)) return 0;
  words[game + Field.Buttons] = words[game + Field.Buttons] ^ (1 << button);
  if (button > Button.Right) return 0;
  stopShifting(game, directionOf(button));
  return isSliding(game) ? resolve(game, 0) : 0;
}
