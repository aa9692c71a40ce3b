import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure } from "#spec/abi.ts";
import { BOT_MOVES, BOT_QUEUE, BOT_ROWS, BOT_WEIGHTS, BotField } from "#spec/bot.ts";
import { Field } from "#spec/game.ts";
import { Piece } from "#spec/pieces.ts";
import { packPlacement } from "#spec/search.ts";
import { Position } from "../../src/engine/position.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { playBestMove, playUnderPressure } from "../support/bot-games.ts";
import { engines } from "../support/engines.ts";
import { rows } from "../support/play.ts";

const [engine] = engines;
const search = await loadSearch({ backend: "simd" });
const scalarSearch = await loadSearch({ backend: "scalar" });
const coreSearch = await CoreSearch.load();
const { bot } = coreSearch;

/** Plays the bot's suggestions for so many pieces, with no piece shown but those of the queue. */
function follow({ queue, board, hold, ...rest }, pieces) {
  const game = engine.createGame({ seed: 1, gravity: 0, queue, board, hold });
  const locks = [];
  game.onLock((lock) => locks.push(lock));
  for (let played = 0; played < pieces; played++) {
    const view = game.view();
    const left = queue.length - played - Number(!hold && view.hold !== null);
    const shown = (view.piece.type + view.next).slice(0, left);
    const move = search.suggest({ board: view.board, queue: shown, hold: view.hold, nodes: 5000, ...rest });
    if (move.hold) game.press("hold");
    game.release("hold");
    game.place(move);
  }
  return locks;
}

const SLOT = rows`
  GGG.......
  GG...GGGGG
  GGG.GGGGGG
  GGGGGGGG.G`;

describe("a suggestion", () => {
  test("takes a T-spin double", () => {
    expect(search.suggest({ board: SLOT, queue: "T" })).toEqual({
      piece: "T",
      hold: false,
      cells: [
        [3, 1],
        [2, 2],
        [3, 2],
        [4, 2],
      ],
      spin: "full",
    });
  });

  test("takes a T-spin triple", () => {
    const board = rows`
      ........GG
      .........G
      GGGGGGGG.G
      GGGGGGG..G
      GGGGGGGG.G`;
    expect(follow({ board, queue: "T" }, 1)).toMatchObject([{ lines: 3, spin: "full" }]);
  });

  test("builds the roof that a slot lacks, and then spins", () => {
    const board = rows`
      GGG...GGGG
      GGGG.GGGGG
      G.GGGGGGGG`;
    expect(follow({ board, queue: "LT" }, 2)[1]).toMatchObject({ lines: 2, spin: "full" });
  });

  test("brings a piece from hold, or the next one through an empty hold", () => {
    expect(search.suggest({ board: SLOT, queue: "O", hold: "T" })).toMatchObject({ piece: "T", hold: true });
    expect(search.suggest({ board: SLOT, queue: "OT" })).toMatchObject({ piece: "T", hold: true });
  });

  test("leaves hold alone once it has been used", () => {
    const move = search.suggest({ board: SLOT, queue: "O", hold: "T", canHold: false });
    expect(move).toMatchObject({ piece: "O", hold: false });
  });

  test("keeps its well while the stack is low, and digs when garbage would top it out", () => {
    const position = { board: Array(9).fill("GGGGGGGGG."), queue: "J", backToBack: true };
    expect(follow(position, 1)[0].lines).toBe(0);
    expect(
      follow({ ...position, board: Array(13).fill("GGGGGGGGG."), incoming: 8 }, 1)[0].lines,
    ).toBeGreaterThan(0);
  });

  test("finds a perfect clear", () => {
    const locks = follow({ board: ["GGGG......", "GGGG......"], queue: "OJJ", hold: "S" }, 3);
    expect(locks[2].perfect).toBe(true);
  });

  test("is null when the piece cannot spawn, and is a move when every move loses", () => {
    expect(search.suggest({ board: Array(22).fill(".GGGGGGGG."), queue: "TI" })).toBeNull();
    expect(search.suggest({ board: Array(20).fill("GG.GGGGGGG"), queue: "OO" })).toMatchObject({
      piece: "O",
    });
  });

  test("survives on a stack that blocks the spawn of an I alone, when no I is coming", () => {
    const board = ["......G...", "......G...", "GGG.GGGGG.", ...Array(18).fill("GGGGGGGGG.")];
    expect(follow({ board, queue: "JSJOZT" }, 2)).toHaveLength(2);
    const game = engine.createGame({ board, queue: "JSIOZT" });
    const move = search.suggest({ board, queue: "JSIOZT" });
    if (move.hold) game.press("hold");
    game.place(move);
    expect(game.view().status).toBe("playing");
  });

  const piece = fc.constantFrom(..."IOTSZJL");
  const row = fc
    .integer({ min: 0, max: 1022 })
    .map((mask) => mask.toString(2).padStart(10, "0").replace(/0/g, ".").replace(/1/g, "G"));
  const position = fc.record({
    board: fc.array(row, { maxLength: 24, size: "max" }),
    queue: fc.string({ unit: piece, minLength: 1, maxLength: 20, size: "max" }),
    hold: fc.option(piece),
    canHold: fc.boolean(),
    combo: fc.nat(),
    backToBack: fc.boolean(),
    incoming: fc.oneof(fc.nat(12), fc.nat()),
    kicks: fc.constantFrom("srs", "srs+"),
    spins: fc.constantFrom("corner", "immobile", "both", "all"),
    nodes: fc.integer({ min: 1, max: 3000 }),
  });

  test("is a placement of a piece that can be played, and the same on both builds", () => {
    fc.assert(
      fc.property(position, (options) => {
        const { board, queue, hold, canHold, kicks, spins } = options;
        const move = search.suggest(options);
        expect(scalarSearch.suggest(options)).toEqual(move);
        expect(move === null).toBe(search.placements({ board, piece: queue[0], kicks }).length === 0);
        if (move === null) return;
        expect(move.piece).toBe(move.hold && canHold ? (hold ?? queue[1]) : queue[0]);
        const placements = search.placements({ board, piece: move.piece, kicks, spins });
        expect(placements).toContainEqual({ cells: move.cells, spin: move.spin });
      }),
      { numRuns: 300 },
    );
  });

  test("never loses at once while another move survives", () => {
    const top = fc.array(row, { minLength: 1, maxLength: 3 });
    const queues = fc.string({ unit: piece, minLength: 4, maxLength: 6 });
    fc.assert(
      fc.property(top, queues, fc.option(piece), (rows, queue, hold) => {
        const board = [...rows, ...Array(18).fill("GGGGGGGGG.")];
        const survives = (move) => {
          const game = engine.createGame({ board, queue, hold });
          if (move.hold) game.press("hold");
          game.place(move);
          const { status } = game.view();
          game.dispose();
          return status === "playing";
        };
        if (search.placements({ board, piece: queue[0] }).some(survives))
          expect(survives(search.suggest({ board, queue, hold, nodes: 500 }))).toBe(true);
      }),
      { numRuns: 400 },
    );
  });

  test("does not depend on what was asked before", () => {
    fc.assert(
      fc.property(position, position, (options, other) => {
        const first = search.suggest(options);
        search.suggest(other);
        expect(search.suggest(options)).toEqual(first);
      }),
    );
  });

  test.each([
    [undefined, /options must be an object/],
    [{}, /queue must be a string/],
    [{ queue: "" }, /queue must be one piece or more/],
    [{ queue: "TQ" }, /queue letter 2 must be one of/],
    [{ queue: "T", hold: "TT" }, /hold must be one of/],
    [{ queue: "T", board: ["GGGGGGGGGG"] }, /board row 1 is full/],
    [{ queue: "T", nodes: 0 }, /nodes must be a whole number from 1 to 1000000/],
    [{ queue: "T", combo: -1 }, /combo must be a whole number/],
    [{ queue: "T", incoming: 0.5 }, /incoming must be a whole number/],
    [{ queue: "T", backToBack: 1 }, /backToBack must be one of false, true/],
    [{ queue: "T", b2b: true }, /each key of options/],
  ])("refuses %j", (options, message) => {
    expect(() => search.suggest(options)).toThrow(message);
  });

  test("is not offered by the twin, which says why", async () => {
    const twin = await loadSearch({ backend: "ts" });
    expect(() => twin.suggest({ queue: "I" })).toThrow("the bot needs WebAssembly");
  });
});

describe("the search", () => {
  test.each([200, 5000, 1_000_000])("keeps within %i nodes, and reaches the end of the queue", (nodes) => {
    const position = Position.of(engine.createGame({ seed: 3 }).state).with({ hold: Piece.O });
    const ranking = bot.rank(position, { nodes });
    expect(ranking.nodes).toBeLessThanOrEqual(nodes);
    expect(ranking.nodes).toBeGreaterThan(nodes / 3);
    if (nodes > 200) expect(ranking.depth).toBe(6);
  });

  test("chooses among the moves that it is given", () => {
    const position = Position.of(engine.createGame({ seed: 3, board: SLOT, queue: "T" }).state);
    const among = [0, 6].map((x) => ({ piece: Piece.T, rotation: 0, x, y: x === 0 ? 4 : 3, spin: 0 }));
    const { moves } = bot.rank(position, { nodes: 500, among });
    expect(moves.sort((a, b) => a.x - b.x)).toEqual(among);
  });

  test("sends 0.6 lines a piece, with most of its clears back-to-back and many of them T-spins", () => {
    const game = engine.createGame({ seed: 11, gravity: 0 });
    const clears = [];
    game.onLock((lock) => lock.lines > 0 && clears.push(lock));
    playUnderPressure(game, 500, 0, () => playBestMove(bot, game, { nodes: 5000 }));
    expect(game.state.field(Field.Attack)).toBeGreaterThan(0.6 * 500);
    expect(clears.filter((lock) => lock.backToBack).length).toBeGreaterThan(clears.length / 2);
    expect(clears.filter((lock) => lock.spin === "full").length).toBeGreaterThan(clears.length / 3);
  });

  test("survives 0.4 garbage lines a piece", () => {
    const game = engine.createGame({ seed: 12, gravity: 0 });
    playUnderPressure(game, 500, 0.4, () => playBestMove(bot, game, { nodes: 5000 }));
    expect(game.view()).toMatchObject({ status: "playing", pieces: 500 });
  });
});

describe("botThink", () => {
  const given = (piece, placement) => [
    [BotField.GivenMoves, 1],
    [BOT_MOVES / 4, piece],
    [BOT_MOVES / 4 + 1, placement],
  ];

  test.each([
    ["an empty queue", [[BotField.QueueLength, 0]], Failure.BadField],
    ["too long a queue", [[BotField.QueueLength, 17]], Failure.BadField],
    ["an eighth piece", [[BOT_QUEUE / 4, 7]], Failure.BadField],
    ["a weight that could overflow", [[BOT_WEIGHTS / 4, -(2 ** 31)]], Failure.BadField],
    ["a cell beyond the wall", [[BOT_ROWS / 4, 1 << 10]], Failure.BadBoard],
    ["a move of another piece", given(Piece.T, 0), Failure.BadArgument],
    ["a full spin of an I", given(Piece.I, packPlacement(0, 0, 0, 2)), Failure.BadArgument],
    ["a fifth rotation", given(Piece.I, packPlacement(4, 0, 0, 0)), Failure.BadArgument],
    ["a move through the wall", given(Piece.I, packPlacement(0, 7, 0, 0)), Failure.DoesNotFit],
    ["a move above the field", given(Piece.I, packPlacement(0, 0, 200, 0)), Failure.DoesNotFit],
  ])("refuses %s", (_, writes, failure) => {
    const { exports } = coreSearch;
    const words = new Int32Array(exports.memory.buffer, exports.botSetup());
    words[BotField.QueueLength] = 1;
    expect(exports.botThink()).toBe(17);
    for (const [index, value] of writes) words[index] = value;
    expect(exports.botThink()).toBe(failure);
  });
});
