import { expect, it } from "vitest";
import { Button } from "#spec/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { splitsOf } from "../../src/play/splits.ts";
import { engines } from "../support/engines.ts";

const [engine] = engines;

/** Makes each piece's taps, and then drops it, a second after the last. */
function tallied(options, ...pieces) {
  const recorded = new RecordedGame(engine, { seed: 1, gravity: 0, ...options });
  for (const [index, taps] of pieces.entries()) {
    for (const button of [...taps, Button.HardDrop]) {
      recorded.act(1000 * (index + 1), Edge.Press + button);
      recorded.act(1000 * (index + 1), Edge.Release + button);
    }
  }
  expect(RecordedGame.from(engine, recorded.recording()).tally).toEqual(recorded.tally);
  return recorded.tally;
}

const TWO_QUADS = { board: Array(8).fill("GGGGG.GGGG"), queue: "II" };

it("gives every line of a clear its time, up to the goal", () => {
  expect(tallied({ ...TWO_QUADS, goal: { lines: 6 } }, [Button.Cw], [Button.Cw])).toEqual({
    quads: 2,
    spins: 0,
    lineTimes: [1000, 1000, 1000, 1000, 2000, 2000],
  });
});

it("times no lines where the goal is a time", () => {
  expect(tallied({ ...TWO_QUADS, goal: { ms: 9000 } }, [Button.Cw])).toMatchObject({
    quads: 1,
    lineTimes: [],
  });
});

it("splits a race at every ten lines and at its goal", () => {
  const every = (ms, lines) => Array.from({ length: lines }, (_, line) => ms * (line + 1));
  expect(splitsOf(18, every(100, 18), every(110, 18))).toEqual([
    { lines: 10, time: 1000, behind: -100 },
    { lines: 18, time: 1800, behind: -180 },
  ]);
  expect(splitsOf(40, every(100, 19))).toEqual([{ lines: 10, time: 1000, behind: undefined }]);
});
