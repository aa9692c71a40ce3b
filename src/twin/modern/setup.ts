// From options to a game whose first piece is in play.

import { COLOUR_BITS, Field, GAME_BYTES, GAME_FORMAT, GAME_KIND, QUEUE } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Preset, RULES_BYTES, Rule } from "#spec/rule-table.ts";
import {
  DEFAULT_ARR,
  DEFAULT_DAS,
  DEFAULT_SOFT_DROP,
  GRAVITY_BY_LEVEL,
  HEIGHT,
  Status,
  WIDTH,
} from "#spec/rules.ts";
import { ctz } from "../board/bits.ts";
import { bytes, words } from "../memory/views.ts";
import { dealtAhead, takeNext } from "./bag.ts";
import { topUpDig } from "./dig.ts";
import { randomBelow } from "./fields.ts";
import { updateLevel } from "./gravity.ts";
import { rulesOf, writePreset } from "./rules.ts";
import { endGame, spawn, startAfresh } from "./spawn.ts";
import { coloursAt, rowAt, setRow } from "./stack.ts";

/** Sets the garbage stream apart from the bag's. */
const GARBAGE_STREAM = 0x6a09e667;

export function writeDefaults(setup: number, preset: number): void {
  words.fill(0, setup, setup + (GAME_BYTES >> 2));
  words[setup + Field.Format] = GAME_FORMAT;
  words[setup + Field.StartLevel] = 1;
  words[setup + Field.Gravity] = GRAVITY_BY_LEVEL;
  words[setup + Field.GoalAmount] = 1;
  words[setup + Field.Das] = DEFAULT_DAS;
  words[setup + Field.Arr] = DEFAULT_ARR;
  words[setup + Field.SoftDrop] = DEFAULT_SOFT_DROP;
  words[setup + Field.Hold] = NO_PIECE;
  writePreset(rulesOf(setup), preset);
}

/** Rewrites a snapshot of version 1 or 2 as one of today's, and leaves anything else alone. Check it afterwards. */
export function upgradeSnapshot(snapshot: number): void {
  const format = words[snapshot + Field.Format];
  if (format === (GAME_KIND | (1 << 24))) {
    writePreset(rulesOf(snapshot), Preset.Standard);
    words[snapshot + Field.FallFirst] = 0;
  } else if (format !== (GAME_KIND | (2 << 24))) return;
  // They kept kicks and spins in the two words after gravity. A value out of range must stay so.
  for (let index = 0; index < 2; index++) {
    bytes[rulesOf(snapshot) + Rule.Kicks + index] = Math.min(
      words[snapshot + Field.Gravity + 1 + index] >>> 0,
      0xff,
    );
    words[snapshot + Field.Gravity + 1 + index] = 0;
  }
  words[snapshot + Field.Format] = GAME_FORMAT;
}

/** `snapshot` has passed `checkSnapshot`. */
export function restoreGame(game: number, snapshot: number): void {
  words.copyWithin(game, snapshot, snapshot + (GAME_BYTES >> 2));
  // The first release kept the flag alone.
  words[game + Field.Chain] =
    words[game + Field.BackToBack] === 0 ? 0 : Math.max(words[game + Field.Chain], 1);
}

/** Copies the board, with colours only where it has cells. */
function copyStack(game: number, setup: number): void {
  for (let y = 0; y < HEIGHT; y++) {
    let filled = 0;
    for (let row = rowAt(setup, y); row !== 0; row &= row - 1) {
      filled |= ((1 << COLOUR_BITS) - 1) << (COLOUR_BITS * ctz(row));
    }
    setRow(game, y, rowAt(setup, y), coloursAt(setup, y) & filled);
  }
}

/** `game` is an empty block, and `setup` has passed `checkSetup`. */
export function startGame(game: number, setup: number): void {
  for (let field = Field.Seed; field <= Field.Hold; field++) words[game + field] = words[setup + field];
  for (let index = 0; index < words[setup + Field.QueueLength]; index++) {
    bytes[(game << 2) + QUEUE + index] = bytes[(setup << 2) + QUEUE + index];
  }
  copyStack(game, setup);
  words[game + Field.Combo] = words[setup + Field.Combo];
  words[game + Field.Chain] = words[setup + Field.Chain];
  words[game + Field.BackToBack] = Math.min(words[setup + Field.Chain], 1);
  words[game + Field.FallFirst] = words[setup + Field.FallFirst];
  bytes.copyWithin(rulesOf(game), rulesOf(setup), rulesOf(setup) + RULES_BYTES);
  words[game + Field.BagRandom] = words[game + Field.Seed];
  words[game + Field.GarbageRandom] = words[game + Field.Seed] ^ GARBAGE_STREAM;
  words[game + Field.DigHole] = randomBelow(game, Field.GarbageRandom, WIDTH);
  updateLevel(game);
  for (let preview = dealtAhead(game); preview > 0; preview--) takeNext(game);
  if (topUpDig(game) || startAfresh(game)) spawn(game, takeNext(game));
  else endGame(game, Status.Lost);
}
