import { describe, expect, test } from "vitest";
import { Battle } from "../../src/play/battle.ts";
import { attackEdge } from "../../src/play/edge-tools.ts";
import { Edge } from "../../src/play/edges.ts";
import { attackMismatch, receivedIn } from "../../src/replay/mismatches.ts";
import { standingOf, summaryOf } from "../../src/replay/summary.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { engines } from "../support/engines.ts";
import { ImitationPlayer } from "../support/imitation-player.ts";
import { playedBattle, playedBilines, playedSolo, scriptedSolo } from "../support/replays.ts";

const mismatchesOf = async (replay) => (await verifyReplay(engines[0], replay)).mismatches;
const sprint = playedSolo();
const battle = playedBattle([1]);
const withGame = (change) => ({ ...sprint, game: { ...sprint.game, ...change } });

/** The battle with the second side's edges changed, and its claim made to suit them. */
function forged(change) {
  const [first, { options, times, edges, result }] = battle.rounds[0];
  const pairs = change(Array.from(edges, (edge, index) => [times[index], edge]));
  return { ...battle, rounds: [[first, scriptedSolo(options, pairs, result.time).game]] };
}

test("honest replays of each kind verify", async () => {
  for (const replay of [
    sprint,
    playedSolo({ mode: "ultra" }),
    playedSolo({ mode: "dig-10" }),
    playedSolo({ until: 5000 }),
    battle,
    playedBilines(),
  ])
    expect(await mismatchesOf(replay)).toEqual([]);
});

test.each(["score", "lines", "pieces", "time"])("a claim of more %s does not", async (key) => {
  const real = sprint.game.result[key];
  expect(await mismatchesOf(withGame({ result: { ...sprint.game.result, [key]: real + 1 } }))).toEqual([
    `it claims ${key} ${real + 1}, but plays to ${real}`,
  ]);
});

test("nor does a claim to have won sooner, another board, or input after the end", async () => {
  const early = playedSolo({ until: 30_000 }).game;
  expect(await mismatchesOf(withGame({ ...early, result: { ...early.result, status: "won" } }))).toEqual([
    "it claims status won, but plays to playing",
  ]);
  expect(await mismatchesOf(withGame({ result: { ...sprint.game.result, board: 0 } }))).toEqual([
    "the final board differs",
  ]);
  const { times, edges, result } = sprint.game;
  expect(
    await mismatchesOf(
      withGame({ times: Int32Array.of(...times, result.time), edges: Int32Array.of(...edges, 0) }),
    ),
  ).toEqual(["it has input after the game's end"]);
});

test("options or edges that the rules refuse are damage", async () => {
  await expect(mismatchesOf(withGame({ options: { seed: 1, level: 0 } }))).rejects.toThrow(/damaged.*level/);
  await expect(mismatchesOf(withGame({ edges: sprint.game.edges.map(() => 25) }))).rejects.toThrow("damaged");
});

describe("attacks", () => {
  test("one that was never sent is noticed, though the board is as claimed", async () => {
    const mismatches = await mismatchesOf(forged((pairs) => [[0, Edge.Receive + 4], ...pairs]));
    expect(mismatches).toContain("in round 1, Bo received an attack of 4 at 0:00.000 that was never sent");
  });

  test("one that was dodged is noticed", async () => {
    expect(receivedIn(battle.rounds[0][1]).length).toBeGreaterThan(0);
    const mismatches = await mismatchesOf(forged((pairs) => pairs.filter(([, edge]) => edge < Edge.Receive)));
    expect(mismatches).toContainEqual(
      expect.stringMatching(/Bo was sent an attack .* did not receive it in time/),
    );
  });

  test("one whose receiver chose its delay is noticed", async () => {
    const delayed = (edge) =>
      edge < Edge.Receive ? edge : attackEdge({ lines: edge - Edge.Receive, delay: 9000 });
    const mismatches = await mismatchesOf(
      forged((pairs) => pairs.map(([time, edge]) => [time, delayed(edge)])),
    );
    expect(mismatches).toContainEqual(expect.stringContaining("Bo chose the hole or the delay"));
  });

  test("among four players they verify, but not once two players have changed seats", async () => {
    const seats = [70, 90, 110, 130].map((pace) => new ImitationPlayer({ seed: pace, pace, waste: 0 }));
    const played = new Battle(engines[0], 1, seats, Array(4).fill({ rules: "league" }));
    played.advanceTo(3_600_000);
    const [a, b, c, d] = played.recordings();
    const four = { ...battle, names: ["Ada", "Bo", "Cy", "Di"], rounds: [[a, b, c, d]] };
    expect(await mismatchesOf(four)).toEqual([]);
    expect(summaryInWords(summaryOf(four)).headline).toBe(`${four.names[played.outcome]} won 1–0`);
    expect(await mismatchesOf({ ...four, rounds: [[b, a, c, d]] })).toContainEqual(
      expect.stringContaining("attack"),
    );
  });

  test("a solo game gets none", async () => {
    expect(await mismatchesOf(scriptedSolo({}, [[5, Edge.Receive + 2]], 10))).toEqual([
      expect.stringContaining("never sent"),
    ]);
  });

  test("one may be a second late, or still on its way at the end, but not early or of another size", () => {
    const sent = [{ time: 5000, lines: 2 }];
    expect(attackMismatch(sent, [{ time: 6100, lines: 2 }], 9000)).toEqual([]);
    expect(attackMismatch(sent, [], 5900)).toEqual([]);
    expect(attackMismatch(sent, [{ time: 4999, lines: 2 }], 9000)).toMatchObject([{ code: "unsentAttack" }]);
    expect(attackMismatch(sent, [{ time: 5001, lines: 1 }], 9000)).toMatchObject([{ code: "unsentAttack" }]);
    expect(attackMismatch(sent, [{ time: 8000, lines: 2 }], 9000)).toMatchObject([{ code: "dodgedAttack" }]);
  });
});

test.each([
  [{ seed: 2 }, ["the sides have different seeds"]],
  [{ levelEvery: 5000 }, ["levelEvery is 5000, but a battle's is 20000"]],
  [{ levelEvery: undefined }, ["levelEvery is not set, but a battle's is 20000"]],
  [{ queue: "IIII" }, ["it sets queue, which a battle does not"]],
  [{ kicks: "srs+" }, ["the sides have different kicks"]],
  [{ spins: "all" }, ["the sides have different spins"]],
  [{ rules: "league" }, ["the sides have different rules"]],
  [{ rules: { garbageCap: 1 } }, ["the sides have different garbageCap"]],
  [{ rules: "standard", handling: { fallFirst: true } }, []],
  [{ kicks: "srs", spins: "corner", handling: { das: 50 } }, []],
])("a round in which one side has %o gives %j", async (change, faults) => {
  const sides = [{}, change].map(
    (own) => scriptedSolo({ seed: 1, levelEvery: 20_000, ...own }, [], 100).game,
  );
  expect(await mismatchesOf({ ...battle, rounds: [sides] })).toEqual(
    faults.map((text) => `in round 1, ${text}`),
  );
});

describe("summaries", () => {
  test("a race is known by its time, and the shorter ranks higher", () => {
    const at = (time) => withGame({ result: { status: "won", time, score: 12_345, lines: 40, pieces: 101 } });
    expect(summaryInWords(summaryOf(at(62_050)))).toEqual({
      title: "Sprint",
      headline: "1:02.050",
      detail: "40 lines, 101 pieces, 12,345 points",
    });
    expect(standingOf(at(60_000)).merit).toBeGreaterThan(standingOf(at(60_001)).merit);
  });

  test.each([
    { goal: { lines: 4 } },
    { level: 9 },
    { queue: "IIIIIIIIII" },
    { gravity: 0 },
    { board: ["GGGGGGGGG."] },
  ])("a Sprint with %o is no Sprint", (options) => {
    const replay = playedSolo({ options });
    expect([summaryInWords(summaryOf(replay)).title, standingOf(replay)]).toEqual(["Custom game", undefined]);
  });

  test("a battle is known by its winner", () => {
    const side = (status, time) => ({ result: { status, time } });
    const [lost, alive] = [side("lost", 10), side("playing", 10)];
    const headline = (rounds, forfeit) => summaryInWords(summaryOf({ ...battle, rounds, forfeit })).headline;
    expect(
      headline([
        [lost, alive],
        [alive, lost],
        [lost, side("lost", 11)],
      ]),
    ).toBe("Bo won 2–1");
    expect(headline([[lost, lost]])).toBe("Level at 0–0");
    expect(
      headline(
        [
          [lost, alive],
          [alive, alive],
        ],
        1,
      ),
    ).toBe("Ada won by forfeit");
  });
});
