// From options to a game whose first piece is in play.

import { clearBytes, copyBytes } from "../memory/slots";
import {
  COLOUR_BITS,
  COLOURS,
  Field,
  GAME_BYTES,
  GAME_FORMAT,
  GAME_KIND,
  QUEUE,
  ROWS,
  RULES,
} from "../spec/game";
import { NO_PIECE } from "../spec/pieces";
import { Preset, Rule } from "../spec/rule-table";
import {
  DEFAULT_ARR,
  DEFAULT_DAS,
  DEFAULT_SOFT_DROP,
  GRAVITY_BY_LEVEL,
  HEIGHT,
  Status,
  WIDTH,
} from "../spec/rules";
import { dealtAhead, takeNext } from "./bag";
import { topUpDig } from "./dig";
import { randomBelow, read, write } from "./fields";
import { updateLevel } from "./gravity";
import { copyRules, presetRules } from "./rules";
import { endGame, spawn, startAfresh } from "./spawn";
import { coloursAt, rowAt } from "./stack";

/** Sets the garbage stream apart from the bag's. */
const GARBAGE_STREAM = 0x6a09e667;

export function writeDefaults(setup: i32, preset: i32): void {
  clearBytes(setup, GAME_BYTES);
  write(setup, Field.Format, GAME_FORMAT);
  write(setup, Field.StartLevel, 1);
  write(setup, Field.Gravity, GRAVITY_BY_LEVEL);
  write(setup, Field.GoalAmount, 1);
  write(setup, Field.Das, DEFAULT_DAS);
  write(setup, Field.Arr, DEFAULT_ARR);
  write(setup, Field.SoftDrop, DEFAULT_SOFT_DROP);
  write(setup, Field.Hold, NO_PIECE);
  copyRules(setup + RULES, presetRules(preset));
}

/** Rewrites a snapshot of version 1 or 2 as one of today's, and leaves anything else alone. Check it afterwards. */
export function upgradeSnapshot(snapshot: i32): void {
  const format = read(snapshot, Field.Format);
  if (format === (GAME_KIND | (1 << 24))) {
    copyRules(snapshot + RULES, presetRules(Preset.Standard));
    write(snapshot, Field.FallFirst, 0);
  } else if (format !== (GAME_KIND | (2 << 24))) return;
  // They kept kicks and spins in the two words after gravity. A value out of range must stay so.
  for (let index = 0; index < 2; index++) {
    store<u8>(
      snapshot + RULES + Rule.Kicks + index,
      min<u32>(read(snapshot, Field.Gravity + 1 + index), 0xff),
    );
    write(snapshot, Field.Gravity + 1 + index, 0);
  }
  write(snapshot, Field.Format, GAME_FORMAT);
}

/** `snapshot` has passed `checkSnapshot`. */
export function restoreGame(game: i32, snapshot: i32): void {
  copyBytes(game, snapshot, GAME_BYTES);
  // The first release kept the flag alone.
  write(game, Field.Chain, read(game, Field.BackToBack) === 0 ? 0 : max(read(game, Field.Chain), 1));
}

/** Copies the board, with colours only where it has cells. */
function copyStack(game: i32, setup: i32): void {
  copyBytes(game + ROWS, setup + ROWS, 2 * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    let filled = 0;
    for (let row = rowAt(setup, y); row !== 0; row &= row - 1) {
      filled |= ((1 << COLOUR_BITS) - 1) << (COLOUR_BITS * ctz(row));
    }
    store<i32>(game + COLOURS + (y << 2), coloursAt(setup, y) & filled);
  }
}

/** `game` is an empty block, and `setup` has passed `checkSetup`. */
export function startGame(game: i32, setup: i32): void {
  for (let field = Field.Seed; field <= Field.Hold; field++) write(game, field, read(setup, field));
  for (let index = 0; index < read(setup, Field.QueueLength); index++) {
    store<u8>(game + QUEUE + index, load<u8>(setup + QUEUE + index));
  }
  copyStack(game, setup);
  write(game, Field.Combo, read(setup, Field.Combo));
  write(game, Field.Chain, read(setup, Field.Chain));
  write(game, Field.BackToBack, min(read(setup, Field.Chain), 1));
  write(game, Field.FallFirst, read(setup, Field.FallFirst));
  copyRules(game + RULES, setup + RULES);
  write(game, Field.BagRandom, read(game, Field.Seed));
  write(game, Field.GarbageRandom, read(game, Field.Seed) ^ GARBAGE_STREAM);
  write(game, Field.DigHole, randomBelow(game, Field.GarbageRandom, WIDTH));
  updateLevel(game);
  for (let preview = dealtAhead(game); preview > 0; preview--) takeNext(game);
  if (topUpDig(game) || startAfresh(game)) spawn(game, takeNext(game));
  else endGame(game, Status.Lost);
}
