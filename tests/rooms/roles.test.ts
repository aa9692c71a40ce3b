// A role belongs to a key. It outlives a sleep, a reload and a restart, and nobody else can take it.

import { describe, expect, test } from "vitest";
import { newKey } from "../../src/rooms/codes.ts";
import { MAX_HELLO_BYTES } from "../../src/rooms/limits.ts";
import { Signer } from "../../src/rooms/signer.ts";
import { CODE, RULES, times, topOut, World } from "./world.ts";

const named = (...names) => names.map((name) => ({ name }));
const hostOf = ({ client: { room } }) => room.members.find(({ id }) => id === room.host)?.name;
const namesIn = ({ client }) => client.room.members.map(({ name }) => name).sort();
const heard = ({ client }) => client.announcements.splice(0);

/** A teacher who watches a locked room, from which she has removed Rude. Cy watches too. */
function lesson() {
  const world = new World();
  const people = world.gather([{ name: "Ms T", watch: true }, ...named("Bo", "Cy", "Rude")]);
  const [teacher, bo, cy, rude] = people;
  cy.client.setWatching(true);
  teacher.client.remove(rude.client.you.id);
  teacher.client.setLocked(true);
  world.run(1000);
  people.forEach(heard);
  return { world, teacher, bo, cy, rude };
}

function expectLesson({ world, teacher, bo, cy, rude }) {
  expect([hostOf(bo), namesIn(bo), bo.client.room.locked]).toEqual(["Ms T", ["Bo", "Cy", "Ms T"], true]);
  expect([teacher, bo, cy].map(({ client }) => client.isWatching)).toEqual([true, false, true]);
  expect([{ key: rude.key }, {}].map((more) => world.raw().hello(more).refusal)).toEqual([
    "removed",
    "locked",
  ]);
}

describe("roles in a locked room outlive", () => {
  test.each([
    ["a sleep", (player) => player.cut(17_000)],
    ["a page that was closed", (player) => player.reload(17_000)],
  ])("%s", (_, go) => {
    const scene = lesson();
    for (const player of [scene.teacher, scene.cy]) go(player);
    scene.world.run(16_000);
    expect(hostOf(scene.bo)).toBe("Bo");
    scene.world.run(4000);
    expectLesson(scene);
  });

  test.each(["teacher", "bo", "cy"])("a restart after which the %s is back first, by a reload", (first) => {
    const scene = lesson();
    scene.world.restartServer();
    for (const name of ["teacher", "bo", "cy"]) scene[name].reload(name === first ? 0 : 3000);
    scene.world.run(2000);
    expect([scene[first].client.connected, scene[first].client.isHost]).toEqual([true, first === "teacher"]);
    scene.world.run(3000);
    expectLesson(scene);
    expect(heard(scene.bo)).toEqual([{ what: "reopened" }]);
  });

  test("a restart after which the one who was removed is back first, with the charter from before", () => {
    const scene = lesson();
    scene.world.restartServer();
    for (const name of ["teacher", "bo", "cy"]) scene[name].reload(20_000);
    scene.rude.reload(0);
    scene.world.run(18_000);
    scene.rude.client.changeSetup({ wins: 9, rules: "league" });
    scene.world.run(4000);
    expectLesson(scene);
    expect([scene.rude.client.ending.reason, scene.bo.client.room.wins]).toEqual(["removed", 1]);
  });

  test("a restart after which a stranger opens a room with the code", () => {
    const scene = lesson();
    scene.world.restartServer();
    const stranger = scene.world.raw().hello({ open: RULES }).send({ type: "lock", locked: true });
    scene.world.run(2000);
    expect(stranger.refusal).toBe("locked");
    expectLesson(scene);
  });
});

test.each([
  ["has been changed", (charter) => charter.replace('"locked":true', '"locked":false')],
  ["another key has signed", (charter) => new Signer(newKey()).sign(charter.slice(192))],
  ["is cut short", (charter) => charter.slice(0, 100)],
])("a charter that %s opens no room", (_, spoil) => {
  const { world, bo } = lesson();
  world.restartServer();
  const { charter } = bo.client;
  expect(world.raw().hello({ key: bo.key, charter: spoil(charter) }).refusal).toBe("unknown");
  expect(world.raw().hello({ key: bo.key, charter }).refusal).toBeUndefined();
});

test("a charter that a browser has stored opens its room", () => {
  const charter =
    '726c12fd387e7d2529f5d853c5efc9f6f94c4aa8a7ed5f5d013c4e095eb10148b5baca8ea2e86803ba0689ac77dd82ccc5b43893b8b4548659d62b5d2ed3a92ecdb50af768e48995b01e8ddc774a78b1830772d3186125dc349950c0b66e3c05{"edition":[1,4],"setup":{"wins":3,"rules":"league"},"locked":true,"people":[["B0MBTX284A1Q851Z",0,"plays",""],["Q0CEYE77JHTYNBCE",1,"watches",""]],"creator":0,"hosts":[0]}';
  const room = new World()
    .raw()
    .hello({ key: "B".repeat(26), charter })
    .last("room");
  expect(room).toMatchObject({
    you: 1,
    host: 0,
    locked: true,
    wins: 3,
    members: [{ spectator: "watching" }],
  });
});

test("a room whose code was made up is brought back by its host", () => {
  const world = new World();
  const [ada, bo] = world.gather([{ key: newKey(), latency: 300 }, {}], { wins: 3 });
  world.restartServer();
  world.run(6000);
  expect([ada.client.isHost, bo.client.room.wins, bo.client.room.members.length]).toEqual([true, 3, 2]);
});

test("a client that does not ask for roles is sent none", () => {
  const raw = new World().raw().hello({ open: RULES });
  expect(raw.heard.map(({ type }) => type)).toEqual(["room"]);
});

describe("the creator", () => {
  test("cannot be removed or locked out by a stand-in, and is host again even after Leave", () => {
    const world = new World();
    const [ada, bo] = world.gather(named("Ada", "Bo"));
    for (const go of [() => ada.reload(17_000), () => [ada.client.leave(), ada.reload(17_000)]]) {
      go();
      world.run(16_000);
      expect([bo.client.isHost, bo.client.keepers]).toEqual([true, [0]]);
      bo.client.remove(0);
      bo.client.setLocked(true);
      world.run(2000);
      expect([ada.client.isHost, bo.client.isHost]).toEqual([true, false]);
    }
  });

  test("gets into a room that has filled up", () => {
    const world = new World();
    const [ada] = world.gather([{}]);
    times(63, () => world.raw().hello());
    ada.client.leave();
    world.run(200);
    expect(times(2, () => world.raw().hello().refusal)).toEqual([undefined, "full"]);
    ada.reload(0);
    world.run(1000);
    expect(ada.client.isHost).toBe(true);
  });

  test("who has left is followed by a host whose role outlives a sleep too", () => {
    const world = new World();
    const [ada, bo, cy] = world.gather(named("Ada", "Bo", "Cy"));
    ada.client.leave();
    world.run(200);
    bo.cut(17_000);
    world.run(16_000);
    cy.client.remove(1);
    world.run(4000);
    expect(heard(cy).concat(heard(bo))).toEqual([
      { what: "host", isYou: false, name: "Bo" },
      { what: "host", isYou: true, name: "Bo" },
    ]);
  });
});

test("a key that is offered only if its member is away takes no seat from them", () => {
  const world = new World();
  const first = world.raw().hello({ open: RULES });
  const second = () => world.raw().hello({ key: first.key, ifAway: true });
  expect([second().refusal, first.closed]).toEqual(["here", false]);
  first.peer.close();
  expect(second().last("room").you).toBe(0);
});

test("a room remembers only so many, and its largest charter fits in a greeting", () => {
  const world = new World();
  const [ada] = world.gather([{}]);
  const { room } = world.hub.rooms.get(CODE);
  const host = world.raw().hello({ key: ada.key, charter: null });
  for (let count = 0; count < 230; count++) {
    const guest = world.raw().hello({ name: '"'.repeat(20) });
    if (count % 2) guest.send({ type: "leave" });
    else host.send({ type: "remove", id: guest.last("room").you });
  }
  world.run(2000);
  expect(room.roster.roles.terms.people).toHaveLength(96 + 64);
  const { charter, removed } = host.last("roles");
  expect(removed).toHaveLength(64);
  expect(Buffer.byteLength(JSON.stringify(charter))).toBeLessThan(MAX_HELLO_BYTES - 2048);
  world.restartServer();
  expect(world.raw().hello({ key: ada.key, charter }).last("roles").removed).toHaveLength(64);
  expect(world.raw().hello({ charter: "x".repeat(MAX_HELLO_BYTES) }).refusal).toBe("size");
});

describe("one who is removed", () => {
  test("can be let back by the host alone, into a locked room and after a restart", () => {
    const { world, teacher, bo, rude } = lesson();
    world.restartServer();
    world.run(3000);
    const [{ id, name }] = teacher.client.removed;
    for (const [{ client }, connected] of [
      [bo, false],
      [teacher, true],
    ]) {
      client.readmit(id);
      rude.reload(200);
      world.run(1000);
      expect([name, rude.client.connected]).toEqual(["Rude", connected]);
    }
  });

  test.each([
    ["while playing", () => {}],
    ["after leaving", (rude) => rude.client.leave()],
  ])("%s takes their name out of the match, its replay and what others missed", (_, first) => {
    const world = new World();
    const [ada, bo, rude] = world.startAll(named("Ada", "Bo", "Rude"));
    bo.cut(2000);
    first(rude);
    world.run(200);
    ada.client.remove(2);
    world.run(4000);
    topOut(bo);
    world.until(() => bo.client.matchOver);
    expect(bo.client.replay().names).toEqual(["Ada", "Bo", "#removed:3"]);
    expect(bo.client.missed.happenings).not.toEqual([]);
    expect(JSON.stringify([bo.client.room, bo.client.missed])).not.toContain("Rude");
  });

  test("and let back during a match plays its next round", () => {
    const world = new World();
    const [ada, bo, cy] = world.startAll(named("Ada", "Bo", "Cy"), { wins: 2 });
    ada.client.remove(2);
    ada.client.readmit(2);
    cy.reload(500);
    world.run(1000);
    topOut(bo);
    world.until(() => cy.client.rounds.length === 2);
    expect([cy.client.round.entrants, cy.client.room.match.names[2]]).toEqual([[0, 1, 2], "Cy"]);
  });
});

test("one who arrives during a duel watches until they choose to play", () => {
  const world = new World();
  const [, bo] = world.start({}, {}, { wins: 3 });
  const late = world.add();
  const nextEntrants = () => {
    const { length } = world.match.rounds;
    world.until(() => world.roundTime > 500);
    topOut(bo);
    world.until(() => late.client.rounds.length > length);
    return late.client.round.entrants;
  };
  expect(nextEntrants()).toEqual([0, 1]);
  late.client.setReady({});
  expect(nextEntrants()).toEqual([0, 1, 2]);
});

describe("everyone is told", () => {
  test("of the rules and the lock, but for the host who changed them", () => {
    const world = new World();
    const [ada, bo, cy] = world.gather(named("Ada", "Bo", "Cy"));
    cy.reload(2000);
    ada.client.changeSetup({ wins: 3, rules: "league" });
    ada.client.setLocked(true);
    world.run(3000);
    const changes = [
      { what: "setup", setup: { wins: 3, rules: "league" } },
      { what: "lock", locked: true },
    ];
    expect([ada, bo, cy].map(heard)).toEqual([[], changes, changes]);
  });

  test("of a seat that they waited for", () => {
    const world = new World();
    const players = times(32, (index) => world.raw().hello(index ? {} : { open: RULES }));
    const late = world.add();
    world.run(600);
    players[1].send({ type: "leave" });
    world.run(1200);
    expect(heard(late)).toEqual([{ what: "seat", waiting: false }]);
  });

  test("of a name that sets them apart from another", () => {
    const world = new World();
    const long = "Bartholomew Cubbin🤖";
    const people = world.gather(named("Sam", "sam\u200b", "Ｓａｍ", long, long));
    people[0].reload(100);
    world.run(1000);
    expect(people.map(({ client }) => client.you.name)).toEqual([
      "Sam",
      "sam\u200b 2",
      "Ｓａｍ 3",
      long,
      "Bartholomew Cubbin 2",
    ]);
    expect([heard(people[0]), heard(people[2])]).toEqual([[], [{ what: "name", name: "Ｓａｍ 3" }]]);
  });
});

describe("a tap", () => {
  test.each([false, true])("is kept through a break in the connection (unnoticed: %s)", (silently) => {
    const world = new World();
    const [, bo, cy] = world.gather(named("Ada", "Bo", "Cy"));
    for (const player of [bo, cy]) player.cut(2000, { silently });
    bo.client.setReady({});
    cy.client.setWatching(true);
    world.run(8000);
    expect([bo.client.you.ready, cy.client.you.spectator]).toEqual([true, "watching"]);
  });

  test("on Ready shows at once, but is not carried over to other rules", () => {
    const world = new World();
    const [ada, bo] = world.gather(named("Ada", "Bo"));
    bo.cut(2000);
    bo.client.setReady({});
    expect(bo.client.isReady).toBe(true);
    ada.client.changeSetup({ wins: 3, rules: "league" });
    world.run(5000);
    expect([bo.client.connected, bo.client.isReady]).toEqual([true, false]);
  });
});

test("the finished rounds of a match outlive a restart, as a replay", () => {
  const world = new World();
  const [ada, bo] = world.start({}, {}, { wins: 3 });
  topOut(bo);
  world.until(() => world.match.rounds.length === 2 && world.roundTime > 0);
  world.restartServer();
  world.run(3000);
  expect(ada.client.cutShort.replay.rounds.map((round) => round[1].result.status)).toEqual(["lost"]);
});

test("the one who stays ranks first, though a quitter had more wins", () => {
  const world = new World();
  const [ada, bo, cy] = world.startAll(named("Ada", "Bo", "Cy"), { wins: 3 });
  for (const player of [bo, cy]) topOut(player);
  world.until(() => world.match.rounds.length === 2);
  for (const { client } of [bo, ada]) client.leave();
  world.until(() => cy.client.matchOver);
  expect(cy.client.table().map(({ player, rank }) => [player, rank])).toEqual([
    [2, 1],
    [0, 2],
    [1, 3],
  ]);
});
