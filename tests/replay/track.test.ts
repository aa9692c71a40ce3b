import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button } from "#spec/rules.ts";
import { MachineWalk } from "../../src/bilines/recorded-machine.ts";
import { Edge } from "../../src/play/edges.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { Playback } from "../../src/replay/playback.ts";
import { engines } from "../support/engines.ts";
import {
  gameWalk,
  openGameTrack,
  openTrack,
  playedBattle,
  playedBilines,
  playedSolo,
  scriptedSolo,
} from "../support/replays.ts";

const [engine] = engines;
const sprint = playedSolo();
const { machine } = playedBilines();
const drop = (time) => [
  [time, Edge.Press + Button.HardDrop],
  [time, Edge.Release + Button.HardDrop],
];
const piecesOf = (track) => track.game.view().pieces;
const hex = ({ game }) => Buffer.from(game.snapshot()).toString("hex");

describe.each(engines)("on $backend", (engine) => {
  test.each([
    ["a Sprint", sprint.game, () => gameWalk(engine, sprint.game)],
    ["BiLines", machine, () => MachineWalk.start(engine, machine)],
  ])("in %s, any run of seeks gives the bytes that playing from the start gives", (_, recording, start) => {
    const track = openTrack(start());
    const moments = fc.oneof(fc.nat(track.duration), fc.constantFrom(...recording.times));
    fc.assert(
      fc.property(moments, (time) => {
        const straight = start();
        for (let index = 0; recording.times[index] <= time; index++) {
          straight.game.advanceTo(recording.times[index]);
          straight.apply(recording.edges[index]);
        }
        straight.game.advanceTo(time);
        track.seek(time);
        expect(hex(track)).toBe(hex(straight));
        straight.game.dispose();
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  ["a Sprint", () => openGameTrack(engine, sprint.game)],
  ["BiLines", () => openTrack(MachineWalk.start(engine, machine))],
  [
    "drops within one millisecond",
    () => openGameTrack(engine, scriptedSolo({}, [0, 0, 0, 5, 5].flatMap(drop), 9).game),
  ],
  [
    "pieces that lock by themselves",
    () => openGameTrack(engine, scriptedSolo({ level: 9 }, [], 600_000).game),
  ],
])("steps go one piece at a time, and back through the same states: %s", (_, open) => {
  const track = open();
  expect(track.lockCount).toBe(track.walk.recording.result.pieces);
  track.seekLock(0);
  const states = [];
  for (let pieces = 1; pieces <= track.lockCount; pieces++) {
    states.push(hex(track));
    track.stepForward();
    expect([track.locks, piecesOf(track)]).toEqual([pieces, pieces]);
  }
  for (const state of states.reverse()) {
    track.stepBack();
    expect(hex(track)).toBe(state);
  }
  track.stepBack();
  expect([track.time, piecesOf(track)]).toEqual([0, 0]);
});

test("a step back from the middle of a piece goes to where that piece came in", () => {
  const track = openGameTrack(engine, scriptedSolo({}, [1000, 2000, 3000].flatMap(drop), 4000).game);
  track.seek(2500);
  track.stepBack();
  expect([track.time, piecesOf(track)]).toEqual([2000, 2]);
});

test("a seek in an hour's game plays no more edges than lie between two snapshots", () => {
  const { game } = playedSolo({ mode: "endless", pace: 250, options: { gravity: 0 } });
  expect(game.result.time).toBe(3_600_000);
  const track = openGameTrack(engine, game);
  const apply = track.walk.apply.bind(track.walk);
  let applied = 0;
  track.walk.apply = (edge) => applied++ + apply(edge);
  fc.assert(
    fc.property(fc.nat(track.duration), (time) => {
      applied = 0;
      track.seek(time);
      expect(applied).toBeLessThan(512);
    }),
  );
});

test("a seek plays little of a long stretch that has no edges", () => {
  const track = openGameTrack(engine, scriptedSolo({ gravity: 0 }, [], 3_600_000).game);
  const advanceTo = track.game.advanceTo.bind(track.game);
  const steps = [];
  track.game.advanceTo = (time) => steps.push(time - track.time) && advanceTo(time);
  for (const time of [0, 3_000_007, 1_000_007]) track.seek(time);
  expect(steps.length).toBeGreaterThan(0);
  expect([track.time, Math.max(...steps) < 20_000]).toEqual([1_000_007, true]);
});

test("a frame plays few of a flood of edges in one millisecond, and ends where they all lead", () => {
  const flood = Array.from({ length: 20_002 }, (_, index) => [5, (index % 2) * Edge.Release + Button.Cw]);
  const track = openGameTrack(engine, scriptedSolo({ gravity: 0 }, flood, 10).game);
  const end = hex(track);
  track.seekLock(0);
  const apply = track.walk.apply.bind(track.walk);
  let applied = 0;
  track.walk.apply = (edge) => applied++ + apply(edge);
  track.playTo(10);
  expect([hex(track), applied < 512]).toEqual([end, true]);
});

test("a playback returns to a position between two locks of one millisecond", () => {
  const open = () => new Playback([openGameTrack(engine, scriptedSolo({}, [5, 5, 5].flatMap(drop), 9).game)]);
  const [first, second] = [open(), open()];
  first.stepForward();
  second.returnTo(first.point);
  expect([second.time, piecesOf(second.track)]).toEqual([5, 1]);
});

test("watching twice at any frame rate, and seeking, leave the same end and the same file", () => {
  const before = encodeReplay(sprint);
  const playback = new Playback([openGameTrack(engine, sprint.game)]);
  const ends = [4, 33].map((frame) => {
    playback.seek(50_000);
    playback.rewind();
    while (!playback.ended) playback.playBy(frame);
    return playback.track.game.view();
  });
  expect(ends[0]).toMatchObject({
    status: "won",
    time: sprint.game.result.time,
    score: sprint.game.result.score,
  });
  expect(ends[1]).toEqual(ends[0]);
  expect(encodeReplay(sprint)).toEqual(before);
});

test("in a battle, steps follow one side and the other keeps time", () => {
  const playback = new Playback(playedBattle([1]).rounds[0].map((game) => openGameTrack(engine, game)));
  playback.followed = 1;
  for (let step = 0; step < 5; step++) playback.stepForward();
  playback.stepBack();
  const [quick, slow] = playback.tracks;
  expect(piecesOf(slow)).toBe(4);
  expect(piecesOf(quick)).toBeGreaterThan(4);
  expect(quick.time).toBe(slow.time);
});

test("a tap of no length is shown for a moment", () => {
  const track = openGameTrack(engine, scriptedSolo({}, drop(1000), 2000).game);
  const shownAt = (time) => {
    track.seek(time);
    return track.justPressed;
  };
  expect([999, 1000, 1050, 1100].map(shownAt)).toEqual([0, 1 << Button.HardDrop, 1 << Button.HardDrop, 0]);
});
