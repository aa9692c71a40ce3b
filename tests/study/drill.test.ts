import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { Drill } from "../../src/study/finesse/drill.ts";
import { engines } from "../support/engines.ts";
import { left } from "../support/play.ts";
import { tap } from "../support/tap.ts";
import { tapKeys } from "./keys.ts";

function drillOf(queue, board = []) {
  const drill = new Drill(engines[0], {}, { seed: 1, queue, board: Board.parse(board ?? []) });
  const verdicts = [];
  drill.onVerdict = (verdict) => verdicts.push(verdict);
  return { drill, verdicts };
}

test("a wasteful placement is taken back, with the short way, which then stands", () => {
  const { drill, verdicts } = drillOf("IOT");
  const time = tapKeys(drill, "hardDrop left left left left hardDrop");
  expect(verdicts[1]).toMatchObject({ presses: 4, wasted: 3, route: ["farLeft"] });
  expect(drill.game.view()).toMatchObject({ board: ["...IIII..."], piece: { type: "O" } });
  expect([left(drill.game), drill.streak]).toEqual([4, 0]);

  tapKeys(drill, "farLeft hardDrop", time);
  expect(drill.game.view().board).toEqual(["OO........", "OO.IIII..."]);
  expect(drill).toMatchObject({ clean: 2, faults: 1, streak: 1, bestStreak: 1 });
});

test("a piece from hold comes back without undoing the hold", () => {
  const { drill } = drillOf("IO");
  tapKeys(drill, "hold cw hardDrop");
  expect(drill.game.view()).toMatchObject({ board: [], hold: "I", piece: { type: "O" } });
});

test("a piece that locks by itself is judged too", () => {
  const { drill } = drillOf("O");
  drill.advanceTo(tapKeys(drill, "left right sonic 2000"));
  expect([drill.faults, drill.game.view().board]).toEqual([1, []]);
});

test("topping out clears the board and keeps the streak", () => {
  const { drill } = drillOf("O".repeat(11));
  tapKeys(drill, "hardDrop ".repeat(11));
  expect(drill.game.view()).toMatchObject({ status: "playing", board: [] });
  expect(drill.streak).toBe(11);
});

test("a gesture's short way is turns and then one drag", () => {
  const { drill, verdicts } = drillOf("T");
  tap(drill, "left left left right cw hardDrop");
  expect(verdicts).toMatchObject([{ presses: 3, wasted: 1, route: ["cw", "dragLeft"] }]);
});

test("the short way shown is clean when followed, on a stack that the piece touches as it spawns", () => {
  const top = fc.array(fc.stringMatching(/^[.G]{9}\.$/), { minLength: 1, maxLength: 3 });
  const moves = fc.array(fc.constantFrom("left", "right", "cw", "ccw"), { minLength: 3, maxLength: 9 });
  let followed = 0;
  fc.assert(
    fc.property(top, fc.constantFrom(..."IOTSZJL"), moves, (top, piece, moves) => {
      const { drill, verdicts } = drillOf(piece, [...top, ...Array(16).fill("GGGGGGGGG.")]);
      const time = tapKeys(drill, `${moves.join(" ")} hardDrop`);
      const [{ wasted, route, lock }] = verdicts;
      if (wasted > 0) {
        followed++;
        tapKeys(drill, `${route.join(" ").replaceAll("softDrop", "sonic")} hardDrop`, time);
        expect(verdicts[1]).toMatchObject({ wasted: 0, lock: { cells: lock.cells } });
      }
      drill.dispose();
    }),
    { numRuns: 500 },
  );
  expect(followed).toBeGreaterThan(100);
});
