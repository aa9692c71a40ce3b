// Time passing. It jumps from one happening to the next, so its cost does not grow with the wait.

import { GameEvent } from "../spec/abi";
import { Field } from "../spec/game";
import { Goal, MAX_COUNT, Status } from "../spec/rules";
import { read, write } from "./fields";
import { isGrounded } from "./fit";
import { fallSpeed, gatherFall, settle, timeToFall, timeToSpeedUp, updateLevel } from "./gravity";
import { autoShift, isSliding, timeToShift } from "./handling";
import { lockInPlace } from "./lock";
import { mustLock } from "./lock-delay";
import { endGame, isPlaying } from "./spawn";

/** Does whatever takes no time after a move: sliding, falling at once, and locking. */
export function resolve(game: i32, rowsDue: i32): i32 {
  const events = settle(game, rowsDue);
  return inline.always(mustLock(game)) ? events | lockInPlace(game) : events;
}

/** @inline */
function timeToGoal(game: i32): i32 {
  if (read(game, Field.Goal) !== Goal.Time) return MAX_COUNT;
  return read(game, Field.GoalAmount) - read(game, Field.Time);
}

/** Passes up to `limit` ms, as far as the first in which something happens, and does that. @inline */
function step(game: i32, limit: i32): i32 {
  let ms = max(1, min(timeToShift(game, limit), min(timeToGoal(game), timeToSpeedUp(game))));
  let rowsDue = 0;
  if (inline.always(isGrounded(game))) {
    const wait = read(game, Field.LockWait);
    ms = min(ms, max(wait, 1));
    write(game, Field.LockWait, max(wait - ms, 0));
  } else {
    const speed = fallSpeed(game);
    ms = timeToFall(game, speed, ms);
    rowsDue = gatherFall(game, speed, ms);
  }
  write(game, Field.Time, read(game, Field.Time) + ms);
  const levelsByTime = read(game, Field.LevelEvery) !== 0;
  if (levelsByTime) updateLevel(game);

  let events = 0;
  if (rowsDue > 0 && read(game, Field.FallFirst) !== 0) {
    events = settle(game, rowsDue);
    rowsDue = 0;
  }
  events |= autoShift(game, ms);
  // Most steps end at a button edge, with only the timers changed.
  if ((events | rowsDue) !== 0 || levelsByTime || read(game, Field.LockWait) === 0 || isSliding(game)) {
    events |= resolve(game, rowsDue);
  }
  return timeToGoal(game) <= 0 && isPlaying(game) ? events | endGame(game, Status.Won) : events;
}

/** Runs until the game's time is `until`, a piece locks or the game ends. @inline */
export function advanceTo(game: i32, until: i32): i32 {
  let events = 0;
  while (read(game, Field.Time) < until && (events & (GameEvent.Lock | GameEvent.End)) === 0) {
    events |= step(game, until - read(game, Field.Time));
  }
  return events;
}
