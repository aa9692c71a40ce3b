// From options to a game whose first piece is in play.

import { clearBytes, copyBytes } from "../memory/slots";
import { COLOUR_BITS, COLOURS, Field, GAME_BYTES, GAME_FORMAT, QUEUE, ROWS } from "../spec/game";
import { NO_PIECE } from "../spec/pieces";
import {
  DEFAULT_ARR,
  DEFAULT_DAS,
  DEFAULT_SOFT_DROP,
  GRAVITY_BY_LEVEL,
  HEIGHT,
  PREVIEWS,
  Status,
  WIDTH,
} from "../spec/rules";
import { takeNext } from "./bag";
import { topUpDig } from "./dig";
import { read, write } from "./fields";
import { updateLevel } from "./gravity";
import { randomBelow } from "./random";
import { endGame, spawn } from "./spawn";
import { coloursAt, rowAt } from "./stack";

/** Sets the garbage stream apart from the bag's. */
const GARBAGE_STREAM = 0x6a09e667;

export function writeDefaults(setup: i32): void {
  clearBytes(setup, GAME_BYTES);
  write(setup, Field.Format, GAME_FORMAT);
  write(setup, Field.StartLevel, 1);
  write(setup, Field.Gravity, GRAVITY_BY_LEVEL);
  write(setup, Field.GoalAmount, 1);
  write(setup, Field.Das, DEFAULT_DAS);
  write(setup, Field.Arr, DEFAULT_ARR);
  write(setup, Field.SoftDrop, DEFAULT_SOFT_DROP);
  write(setup, Field.Hold, NO_PIECE);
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
  write(game, Field.BagRandom, read(game, Field.Seed));
  write(game, Field.GarbageRandom, read(game, Field.Seed) ^ GARBAGE_STREAM);
  write(game, Field.DigHole, randomBelow(game, Field.GarbageRandom, WIDTH));
  updateLevel(game);
  for (let preview = 0; preview < PREVIEWS; preview++) takeNext(game);
  if (topUpDig(game)) spawn(game, takeNext(game));
  else endGame(game, Status.Lost);
}
