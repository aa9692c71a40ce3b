// What an agent sees of one game in a batch: its state, its moves, and the board after each.

import { read } from "../modern/fields";
import { incomingLines } from "../modern/garbage";
import { gameRule } from "../modern/rules";
import { maskOf, shapeEntry } from "../modern/shapes";
import {
  BOARD_BYTES,
  clearFullRows,
  copyBoard,
  fillsRow,
  playPlacement,
  stackHeight,
  stampPlacement,
} from "../search/board";
import { listPlacements, spawnStart } from "../search/placements";
import { BATCH_FEATURES, BATCH_NO_PIECE, BatchArray, BatchField } from "../spec/batch";
import { Field, NEXT, ROWS, RULES } from "../spec/game";
import { CELLS_PER_PIECE, NO_PIECE } from "../spec/pieces";
import { Rule, RuleSwitch } from "../spec/rule-table";
import { FULL_ROW, WIDTH } from "../spec/rules";
import { movementOf, placementRotation, placementX, placementY } from "../spec/search";
import { entryAt, gameAt, option } from "./memory";

const HOLES = WIDTH;
const LINES = WIDTH + 1;
const NO_PREVIEWS: u64 = u64(BATCH_NO_PIECE) * 0x0101010101010101;

const AFTER = i32(memory.data(BOARD_BYTES, 16));
const FEATURES = i32(memory.data(16, 16));

/** Writes a board's heights, and returns its holes: the empty cells under a filled one. */
function measure(rows: i32, height: i32, out: i32): i32 {
  store<u64>(out, 0);
  store<u32>(out, 0, 8);
  let holes = 0;
  for (let y = height - 1, covered = 0; y >= 0; y--) {
    const row = i32(load<u16>(rows + 2 * y));
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) store<u8>(out + ctz(tops), y + 1);
    covered |= row;
    holes += popcnt(covered & ~row & FULL_ROW);
  }
  return holes;
}

/** A piece that clears nothing changes only its own columns, and each row that they rise beyond it is a hole. */
function raiseColumns(piece: i32, placement: i32, out: i32): i32 {
  let risen = 0;
  for (let cells = maskOf(shapeEntry(piece, placementRotation(placement))); cells !== 0; cells &= cells - 1) {
    const cell = i32(ctz(cells));
    const column = out + placementX(placement) + (cell & 15);
    const rise = max(placementY(placement) + (cell >> 4) + 1 - i32(load<u8>(column)), 0);
    store<u8>(column, i32(load<u8>(column)) + rise);
    risen += rise;
  }
  return risen - CELLS_PER_PIECE;
}

function describeFeatures(rows: i32, height: i32, piece: i32, first: i32, end: i32): void {
  const holesBefore = measure(rows, height, FEATURES);
  for (
    let move = first, out = entryAt(BatchArray.MoveFeatures, first);
    move < end;
    move++, out += BATCH_FEATURES
  ) {
    const placement = load<i32>(entryAt(BatchArray.Moves, move));
    let holes = holesBefore;
    if (fillsRow(rows, piece, placement)) {
      copyBoard(AFTER, rows);
      const lines = playPlacement(AFTER, piece, placement);
      holes = measure(AFTER, stackHeight(AFTER), out);
      store<u8>(out, lines, LINES);
    } else {
      store<u64>(out, load<u64>(FEATURES));
      store<u32>(out, load<u32>(FEATURES, 8), 8);
      holes += raiseColumns(piece, placement, out);
    }
    store<u8>(out, min(holes, 255), HOLES);
  }
}

function describeRows(rows: i32, piece: i32, first: i32, end: i32): void {
  for (let move = first; move < end; move++) {
    const placement = load<i32>(entryAt(BatchArray.Moves, move));
    const out = entryAt(BatchArray.MoveRows, move);
    copyBoard(out, rows);
    if (stampPlacement(out, rows, piece, placement) === 0) continue;
    // Clearing needs the empty rows that follow a board, which the array leaves out.
    copyBoard(AFTER, out);
    clearFullRows(AFTER, placementY(placement));
    copyBoard(out, AFTER);
  }
}

/** Lists a piece's moves from the index `first`, and returns where they end. */
function listMoves(game: i32, height: i32, piece: i32, first: i32): i32 {
  const rows = game + ROWS;
  const start = spawnStart(rows, height, game + RULES, piece, read(game, Field.Combo) > 0);
  const movement = movementOf(
    gameRule(game, Rule.Kicks),
    option(BatchField.HalfTurns),
    option(BatchField.HardDropsOnly),
  );
  const out = entryAt(BatchArray.Moves, first);
  const end = first + listPlacements(rows, height, piece, movement, gameRule(game, Rule.Spins), start, out);
  if (option(BatchField.WithFeatures) !== 0) describeFeatures(rows, height, piece, first, end);
  if (option(BatchField.WithRows) !== 0) describeRows(rows, piece, first, end);
  return end;
}

function describeState(game: i32, index: i32): void {
  copyBoard(entryAt(BatchArray.Rows, index), game + ROWS);
  const pieces = entryAt(BatchArray.Pieces, index);
  const previews = gameRule(game, Rule.Previews);
  const hidden: u64 = previews === 8 ? 0 : u64.MAX_VALUE << (8 * previews);
  store<u8>(pieces, read(game, Field.Piece));
  store<u8>(pieces, read(game, Field.Hold) & BATCH_NO_PIECE, 1);
  store<u64>(pieces, (load<u64>(game + NEXT) & ~hidden) | (NO_PREVIEWS & hidden), 2);
  store<u16>(entryAt(BatchArray.Combo, index), min(read(game, Field.Combo), 0xffff));
  store<u16>(entryAt(BatchArray.Chain, index), min(read(game, Field.Chain), 0xffff));
  store<u16>(entryAt(BatchArray.Incoming, index), min(incomingLines(game, false), 0xffff));
}

/** Fills a game's entries, with its moves from the index `first`. Returns where they end. */
export function observe(index: i32, first: i32): i32 {
  const game = gameAt(index);
  const height = stackHeight(game + ROWS);
  describeState(game, index);
  const firstHold = listMoves(game, height, read(game, Field.Piece), first);
  const held = read(game, Field.Hold);
  const byHold = held === NO_PIECE ? i32(load<u8>(game + NEXT)) : held;
  const end = gameRule(game, RuleSwitch.Hold) !== 0 ? listMoves(game, height, byHold, firstHold) : firstHold;
  store<u8>(entryAt(BatchArray.PieceByHold, index), byHold);
  store<i32>(entryAt(BatchArray.Offsets, index), first);
  store<u16>(entryAt(BatchArray.FirstHold, index), firstHold - first);
  store<u16>(entryAt(BatchArray.Counts, index), end - first);
  return end;
}
