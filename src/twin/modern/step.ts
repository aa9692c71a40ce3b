// Time passing. It jumps from one happening to the next, so its cost does not grow with the wait.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { Goal, Status } from "#spec/rules.ts";
import { words } from "../memory/views.ts";
import { isGrounded } from "./fit.ts";
import { fallSpeed, gatherFall, settle, timeToFall, timeToSpeedUp, updateLevel } from "./gravity.ts";
import { autoShift, isSliding, timeToShift } from "./handling.ts";
import { lockInPlace } from "./lock.ts";
import { mustLock } from "./lock-delay.ts";
import { endGame, isPlaying } from "./spawn.ts";

/** Does whatever takes no time after a move: sliding, falling at once, and locking. */
export function resolve(game: number, rowsDue: number): number {
  const events = settle(game, rowsDue);
  return mustLock(game) ? events | lockInPlace(game) : events;
}

function timeToGoal(game: number): number {
  return words[game + Field.GoalAmount] - words[game + Field.Time];
}

/** Passes up to `limit` ms, as far as the first in which something happens, and does that. */
function step(game: number, limit: number): number {
  // The JIT inlines only so much into one function, and spends none of it on calls that are never made.
  const timed = words[game + Field.Goal] === Goal.Time;
  const levelsByTime = words[game + Field.LevelEvery] !== 0;
  const shifting = words[game + Field.Direction] !== 0;
  let ms = shifting ? timeToShift(game, limit) : limit;
  if (timed) ms = Math.min(ms, timeToGoal(game));
  if (levelsByTime) ms = Math.min(ms, timeToSpeedUp(game));
  if (ms < 1) ms = 1;
  let rowsDue = 0;
  if (isGrounded(game)) {
    const wait = words[game + Field.LockWait];
    ms = Math.min(ms, Math.max(wait, 1));
    words[game + Field.LockWait] = Math.max(wait - ms, 0);
  } else {
    const speed = fallSpeed(game);
    ms = timeToFall(game, speed, ms);
    rowsDue = gatherFall(game, speed, ms);
  }
  words[game + Field.Time] += ms;
  if (levelsByTime) updateLevel(game);

  let events = 0;
  if (rowsDue > 0 && words[game + Field.FallFirst] !== 0) {
    events = settle(game, rowsDue);
    rowsDue = 0;
  }
  if (shifting) events |= autoShift(game, ms);
  // Most steps end at a button edge, with only the timers changed.
  if ((events | rowsDue) !== 0 || levelsByTime || words[game + Field.LockWait] === 0 || isSliding(game)) {
    events |= resolve(game, rowsDue);
  }
  return timed && timeToGoal(game) <= 0 && isPlaying(game) ? events | endGame(game, Status.Won) : events;
}

/** Runs until the game's time is `until`, a piece locks or the game ends. */
export function advanceTo(game: number, until: number): number {
  let events = 0;
  while (words[game + Field.Time] < until && (events & (GameEvent.Lock | GameEvent.End)) === 0) {
    events |= step(game, until - words[game + Field.Time]);
  }
  return events;
}
