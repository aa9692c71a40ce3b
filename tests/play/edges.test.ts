import { expect, test } from "vitest";
import { Field } from "#spec/game.ts";
import { locationOf } from "../../src/engine/cells.ts";
import { attackEdge, placementEdge, pressedButton } from "../../src/play/edge-tools.ts";
import { applyEdge, attackIn, Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { upgradeRecording } from "../../src/play/recording.ts";
import { engines } from "../support/engines.ts";

const [engine] = engines;

test.each([
  { lines: 0 },
  { lines: 65_535 },
  { lines: 1, hole: 0 },
  { lines: 4, delay: 0 },
  { lines: 1023, hole: 9, delay: 60_000 },
])("the edge of the attack %j does what receive does", (attack) => {
  const { lines, ...options } = attack;
  const [edge] = Int32Array.of(attackEdge(attack));
  const [byEdge, byCall] = [0, 1].map(() => engine.createGame({ seed: 1 }));
  applyEdge(byEdge, edge);
  byCall.receive(lines, options);
  expect(attackIn(edge)).toEqual(attack);
  expect(byEdge.snapshot()).toEqual(byCall.snapshot());
});

test("an attack that no edge can hold is refused", () => {
  expect(() => attackEdge({ lines: 1024, hole: 0 })).toThrow("lines must be");
  expect(() => attackEdge({ lines: 1, hole: 10 })).toThrow("hole must be");
});

test.each([
  [
    "I",
    "none",
    [
      [0, 0],
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  ],
  [
    "I",
    "none",
    [
      [9, 0],
      [9, 1],
      [9, 2],
      [9, 3],
    ],
  ],
  [
    "O",
    "none",
    [
      [8, 0],
      [9, 0],
      [8, 1],
      [9, 1],
    ],
  ],
  [
    "T",
    "full",
    [
      [4, 0],
      [3, 1],
      [4, 1],
      [5, 1],
    ],
  ],
  [
    "T",
    "mini",
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [0, 2],
    ],
  ],
])("the edge of a placement of %s with spin %s does what place does", (queue, spin, cells) => {
  const [byEdge, byCall] = [0, 1].map(() => engine.createGame({ seed: 1, queue }));
  const { rotation, x, y } = locationOf(byEdge.state.field(Field.Piece), cells);
  const edge = placementEdge(rotation, x, y, ["none", "mini", "full"].indexOf(spin));
  applyEdge(byEdge, edge);
  byCall.place({ cells, spin });
  expect(byEdge.snapshot()).toEqual(byCall.snapshot());
  expect([attackIn(edge), pressedButton(edge)]).toEqual([undefined, undefined]);
});

test.each([Edge.StepDown + 1, Edge.Place - 1, Edge.ReceiveWith - 1])("%i is no edge", (edge) => {
  expect(() => applyEdge(engine.createGame({}), edge)).toThrow(RangeError);
});

test("an unfinished game of version 1 resumes whole", () => {
  const stored = { options: { seed: 1 }, pairs: Int32Array.of(100, 3, 150, 11, 150, 34), time: 900 };
  const { times, edges, result } = RecordedGame.from(engine, upgradeRecording(stored)).recording();
  expect([[...times], [...edges]]).toEqual([
    [100, 150, 150],
    [3, 11, 34],
  ]);
  expect(result).toMatchObject({ status: "playing", time: 900, pieces: 1 });
});
