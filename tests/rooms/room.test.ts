import { describe, expect, test } from "vitest";
import { Button } from "#spec/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { formatCode, newCode, parseCode } from "../../src/rooms/codes.ts";
import { expectAgreement } from "./agreement.ts";
import { RULES, topOut, World } from "./world.ts";

describe("a match", () => {
  test("starts only once both are ready, with the room's rules and each player's handling", () => {
    const world = new World();
    const ada = world.add({ open: { wins: 2, rules: { kicks: "srs+", spins: "all" } } });
    const bo = world.add();
    world.run(200);
    ada.client.setReady({ das: 90, softDrop: Infinity });
    ada.client.setReady(undefined);
    bo.client.setReady({ arr: 0 });
    world.run(200);
    expect(world.match).toBeUndefined();
    ada.client.setReady({ das: 90, softDrop: Infinity });
    world.run(200);
    const [first, second] = bo.client.round.sides.map(({ options }) => options);
    const rules = { kicks: "srs+", spins: "all" };
    expect(first).toMatchObject({ rules, handling: { das: 90, softDrop: Infinity } });
    expect(second).toMatchObject({ rules, handling: { arr: 0 }, seed: first.seed });
  });

  test("goes to the first with enough wins, and a rematch starts from nothing", async () => {
    const world = new World();
    const players = world.start({}, {}, { wins: 2 });
    for (const [round, loser] of [0, 1, 0].entries()) {
      world.until(() => world.match.rounds.length > round && world.roundTime > 100);
      topOut(players[loser]);
    }
    await expectAgreement(world, players);
    expect(world.match.view).toMatchObject({ outcomes: [1, 0, 1], result: { outcome: 1, forfeit: false } });
    for (const { client } of players) client.setReady({});
    world.run(200);
    expect(players[0].client.room.match).toMatchObject({ outcomes: [], result: null });
    expect(players[0].client.rounds).toHaveLength(1);
  });

  test("counts two losses in one millisecond as a draw, and ends after 32 rounds", () => {
    const world = new World();
    const [ada, bo] = [world.raw().hello({ open: RULES }), world.raw().hello()];
    const events = Array.from({ length: 40 }, (_, index) => [
      0,
      (index % 2) * Edge.Release + Button.HardDrop,
    ]);
    for (const player of [ada, bo]) player.send({ type: "ready", handling: {} });
    while (!world.match.over) {
      world.run(1000);
      for (const player of [ada, bo])
        player.send({ type: "play", round: player.last("round").round, epoch: 0, events, until: 0 });
    }
    expect(world.match.view.outcomes).toEqual(Array(32).fill("draw"));
    expect(world.match.view.result).toEqual({ outcome: "draw", forfeit: false });
  });

  test("is whole for a player who reloads in a later round", async () => {
    const world = new World();
    const players = world.start({}, { pace: 500 }, { wins: 2 });
    world.run(3000);
    topOut(players[0]);
    world.until(() => world.match.rounds.length === 2 && world.roundTime > 2000);
    players[0].reload(1000);
    world.run(2000);
    topOut(players[0]);
    await expectAgreement(world, players);
    expect(players[0].client.replay().rounds).toHaveLength(2);
  });
});

describe("a room's rules", () => {
  test("and each player's fallFirst hold on the server, on both clients and in the replay", async () => {
    const world = new World();
    const rules = { preset: "league", garbageCap: 3 };
    const players = world.start({ pace: 300, handling: { fallFirst: true } }, { pace: 700 }, { rules });
    expect(world.referee.sides[1].recorded.game.state.rules()).toMatchObject(rules);
    expect(world.referee.sides[0].recorded.options.handling).toEqual({ fallFirst: true });
    expect(await expectAgreement(world, players)).toBeGreaterThan(0);
  });

  test.each([
    [{ open: { wins: 1, rules: { garbageCap: 0 } } }, "rules.garbageCap"],
    [{ open: { wins: 1, rules: "marathon" } }, "league"],
    [{ open: { wins: 1, rules: null } }, "rules"],
    [{ open: { wins: 1, rules: { kicks: "ars" } } }, "rules.kicks"],
  ])("are refused by name in %j", (hello, name) => {
    expect(new World().raw().hello(hello).last("refused")).toMatchObject({
      reason: "malformed",
      message: expect.stringContaining(name),
    });
  });
});

test("a page of protocol 1.1 is told to reload", () => {
  const old = new World().raw().hello({ version: "1.1", open: { wins: 1, kicks: "srs", spins: "corner" } });
  expect(old.heard).toEqual([
    { type: "refused", reason: "version", message: expect.stringContaining("Reload"), retry: false },
  ]);
});

describe("a player who drops", () => {
  test("may come back within 15 seconds", () => {
    const world = new World();
    const [ada, bo] = world.start();
    ada.reload(14_800);
    world.run(1000);
    expect(bo.client.room.members[0].awayUntil).toBeCloseTo(world.now + 14_000, -2);
    world.run(20_000);
    expect([bo.client.room.members[0].away, bo.client.room.match.result]).toEqual([undefined, null]);
  });

  test("then forfeits, and is told so on coming back", async () => {
    const world = new World();
    const players = world.start();
    players[0].reload(15_200);
    await expectAgreement(world, players);
    expect(players[0].client.room.match.result).toEqual({ outcome: 1, forfeit: true });
    expect(players[1].client.replay().forfeit).toBe(0);
  });

  test("without a word is noticed within 6 seconds", () => {
    const world = new World();
    const [ada, bo] = world.start();
    ada.cut(60_000, { silently: true });
    world.run(6200);
    expect(bo.client.room.members[0].away).toBe("dropped");
  });

  test("stops trying after about a minute, and says so", () => {
    const world = new World();
    const [ada] = world.start();
    ada.cut(Infinity);
    world.run(45_000);
    expect(ada.client.ending).toBeUndefined();
    world.run(30_000);
    expect(ada.client.ending.reason).toBe("lost");
  });

  test("on purpose forfeits at once and frees the seat", () => {
    const world = new World();
    const [ada, bo] = world.start();
    ada.client.leave();
    world.run(100);
    expect(bo.client.room).toMatchObject({
      members: [{ name: "Bo" }],
      match: { result: { outcome: 1, forfeit: true } },
    });
    expect(world.raw().hello().last("room")).toMatchObject({ you: 2, match: null });
  });
});

describe("a seat", () => {
  test("cannot be taken with the code alone, however long its player is away", () => {
    const world = new World();
    const [ada] = world.start();
    ada.cut(Infinity);
    for (const wait of [1000, 60_000]) {
      world.run(wait);
      const { you, members } = world.raw().hello().last("room");
      expect([you === 0, members[0].name]).toEqual([false, "Ada"]);
      expect(world.raw().hello({ open: RULES }).refusal).toBe("taken");
    }
  });

  test("has a key that nobody else is sent", () => {
    const world = new World();
    const [ada, bo] = [world.raw().hello({ open: RULES }), world.raw().hello()];
    for (const player of [ada, bo]) player.send({ type: "ready", handling: {} });
    world.run(4000);
    expect(JSON.stringify(bo.heard)).toContain('"update"');
    expect(JSON.stringify(bo.heard)).not.toContain(ada.key);
  });

  test("can be freed by the other player, but only after the 15 seconds", () => {
    const world = new World();
    const [ada, bo] = world.start();
    ada.cut(Infinity);
    for (const [wait, freed] of [
      [14_000, false],
      [1100, true],
    ]) {
      world.run(wait);
      bo.client.dismiss();
      world.run(50);
      expect(bo.client.room.members.length === 1).toBe(freed);
    }
  });

  test("goes with its key to a new connection, and the old one is told", () => {
    const world = new World();
    const old = world.raw().hello({ open: RULES });
    expect(world.raw().hello({ key: old.key, open: RULES }).last("room").members[0].away).toBeUndefined();
    expect(old.refusal).toBe("replaced");
  });

  test("goes to another tab's spare key only while it is empty of its player", () => {
    const world = new World();
    const first = world.raw().hello({ open: RULES });
    expect(world.raw().hello({ spare: first.key }).refusal).toBe("here");
    first.peer.close();
    expect(world.raw().hello({ spare: first.key }).last("room").you).toBe(0);
  });
});

test("a room waits for a host who has gone to send its link", () => {
  const world = new World();
  const host = world.raw().hello({ open: RULES, name: "Ada" });
  host.peer.close();
  world.run(5 * 60_000);
  expect(world.raw().hello().last("room").members[0].name).toBe("Ada");
});

test.each([
  ["<b>Ada</b>", "<b>Ada</b>"],
  ["  Ada\n\u0007\u202e ", "Ada"],
  ["Åsa 👩‍🚀", "Åsa 👩‍🚀"],
  [" ", "Player 1"],
  ["\u200b", "Player 1"],
  ["\u3164\u2800 \ufe0f", "Player 1"],
])("the name %j is passed on as %j", (name, shown) => {
  expect(new World().raw().hello({ open: RULES, name }).last("room").members[0].name).toBe(shown);
});

describe("a code", () => {
  test("has ten characters, each any of 32", () => {
    const codes = Array.from({ length: 2000 }, newCode);
    for (let place = 0; place < 10; place++) expect(new Set(codes.map((code) => code[place])).size).toBe(32);
    expect(codes.map((code) => parseCode(formatCode(code)))).toEqual(codes);
  });

  test.each(["ab0c1-de2f3", " ABOCI DE2F3\r\n", "\ufeffABoCl–DE2F3", "ＡＢ０Ｃ１ＤＥ２Ｆ３"])(
    "is read from %j",
    (typed) => {
      expect(parseCode(typed)).toBe("AB0C1DE2F3");
    },
  );

  test.each(["", "AB0C1DE2F", "AB0C1DE2F34", "AB0C1DE2FU"])("is not %j", (typed) => {
    expect(parseCode(typed)).toBeUndefined();
  });
});
