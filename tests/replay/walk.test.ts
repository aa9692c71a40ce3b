import { expect, test, vi } from "vitest";
import { Position } from "../../src/engine/position.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { locksOf } from "../../src/replay/locks.ts";
import { summaryOf } from "../../src/replay/summary.ts";
import { PlayedReplay } from "../../src/replay/verify.ts";
import { engines } from "../support/engines.ts";
import { playedBattle, playedSolo } from "../support/replays.ts";

const [engine] = engines;
const sprint = playedSolo();

test("one walk gives a listener every edge, and each lock with its position", () => {
  const noted = [];
  const locks = [...locksOf(engine, sprint.game, () => ({ note: (edge) => noted.push(edge) }))];
  expect(noted).toEqual([...sprint.game.edges]);
  expect(locks.length).toBe(sprint.game.result.pieces);
  expect(locks[0].before).toBeInstanceOf(Position);
});

test("one game is played to verify a run, to seek in it and to know its splits", async () => {
  const createGame = vi.spyOn(engine, "createGame");
  const { mismatches, rounds, tally } = await PlayedReplay.of(engine, sprint);
  rounds[0][0].seek(1000);
  expect([mismatches, rounds[0][0].time, createGame.mock.calls.length]).toEqual([[], 1000, 1]);
  expect([tally.lineTimes.length, tally.lineTimes[39]]).toEqual([40, sprint.game.result.time]);
  createGame.mockRestore();
});

test("a summary, a mismatch and an error hold codes and values", async () => {
  expect(summaryOf({ ...sprint, mode: "race:sprint" })).toMatchObject({
    mode: "sprint",
    raced: true,
    knownBy: "time",
  });

  const battle = playedBattle([1]);
  const [first, second] = battle.rounds[0];
  const forged = { ...second, result: { ...second.result, lines: 9999 } };
  expect((await PlayedReplay.of(engine, { ...battle, rounds: [[first, forged]] })).mismatches).toEqual([
    { code: "falseResult", key: "lines", claimed: 9999, played: second.result.lines, round: 0, player: 1 },
  ]);

  const bytes = encodeReplay(sprint);
  expect(() => decodeReplay(bytes.subarray(0, 20))).toThrow(
    expect.objectContaining({
      fault: "cut off",
      code: "shortFile",
      values: { bytes: 20, stated: bytes.length },
    }),
  );
});
