import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Field } from "#spec/game.ts";
import { Piece } from "#spec/pieces.ts";
import { Spin } from "#spec/rules.ts";
import { Script, scriptLock, scriptMove } from "#spec/script.ts";
import { engines } from "../support/engines.ts";

const plainLock = scriptLock(Spin.None, 1, 0);

describe.each(engines)("a scripted game on $backend", (engine) => {
  function scripted(options = {}) {
    const game = engine.createGame({ seed: 1, queue: "IOTSZJL", ...options });
    game.script(Script.Incoming, 0);
    return game;
  }

  test("is moved by neither time nor buttons, and ends by no goal", () => {
    const game = scripted({ gravity: 20, goal: { ms: 1000 } });
    const before = game.view();
    for (const button of ["left", "softDrop", "cw", "hold", "hardDrop"]) game.press(button);
    game.release("cw");
    game.advance(100_000);
    expect(game.view()).toEqual({ ...before, time: 100_000 });
    expect(game.state.field(Field.Buttons)).toBe(0b10001101);
    game.dispose();
  });

  test("clears by the rules, but attacks as it is told, and scores nothing", () => {
    const game = scripted({ board: [".........S", "....GGGGGG"] });
    game.script(Script.Incoming, 3);
    game.script(Script.Move, scriptMove(0, -3, 0));
    game.script(Script.Lock, scriptLock(Spin.None, 1, 7));
    expect(game.view()).toMatchObject({
      board: [".........S"],
      lastLock: { lines: 1, attack: 7 },
      incoming: 0,
      sent: 4,
      score: 0,
      piece: { type: "O" },
    });
    game.dispose();
  });

  test("raises rows with a lock under the piece, even where their hole is", () => {
    const game = scripted();
    const locks = [];
    game.onLock((lock) => locks.push(lock));
    game.script(Script.Incoming, 5);
    game.script(Script.Move, scriptMove(1, -3, -5));
    game.script(Script.LockRise, 0);
    game.script(Script.LockRise, 0);
    game.script(Script.Lock, plainLock);
    const board = [...Array(4).fill("I........."), ".GGGGGGGGG", ".GGGGGGGGG"];
    expect(game.view()).toMatchObject({ board, incoming: 3 });
    expect(locks[0].cells.map(([, y]) => y).sort()).toEqual([0, 1, 2, 3]);
    expect(game.state.field(Field.LockRisen)).toBe(2);
    game.dispose();
  });

  test("plays on above a blocked spawn, until it is told to end", () => {
    const game = scripted({ board: Array(20).fill("...GGGG...") });
    for (let piece = 0; piece < 3; piece++) game.script(Script.Lock, plainLock);
    expect(game.view()).toMatchObject({ status: "playing", pieces: 3 });
    game.script(Script.End, 0);
    expect(game.view().status).toBe("lost");
    game.dispose();
  });

  test("deals past the end of a full queue, once there is room", () => {
    const game = scripted({ queue: "O".repeat(256) });
    // Six are in play or in the previews.
    for (let piece = 0; piece < 6; piece++) game.script(Script.Deal, Piece.T);
    expect(() => game.script(Script.Deal, Piece.T)).toThrow("cannot be played");
    for (let piece = 0; piece < 253; piece++) {
      game.script(Script.Move, scriptMove(0, 2 * (piece % 5) - 4, 0));
      game.script(Script.Lock, plainLock);
    }
    expect(game.view()).toMatchObject({ piece: { type: "O" }, next: "OOTTT" });
    game.dispose();
  });

  test.each([
    ["a move into a wall", Script.Move, scriptMove(0, -4, 0)],
    ["a full spin by an I", Script.Lock, scriptLock(Spin.Full, 0, 0)],
    ["a hole in no column", Script.Rise, 10],
    ["an eighth piece", Script.Deal, 7],
    ["a ninth step", 8, 0],
  ])("refuses %s, and changes nothing", (_, step, value) => {
    const game = engine.createGame({ queue: "I" });
    const before = game.snapshot();
    expect(() => game.script(step, value)).toThrow("cannot be played");
    expect(game.snapshot()).toEqual(before);
    game.dispose();
  });
});

test("any steps leave the same bytes on every backend, and a game that can be restored", () => {
  const near = fc.integer({ min: -4, max: 4 });
  const step = fc.oneof(
    fc.tuple(
      fc.constant(Script.Move),
      fc.tuple(fc.nat(3), near, near).map((move) => scriptMove(...move)),
    ),
    fc.tuple(fc.constant(Script.Lock), fc.nat(63)),
    fc.tuple(fc.constantFrom(Script.Rise, Script.LockRise, Script.Incoming, Script.Deal), fc.nat(10)),
    fc.constant([Script.Hold, 0]),
  );
  const steps = fc.array(step, { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom("standard", "league"), steps, (rules, steps) => {
      const games = engines.map((engine) => engine.createGame({ seed: 1, queue: "TIO", rules }));
      for (const [step, value] of steps) {
        const [first, ...others] = games.map((game) => {
          try {
            game.script(step, value);
          } catch {
            // A refused step must leave the backends alike too.
          }
          const bytes = game.snapshot();
          game.restore(bytes);
          return Buffer.from(bytes);
        });
        expect(others.every((bytes) => bytes.equals(first))).toBe(true);
      }
      for (const game of games) game.dispose();
    }),
    { numRuns: 50 },
  );
});
