import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../src/engine/job.ts";
import { decodeReplay } from "../../src/replay/codec/file.ts";
import { replayFromText } from "../../src/replay/codec/link.ts";
import { linkTo, withInstantTaps } from "../../src/replay/shorten.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { engines } from "../support/engines.ts";
import { openGameTrack, playedBattle, playedSolo, scriptedSolo } from "../support/replays.ts";

const [engine] = engines;
const PREFIX = "https://someone.example.org/games/bitfall/#/replays/";
const opened = (link) => decodeReplay(replayFromText(link));

test.each([
  { pace: 90, waste: 0 },
  { pace: 180, waste: 1 },
  { pace: 300, waste: 6 },
])("a 40-line Sprint with uneven timing fits 2,000 characters: %o", async (habits) => {
  for (const seed of [1, 2, 3]) {
    const replay = playedSolo({ ...habits, seed });
    const link = linkTo(PREFIX, replay);
    expect(link.length).toBeLessThanOrEqual(2000);
    const { view, mismatches } = await verifyReplay(engine, opened(link));
    expect([view.status, view.time, mismatches]).toEqual(["won", replay.game.result.time, []]);
  }
});

test("a link that fits holds the very replay", () => {
  const replay = playedSolo({ pace: 90, waste: 0 });
  expect(opened(linkTo(PREFIX, replay))).toEqual(replay);
});

test("a battle's shortened link still verifies", async () => {
  const battle = playedBattle([1]);
  const shared = opened(linkTo(PREFIX, battle));
  expect(shared).not.toEqual(battle);
  expect((await verifyReplay(engine, shared)).mismatches).toEqual([]);
});

test("making taps instant changes no moment of any game", () => {
  const options = fc.record({
    level: fc.constantFrom(1, 12, 20),
    rules: fc.constantFrom("standard", "league"),
    handling: fc.record({
      das: fc.constantFrom(0, 1, 20, 60, 167),
      arr: fc.constantFrom(0, 1, 33),
      dcd: fc.constantFrom(0, 30),
      fallFirst: fc.boolean(),
      softDrop: fc.constantFrom(20, Infinity),
    }),
  });
  const tap = fc
    .tuple(
      fc.nat(60),
      fc.oneof(fc.nat(1), fc.nat(7)),
      fc.oneof(fc.nat(70), fc.constantFrom(19, 20, 59, 60, 167)),
    )
    .map(([wait, button, held]) => [
      [wait, button],
      [held, button + 8],
    ]);
  const stray = fc.tuple(fc.nat(40), fc.nat(18)).map((step) => [step]);
  fc.assert(
    fc.property(
      options,
      fc.array(fc.oneof({ arbitrary: tap, weight: 3 }, stray), { minLength: 20, maxLength: 80 }),
      (options, steps) => {
        let time = 0;
        const pairs = steps.flat().map(([wait, edge]) => {
          time += wait;
          return [time, edge];
        });
        const { game } = scriptedSolo(options, pairs, time + 600);
        const tracks = [game, finish(withInstantTaps(game))].map((recording) =>
          openGameTrack(engine, recording),
        );
        for (const moment of [...game.times, game.result.time]) {
          const [real, instant] = tracks.map((track) => {
            track.seek(moment);
            return JSON.stringify(track.game.view());
          });
          expect(instant).toBe(real);
        }
        expect(tracks[1].edgeCount).toBe(tracks[1].walk.recording.edges.length);
        for (const track of tracks) track.game.dispose();
      },
    ),
    { numRuns: 200 },
  );
});
