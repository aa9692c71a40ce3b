// What the kernels run on: boards, clears and buttons taken from played games, laid out as the spec says.

import {
  BENCH_BYTES,
  BOARD_COUNT,
  BOARD_STRIDE,
  CASE_COUNT,
  CASES,
  packPosition,
  RecordedStep,
  STEP_BITS,
} from "#spec/bench.ts";
import { Field, LastMove, ROWS } from "#spec/game.ts";
import { PIECE_COUNT, Piece, ROTATION_COUNT } from "#spec/pieces.ts";
import { FULL_ROW, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import { BUTTONS } from "../engine/names.ts";
import { chooseDrop, fitsOn, pieceRows, rowsOf } from "./player.ts";
import { type RecordedKeys, recordGame, seededIntegers } from "./recording.ts";

/** Their keys fit in `CASE_COUNT`. */
const RECORDED_GAMES = 7;
const SAMPLED_PIECES = 8 * BOARD_COUNT;

export interface BenchInputs {
  recordings: RecordedKeys[];
  /** Boards in play, as text. */
  boards: string[][];
  /** Each of these is `BENCH_BYTES` long. */
  clears: Uint8Array;
  collisions: Uint8Array;
  spins: Uint8Array;
  steps: Uint8Array;
  cueCount: number;
}

/** A game as a piece is about to lock, and its rows with that piece in them. */
interface Moment {
  snapshot: Uint8Array;
  board: string[];
  rows: number[];
  locked: number[];
}

function momentOf(game: CoreGame): Moment {
  const drop = chooseDrop(game.state);
  const masks = pieceRows(game.state.field(Field.Piece), drop);
  const rows = rowsOf(game.state);
  const locked = rows.map((row, y) => row | (masks[y - drop.y] ?? 0));
  const moment = { snapshot: game.snapshot(), board: game.view().board, rows, locked };
  game.placeAt(drop.rotation, drop.x, drop.y, 0);
  return moment;
}

/** Play under attack, which gives stacks of every height, with holes and overhangs. */
function sampleMoments(engine: CoreEngine): Moment[] {
  const moments: Moment[] = [];
  const random = seededIntegers(1);
  for (let seed = 0; moments.length < SAMPLED_PIECES; seed++) {
    const game = engine.createGame({ seed, gravity: 0 });
    while (moments.length < SAMPLED_PIECES && game.state.row(VISIBLE_HEIGHT - 6) === 0) {
      if (random(10) === 0) game.receive(1 + random(4));
      game.advance(300);
      moments.push(momentOf(game));
    }
    game.dispose();
  }
  return moments;
}

function layOut(
  moments: Moment[],
  rowsOf: (moment: Moment) => number[],
  caseOn: (board: number, index: number) => number,
): Uint8Array {
  const bytes = new Uint8Array(BENCH_BYTES);
  for (const [board, moment] of moments.entries()) {
    const at = board * BOARD_STRIDE;
    bytes.set(moment.snapshot.subarray(0, BOARD_STRIDE), at);
    new Uint16Array(bytes.buffer, at + ROWS).set(rowsOf(moment));
    const fields = new Int32Array(bytes.buffer, at);
    fields[Field.Piece] = Piece.T;
    fields[Field.LastMove] = LastMove.Turn;
  }
  const cases = new Int32Array(bytes.buffer, CASES);
  for (let index = 0; index < CASE_COUNT; index++) cases[index] = caseOn(index % BOARD_COUNT, index);
  return bytes;
}

/** Every place where a T can rest, under overhangs too. */
function restingPlaces({ rows }: Moment): number[] {
  const places: number[] = [];
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    for (let x = 0; x < WIDTH; x++) {
      const masks = pieceRows(Piece.T, { rotation, x, y: 0 });
      for (let y = 0; y < VISIBLE_HEIGHT; y++) {
        if (fitsOn(rows, masks, y) && !fitsOn(rows, masks, y - 1))
          places.push(packPosition(Piece.T, rotation, x, y));
      }
    }
  }
  return places;
}

function cuesOf({ seed, keys }: RecordedKeys): number[] {
  let time = 0;
  const edges = keys.map(({ wait, button, down }) => {
    time += wait;
    return (time << STEP_BITS) | (down ? RecordedStep.Press : RecordedStep.Release) | BUTTONS.indexOf(button);
  });
  return [(seed << STEP_BITS) | RecordedStep.Start, ...edges, RecordedStep.Finish];
}

export function makeInputs(engine: CoreEngine): BenchInputs {
  const random = seededIntegers(2);
  const pick = (list: number[]): number => list[random(list.length)];
  const all = sampleMoments(engine);
  const moments = all.filter((_, index) => index % (SAMPLED_PIECES / BOARD_COUNT) === 0);
  const fullRows = all
    .map(({ locked }) => locked.reduce((mask, row, y) => (row === FULL_ROW ? mask | (1 << y) : mask), 0))
    .filter((mask) => mask !== 0);
  const places = moments.map(restingPlaces);
  const anywhere = (): number =>
    packPosition(random(PIECE_COUNT), random(ROTATION_COUNT), random(WIDTH), random(VISIBLE_HEIGHT));
  const recordings = Array.from({ length: RECORDED_GAMES }, (_, seed) => recordGame(engine, seed));
  const steps = recordings.flatMap(cuesOf);
  return {
    recordings,
    boards: moments.map(({ board }) => board),
    clears: layOut(
      moments,
      ({ locked }) => locked,
      () => pick(fullRows),
    ),
    collisions: layOut(moments, ({ rows }) => rows, anywhere),
    spins: layOut(
      moments,
      ({ rows }) => rows,
      (board) => pick(places[board]),
    ),
    steps: layOut(
      [],
      () => [],
      (_, index) => steps[index] ?? 0,
    ),
    cueCount: steps.length,
  };
}
