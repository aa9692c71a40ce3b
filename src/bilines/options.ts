import { BOARD_ROWS, FLOOR_ROWS, SOLID_ROW, WALL_COLUMNS, WALLS } from "#spec/bilines.ts";
import { MAX_COUNT, WIDTH } from "#spec/rules.ts";
import { objectWith, wholeNumber } from "../engine/arguments.ts";
import { Board } from "../engine/board.ts";
import { columnBit } from "./rules.ts";

function betweenWalls(cells: number): number {
  let row = WALLS;
  for (let x = 0; x < WIDTH; x++) if ((cells >> x) & 1) row |= columnBit(WALL_COLUMNS + x);
  return row;
}

/** Checks a caller's options. The rows are the board's words from the floor up. */
export function parseMachineOptions(options: unknown): { rows: number[]; hiscore: number } {
  const { board = [], hiscore = 0 } = objectWith("options", options, ["board", "hiscore"]);
  const rows = Board.parse(board, BOARD_ROWS - FLOOR_ROWS).rows.map(betweenWalls);
  const pair = rows.findIndex((row, y) => row === SOLID_ROW && rows[y + 1] === SOLID_ROW);
  if (pair >= 0) {
    const lower = rows.length - pair;
    throw new RangeError(`board rows ${lower - 1} and ${lower} are both full; no two adjacent rows may be`);
  }
  return { rows, hiscore: wholeNumber("hiscore", hiscore, 0, MAX_COUNT) };
}
