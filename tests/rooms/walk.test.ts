// A random walk through all that can happen to a room's members. WALKS=1000 runs more of them.

import { expect, test } from "vitest";
import { memberName } from "../../src/play/names.ts";
import { summaryOf } from "../../src/replay/summary.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { times, topOut, World } from "./world.ts";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const seeds = times(Number(process.env.WALKS ?? 6), (index) => FIRST_SEED + index);
const STEPS = 50;

function expectTableAgrees({ client }) {
  if (!client.matchOver) return 0;
  const { result, names } = client.room.match;
  const first = client
    .table()
    .filter(({ rank }) => rank === 1)
    .map(({ player }) => player);
  if (result.outcome === "draw") {
    expect(first.length).toBeGreaterThan(1);
  } else {
    expect(first).toEqual([result.outcome]);
    expect(summaryInWords(summaryOf(client.replay())).headline).toContain(
      `${memberName(names[result.outcome])} won`,
    );
  }
  return 1;
}

test.each(seeds)(
  "the creator is never shut out, roles last, and tables agree with winners (seed %i)",
  (seed) => {
    const world = new World({ seed });
    const pick = (list) => list[world.between(0, list.length - 1)];
    const someone = () => ({
      name: pick(["Sam", "Bo", ""]),
      latency: world.between(0, 150),
      drawsRarely: true,
    });
    const people = world.gather(times(4, someone), { wins: world.between(1, 2) });
    const [creator] = people;
    const here = () => people.filter(({ client }) => client.connected);
    const host = () => here().find(({ client }) => client.isHost)?.client;
    let tables = 0;

    function pass(ms) {
      world.run(ms);
      expect([undefined, "left"]).toContain(creator.client.ending?.reason);
      for (const person of people) tables += expectTableAgrees(person);
      const names = host()?.room.members.map(({ name }) => name) ?? [];
      expect(new Set(names).size).toBe(names.length);
    }

    /** Everybody opens the link again: those who have been in the room first, in any order. */
    function gather() {
      for (const person of people) {
        person.path.downUntil = 0;
        person.reload(person.client.charter ? world.between(0, 1000) : 2000);
      }
      pass(3000);
      // One who was turned away by an old charter, before the newest came, chooses Try again.
      for (const person of people) if (person.client.ending) person.reload(0);
      pass(2000);
      expect(here().filter(({ client }) => client.isHost)).toEqual([creator]);
      const { locked, wins } = creator.client.room;
      return { locked, wins, roles: people.map(({ client }) => client.ending?.reason ?? client.isWatching) };
    }

    function play() {
      for (const { client } of here()) client.setReady({});
      pass(700);
      host()?.start();
      pass(3500);
    }

    const steps = [
      () => pick(people).cut(pick([2000, 17_000]), { silently: world.random() < 0.3 }),
      () => pick(people).reload(pick([0, 17_000])),
      // A look at a replay, and the return from one.
      () => pick(people).client.setHidden(true),
      () => people.map(({ client }) => client.setHidden(false)),
      () => pick(people).client.setWatching(world.random() < 0.4),
      () => pick(people).client.leave(),
      () => people.find(({ client }) => client.ending)?.reload(0),
      () => people.length < 7 && people.push(world.add(someone())),
      () => host()?.remove(pick(host().room.members).id),
      () => host()?.readmit(host().removed[0]?.id ?? 0),
      () => host()?.setLocked(world.random() < 0.6),
      () => host()?.changeSetup({ wins: world.between(1, 2), rules: "standard" }),
      () => pick(people).client.dismiss(),
      () => world.restartServer(),
      play,
      play,
      () => here().slice(1).forEach(topOut),
      () => topOut(pick(people)),
    ];
    for (let step = 0; step < STEPS; step++) {
      pick(steps)();
      pass(pick([100, 1000, 1000, 3000, 16_000]));
    }

    const before = gather();
    world.restartServer();
    expect(gather()).toEqual(before);

    // However the walk went, a match can be played to its table.
    for (const { id } of creator.client.removed) creator.client.readmit(id);
    pass(500);
    gather();
    for (const { client } of here()) client.setWatching(false);
    tables = 0;
    play();
    world.until(
      () => creator.client.matchOver,
      () => world.now % 500 === 0 && here().slice(1).forEach(topOut),
    );
    pass(500);
    expect(tables).toBeGreaterThan(0);
    for (const { client } of people) client.dispose();
  },
);
