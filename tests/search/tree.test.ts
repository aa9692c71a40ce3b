import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createTree, loadSearch } from "../../src/api/search.ts";
import { PIECES } from "../../src/engine/names.ts";
import { anyRules } from "../support/any-rules.ts";
import { boards } from "./support.ts";

const search = await loadSearch();
const trees = await Promise.all(
  ["simd", "scalar"].map((backend) => createTree({ nodes: 5000, features: true, backend })),
);
const SLOT = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];

const piece = fc.noBias(fc.constantFrom(...PIECES));
/** Rows that one piece can clear, some of garbage and some not. */
const wells = fc
  .tuple(
    fc.array(fc.constantFrom("G", "L"), { minLength: 1, maxLength: 22, size: "max" }),
    fc.nat(8),
    fc.nat(1),
  )
  .map(([rows, x, wide]) =>
    rows.map((letter) => `${letter.repeat(x)}.${wide ? "." : letter}`.padEnd(10, letter)),
  );
const positions = fc.noBias(
  fc.record({
    board: fc.oneof(boards, wells),
    queue: fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join("")),
    hold: fc.option(piece, { freq: 2 }),
    canHold: fc.constantFrom(true, true, false),
    combo: fc.constantFrom(0, 0, 2, 300),
    chain: fc.constantFrom(0, 1, 6, 300),
    incoming: fc.nat(12),
    rules: fc.oneof(fc.constantFrom("standard", "league"), anyRules),
    halfTurns: fc.boolean(),
    hardDropsOnly: fc.constantFrom(false, false, true),
  }),
);

/** Every move of a position, by `placements` alone. */
function movesOf(position) {
  const { queue, hold, canHold, rules } = position;
  const list = (piece, hold) =>
    search.placements({ ...position, piece }).map((placement) => ({ piece, hold, ...placement }));
  const own = queue === "" ? [] : list(queue[0], false);
  const other = own.length > 0 && canHold && rules.hold !== false && (hold ?? queue[1]);
  return other ? [...own, ...list(other, true)] : own;
}

function masksOf(board) {
  const maskOf = (row = "") => [...row].reduce((mask, cell, x) => mask | (Number(cell !== ".") << x), 0);
  return Array.from({ length: 40 }, (_, y) => maskOf(board.at(-1 - y)));
}

function featuresOf(board, lines) {
  const columns = Array.from({ length: 10 }, (_, x) =>
    board
      .map((row) => row[x])
      .join("")
      .replace(/^\.+/, ""),
  );
  const holes = columns.join("").split(".").length - 1;
  return [...columns.map(({ length }) => length), Math.min(holes, 255), lines];
}

const entry = (array, size, node) => Array.from(array.subarray(size * node, size * (node + 1)));

describe.each(trees)("a tree on $backend", (tree) => {
  it("has a child for each move, which is what `after` gives, down any line of play", () => {
    const seen = { cleared: 0, lost: 0, deep: 0 };
    fc.assert(
      fc.property(positions, fc.nat(), (start, choice) => {
        for (let node = tree.reset(start), position = start; ; ) {
          const [first, moves] = [tree.size, tree.lost[node] ? [] : movesOf(position)];
          expect(tree.expand(node)).toBe(moves.length);
          if (moves.length === 0) return;
          const outcomes = moves.map((move) => search.after({ ...position, move }));
          const found = moves.map((_, index) => first + index);
          const describe = (child) => [
            tree.move(child),
            [tree.parent[child], tree.lines[child], tree.attack[child], tree.lost[child] === 1],
            [PIECES[tree.hold[child]] ?? null, tree.combo[child], tree.chain[child], tree.incoming[child]],
            entry(tree.rows, 40, child),
            entry(tree.features, 12, child),
          ];
          const expected = outcomes.map(({ lines, attack, lost, position: next }, index) => [
            moves[index],
            [node, lines, attack, lost],
            [next.hold, next.combo, next.chain, next.incoming],
            masksOf(next.board),
            featuresOf(next.board, lines),
          ]);
          // Text compares far more quickly.
          if (JSON.stringify(found.map(describe)) !== JSON.stringify(expected))
            expect(found.map(describe)).toEqual(expected);
          const clearing = outcomes.findIndex(({ lines }) => lines > 0);
          const index = clearing >= 0 ? clearing : choice % moves.length;
          seen.deep += Number(node > 0);
          seen.cleared += Number(clearing >= 0);
          seen.lost += Number(outcomes.some(({ lost }) => lost));
          [node, position] = [found[index], outcomes[index].position];
          expect(tree.position(node)).toEqual(position);
        }
      }),
      { numRuns: 200 },
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });

  it("scores a T-spin double by the table, and then has no piece left", () => {
    const count = tree.expand(tree.reset({ board: SLOT, queue: "T" }));
    const spin = tree.attack.subarray(0, 1 + count).indexOf(4);
    expect([tree.lines[spin], tree.move(spin).spin, tree.position(spin).board]).toEqual([
      2,
      "full",
      [SLOT[0]],
    ]);
    expect([tree.parent[0], tree.expand(spin), tree.size]).toEqual([-1, 0, 1 + count]);
    expect(entry(tree.features, 12, 0)).toEqual([3, 3, 3, 3, 0, 1, 2, 2, 2, 2, 1, 0]);
  });

  it("starts the piece in play from where it is, and a held one from its spawn", () => {
    const wall = Array(19).fill("....G.....");
    const from = { cells: [0, 1, 2, 3].map((x) => [x, 0]) };
    tree.expand(tree.reset({ board: wall, queue: "I", hold: "O", from, hardDropsOnly: true }));
    const moves = Array.from({ length: tree.size - 1 }, (_, child) => tree.move(child + 1));
    const rightmost = (hold) =>
      Math.max(...moves.flatMap((move) => (move.hold === hold ? move.cells.map(([x]) => x) : [])));
    expect([rightmost(false), rightmost(true)]).toEqual([3, 9]);
  });
});

it("takes the way that pieces move from its options, unless the position has its own", async () => {
  const tree = await createTree({ hardDropsOnly: true });
  const position = { board: SLOT, queue: "T" };
  expect(tree.expand(tree.reset(position))).toBe(34);
  expect(tree.expand(tree.reset({ ...position, hardDropsOnly: false }))).toBe(
    search.placements(position).length,
  );
  expect(tree.features).toHaveLength(0);
});

it("throws when it is full, and keeps the nodes that it has", async () => {
  const tree = await createTree({ nodes: 19 });
  expect(tree.expand(tree.reset({ queue: "OO", canHold: false }))).toBe(9);
  expect(tree.expand(1)).toBe(9);
  expect(() => tree.expand(2)).toThrow("the tree is full");
  expect([tree.size, tree.parent[18], tree.position(9).queue]).toEqual([19, 1, "O"]);
});

it("names a bad argument, and keeps its nodes", async () => {
  await expect(createTree({ nodes: 0 })).rejects.toThrow("nodes must be a whole number from 1 to 8000000");
  await expect(createTree({ node: 5 })).rejects.toThrow("each key of options");
  await expect(createTree({ backend: "ts" })).rejects.toThrow("a tree needs WebAssembly");
  const tree = await createTree({ nodes: 50 });
  expect(() => tree.expand(0)).toThrow("call reset first");
  tree.expand(tree.reset({ queue: "O" }));
  expect(() => tree.expand(10)).toThrow("node must be a whole number from 0 to 9");
  expect(() => tree.move(0)).toThrow("no move leads to the root");
  expect(() => tree.reset({ queue: "" })).toThrow("queue must be one piece or more");
  const from = { cells: [0, 1, 2, 3].map((x) => [x, 0]) };
  expect(() => tree.reset({ board: SLOT, queue: "I", from })).toThrow("from.cells must be empty");
  expect(tree.position(9).board).toEqual(["........OO", "........OO"]);
});
