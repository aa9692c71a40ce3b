// Matches of 3 to 32 on a bad network. CLASS_MATCHES=300 runs the whole set.

import { expect, test } from "vitest";
import { AIMS } from "../../src/play/targets.ts";
import { expectGroupAgreement } from "./agreement.ts";
import { times, World } from "./world.ts";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const seeds = times(Number(process.env.CLASS_MATCHES ?? 5), (index) => FIRST_SEED + index);
/** Any 30 seeds in a row have every size, and the first has the largest. */
const sizeOf = (seed) => 32 - (((seed - 1) * 7) % 30);

function someone(world) {
  const worst = world.between(20, 400);
  const jitter = world.between(0, worst - 20);
  return {
    latency: worst - jitter,
    jitter,
    pace: world.between(250, 700),
    address: "school",
    drawsRarely: true,
  };
}

/** Rewrites a player's reports on their way out. */
function makeLiar(world, { client }) {
  const lies = [
    (report) => ({ ...report, events: report.events.filter(([, edge]) => edge !== "attack") }),
    (report) => ({ ...report, until: report.until + 60_000 }),
    (report) => ({
      ...report,
      events: report.events.map(([time, ...rest]) => [Math.max(time - 1500, 0), ...rest]),
    }),
    (report) => ({ ...report, events: [[report.until, "attack", 999]] }),
  ];
  const lie = lies[world.between(0, lies.length - 1)];
  const send = client.channel.send.bind(client.channel);
  client.channel.send = (message) =>
    send(message.type === "play" && world.random() < 0.1 ? lie(message) : message);
}

test.each(seeds)(
  "every client, the server and the replay agree (seed %i)",
  async (seed) => {
    const world = new World({ seed });
    const size = sizeOf(seed);
    const late = size > 3 ? world.between(0, 2) : 0;
    const first = Math.max(size - late, 3);
    const members = world.startAll(
      times(first, () => someone(world)),
      { wins: size > 8 ? 1 : 2, rules: seed % 2 ? "standard" : "league" },
    );
    const liars = members.slice(0, Math.ceil(size / 8));
    for (const liar of liars) makeLiar(world, liar);
    const arrivals = times(size - first + 1, (index) => ({
      at: world.now + world.between(0, 15_000),
      watch: !index,
    }));
    const troubles = [
      (player) => player.stall(world.between(100, 7000)),
      (player) => player.stall(world.between(500, 3000), ["up"]),
      (player) => player.cut(world.between(0, 6000)),
      (player) => player.cut(world.between(0, 3000), { silently: true }),
      (player) => player.cut(world.between(14_000, 20_000)),
      (player) => player.reload(world.between(0, 4000)),
      (player) =>
        world.random() < 0.3 &&
        members.length > 2 &&
        members.splice(members.indexOf(player), 1)[0].client.leave(),
    ];
    world.until(
      () => world.match.over,
      () => {
        for (const arrival of arrivals.filter(({ at }) => at <= world.now)) {
          members.push(world.add({ ...someone(world), watch: arrival.watch, lateHandling: {} }));
          arrival.at = Infinity;
        }
        const player = members[world.between(0, members.length - 1)];
        if (world.random() < 0.01) player.client.setAim(AIMS[world.between(0, 2)]);
        if (player.client.connected && world.random() < 0.0003 * size)
          troubles[world.between(0, troubles.length - 1)](player);
      },
    );
    world.run(8000);
    // A liar that was refused comes back for the replay.
    for (const liar of liars) if (members.includes(liar)) liar.reload(0);
    const { attacks } = await expectGroupAgreement(world, members);
    expect(attacks).toBeGreaterThan(0);
    for (const { client } of members) client.dispose();
  },
  300_000,
);
