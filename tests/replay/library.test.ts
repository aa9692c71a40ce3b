import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ReplayError,
  readReplay,
  recordGame,
  replayLink,
  replayLocks,
  verifyReplay,
  writeReplay,
} from "../../src/api/replay.ts";
import { BUTTONS } from "../../src/engine/names.ts";
import { standingOf } from "../../src/replay/summary.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { engines } from "../support/engines.ts";
import { playedBattle, playedBilines } from "../support/replays.ts";

const [engine] = engines;
const search = await loadSearch();
const flatI = (x, y) => ({ cells: [0, 1, 2, 3].map((across) => [x + across, y]) });
const verdictOf = (game) => verifyReplay(engines.at(-1), readReplay(writeReplay(game.replay())));

async function expectFaithful(game) {
  expect(await verdictOf(game)).toEqual({ view: game.view(), mismatches: [] });
}

describe("recording", () => {
  const call = fc.oneof(
    fc.tuple(fc.constantFrom("press", "release"), fc.constantFrom(...BUTTONS)),
    fc.tuple(fc.constant("advance"), fc.nat(900)),
    fc.tuple(fc.constantFrom("stepDown", "bot", "place", "save", "load")),
    fc.tuple(
      fc.constant("receive"),
      fc.nat(5),
      fc.record({ hole: fc.nat(9), delay: fc.nat(600) }, { requiredKeys: [] }),
    ),
  );
  const options = fc.record({
    seed: fc.nat(),
    gravity: fc.constantFrom(0, 5, Infinity),
    hold: fc.constantFrom(null, "t"),
    rules: fc.constantFrom("standard", "league", { hold: false, previews: 0 }),
  });

  test("any calls, a listener's too, play again to the same game, and are heard as the same locks", async () => {
    const calls = fc.array(call, { minLength: 20, maxLength: 120 });
    const property = fc.asyncProperty(options, calls, fc.boolean(), async (given, script, meddles) => {
      const game = recordGame(engine, given);
      let locks = [];
      let saved = { bytes: game.snapshot(), locks };
      game.onLock((lock) => {
        locks = [...locks, lock];
        if (meddles) game.press("left");
      });
      for (const [name, ...args] of script) {
        if (name === "save") saved = { bytes: game.snapshot(), locks };
        else if (name === "load") {
          game.restore(saved.bytes);
          locks = saved.locks;
        } else if (game.view().status !== "playing") game.press("cw");
        else if (name === "bot") game.play(search.suggest(game, { nodes: 1 }));
        else if (name === "place") game.place({ cells: game.view().ghost });
        else game[name](...args);
      }
      await expectFaithful(game);
      expect([...replayLocks(engine, game.replay())]).toMatchObject(locks);
      game.dispose();
    });
    await fc.assert(property, { seed: 16, numRuns: 150 });
  });

  test("a refused call leaves no trace", () => {
    const game = recordGame(engine, { queue: "IO", hold: "I" });
    expect(() => game.place(flatI(0, 5))).toThrow("must rest");
    expect(() => game.play({ ...flatI(0, 5), hold: true })).toThrow("must rest");
    expect(() => game.receive(1, { gap: 1 })).toThrow("each key of options");
    expect(game.replay().game.edges).toHaveLength(0);
  });

  test("a lock stands although its listener throws", async () => {
    const game = recordGame(engine, { queue: "I" });
    game.onLock(() => {
      throw new Error("mine");
    });
    expect(() => game.play(flatI(0, 0))).toThrow("mine");
    await expectFaithful(game);
  });

  test("a hold that ends the game is its last edge", async () => {
    const board = Array(22).fill("...G......");
    const game = recordGame(engine, { board, queue: "O", hold: "I" });
    expect(game.view().status).toBe("playing");
    expect(game.play({ ...flatI(5, 0), hold: true })).toBeNull();
    await expectFaithful(game);
  });

  test("another game's snapshot is refused", () => {
    expect(() => recordGame(engine).restore(engine.createGame().snapshot())).toThrow(/^bytes must be/);
  });

  test("it keeps its own copy of the options, and is never a best", async () => {
    const board = ["GGGGGG...."];
    const game = recordGame(engine, { board });
    board.pop();
    await expectFaithful(game);
    expect(standingOf(game.replay())).toBeUndefined();
  });
});

describe("files and links", () => {
  const bytes = new Uint8Array(readFileSync("tests/samples/v1-sprint.bitfall"));
  const sprint = readReplay(bytes);

  test("go there and back", () => {
    const link = replayLink(sprint, "https://example.org/play/#/menu");
    expect(link).toMatch(/^https:\/\/example\.org\/play\/#\/replays\/QkZS[\w-]+$/);
    expect(writeReplay(sprint)).toEqual(bytes);
    for (const source of [bytes.buffer, `See ${link}\r\n`, Buffer.from(`\ufeff${link}`)])
      expect(readReplay(source).game.result).toEqual(sprint.game.result);
  });

  test("a bad file gives a ReplayError", () => {
    expect(() => readReplay(bytes.subarray(0, 50))).toThrow(ReplayError);
    const refused = { ...sprint, game: { ...sprint.game, options: { seed: 1, level: 0 } } };
    expect(() => [...replayLocks(engine, refused)]).toThrow(/damaged.*level/);
  });

  test.each([
    ["engine", () => recordGame({})],
    ["options", () => recordGame(engine, null)],
    ["seed", () => recordGame(engine, { seed: -1 })],
    ["source", () => readReplay(5)],
    ["replay", () => writeReplay(bytes)],
    ["page", () => replayLink(sprint)],
    ["replay", () => verifyReplay(engine, null)],
    ["onProgress", () => verifyReplay(engine, sprint, { onProgress: 1 })],
    ["player", () => replayLocks(engine, sprint, { player: 1 })],
    ["replay.kind", () => replayLocks(engine, playedBilines())],
  ])("a bad %s is named", async (name, act) => {
    await expect(async () => act()).rejects.toThrow(new RegExp(`^${name} must be`));
  });
});

describe("walking the locks", () => {
  test("each has the position before it", () => {
    const game = recordGame(engine, { board: ["GGGGGG...."], queue: "TIIOSZJL" });
    game.receive(2);
    game.play({ ...flatI(6, 0), hold: true });
    game.play(flatI(0, 0));
    expect([...replayLocks(engine, game.replay())]).toMatchObject([
      {
        piece: "I",
        hold: true,
        lines: 1,
        before: { board: ["GGGGGG...."], queue: "TIIOSZ", hold: null, incoming: 2 },
      },
      { piece: "I", hold: false, lines: 0, before: { board: [], queue: "IOSZJL", hold: "T", combo: 1 } },
    ]);
  });

  test("a battle's are those of the chosen player, and `after` agrees with each", () => {
    const battle = playedBattle([1]);
    const locks = [...replayLocks(engine, battle, { player: 1 })];
    expect(locks).toHaveLength(battle.rounds[0][1].result.pieces);
    expect(locks.map((move) => search.after({ ...move.before, move }).attack)).toEqual(
      locks.map(({ attack }) => attack),
    );
  });
});
