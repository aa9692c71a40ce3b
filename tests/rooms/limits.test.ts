import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newCode, newKey } from "../../src/rooms/codes.ts";
import { edgesIn, VERSION } from "../../src/rooms/protocol.ts";
import { expectAgreement } from "./agreement.ts";
import { CODE, RULES, times, World } from "./world.ts";

const PING = { type: "ping", sent: 0 };
const open = (world, address = undefined) => world.raw({ code: newCode(), address }).hello({ open: RULES });

function rawMatch(world) {
  const players = [world.raw().hello({ open: RULES }), world.raw().hello()];
  for (const player of players) player.send({ type: "ready", handling: {} });
  world.run(3000);
  return players;
}

test("large rooms write to their members ten times a second, each on a beat of its own", () => {
  const world = new World();
  const rooms = times(2, () => {
    world.run(30);
    const code = newCode();
    const members = times(3, (index) => world.raw({ code }).hello(index === 0 ? { open: RULES } : {}));
    for (const member of members) member.send({ type: "ready", handling: {} });
    return { heard: members[0].heard, writtenAt: [] };
  });
  world.run(4500);
  for (const { heard } of rooms) heard.length = 0;
  world.run(300, () => {
    for (const { heard, writtenAt } of rooms)
      if (heard.splice(0).some(({ type }) => type === "update")) writtenAt.push(world.now % 100);
  });
  expect(rooms.map(({ writtenAt }) => writtenAt)).toEqual([
    [30, 30, 30],
    [60, 60, 60],
  ]);
});

describe("a message", () => {
  test("may have 2048 bytes, and no more", () => {
    const player = open(new World());
    expect(player.send(JSON.stringify(PING).padEnd(2048)).refusal).toBeUndefined();
    expect(player.send(JSON.stringify(PING).padEnd(2049)).last("refused").message).toContain("2048 bytes");
    expect(player.closed).toBe(true);
  });

  test("may come 40 times a second for ever, or 240 times at once", () => {
    const world = new World();
    const player = open(world);
    for (let step = 0; step < 600; step++) {
      world.run(100);
      times(4, () => player.send(PING));
    }
    world.run(100);
    times(240, () => player.send(PING));
    expect(player.refusal).toBeUndefined();
    expect(player.send(PING).refusal).toBe("rate");
  });

  test.each([
    ["not JSON", "{", "not JSON"],
    ["not an object", "null", "Object"],
    ["nested deep", `${"[".repeat(1000)}${"]".repeat(1000)}`, "type"],
    ["of no known type", { type: "constructor" }, "type"],
    ["a second hello", { type: "hello", version: VERSION, key: newKey(), name: "" }, "only once"],
    ["a long name", { type: "name", name: "x".repeat(21) }, "name"],
    ["handling that the engine would refuse", { type: "ready", handling: { das: -1 } }, "handling.das"],
    ["a time with a fraction", { type: "play", round: 0, epoch: 0, events: [], until: 0.5 }, "until"],
    ["65 events", { type: "play", round: 0, epoch: 0, events: times(65, () => [0, 0]), until: 0 }, "events"],
  ])("that is %s is refused with its cause", (_, message, cause) => {
    expect(open(new World()).send(message).last("refused")).toMatchObject({
      reason: "malformed",
      message: expect.stringContaining(cause),
    });
  });

  test("of any shape at all never throws, in a match or out of one", () => {
    const number = fc.oneof(fc.nat(40), fc.nat(5000), fc.integer(), fc.double());
    const event = fc.oneof(fc.tuple(number, number), fc.tuple(number, fc.constant("attack"), number));
    const message = fc.oneof(
      fc.record({
        type: fc.constant("play"),
        round: fc.nat(1),
        epoch: fc.nat(2),
        events: fc.array(event, { maxLength: 2 }),
        until: number,
      }),
      fc.record({
        type: fc.constant("ready"),
        handling: fc.dictionary(fc.constantFrom("das", "arr", "dcd", "softDrop"), number),
      }),
      fc.record({ type: fc.constantFrom("leave", "dismiss", "start") }),
      fc.record({ type: fc.constant("watch"), watch: fc.boolean() }),
      fc.record({ type: fc.constant("remove"), id: number }),
      fc.record({ type: fc.constant("aim"), aim: fc.constant("weakest") }),
      fc.jsonValue(),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(1), message)), (messages) => {
        const world = new World();
        const players = rawMatch(world);
        for (const [side, sent] of messages) {
          if (players[side].closed) players[side] = world.raw().hello({ key: players[side].key });
          players[side].send(JSON.stringify(sent));
          world.run(100);
        }
        world.hub.shutdown();
        expect(world.liveGames).toBe(0);
      }),
    );
  });
});

describe("a greeting", () => {
  test.each([{ version: "0.9" }, { version: 2, key: undefined, novelty: true }])(
    "from %j is told to reload",
    (other) => {
      expect(new World().raw().hello(other).last("refused").message).toContain("Reload");
    },
  );

  test("must come first, and within 6 seconds", () => {
    const world = new World();
    expect(world.raw().send(PING).refusal).toBe("malformed");
    const mute = world.raw();
    world.run(5990);
    expect(mute.refusal).toBeUndefined();
    world.run(510);
    expect(mute.refusal).toBe("silent");
  });

  test("needs a code, and a room that has it", () => {
    const world = new World();
    expect(world.raw({ code: "" }).refusal).toBe("code");
    expect(world.raw().hello().refusal).toBe("unknown");
  });
});

test("a client tells its player to reload when it cannot read the server", () => {
  const world = new World();
  const [ada] = world.start();
  ada.connections[0].listener.received('{"type":"novelty"}');
  expect(ada.client.ending.message).toContain("Reload");
});

describe("a server holds", () => {
  test("only so many rooms, and frees one when its players leave", () => {
    const world = new World({ maxRooms: 3 });
    const hosts = times(4, () => open(world));
    expect(hosts.map(({ refusal }) => refusal)).toEqual([undefined, undefined, undefined, "rooms"]);
    hosts[0].send({ type: "leave" });
    world.run(100);
    expect(open(world).refusal).toBeUndefined();
  });

  test("three connections for each room it may have", () => {
    const world = new World({ maxRooms: 60 });
    expect(times(181, () => world.raw().refusal)).toEqual([...Array(180), "connections"]);
  });

  test("32 rooms for one address", () => {
    const world = new World();
    expect(times(33, () => open(world, "a").refusal)).toEqual([...Array(32), "addressRooms"]);
    expect(open(world, "b").refusal).toBeUndefined();
  });

  test("160 connections for one address", () => {
    const world = new World();
    expect(times(161, () => world.raw({ address: "a" }).refusal)).toEqual([
      ...Array(160),
      "addressConnections",
    ]);
    expect(world.raw({ address: "b" }).refusal).toBeUndefined();
  });
});

test("an address may guess 200 codes at once, then 5 a second", () => {
  const world = new World();
  const guesses = () => times(300, () => world.raw({ code: newCode(), address: "a" }).hello().refusal);
  expect(guesses().filter((reason) => reason !== "arrivals")).toHaveLength(200);
  world.run(1000);
  expect(guesses().filter((reason) => reason !== "arrivals")).toHaveLength(5);
});

test("a seat may be entered 10 times at once", () => {
  const world = new World();
  const key = newKey();
  const seated = times(11, () => world.raw().hello({ key, open: RULES }).last("room") !== undefined);
  expect(seated).toEqual([...Array(10).fill(true), false]);
});

test("a player who sends more than 65,536 edges in a match forfeits it", () => {
  const world = new World();
  const [ada, bo] = rawMatch(world);
  for (let sent = 0; sent <= 65_536; sent += 64) {
    expect(ada.refusal).toBeUndefined();
    world.run(30);
    const time = world.roundTime;
    ada.send({ type: "play", round: 0, epoch: 0, events: times(64, () => [time, 8]), until: time });
    bo.send(PING);
  }
  world.run(100);
  expect(ada.refusal).toBe("edges");
  expect(world.referee.sides[0].recorded.edges.length).toBe(65_536);
  expect(bo.last("room").match.result).toEqual({ outcome: 1, forfeit: true });
});

describe("a reader that falls 16 KiB behind", () => {
  function behindFor(ms) {
    const world = new World();
    const ada = world.add({ open: RULES, pace: 300 });
    world.until(() => ada.client.connected);
    const slow = world.raw().hello().send({ type: "ready", handling: {} });
    ada.client.setReady({});
    world.run(4000);
    slow.link.bufferedAmount = 16_384;
    const before = slow.heard.length;
    world.run(ms, () => world.now % 100 === 0 && slow.send(PING));
    return { world, slow, sentMeanwhile: slow.heard.slice(before) };
  }

  test("is sent nothing more, and misses nothing once it has caught up", () => {
    const { world, slow, sentMeanwhile } = behindFor(5000);
    expect(sentMeanwhile).toEqual([]);
    slow.link.bufferedAmount = 0;
    world.run(10);
    world.hub.rooms.get(CODE).room.tick();
    const edges = slow.heard.flatMap(({ games = [] }) =>
      games.filter(([side]) => side === 0).flatMap(edgesIn),
    );
    expect(edges).toHaveLength(world.referee.sides[0].recorded.edges.length);
  });

  test("is dropped after 6 seconds", () => {
    expect(behindFor(6100).sentMeanwhile).toMatchObject([{ reason: "slow", retry: true }]);
  });
});

test("nobody else notices a client that is past every limit", async () => {
  const replays = [];
  for (const abused of [false, true]) {
    const world = new World({ maxRooms: 4 });
    const players = world.start({ latency: 50, pace: 300 }, { latency: 50, pace: 400 });
    const refusals = new Set();
    world.until(
      () => world.match.over,
      () => {
        if (!abused || world.now % 5000 !== 0) return;
        const floods = [
          open(world),
          world.raw().hello({ open: RULES }),
          world.raw().send("x".repeat(16_000)),
        ];
        times(300, () => floods[0].send(PING));
        for (const { refusal } of [...floods, ...times(170, () => world.raw())]) refusals.add(refusal);
      },
    );
    await expectAgreement(world, players);
    if (abused)
      expect([...refusals]).toEqual(expect.arrayContaining(["rate", "taken", "size", "connections"]));
    replays.push(players[0].client.replay().rounds);
  }
  expect(replays[1]).toEqual(replays[0]);
});

test("an idle room closes after 15 minutes, tells its players and leaves nothing behind", () => {
  const world = new World();
  const ada = world.add({ open: RULES });
  open(world, "a");
  world.run(15 * 60_000 - 1000);
  expect(ada.client.connected).toBe(true);
  world.run(2000);
  expect(ada.client.ending.reason).toBe("expired");
  const { rooms, peers, addresses } = world.hub;
  expect([rooms.size, peers.size, addresses.size]).toEqual([0, 0, 0]);
});

test("a shutdown tells the players, and those who come after it", () => {
  const world = new World();
  const players = world.start();
  world.hub.shutdown();
  world.run(100);
  expect(players.map(({ client }) => client.setback.message)).toEqual(
    Array(2).fill("The server has shut down."),
  );
  expect([world.raw().refusal, world.liveGames]).toEqual(["shutdown", 0]);
});
