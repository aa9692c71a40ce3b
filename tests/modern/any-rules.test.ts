// What holds under every set of rules. `FUZZ=100` plays a hundred times the games.

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyHandling, anyRules } from "../support/any-rules.ts";
import { engines } from "../support/engines.ts";
import { FUZZ } from "../support/fuzz.ts";
import { anyCall, call } from "../support/player.ts";

const same = (a, b) => Buffer.compare(a.snapshot(), b.snapshot()) === 0;

const anyRow = fc.oneof(
  fc.nat(1022),
  fc.constantFrom(0b1110000111, 0b1111001111, 0b1111101111, 0b1000000000),
);
const anyGame = fc.record(
  {
    seed: fc.nat(),
    rules: anyRules,
    handling: anyHandling,
    board: fc.array(
      anyRow.map((bits) => bits.toString(2).padStart(10, "0").replaceAll("0", ".").replaceAll("1", "G")),
      { maxLength: 40, size: "medium" },
    ),
    level: fc.constantFrom(1, 10, 18, 20, 2 ** 31 - 1),
    levelEvery: fc.option(fc.constantFrom(1, 70, 20_000), { freq: 2, nil: undefined }),
    gravity: fc.option(fc.constantFrom(0, 0.3, 60, 2147, Infinity), { freq: 2, nil: undefined }),
    goal: fc.option(fc.constantFrom({ lines: 3 }, { ms: 2000 }, { dig: 14 }), { freq: 2, nil: undefined }),
    combo: fc.constantFrom(0, 3, 2 ** 31 - 1),
    chain: fc.constantFrom(0, 6, 2 ** 31 - 1),
  },
  { requiredKeys: ["seed", "rules", "handling"] },
);
const anyAttack = fc.tuple(fc.constant("receive"), fc.constantFrom(1, 39, 40, 65_535));
const anyCalls = fc.array(fc.oneof({ weight: 15, arbitrary: anyCall }, anyAttack), {
  minLength: 40,
  maxLength: 40,
});

describe("under any rules and handling", () => {
  it(
    "every backend gives the same bytes, however time is cut, and every state restores",
    () => {
      const property = fc.property(anyGame, anyCalls, (options, calls) => {
        const [split, ...wholes] = [engines[0], ...engines].map((engine) => engine.createGame(options));
        try {
          for (const one of calls) {
            if (one[0] === "advance") for (let ms = 0; ms < one[1]; ms++) split.advance(1);
            else call(split, one);
            for (const game of wholes) {
              call(game, one);
              game.restore(game.snapshot());
              if (!same(game, split)) return false;
            }
          }
          return true;
        } finally {
          for (const game of [split, ...wholes]) game.dispose();
        }
      });
      fc.assert(property, { numRuns: 150 * FUZZ });
    },
    120_000 * FUZZ,
  );
});

describe.each(engines)("at the ends of the rules, on $backend", (engine) => {
  it.each([1, 10, 3000])(
    "a piece that slides its resets away as it spawns locks 1 ms later, in steps of %i",
    (step) => {
      const handling = { das: 0, arr: 0, fallFirst: true };
      const game = engine.createGame({ seed: 1, level: 20, rules: { lockResets: 2 }, handling });
      const times = [];
      game.onLock(({ time }) => times.push(time));
      game.press("left");
      for (let time = 0; time < 3000; time += step) game.advance(step);
      // As 0.1.0 played it in steps of 1 ms.
      expect(times).toEqual([0, 500, 501, 1001, 1002, 1003, 1503, 1504, 2004, 2005, 2505, 2506]);
    },
  );

  it("a game restores after 40 rows have risen at once", () => {
    const game = engine.createGame({ rules: { garbageCap: 40 } });
    game.receive(40, { delay: 0 });
    game.press("hardDrop");
    const copy = engine.createGame();
    copy.restore(game.snapshot());
    expect([copy.view(), copy.view().board.length]).toEqual([game.view(), 40]);
  });
});
