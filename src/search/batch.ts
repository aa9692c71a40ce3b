// Many games a call, over the arrays of batch.wasm.

import { Failure } from "#spec/abi.ts";
import {
  BATCH_MAX_GAMES,
  BATCH_MAX_GARBAGE,
  BATCH_OPTIONS,
  BATCH_PIECES,
  BatchArray,
  BatchField,
  entryBytes,
  GARBAGE_UNITS,
} from "#spec/batch.ts";
import { Field } from "#spec/game.ts";
import { Preset } from "#spec/rule-table.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { PLACEMENT_BYTES } from "#spec/search.ts";
import { flag, objectWith, refuse, wholeNumber } from "../engine/arguments.ts";
import { type Backend, chooseBackend, type LoadOptions, loadModule, noTwinError } from "../engine/backend.ts";
import { cellsAt } from "../engine/cells.ts";
import { viewsOf } from "../engine/core.ts";
import { PIECES, SPINS } from "../engine/names.ts";
import { MAX_SEED, randomSeed, writeOptions } from "../engine/options.ts";
import { RULE_OPTIONS, type RuleOptions, rulesIn } from "../engine/rules.ts";
import type { Move } from "../engine/types.ts";
import { usesHalfTurns } from "./movement.ts";

export interface BatchOptions extends RuleOptions, LoadOptions {
  /** 1 to 65,536. */
  games: number;
  /** Game i first plays `seed + i`, and each restart adds `games` to that. Random if left out. */
  seed?: number;
  /** The board on which every game starts, of 20 rows at most. Empty if left out. */
  board?: readonly string[];
  /** Whether a piece may make half turns. If left out: not under the standard preset, and under any other. */
  halfTurns?: boolean;
  /** Lists only the moves that need no soft drop. */
  hardDropsOnly?: boolean;
  /** Garbage lines for each move, from 0 to 4. They come in attacks of 1 to 4 lines. */
  garbage?: number;
  /** A game starts again after so many pieces. */
  maxPieces?: number;
  /** Fills `moveFeatures`. */
  features?: boolean;
  /** Fills `moveRows`. */
  resultingRows?: boolean;
}

/** The arrays are views of the module's memory. They stay valid, and each step rewrites them. */
export interface Batch {
  readonly backend: Backend;
  readonly games: number;
  /** How many moves each game has, those through hold included. */
  readonly counts: Uint16Array;
  /** The index of each game's first move through hold. */
  readonly firstHold: Uint16Array;
  /** Where each game's moves start in `moves`, `moveFeatures` and `moveRows`. */
  readonly offsets: Uint32Array;
  /** How many moves all the games have. */
  readonly moveCount: number;
  /** Four bytes a move: rotation, leftmost column, lowest row and spin. */
  readonly moves: Uint8Array;
  /** With `features`, 12 bytes a move: the ten columns' heights and the holes after it, and the rows that it clears. */
  readonly moveFeatures: Uint8Array;
  /** With `resultingRows`, 40 row masks a move: the board after it. */
  readonly moveRows: Uint16Array;
  /** 40 row masks a game, from the floor up, with bit x for column x. */
  readonly rows: Uint16Array;
  /** 10 bytes a game: the piece in play, the held piece and the previews. 0 to 6 are IOTSZJL, and 7 is none. */
  readonly pieces: Uint8Array;
  readonly combo: Uint16Array;
  readonly chain: Uint16Array;
  /** Garbage lines that wait. They rise after a move that clears nothing, up to the rules' `garbageCap` at once. */
  readonly incoming: Uint16Array;
  /** The seed of each game now in play. */
  readonly seeds: Uint32Array;
  /** The rows that the last step cleared. */
  readonly lines: Uint8Array;
  /** Its attack, before cancelling. */
  readonly attack: Uint16Array;
  /** The garbage lines that came after it. */
  readonly received: Uint8Array;
  /** 1 if it lost the game, 2 if it reached `maxPieces`, and else 0. Such a game has already started again. */
  readonly done: Uint8Array;
  /** Plays the move with the given index in each game. */
  step(actions: ArrayLike<number>): void;
  /** Starts every game again, from this seed or from the first one. */
  reset(seed?: number): void;
  /** A move as `game.play` takes it. This one allocates. */
  move(game: number, index: number): Move;
}

/** The raw exports, as assembly/batch/exports.ts describes them. */
interface BatchExports {
  memory: { buffer: ArrayBuffer };
  batchSetup(preset: number): number;
  batchCreate(): number;
  batchArray(array: number): number;
  batchCapacity(): number;
  batchStep(): number;
}

export type ArrayType<View> = {
  new (buffer: ArrayBuffer, at: number, length: number): View;
  BYTES_PER_ELEMENT: number;
};

const OWN_OPTIONS = [
  "games",
  "backend",
  "halfTurns",
  "hardDropsOnly",
  "garbage",
  "maxPieces",
  "features",
  "resultingRows",
];
const REFUSALS: Partial<Record<Failure, string>> = {
  [Failure.BadBoard]: "board must have 20 rows at most, so that every piece can spawn",
  [Failure.NoSlot]: "there is no memory for the moves of this batch: use fewer games, or no resultingRows",
  [Failure.BadHandle]: "this batch has run out of room for its moves: reset it",
};

function accepted(result: number): number {
  if (result < 0)
    throw new RangeError(REFUSALS[result as Failure] ?? `the batch refused the call: failure ${result}`);
  return result;
}

function batchFields(given: Record<string, unknown>): number[] {
  const { halfTurns = usesHalfTurns(rulesIn(given)), hardDropsOnly = false, garbage = 0, maxPieces } = given;
  if (typeof garbage !== "number" || !(garbage >= 0 && garbage <= BATCH_MAX_GARBAGE))
    refuse("garbage", `from 0 to ${BATCH_MAX_GARBAGE} lines a move`, garbage);
  const fields: number[] = [];
  fields[BatchField.Games] = wholeNumber("games", given.games, 1, BATCH_MAX_GAMES);
  fields[BatchField.HalfTurns] = Number(flag("halfTurns", halfTurns));
  fields[BatchField.HardDropsOnly] = Number(flag("hardDropsOnly", hardDropsOnly));
  fields[BatchField.Garbage] = Math.round(garbage * GARBAGE_UNITS);
  fields[BatchField.MaxPieces] =
    maxPieces === undefined ? 0 : wholeNumber("maxPieces", maxPieces, 1, MAX_COUNT);
  fields[BatchField.WithFeatures] = Number(flag("features", given.features ?? false));
  fields[BatchField.WithRows] = Number(flag("resultingRows", given.resultingRows ?? false));
  return fields;
}

function openBatch(backend: Backend, exports: BatchExports, given: Record<string, unknown>): Batch {
  const fields = batchFields(given);
  const games = fields[BatchField.Games];
  const { seed: firstSeed = randomSeed(), board, rules, kicks, spins } = given;
  const setup = exports.batchSetup(Preset.Standard);
  writeOptions(viewsOf(exports.memory.buffer), setup, { seed: firstSeed, board, rules, kicks, spins });
  new Int32Array(exports.memory.buffer, setup + BATCH_OPTIONS).set(fields);
  let moveCount = accepted(exports.batchCreate());

  const { buffer } = exports.memory;
  function view<View>(Type: ArrayType<View>, array: BatchArray, wanted = 1): View {
    const entries = wanted * (array < BatchArray.Moves ? games : exports.batchCapacity());
    return new Type(
      buffer,
      exports.batchArray(array),
      (entries * entryBytes(array)) / Type.BYTES_PER_ELEMENT,
    );
  }
  const chosen = view(Uint16Array, BatchArray.Actions);
  const byHold = view(Uint8Array, BatchArray.PieceByHold);
  const counts = view(Uint16Array, BatchArray.Counts);

  function checkActions(actions: ArrayLike<number>): void {
    for (let game = 0; game < games; game++) {
      const action = actions[game];
      if (!(Number.isInteger(action) && action >= 0 && action < counts[game]))
        wholeNumber(`actions[${game}]`, action, 0, counts[game] - 1);
    }
  }

  const batch: Batch = {
    backend,
    games,
    counts,
    firstHold: view(Uint16Array, BatchArray.FirstHold),
    offsets: view(Uint32Array, BatchArray.Offsets),
    get moveCount(): number {
      return moveCount;
    },
    moves: view(Uint8Array, BatchArray.Moves),
    moveFeatures: view(Uint8Array, BatchArray.MoveFeatures, fields[BatchField.WithFeatures]),
    moveRows: view(Uint16Array, BatchArray.MoveRows, fields[BatchField.WithRows]),
    rows: view(Uint16Array, BatchArray.Rows),
    pieces: view(Uint8Array, BatchArray.Pieces),
    combo: view(Uint16Array, BatchArray.Combo),
    chain: view(Uint16Array, BatchArray.Chain),
    incoming: view(Uint16Array, BatchArray.Incoming),
    seeds: view(Uint32Array, BatchArray.Seeds),
    lines: view(Uint8Array, BatchArray.Lines),
    attack: view(Uint16Array, BatchArray.Attack),
    received: view(Uint8Array, BatchArray.Received),
    done: view(Uint8Array, BatchArray.Done),

    step(actions) {
      if (actions?.length !== games)
        refuse("actions", `an array of ${games}, with an index for each game`, actions?.length ?? actions);
      // Any other kind of array could hold a number that wraps round to a good one.
      if (!(actions instanceof Uint16Array)) checkActions(actions);
      chosen.set(actions);
      const result = exports.batchStep();
      if (result === Failure.BadArgument) checkActions(actions);
      moveCount = accepted(result === Failure.NoSlot ? Failure.BadHandle : result);
    },

    reset(seed = firstSeed as number) {
      new Int32Array(buffer, setup)[Field.Seed] = wholeNumber("seed", seed, 0, MAX_SEED);
      moveCount = accepted(exports.batchCreate());
    },

    move(game, index) {
      wholeNumber("game", game, 0, games - 1);
      const hold = wholeNumber("index", index, 0, counts[game] - 1) >= batch.firstHold[game];
      const piece = hold ? byHold[game] : batch.pieces[game * BATCH_PIECES];
      const [rotation, x, y, spin] = batch.moves.subarray((batch.offsets[game] + index) * PLACEMENT_BYTES);
      return { piece: PIECES[piece], hold, cells: cellsAt(piece, rotation, x, y), spin: SPINS[spin] };
    },
  };
  return Object.freeze(batch);
}

/** A new instance of batch.wasm, for the `part` of the API that is named if there is no WebAssembly. */
export async function loadBatchModule<Exports>(backend: Backend, part: string): Promise<Exports> {
  if (backend === "ts") throw noTwinError(part);
  const { instance } = await loadModule(
    backend === "simd"
      ? new URL("../../dist/wasm/batch.wasm", import.meta.url)
      : new URL("../../dist/wasm/batch.scalar.wasm", import.meta.url),
  );
  return instance.exports as Exports;
}

/** Starts many games, in a module of their own. Its memory is freed when nothing refers to the batch or its arrays. */
export async function createBatch(options: BatchOptions): Promise<Batch> {
  const given = objectWith("options", options, [...OWN_OPTIONS, "seed", "board", ...RULE_OPTIONS]);
  const backend = chooseBackend({ backend: options.backend });
  return openBatch(backend, await loadBatchModule(backend, "a batch"), given);
}
