import { expect, test } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { Position } from "../../src/engine/position.ts";
import { engines } from "../support/engines.ts";

const [engine] = engines;

test.each([
  [null, false, { queue: "OS", hold: null }],
  [null, true, { queue: "S", hold: "T" }],
  ["I", false, { queue: "OS", hold: "I" }],
  ["I", true, { queue: "OS", hold: "T" }],
])("with %s held and a hold %s, using a piece leaves what a real move does", (hold, holds, left) => {
  const position = Position.parse({ queue: "TOS", hold });
  const piece = holds ? position.pieceByHold : position.piece;
  const { ghost } = engine.createGame(position.with({ queue: [piece] }).toOptions()).view();
  expect(position.withPieceUsed(holds).toPlain()).toMatchObject(left);
  expect(position.play(engine, { cells: ghost, hold: holds }).position.toPlain()).toMatchObject(left);
});

test("a game starts in the position whose options it is given", () => {
  const given = { board: ["T.GGGGGGGG"], queue: "IOTSZJ", hold: "L", combo: 2, chain: 3, rules: "league" };
  const game = engine.createGame(Position.parse(given).toOptions());
  expect(Position.of(game.state).toPlain()).toMatchObject(given);
});

test("no game starts on a drawing with a full row", () => {
  const board = Board.parse(["G.........", "GGGGGGGGGG"]);
  expect(() => engine.createGame({ board })).toThrow("board row 2 is full");
});
