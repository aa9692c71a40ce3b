import { describe, expect, it } from "vitest";
import { rulePresets } from "../../src/api/index.ts";
import { parseRules, RULE_FIELDS, shortRules } from "../../src/engine/rules.ts";
import { engines } from "../support/engines.ts";
import { bottom, left, play } from "../support/play.ts";

const holesOf = ({ board }) => board.filter((row) => row.includes("G")).map((row) => row.indexOf("."));

describe.each(engines)("changed rules on $backend", (engine) => {
  const start = (rules, options) => engine.createGame({ rules, gravity: 0, seed: 1, ...options });
  const double = { board: ["GGGG..GGGG", "GGGG..GGGG", "G.GGGGGGGG"], queue: "O" };
  const attackOf = (rules, options) =>
    play(start(rules, { ...double, ...options }), "hardDrop").lastLock.attack;

  it("send by their own table, combo and chain", () => {
    expect(attackOf({ doubleAttack: 7 })).toBe(7);
    expect([0, 1, 2, 30].map((combo) => attackOf({ comboAttacks: [0, 5, 9] }, { combo }))).toEqual([
      1, 6, 10, 10,
    ]);
    expect(attackOf({ doubleAttack: 4, comboPercent: 50, comboAttacks: [0] }, { combo: 3 })).toBe(10);
    expect(attackOf({ surgeChain: 2 }, { chain: 3 })).toBe(1 + 2);
    expect(attackOf({ preset: "league", surgeChain: 0 }, { chain: 30 })).toBe(1);
    const quad = start(
      { chainAttack: 3, perfectAttack: 0 },
      { board: Array(4).fill("GGGGG.GGGG"), queue: "I", chain: 1 },
    );
    expect(play(quad, "cw hardDrop").lastLock).toMatchObject({ perfect: true, attack: 4 + 3 });
  });

  it("never send more than one attack can hold", () => {
    const most = 2 ** 31 - 1;
    expect(attackOf("league", { combo: most, chain: most })).toBe(65_535);
  });

  it("delay and cap garbage", () => {
    const game = start({ garbageDelay: 50, garbageCap: 3 });
    game.receive(5);
    expect([49, 1, 0].map((ms) => play(game, `${ms} hardDrop`).incoming)).toEqual([5, 2, 0]);
  });

  it("move the hole within an attack as often as asked", () => {
    const moves = (holeChange) =>
      Array.from({ length: 40 }, (_, seed) => {
        const game = start({ holeChange, garbageDelay: 0, garbageCap: 11 }, { seed });
        game.receive(11);
        const holes = holesOf(play(game, "hardDrop"));
        game.dispose();
        return holes.filter((hole, row) => row > 0 && hole !== holes[row - 1]).length;
      }).reduce((sum, count) => sum + count);
    expect([moves(0), moves(100)]).toEqual([0, 400]);
    expect(Math.abs(moves(30) - 120)).toBeLessThan(30);
  });

  it("take an attack with its own hole and delay, which waits behind an earlier one", () => {
    const game = start("standard");
    game.receive(2, { hole: 3, delay: 0 });
    game.receive(1, { hole: 9, delay: 900 });
    game.receive(1, { hole: 0, delay: 0 });
    expect(holesOf(play(game, "hardDrop"))).toEqual([3, 3]);
    expect([play(game, "899 hardDrop").incoming, game.state.incomingReady()]).toEqual([2, 0]);
    expect(holesOf(play(game, "1 hardDrop"))).toEqual([3, 3, 9, 0]);
  });

  it.each([0, 1, 5, 7, 8])("show %i previews of the same order of pieces", (previews) => {
    const order = "IOTSZJLLJZSTOI";
    const game = start({ previews }, { queue: order });
    for (let piece = 0; piece < 4; piece++) {
      expect(game.view().piece.type + game.view().next).toBe(order.slice(piece, piece + 1 + previews));
      game.restore(game.snapshot());
      play(game, "hardDrop");
    }
  });

  it("can do without hold", () => {
    expect(play(start({ hold: false }, { queue: "TO" }), "hold")).toMatchObject({
      piece: { type: "T" },
      hold: null,
      canHold: false,
    });
    expect([start("standard").view().canHold, play(start("standard"), "hold").canHold]).toEqual([
      true,
      false,
    ]);
  });

  it("lock after their own delay and resets", () => {
    const game = start({ lockDelay: 2000, lockResets: 2 }, { queue: "OO" });
    expect([play(game, "sonic 1999").pieces, play(game, "1").pieces]).toEqual([0, 1]);
    expect([play(game, "left left left sonic left").pieces, play(game, "right").pieces]).toEqual([1, 2]);
  });

  it("travel in every snapshot", () => {
    const [custom, standard] = [
      start({ preset: "league", lockDelay: 900 }),
      start({ lockDelay: 500 }, { chain: 3 }),
    ];
    const [long, short] = [custom.snapshot(), standard.snapshot()];
    expect([long.length, long[3], short.length, short[3]]).toEqual([1024, 3, 1024, 3]);
    standard.restore(long);
    custom.restore(short);
    expect([standard.snapshot(), standard.state.rules().lockDelay]).toEqual([long, 900]);
    expect([custom.view().chain, custom.state.rules()]).toEqual([3, rulePresets.standard]);
    expect(() => custom.restore(long.subarray(0, 960))).toThrow("snapshot must be 1024 bytes long");
    expect(() => custom.restore(long.with(960 + 12, 9))).toThrow("a value is out of range");
  });

  describe("falling first", () => {
    const board = ["GG..GGGGGG", "GG..GGGGGG", "GGGGGGGGG."];
    const slide = (fallFirst, handling) => {
      const game = start("standard", {
        board,
        queue: "O",
        handling: { arr: 0, softDrop: Infinity, fallFirst, ...handling },
      });
      game.press("softDrop");
      game.press("left");
      game.advance(200);
      return [left(game), bottom(game)];
    };

    it.each([{ das: 100 }, { das: 0 }])(
      "drops a piece into the gap that it would slide over, with %j",
      (handling) => {
        expect([slide(false, handling), slide(undefined, handling), slide(true, handling)]).toEqual([
          [0, 3],
          [0, 3],
          [2, 1],
        ]);
      },
    );

    it("lets a fall go before a repeat in the same millisecond", () => {
      const ends = [false, true].map((fallFirst) => {
        const options = { board: Array(19).fill("GGG..GGGGG"), queue: "O", gravity: 10 };
        const game = start("standard", { ...options, handling: { das: 100, fallFirst } });
        game.press("left");
        game.advance(100);
        return [left(game), bottom(game)];
      });
      expect(ends).toEqual([
        [2, 19],
        [3, 18],
      ]);
    });
  });
});

it.each([
  ["tournament", 'rules, if not an object, must be one of "standard", "league"; got "tournament"'],
  [null, "rules must be an object"],
  [{ preset: "cup" }, "rules.preset must be one of"],
  [{ lockDelay: 0 }, "rules.lockDelay must be a whole number from 1 to 60000; got 0"],
  [{ previews: 9 }, "rules.previews must be a whole number from 0 to 8"],
  [{ hold: 1 }, "rules.hold must be one of false, true"],
  [{ kicks: "ars" }, "rules.kicks must be one of"],
  [{ comboAttacks: [] }, "rules.comboAttacks must be an array of 1 to 12 numbers"],
  [{ comboAttacks: [0, 1.5] }, "rules.comboAttacks[1] must be a whole number"],
  [{ lockdelay: 400 }, 'got "lockdelay"'],
])("the rules %j are refused by name", (rules, message) => {
  expect(() => engines[0].createGame({ rules })).toThrow(message);
});

it("every rule reaches the core and comes back, and its short form names only what differs", () => {
  for (const { name, kind } of RULE_FIELDS.filter(({ kind }) => kind !== "choice")) {
    const before = rulePresets.league[name];
    const value = kind === "list" ? Array(12).fill(2) : kind === "switch" ? !before : before + 1;
    const option = { preset: "league", [name]: value };
    const game = engines[0].createGame({ rules: option });
    expect(game.state.rules()).toEqual({ ...rulePresets.league, [name]: value });
    expect(shortRules(game.state.rules())).toEqual(option);
    game.dispose();
  }
  expect(shortRules(parseRules({ ...rulePresets.league }))).toBe("league");
});
