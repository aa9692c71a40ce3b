import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Failure } from "#spec/abi.ts";
import { BotField } from "#spec/bot.ts";
import { createTree, loadSearch } from "../../src/api/search.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { Position } from "../../src/engine/position.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { duel, playBestMove } from "../support/bot-games.ts";
import { boards } from "./support.ts";

const [search, scalar] = await Promise.all(["simd", "scalar"].map((backend) => loadSearch({ backend })));
const engine = await CoreEngine.load();
const { bot } = await CoreSearch.loadLearned();

const pieces = (minLength, maxLength) =>
  fc.array(fc.constantFrom(..."IOTSZJL"), { minLength, maxLength }).map((letters) => letters.join(""));
const positions = fc.noBias(
  fc.record({
    // The bot is told only how high the garbage goes, which is all there is to know where no row is empty.
    board: boards.map((rows) => rows.filter((row) => row.includes("G"))),
    queue: pieces(2, 7),
    hold: fc.option(pieces(1, 1), { freq: 3 }),
    combo: fc.nat(14),
    chain: fc.nat(20),
    bag: fc.option(fc.subarray([..."IOTSZJL"], { minLength: 1 }).map(String), { nil: undefined }),
    rules: fc.constantFrom("standard", "league", { hold: false }),
  }),
);

it("fits its budget of 96 KB compressed", () => {
  expect(brotliCompressSync(readFileSync("dist/wasm/network.bin")).length).toBeLessThanOrEqual(96_000);
});

it("gives every move the same score with SIMD and without", () => {
  fc.assert(
    fc.property(positions, fc.nat(12), (position, incoming) => {
      const query = { ...position, incoming, incomingReady: incoming >> 1, nodes: 1500, count: Infinity };
      expect(scalar.topMoves(query)).toEqual(search.topMoves(query));
    }),
  );
});

it("scores a move as its attack, less a line, and 97% of the tree's value of what it leaves", async () => {
  const tree = await createTree({ values: true });
  let compared = 0;
  fc.assert(
    fc.property(positions, (position) => {
      const count = tree.expand(tree.reset(position));
      const children = new Map(
        Array.from({ length: count }, (_, child) => [JSON.stringify(tree.move(child + 1)), child + 1]),
      );
      for (const { score, depth, ...move } of search.topMoves({ ...position, nodes: 1, count: 8 })) {
        if (depth === 0) continue;
        const child = children.get(JSON.stringify(move));
        expect(score).toBeCloseTo(tree.attack[child] - 1 + (993 / 1024) * tree.values[child], 1);
        compared++;
      }
    }),
  );
  expect(compared).toBeGreaterThan(300);
});

it("values a clean stack above one with holes, and a lost game lowest", async () => {
  const tree = await createTree({ values: true });
  const valueOn = (board) => tree.values[tree.reset({ board, queue: "TIOSZJ" })];
  expect(valueOn(Array(4).fill("LLLLLLLLL."))).toBeGreaterThan(
    valueOn(["LLLLLLLLL.", "L.LLLLLLLL", "LLLL.LLLLL", "LL.LLLLLLL"]) + 2,
  );
  const count = tree.expand(tree.reset({ board: Array(20).fill("GGGGGGGG.."), queue: "II", canHold: false }));
  const lost = tree.lost.subarray(0, count + 1).indexOf(1);
  expect(tree.values[lost]).toBe(-Infinity);
});

it("knows that only the lines that are ready can rise", () => {
  const position = { board: Array(15).fill("GGGG...GGG"), queue: "O", incoming: 8, nodes: 1 };
  expect(search.topMoves(position)[0]).toMatchObject({ depth: 0, score: -Infinity });
  expect(search.topMoves({ ...position, incomingReady: 0 })[0].depth).toBe(1);
});

it("thinks more of a slot for a T when the bag has one to come", () => {
  const position = { board: ["LLLL......", "LLL...LLLL", "LLLL.LLLLL"], queue: "O", hold: "S", nodes: 1 };
  const scoreWith = (bag) => search.topMoves({ ...position, bag })[0].score;
  expect(scoreWith("T")).toBeGreaterThan(scoreWith("IJLSZO"));
});

it("knows of no bag under random pieces", () => {
  const rules = { randomPieces: true };
  expect(Position.counted(engine.createGame({ rules }).state).bag).toBe(undefined);
  expect(() => search.suggest({ queue: "TI", bag: "O", rules })).toThrow("bag must be left out");
});

it("reads from a game the bag that a player can count, and the lines that are ready", () => {
  for (const previews of [0, 3, 5, 8]) {
    const game = engine.createGame({ seed: 9, gravity: 0, rules: { previews, freshStart: true } });
    const seen = Array.from({ length: 30 }, () => {
      const position = Position.counted(game.state).toPlain();
      game.press("hardDrop");
      game.release("hardDrop");
      return position;
    });
    const dealt = seen.map(({ queue }) => queue[0]);
    for (const [turn, { queue, bag }] of seen.slice(0, 14).entries()) {
      const shown = turn + queue.length;
      expect([...bag].sort()).toEqual(dealt.slice(shown, shown + 7 - (shown % 7)).sort());
    }
  }
  const game = engine.createGame({ seed: 1, queue: "T".repeat(9) });
  game.receive(2, { delay: 0 });
  game.receive(3);
  expect(Position.counted(game.state)).toMatchObject({ bag: undefined, incoming: 5, incomingReady: 2 });
});

it.each([
  [{ bag: "TT" }, "bag must be a string with no piece twice"],
  [{ bag: "X" }, "bag letter 1 must be one of"],
  [{ incoming: 2, incomingReady: 3 }, "incomingReady must be a whole number from 0 to 2"],
])("refuses %j", (options, message) => {
  expect(() => search.suggest({ queue: "T", ...options })).toThrow(message);
});

it.each(["standard", "league"])("beats the hand weights, with as many nodes, under %s rules", (rules) => {
  const sides = [{ nodes: 1000, learned: true }, { nodes: 1000 }].map(
    (thinking) => (game) => playBestMove(bot, game, thinking),
  );
  const winners = Array.from({ length: 10 }, (_, seed) => duel(engine, { seed, rules }, sides));
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(8);
});

it.each([
  { hold: false },
  { previews: 0 },
  { preset: "league", hold: false, previews: 1, spins: "corner" },
  { spins: "all", singleAttack: 200, quadAttack: 0, comboPercent: 255, garbageCap: 40 },
])("plays on under the rules %j", (rules) => {
  const game = engine.createGame({ seed: 2, gravity: 0, rules });
  for (let piece = 0; piece < 300; piece++) game.play(search.suggest(game, { nodes: 1000 }));
  expect(game.view()).toMatchObject({ status: "playing", pieces: 300 });
});

it("finds a perfect clear four pieces away", () => {
  const game = engine.createGame({
    seed: 1,
    board: Array(4).fill("LLL....LLL"),
    queue: "OJJOSZSZ",
  });
  const locks = Array.from({ length: 4 }, () => game.play(search.suggest(game)));
  expect(locks[3].perfect).toBe(true);
});

it("is refused by the bare module until its file has been copied in", async () => {
  const { exports } = await CoreSearch.load();
  const words = new Int32Array(exports.memory.buffer, exports.botSetup());
  words[BotField.QueueLength] = words[BotField.Learned] = 1;
  expect(exports.botThink()).toBe(Failure.BadFormat);
  new Uint8Array(exports.memory.buffer).set(readFileSync("dist/wasm/network.bin"), exports.botNetwork());
  expect(exports.botThink()).toBe(17);
});
