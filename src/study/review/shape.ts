// What a player sees in a stack: its heights, holes, well and gaps.

import { FULL_ROW, WIDTH } from "#spec/rules.ts";
import { Board } from "../../engine/board.ts";
import type { Cell } from "../../engine/types.ts";

const COLUMNS = Array.from({ length: WIDTH }, (_, x) => x);
/** Few pieces fill a gap this deep without covering a cell. */
const DEEP = 2;

function column(x: number, from: number, count: number): Cell[] {
  return Array.from({ length: count }, (_, up): Cell => [x, from + up]);
}

export class Shape {
  readonly heights: number[];
  readonly garbageRows: number;
  private readonly rows: readonly number[];

  constructor(readonly board: string[]) {
    const stack = Board.parse(board);
    this.rows = stack.rows;
    this.garbageRows = stack.garbageRows;
    this.heights = COLUMNS.map((x) => {
      let height = board.length;
      while (height > 0 && !this.isFilled(x, height - 1)) height--;
      return height;
    });
  }

  get height(): number {
    return Math.max(...this.heights);
  }

  /** The steps between neighbouring columns, added up. The lowest column is left out, as it may be a well. */
  get roughness(): number {
    const lowest = this.heights.indexOf(Math.min(...this.heights));
    const rest = this.heights.filter((_, x) => x !== lowest);
    return rest.slice(1).reduce((sum, height, x) => sum + Math.abs(height - rest[x]), 0);
  }

  isFilled(x: number, y: number): boolean {
    return ((this.rows[y] >> x) & 1) !== 0;
  }

  /** Empty cells with a filled one somewhere above. */
  holes(): Cell[] {
    return COLUMNS.flatMap((x) => column(x, 0, this.heights[x])).filter(([x, y]) => !this.isFilled(x, y));
  }

  /** The holes to which no path of empty cells leads from above, with a piece on these cells. */
  sealed(piece: readonly Cell[] = []): Cell[] {
    const rows = this.rowsWith(piece);
    const open = new Set<number>();
    const reach = (x: number, y: number, dy = 0): void => {
      // A full row clears, so the path goes on past it.
      if (rows[y] === FULL_ROW) reach(x, y + dy, dy);
      const isOutside = x < 0 || x >= WIDTH || y < 0 || y > rows.length;
      if (isOutside || ((rows[y] >> x) & 1) !== 0 || open.size === open.add(WIDTH * y + x).size) return;
      reach(x - 1, y);
      reach(x + 1, y);
      reach(x, y - 1, -1);
      reach(x, y + 1, 1);
    };
    reach(0, rows.length);
    return COLUMNS.flatMap((x) => column(x, 0, rows.length)).filter(
      ([x, y]) => ((rows[y] >> x) & 1) === 0 && !open.has(WIDTH * y + x),
    );
  }

  /** The empty cells of the highest row of garbage that a piece on these cells would not clear. */
  garbageHoles(piece: readonly Cell[]): Cell[] {
    const rows = this.rowsWith(piece);
    let y = this.garbageRows - 1;
    while (rows[y] === FULL_ROW) y--;
    return y < 0 ? [] : COLUMNS.filter((x) => ((rows[y] >> x) & 1) === 0).map((x): Cell => [x, y]);
  }

  /** How many cells would lie above a hole, with a piece on these cells and its rows cleared. None if it fills the hole. */
  coverOf([x, y]: Cell, piece: readonly Cell[] = []): number {
    const rows = this.rowsWith(piece);
    if ((rows[y] >> x) & 1) return 0;
    return rows.filter((row, at) => at > y && row !== FULL_ROW && (row >> x) & 1).length;
  }

  /** The cells of an open column that are all that their rows lack, from its floor up. */
  well(): Cell[] {
    const floor = Math.min(...this.heights);
    const x = this.heights.indexOf(floor);
    let depth = 0;
    while (this.rows[floor + depth] === (FULL_ROW ^ (1 << x))) depth++;
    return column(x, floor, depth);
  }

  /** The deep gaps that are one cell wide. */
  gaps(): Cell[][] {
    const { heights } = this;
    return COLUMNS.flatMap((x) => {
      const depth = Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - heights[x];
      return depth >= DEEP ? [column(x, heights[x], depth)] : [];
    });
  }

  /** The rows that a piece on these cells would clear. */
  rowsClearedBy(cells: readonly Cell[]): number[] {
    return this.rowsWith(cells).flatMap((row, y) => (row === FULL_ROW ? [y] : []));
  }

  /** What is left of a piece on these cells once its rows have cleared. */
  remainsOf(cells: readonly Cell[]): Cell[] {
    const cleared = this.rowsClearedBy(cells);
    return cells.filter(([, y]) => !cleared.includes(y));
  }

  /** The open cells that a piece on these cells would leave covered. */
  coveredBy(cells: readonly Cell[]): Cell[] {
    const remains = this.remainsOf(cells);
    return COLUMNS.flatMap((x) => {
      const roof = Math.max(0, ...remains.map(([at, y]) => (at === x ? y : 0)));
      return column(x, this.heights[x], roof - this.heights[x]);
    }).filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
  }

  private rowsWith(cells: readonly Cell[]): number[] {
    const rows = [...this.rows];
    for (const [x, y] of cells) rows[y] |= 1 << x;
    return rows;
  }
}
