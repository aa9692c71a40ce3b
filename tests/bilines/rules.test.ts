import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure, GameEvent, SETUP_ADDRESS } from "#spec/abi.ts";
import { BILINES_ROWS, BilinesField, rowsToClear, storedMask } from "#spec/bilines.ts";
import { BilinesRules, boardOf, cellsOf, parseMachineOptions } from "../../src/bilines/rules.ts";
import { engines } from "../support/engines.ts";
import { rows } from "../support/play.ts";
import { boards, drop, started, tap, until } from "./console.ts";

const [SIX, DOT, DOMINO, BAR] = [0, 1, 2, 7];
const FULL = "GGGGGGGGGG";

const masksOf = (piece) => [0, 1, 2, 3, 4].map((turn) => storedMask(piece, turn)).filter(Boolean);
const pointsOf = (mask) =>
  [...Array(16).keys()].filter((bit) => (mask >> bit) & 1).map((bit) => [3 - (bit & 3), bit >> 2]);
function outline(points) {
  const [left, bottom] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  return points.map(([x, y]) => `${x - left},${y - bottom}`).sort();
}

describe("the pieces", () => {
  const pieces = [...Array(8).keys()].map(masksOf);

  test("have the original's turns, its one known shape, and 1 to 6 cells", () => {
    expect(pieces.map((masks) => masks.length)).toEqual([2, 1, 2, 4, 4, 4, 4, 2]);
    expect(pieces[SIX]).toEqual([0x2664, 0x0e70]);
    expect(new Set(pieces.map(([mask]) => pointsOf(mask).length))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test("turn clockwise from each mask to the next", () => {
    for (const masks of pieces) {
      masks.forEach((mask, turn) => {
        const turned = pointsOf(mask).map(([x, y]) => [y, -x]);
        expect(outline(pointsOf(masks[(turn + 1) % masks.length]))).toEqual(outline(turned));
      });
    }
  });

  test("are at most three rows tall, but for the original's", () => {
    for (const mask of pieces.slice(1).flat()) expect(mask >> 12).toBe(0);
  });
});

test("the scan covers rows current − 1 to current + 3, and never the floor", () => {
  expect([8, 9, 10, 11, 12, 13].map((lower) => rowsToClear(3 << lower, 10) >> lower)).toEqual([
    0, 3, 3, 3, 3, 0,
  ]);
  expect(rowsToClear(0b1111, 2)).toBe(0);
  expect(rowsToClear(0b11111, 2)).toBe(0b11000);
});

describe.each(engines)("the rules on $backend", (engine) => {
  test("a piece spawns at index 6, current 20, in its first mask", () => {
    expect(started(engine, SIX).view()).toMatchObject({
      status: "playing",
      piece: 0,
      index: 6,
      current: 20,
      cells: [
        [4, 17],
        [4, 18],
        [5, 18],
        [4, 19],
        [5, 19],
        [5, 20],
      ],
    });
  });

  test("every turn of every piece reaches both walls and the floor, and no further", () => {
    for (let piece = 0; piece < 8; piece++) {
      for (let turn = 0; turn < masksOf(piece).length; turn++) {
        const machine = started(engine, piece);
        const columns = (moves) => tap(machine, moves).cells.map(([x]) => x);
        tap(machine, "rotate ".repeat(turn));
        expect(Math.min(...columns("left ".repeat(7)))).toBe(0);
        expect(Math.max(...columns("right ".repeat(11)))).toBe(9);
        expect(drop(machine).board.at(-1)).toContain("G");
        machine.dispose();
      }
    }
  });

  test("rotation steps through the stored masks and back to the first", () => {
    const machine = started(engine, SIX);
    const first = machine.view().cells;
    expect(tap(machine, "rotate").cells).toEqual([
      [4, 18],
      [5, 18],
      [6, 18],
      [3, 19],
      [4, 19],
      [5, 19],
    ]);
    expect(tap(machine, "rotate").cells).toEqual(first);
  });

  test("a turn that does not fit is refused, with no kick", () => {
    const machine = started(engine, BAR);
    const upright = tap(machine, "rotate left left left left").cells.map(([x]) => x);
    expect(upright).toEqual([0, 0, 0]);
    expect(tap(machine, "rotate").cells.map(([x]) => x)).toEqual(upright);
  });

  test("the stack blocks a move", () => {
    const machine = started(engine, DOT, { board: Array(17).fill("...G......") });
    until(machine, (view) => view.current === 19);
    expect(tap(machine, "left").index).toBe(6);
    expect(tap(machine, "right").index).toBe(7);
  });

  test("a lone full row stays", () => {
    expect(drop(started(engine, DOT, { board: ["GGGG.GGGGG"] }))).toMatchObject({
      board: [FULL],
      lines: 0,
      score: 1,
    });
  });

  test("two adjacent full rows clear, and what is above comes down two", () => {
    const board = rows`
      G........G
      GGGG.GGGGG
      GGGGGGGGGG
      .GG.......`;
    expect(drop(started(engine, DOT, { board }))).toMatchObject({
      board: ["G........G", ".GG......."],
      lines: 2,
      pieces: 1,
      score: 101,
      hiscore: 101,
    });
  });

  test("two full rows with another between them stay", () => {
    const view = drop(started(engine, DOT, { board: ["GGGG.GGGGG", ".GGGGGGGGG", FULL] }));
    expect(view).toMatchObject({ board: [FULL, ".GGGGGGGGG", FULL], lines: 0 });
  });

  test("of three full rows the lowest two clear", () => {
    const machine = started(engine, BAR, { board: Array(3).fill("GGGG.GGGGG") });
    tap(machine, "rotate");
    expect(drop(machine)).toMatchObject({ board: [FULL], lines: 2 });
    expect(machine.rules.field(BilinesField.ClearedRows)).toBe(0b11 << 3);
  });

  test("three rows completed on a lone one make two pairs, and both clear", () => {
    const machine = started(engine, BAR, { board: [...Array(3).fill("GGGG.GGGGG"), FULL] });
    tap(machine, "rotate");
    expect(drop(machine)).toMatchObject({ board: [], lines: 4, score: 203 });
  });

  test("the one piece that is four rows tall has no way into the gap that would complete four", () => {
    const board = rows`
      GGGGG.GGGG
      GGGG..GGGG
      GGGG..GGGG
      GGGG.GGGGG`;
    const rules = new BilinesRules(engine.pool, parseMachineOptions({ board }).rows);
    rules.start(SIX);
    const moves = [() => rules.shift(-1), () => rules.shift(1), () => rules.rotate(), () => rules.fall(0)];
    const reached = new Map([["start", rules.bytes().slice()]]);
    let mostLines = 0;
    for (const position of reached.values()) {
      for (const move of moves) {
        rules.restore(position);
        if (move() & GameEvent.Lock) mostLines = Math.max(mostLines, rules.field(BilinesField.Lines));
        else reached.set(String(cellsOf(rules)), rules.bytes().slice());
      }
    }
    expect(reached.size).toBeGreaterThan(200);
    expect(mostLines).toBeLessThan(4);
  });

  test("settling at current 18 plays on, and at 19 loses", () => {
    const tower = (height) => ({ board: Array(height).fill("....G.....") });
    expect(drop(started(engine, DOMINO, tower(15))).status).toBe("playing");
    expect(drop(started(engine, DOMINO, tower(16)))).toMatchObject({
      status: "lost",
      current: 19,
      cells: [],
    });
  });

  test("loss is checked before clearing", () => {
    const board = ["GGGG.GGGGG", FULL, ...Array(15).fill("....G.....")];
    const view = drop(started(engine, DOT, { board }));
    expect(view).toMatchObject({ status: "lost", lines: 0 });
    expect(view.board.slice(0, 2)).toEqual([FULL, FULL]);
  });

  test("the level rises every ten lines and multiplies the points", () => {
    const rules = new BilinesRules(
      engine.pool,
      parseMachineOptions({ board: Array(12).fill("GGGG..GGGG") }).rows,
    );
    rules.start(DOMINO);
    const levels = [];
    while (levels.length < 12)
      if (rules.fall(DOMINO) & GameEvent.Lock) levels.push(rules.field(BilinesField.Level));
    expect(levels).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
    expect(rules.field(BilinesField.Score)).toBe(5 * 104 + 2 * 104);
  });

  test("the bounded scan finds what a scan of the whole board would", () => {
    let pairs = 0;
    const turns = fc.array(fc.tuple(fc.nat(7), fc.nat(3), fc.constantFrom(0, 0, 0, -1, 1)), {
      size: "large",
    });
    fc.assert(
      fc.property(boards, turns, (board, moves) => {
        const rules = new BilinesRules(engine.pool, parseMachineOptions({ board }).rows);
        rules.start(DOT);
        for (const [next, rotations, shift] of moves) {
          for (let turn = 0; turn < rotations; turn++) rules.rotate();
          if (shift) rules.shift(shift);
          const grid = boardOf(rules)
            .reverse()
            .map((row) => [...row]);
          let cells;
          do cells = cellsOf(rules);
          while (rules.fall(next) === GameEvent.Fall);
          if (!rules.inPlay) break;
          for (const [x, y] of cells) {
            while (grid.length <= y) grid.push([...".........."]);
            grid[y][x] = "G";
          }
          const expected = grid.map((row) => row.join(""));
          for (let y = 0; y < expected.length; y++) {
            if (expected[y] !== FULL || expected[y + 1] !== FULL) continue;
            expected.splice(y--, 2);
            pairs++;
          }
          expect(boardOf(rules)).toEqual(expected.reverse());
        }
        rules.dispose();
      }),
      { numRuns: 200 },
    );
    expect(pairs).toBeGreaterThan(20);
  });

  test("the raw exports refuse bad arguments", () => {
    const { exports, halves } = engine.loaded.first;
    exports.gameSetup();
    expect(exports.bilinesCreate()).toBe(Failure.BadFormat);
    const firstRow = ((exports.bilinesSetup() + BILINES_ROWS) >> 1) + 3;
    halves.fill(0xffff, firstRow, firstRow + 2);
    expect(exports.bilinesCreate()).toBe(Failure.BadBoard);
    halves[firstRow] = 0;
    expect(exports.bilinesCreate()).toBe(Failure.BadBoard);
    for (const name of ["Restore", "Dispose", "Start", "Shift", "Rotate", "Fall"]) {
      for (const handle of [0, -1024, SETUP_ADDRESS, 2 ** 30]) {
        expect(exports[`bilines${name}`](handle, 1)).toBe(Failure.BadHandle);
      }
    }
    const rules = new BilinesRules(engine.pool, []);
    expect(rules.shift(2)).toBe(Failure.BadArgument);
    expect([rules.shift(1), rules.rotate(), rules.fall(0)]).toEqual([0, 0, 0]);
  });
});
