// Rooms of more than two: their rounds, their host, who is away, and catching up.

import { describe, expect, test } from "vitest";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { summaryOf } from "../../src/replay/summary.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { newCode } from "../../src/rooms/codes.ts";
import { edgesIn } from "../../src/rooms/protocol.ts";
import { expectGroupAgreement } from "./agreement.ts";
import { engine, RULES, times, topOut, World } from "./world.ts";

const THREE = ["Ada", "Bo", "Cy"].map((name) => ({ name }));
const PING = { type: "ping", sent: 0 };

describe("a round of several", () => {
  test("goes on without one who leaves, and one who arrives with a handling plays the next", async () => {
    const world = new World();
    const [ada, bo, cy] = world.startAll(THREE, { wins: 2 });
    const di = world.add({ name: "Di", bot: true, lateHandling: {} });
    world.run(1000);
    cy.client.leave();
    di.client.follow(1);
    world.run(1000);
    expect([di.client.side, di.client.focus, di.client.round.placeOf(2)]).toEqual([undefined, 1, 3]);
    topOut(bo);
    world.until(() => world.match.rounds.length === 2 && world.roundTime > 100);
    expect([di.client.round.entrants, di.client.room.match.bots]).toEqual([[0, 1, 3], [3]]);
    topOut(bo);
    world.run(500);
    expect(bo.client.focus).toBe(0);
    topOut(di);
    const { replay } = await expectGroupAgreement(world, [ada, bo, di]);
    expect(replay.rounds.map((round) => round.map(({ exit }) => exit))).toEqual([
      [undefined, undefined, "left", "absent"],
      [undefined, undefined, "absent", undefined],
    ]);
    expect(ada.client.table().map(({ player, wins, outlasted }) => [player, wins, outlasted])).toEqual([
      [0, 2, 4],
      [1, 0, 1],
      [3, 0, 1],
      [2, 0, 0],
    ]);
  });

  test("is won by the only one who stays", async () => {
    const world = new World();
    const [ada, bo, cy] = world.startAll(THREE, { wins: 2 });
    for (const { client } of [ada, bo]) client.leave();
    const { replay } = await expectGroupAgreement(world, [cy]);
    expect(summaryInWords(summaryOf(decodeReplay(encodeReplay(replay)))).headline).toBe("Cy won by forfeit");
  });

  test("holds no attack back for a player who has dropped", () => {
    const world = new World();
    const [ada, , cy] = world.startAll([{ pace: 300 }, {}, {}]);
    cy.cut(14_000);
    let sentAt;
    ada.client.round.sides[0].game.onLock(({ sent }) => {
      if (sent > 0) sentAt ??= world.now;
    });
    world.until(() => world.referee.sides.some(({ attacks }) => attacks.length > 0));
    expect(cy.client.connected).toBe(false);
    expect(world.now - sentAt).toBeLessThanOrEqual(200);
  });

  test("has a replay that does not verify with other aims", async () => {
    const world = new World({ seed: 4 });
    const players = world.startAll(times(4, (index) => ({ pace: 300 + 50 * index })));
    for (const { client } of players) client.setAim("weakest");
    const { replay } = await expectGroupAgreement(world, players);
    const rounds = replay.rounds.map((round) => round.map(({ aims, ...game }) => game));
    expect((await verifyReplay(engine, { ...replay, rounds })).mismatches).not.toEqual([]);
  });

  test("of 32 sends each client under 20 KB a second", () => {
    const world = new World();
    const [ada] = world.startAll(times(32, () => ({ pace: 500, drawsRarely: true })));
    const before = ada.bytesHeard;
    world.run(10_000);
    expect(ada.client.round.sides[31].game.view().pieces).toBeGreaterThan(15);
    expect((ada.bytesHeard - before) / 10).toBeLessThan(20_000);
  });
});

describe("the host", () => {
  test("alone changes the set-up, and starts without the idle", () => {
    const world = new World();
    const [ada, bo, cy] = world.gather(THREE);
    ada.client.changeSetup({ wins: 3, rules: "league" });
    bo.client.changeSetup({ wins: 5, rules: "standard" });
    for (const { client } of [bo, cy]) client.setReady({});
    bo.client.start();
    world.run(200);
    expect(cy.client.room).toMatchObject({ wins: 3, rules: "league", match: null });
    ada.client.start();
    world.run(200);
    expect(ada.client.room.match.names).toEqual(["Bo", "Cy"]);
  });

  test("removes a player, and locks out all but members", () => {
    const world = new World();
    const [ada, bo, cy] = world.gather(THREE);
    ada.client.remove(bo.client.you.id);
    ada.client.setLocked(true);
    cy.reload(100);
    world.run(500);
    expect([bo.client.ending.reason, cy.client.connected]).toEqual(["removed", true]);
    expect([{ key: bo.key }, {}].map((hello) => world.raw().hello(hello).refusal)).toEqual([
      "removed",
      "locked",
    ]);
  });

  test.each([
    ["leaves", (host) => host.client.leave()],
    ["stays away", (host) => host.cut(Infinity)],
  ])("who %s is followed by a person", (_, go) => {
    const world = new World();
    const [ada, bot, cy] = world.gather([{}, { bot: true }, {}]);
    go(ada);
    world.run(15_200);
    expect([bot.client.isHost, cy.client.isHost]).toEqual([false, true]);
  });
});

test("a room takes 32 players and 32 spectators, and a free seat goes to one who waits", () => {
  const world = new World();
  const members = times(65, (index) => world.raw().hello(index === 0 ? { open: RULES } : {}));
  expect(members.map(({ refusal }) => refusal)).toEqual([...Array(64), "full"]);
  members[1].send({ type: "leave" });
  world.run(600);
  const roles = members[0].last("room").members.map(({ spectator }) => spectator);
  expect(roles).toEqual([...Array(32), ...Array(31).fill("waiting")]);
});

describe("being away", () => {
  test("in a hidden tab is told to all and ends Ready, and the player learns what was missed", () => {
    const world = new World();
    const [ada, bo, cy] = world.gather(THREE);
    ada.client.setReady({});
    world.run(100);
    ada.client.setHidden(true);
    world.run(100);
    expect(bo.client.room.members[0]).toEqual({ id: 0, name: "Ada", away: "hidden" });
    cy.client.leave();
    world.run(100);
    ada.client.setHidden(false);
    world.run(100);
    const happenings = ada.client.missed.happenings.map(({ what, name }) => `${what} ${name}`);
    expect(happenings).toEqual(["unready Ada", "left Cy"]);
  });

  test.each([
    [1000, true],
    [6000, undefined],
  ])("for %i ms in the lobby leaves Ready %s", (ms, ready) => {
    const world = new World();
    const [ada] = world.gather(THREE);
    ada.client.setReady({});
    world.run(100);
    ada.cut(ms);
    world.run(ms + 2000);
    expect([ada.client.connected, ada.client.you.ready]).toEqual([true, ready]);
  });

  test.each(["gather", "startAll"])("by a stall is known to both sides in about a second (%s)", (begin) => {
    const world = new World();
    const [ada, bo] = world[begin](THREE);
    const state = () => [ada.client.connection, bo.client.room.members[0].away];
    world.run(3000, () => expect(state()).toEqual(["good", undefined]));
    ada.stall(3000);
    world.run(1200);
    expect(state()).toEqual(["stalled", "stalled"]);
    world.run(2200);
    expect(state()).toEqual(["good", undefined]);
  });

  test("by a reload during an outage ends with the player back in the match", () => {
    const world = new World();
    const [ada] = world.start();
    ada.cut(5000);
    ada.reload(500);
    world.run(7000);
    expect([ada.client.connection, ada.client.side, world.match.over]).toEqual(["good", 0, false]);
  });
});

test("a forfeit as a round ends is over only once, with every round", () => {
  const world = new World();
  const [ada, bo] = world.start({}, {}, { wins: 2 });
  topOut(ada);
  world.until(() => world.match.rounds.length === 2);
  const seen = new Set();
  ada.reload(0);
  ada.client.options.onChange = () => ada.client.matchOver && seen.add(ada.client.replay().rounds.length);
  bo.client.leave();
  world.run(1000);
  expect([...seen]).toEqual([2]);
  expect(ada.client.room.match).toMatchObject({ outcomes: [1], forfeiter: 1, result: { outcome: 0 } });
});

describe("one address", () => {
  test("holds a class of 32 that reloads every three seconds", () => {
    const world = new World();
    const members = times(32, (index) => world.raw({ address: "a" }).hello(index ? {} : { open: RULES }));
    for (let reloads = 0; reloads < 20; reloads++) {
      world.run(3000);
      for (const { key } of members)
        expect(world.raw({ address: "a" }).hello({ key }).refusal).toBeUndefined();
    }
  });

  test("is not refused for rooms that stand empty, and keeps only so many", () => {
    const world = new World();
    for (let rooms = 0; rooms < 100; rooms++) {
      const host = world.raw({ code: newCode(), address: "a" }).hello({ open: RULES });
      expect(host.refusal).toBeUndefined();
      host.peer.close();
    }
    expect(world.hub.rooms.size).toBe(64);
  });

  test("catches up with a match at its limit in small pieces, at its own pace", () => {
    const world = new World();
    const players = [world.raw().hello({ open: RULES }), world.raw().hello()];
    for (const player of players) player.send({ type: "ready", handling: {} });
    world.run(3000);
    for (let sent = 0; sent < 65_536; sent += 64) {
      world.run(30);
      const events = times(64, () => [world.roundTime, 8]);
      players[0].send({ type: "play", round: 0, epoch: 0, events, until: 0 });
      players[1].send(PING);
    }
    const watchers = ["a", "a", "a", "b"].map((address) => world.raw({ address }).hello({ watch: true }));
    const edges = ({ heard }) => heard.flatMap(({ games = [] }) => games.flatMap(edgesIn)).length;
    world.run(100);
    expect(edges(watchers[0]) + edges(watchers[1]) + edges(watchers[2])).toBeLessThanOrEqual(32 * 1024);
    world.run(400);
    expect(edges(watchers[3])).toBe(65_536);
    world.run(1000);
    expect(watchers.map(edges)).toEqual(Array(4).fill(65_536));
    expect(Math.max(...watchers[0].heard.map((message) => JSON.stringify(message).length))).toBeLessThan(
      8000,
    );
  });
});
