import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { play } from "../support/play.ts";
import { boardOf, cells, covers, edit, sorted } from "../support/position.ts";

const STATES = "0R2L";
const BOXES = {
  I: [4, "0,2 1,2 2,2 3,2"],
  T: [3, "0,1 1,1 2,1 1,2"],
  S: [3, "0,1 1,1 1,2 2,2"],
  Z: [3, "0,2 1,2 1,1 2,1"],
  J: [3, "0,2 0,1 1,1 2,1"],
  L: [3, "0,1 1,1 2,1 2,2"],
};

// J, L, S, T and Z; I under srs; I under srs+.
const TURNS = {
  "0R": ["-1,0 -1,1 0,-2 -1,-2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 -2,-1 1,2"],
  R0: ["1,0 1,-1 0,2 1,2", "2,0 -1,0 2,1 -1,-2", "-1,0 2,0 -1,-2 2,1"],
  R2: ["1,0 1,-1 0,2 1,2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 -1,2 2,-1"],
  "2R": ["-1,0 -1,1 0,-2 -1,-2", "1,0 -2,0 1,-2 -2,1", "-2,0 1,0 -2,1 1,-2"],
  "2L": ["1,0 1,1 0,-2 1,-2", "2,0 -1,0 2,1 -1,-2", "2,0 -1,0 2,1 -1,-2"],
  L2: ["-1,0 -1,-1 0,2 -1,2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 1,2 -2,-1"],
  L0: ["-1,0 -1,-1 0,2 -1,2", "1,0 -2,0 1,-2 -2,1", "1,0 -2,0 1,-2 -2,1"],
  "0L": ["1,0 1,1 0,-2 1,-2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 2,-1 -1,2"],
  "02": ["0,1 1,1 -1,1 1,0 -1,0", "0,1", "0,1"],
  RL: ["1,0 1,2 1,1 0,2 0,1", "1,0", "1,0"],
  20: ["0,-1 -1,-1 1,-1 -1,0 1,0", "0,-1", "0,-1"],
  LR: ["-1,0 -1,2 -1,1 0,2 0,1", "-1,0", "-1,0"],
};

/** The piece in a box whose corner is at (3, 5), turned and then moved. */
function inBox(piece, state, [dx, dy] = [0, 0]) {
  const [size, spawn] = BOXES[piece];
  let turned = cells(spawn);
  for (let turn = 0; turn < state; turn++) turned = turned.map(([x, y]) => [y, size - 1 - x]);
  return sorted(turned.map(([x, y]) => [3 + x + dx, 5 + y + dy]));
}

describe.each(engines)("turning on $backend", (engine) => {
  /** Turns a piece that is walled in but for the `open` cells. */
  function turnAmong(open, kicks, piece, from, to) {
    const start = inBox(piece, from);
    const board = boardOf(13, (x, y) => x < 9 && !covers([...start, ...open], x, y));
    const game = edit(engine.createGame({ board, kicks, queue: piece, gravity: 0 }), {
      Rotation: from,
      X: Math.min(...start.map(([x]) => x)),
      Y: start[0][1],
    });
    const end = play(game, ["cw", "half", "ccw"][((to - from) & 3) - 1]).piece.cells;
    game.dispose();
    return end;
  }

  it.each(Object.entries(TURNS))("%s takes the first test that fits, or fails", (turn, columns) => {
    const [from, to] = [...turn].map((state) => STATES.indexOf(state));
    for (const kicks of ["srs", "srs+"]) {
      for (const piece of Object.keys(BOXES)) {
        const tests = cells(`0,0 ${columns[piece !== "I" ? 0 : kicks === "srs" ? 1 : 2]}`);
        const targets = tests.map((test) => inBox(piece, to, test));
        const start = inBox(piece, from);
        // Opening none, each one and each pair of the targets tries every kick and their order.
        const openings = targets.flatMap((one, at) => targets.slice(at).map((other) => [...one, ...other]));
        for (const open of [[], ...openings]) {
          const fits = (target) => target.every(([x, y]) => covers([...start, ...open], x, y));
          expect(turnAmong(open, kicks, piece, from, to), `${piece} ${kicks}`).toEqual(
            targets.find(fits) ?? start,
          );
        }
      }
    }
  });

  it("never moves an O", () => {
    const game = engine.createGame({ queue: "O" });
    for (const turn of ["cw", "cw", "half", "ccw", "half"]) {
      expect(play(game, turn).piece.cells).toEqual(cells("4,19 5,19 4,20 5,20"));
    }
  });

  it("kicks off both walls and the floor", () => {
    const turned = (moves) => play(engine.createGame({ queue: "T", gravity: 0 }), moves).piece.cells;
    expect(turned("cw left left left left ccw")).toEqual(cells("0,19 1,19 2,19 1,20"));
    expect(turned("ccw right right right right right cw")).toEqual(cells("7,19 8,19 9,19 8,20"));
    expect(turned("sonic cw")).toEqual(cells("3,0 3,1 4,1 3,2"));
  });
});
