import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Failure } from "#spec/abi.ts";
import { Piece } from "#spec/pieces.ts";
import { BACKENDS } from "../../src/engine/backend.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { startGame } from "./support.ts";

const searches = await Promise.all(BACKENDS.map((backend) => CoreSearch.load({ backend })));

test.each(["search.wasm", "search.scalar.wasm"])("%s imports nothing, and its memory cannot grow", (file) => {
  const module = new WebAssembly.Module(readFileSync(`dist/wasm/${file}`));
  expect(WebAssembly.Module.imports(module)).toEqual([]);
  expect(() => new WebAssembly.Instance(module).exports.memory.grow(1)).toThrow(RangeError);
});

describe.each(searches)("the raw exports on $backend", ({ exports }) => {
  const { buffer } = exports.memory;
  const board = new Uint16Array(buffer, exports.searchBoard(), 40);
  const setBoard = (...rows) => board.fill(0).set(rows);

  test("list placements whose bytes are the arguments of gamePlace", () => {
    setBoard(0b1111101111, 0b1111000111, 0b0000001111);
    const count = exports.searchPlacements(Piece.T, 0, 0);
    const locks = Array.from({ length: count }, (_, index) => {
      const game = startGame({ board: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], piece: "T" });
      game.placeAt(...new Uint8Array(buffer, exports.searchResults() + 4 * index, 4));
      const { lastLock } = game.view();
      game.dispose();
      return lastLock;
    });
    expect(locks).toContainEqual({ lines: 2, spin: "full", perfect: false, attack: 4 });
  });

  test("play a placement on the board, and clear its rows", () => {
    setBoard(0b1111111110, 0b0000000010, 0b1111111110, 0b0000000100, 0b0000001000);
    expect(exports.searchPlay(Piece.I, 1, 0, 0)).toBe(2);
    expect([...board.subarray(0, 4)]).toEqual([0b0011, 0b0101, 0b1000, 0]);
  });

  test("refuse bad arguments, and change nothing", () => {
    setBoard(1);
    new Uint8Array(buffer, exports.searchQueue()).set([0, 7]);
    const results = [
      exports.searchPlacements(7, 0, 0),
      exports.searchPlacements(-1, 0, 0),
      exports.searchPlacements(0, 2, 0),
      exports.searchPlacements(0, 0, 4),
      exports.searchPerft(2, 0),
      exports.searchPerft(11, 0),
      exports.searchPerft(1, -1),
      exports.searchPlay(0, 4, 0, 0),
      exports.searchSpin(0, 0, 1, 0, 0, 3),
    ];
    expect(new Set(results)).toEqual(new Set([Failure.BadArgument]));
    for (const [x, y] of [
      [0, 0],
      [7, 0],
      [-1, 0],
      [1, -1],
      [1, 40],
    ]) {
      expect(exports.searchPlay(Piece.I, 0, x, y)).toBe(Failure.DoesNotFit);
    }
    expect(exports.searchPlay(Piece.I, 0, 1, 1)).toBe(Failure.NotResting);
    expect([...board.subarray(0, 2)]).toEqual([1, 0]);
  });

  test.each([0x3ff, 0x400, 0xffff])("refuse a board with the row %i", (row) => {
    setBoard(1, row);
    const results = [
      exports.searchPlacements(0, 0, 0),
      exports.searchPerft(0, 0),
      exports.searchPlay(0, 0, 1, 0),
    ];
    expect(new Set(results)).toEqual(new Set([Failure.BadBoard]));
  });
});
