import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GAME_BYTES, ROWS } from "#spec/game.ts";
import { FIELD_COUNT } from "#spec/game-ranges.ts";
import { engines } from "../support/engines.ts";
import { play } from "../support/play.ts";
import { anyCall, anyOptions, call } from "../support/player.ts";
import { edit } from "../support/position.ts";

describe.each(engines)("snapshots on $backend", (engine) => {
  it("undoes everything, back past the first hold", () => {
    const game = engine.createGame({ seed: 4 });
    const [bytes, view] = [game.snapshot(), game.view()];
    game.receive(2);
    const moves = "hold 700 hardDrop hold cw hardDrop";
    const end = play(game, moves);
    game.restore(bytes);
    expect([game.snapshot(), game.view()]).toEqual([bytes, view]);
    game.receive(2);
    expect(play(game, moves)).toEqual(end);
  });

  it("names what is wrong, and changes nothing", () => {
    const game = engine.createGame({ board: ["G........."] });
    const good = game.snapshot();
    const changed = (at, ...values) => Uint8Array.from(good, (byte, index) => values[index - at] ?? byte);
    expect(() => game.restore(good.subarray(0, -1))).toThrow(/snapshot must be \d+ bytes long/);
    expect(() => game.restore(new Uint8Array(GAME_BYTES))).toThrow(/not of a modern Bitfall game/);
    expect(() => game.restore(changed(3, 4))).toThrow(/version 4, from a newer Bitfall/);
    expect(() => game.restore(changed(ROWS, 0xff, 3))).toThrow(/board is impossible/);
    expect(() => edit(game, { Piece: 7 })).toThrow(/out of range/);
    expect(() => edit(game, { Piece: 0, X: 0, Y: 0 })).toThrow(/overlaps the stack/);
    expect(game.snapshot()).toEqual(good);
  });
});

it("refuses mutated snapshots, or plays them alike on every backend without touching another game", () => {
  const value = fc.oneof(fc.integer({ min: -2, max: 41 }), fc.integer(), fc.constantFrom(500, 2 ** 31 - 1));
  const word = fc.oneof(fc.nat(FIELD_COUNT - 1), fc.nat(FIELD_COUNT - 1), fc.nat(GAME_BYTES / 4 - 1));
  const mutations = fc.array(fc.tuple(word, value), { minLength: 1, maxLength: 3 });
  const calls = fc.array(anyCall, { minLength: 12, maxLength: 12 });
  const rows = engines.map((engine) => [engine.createGame(), engine.createGame(), engine.createGame()]);
  const bystanders = () => rows.flatMap(([before, , after]) => [before.snapshot(), after.snapshot()]);
  const untouched = bystanders();
  let accepted = 0;

  function outcome(game, bytes, later) {
    try {
      game.restore(bytes);
    } catch (error) {
      expect(error.message).toMatch(/^snapshot /);
      return error.message;
    }
    accepted++;
    for (const [method, argument] of [...later, ["advance", 2 ** 31]]) {
      call(game, [
        method,
        method === "advance" ? Math.min(argument, 2 ** 31 - 1 - game.state.time) : argument,
      ]);
    }
    game.restore(game.snapshot());
    return JSON.stringify(game.view()) + Buffer.from(game.snapshot()).toString("hex");
  }

  const property = fc.property(anyOptions, calls, mutations, calls, (options, earlier, changes, later) => {
    const source = engines[0].createGame(options);
    for (const one of earlier) call(source, one);
    const bytes = source.snapshot();
    source.dispose();
    for (const [at, to] of changes) new Int32Array(bytes.buffer)[at] = to;
    expect(new Set(rows.map(([, game]) => outcome(game, bytes, later))).size).toBe(1);
  });
  fc.assert(property, { numRuns: 1500 });
  expect(accepted / engines.length).toBeGreaterThan(200);
  expect(bystanders()).toEqual(untouched);
});
