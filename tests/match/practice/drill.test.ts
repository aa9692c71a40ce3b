import { expect, test } from "vitest";
import { Drill } from "../../../src/match/practice/drill.ts";
import { engines } from "../../support/engines.ts";
import { left } from "../../support/play.ts";
import { tap } from "../../support/tap.ts";

function drillOf(queue) {
  const drill = new Drill(engines[0], {}, { seed: 1, queue });
  const verdicts = [];
  drill.onVerdict = (verdict) => verdicts.push(verdict);
  return { drill, verdicts };
}

test("a wasteful placement is taken back, with the short way, which then stands", () => {
  const { drill, verdicts } = drillOf("IOT");
  const time = tap(drill, "hardDrop left left left left hardDrop");
  expect(verdicts[1]).toMatchObject({ presses: 4, wasted: 3, route: ["farLeft"] });
  expect(drill.game.view()).toMatchObject({ board: ["...IIII..."], piece: { type: "O" } });
  expect([left(drill.game), drill.streak]).toEqual([4, 0]);

  tap(drill, "farLeft hardDrop", time);
  expect(drill.game.view().board).toEqual(["OO........", "OO.IIII..."]);
  expect(drill).toMatchObject({ clean: 2, faults: 1, streak: 1, bestStreak: 1 });
});

test("a piece from hold comes back without undoing the hold", () => {
  const { drill } = drillOf("IO");
  tap(drill, "hold cw hardDrop");
  expect(drill.game.view()).toMatchObject({ board: [], hold: "I", piece: { type: "O" } });
});

test("a piece that locks by itself is judged too", () => {
  const { drill } = drillOf("O");
  drill.advanceTo(tap(drill, "left right sonic 2000"));
  expect([drill.faults, drill.game.view().board]).toEqual([1, []]);
});

test("topping out clears the board and keeps the streak", () => {
  const { drill } = drillOf("O".repeat(11));
  tap(drill, "hardDrop ".repeat(11));
  expect(drill.game.view()).toMatchObject({ status: "playing", board: [] });
  expect(drill.streak).toBe(11);
});
