// Whatever the rules, a match ends in agreement, and a server keeps to its memory. `MATCHES=200` plays more.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button } from "#spec/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { newCode } from "../../src/rooms/codes.ts";
import { bytesOf, Hub } from "../../src/rooms/server/hub.ts";
import { anyHandling, anyRules } from "../support/any-rules.ts";
import { expectGroupAgreement } from "./agreement.ts";
import { CODE, RULES, times, topOut, World } from "./world.ts";

const anyMatch = fc.record({
  seed: fc.nat(),
  rules: anyRules.map(({ freshStart: _, ...rules }) => rules),
  handlings: fc.array(anyHandling, { minLength: 2, maxLength: 4 }),
});

test.each(fc.sample(anyMatch, Number(process.env.MATCHES ?? 10)))(
  "a match under random rules and handling ends in agreement (seed $seed)",
  async ({ seed, rules, handlings }) => {
    const world = new World({ seed });
    const options = handlings.map((handling, player) => ({
      // The first plays well enough to attack.
      handling: player === 0 ? {} : handling,
      latency: world.between(0, 200),
      pace: world.between(250, 500),
    }));
    const players = world.startAll(options, { rules });
    const { match } = world;
    world.until(
      () => match.over,
      () => {
        const tired = world.roundTime > 15_000 && world.now % 1000 === 0;
        if (tired) for (const player of players.slice(1)) topOut(player);
      },
    );
    await expectGroupAgreement(world, players);
    expect(match.view.result.forfeit).toBe(false);
  },
);

test("rules under which nobody can lose are refused, for a new room and for an open one", () => {
  const world = new World();
  const setup = { wins: 1, rules: { freshStart: true, lockDelay: 1 } };
  const opener = world.raw().hello({ open: setup });
  const host = world.raw({ code: newCode() }).hello({ open: RULES });
  host.send({ type: "setup", ...setup });
  for (const each of [opener, host])
    expect(each.last("refused").message).toContain("rules.freshStart must be false");
});

describe("a server with 100 KB for its matches", () => {
  /** A game starts with about 12 KB, and its edges take twice the space each time that they fill it. */
  function serverWithDuel() {
    const world = new World();
    world.hub = new Hub(world.hub.services, 100, 100_000);
    const [ada] = world.start({}, {}, { rules: { lockDelay: 60_000 } });
    const open = () => world.raw({ code: newCode() }).hello({ open: RULES });
    function tapUntil(bytes) {
      const { match } = world;
      world.until(
        () => bytesOf(match) > bytes,
        () => times(2, (index) => ada.client.act(ada.local, index * Edge.Release + Button.SoftDrop)),
      );
      world.run(600);
    }
    return { world, ada, open, tapUntil };
  }

  test("opens no room once they take three quarters of it, and lets them go on", () => {
    const { world, open, tapUntil } = serverWithDuel();
    tapUntil(40_000);
    expect(open().refusal).toBeUndefined();
    tapUntil(75_000);
    expect([open().refusal, world.match.over]).toEqual(["rooms", false]);
  });

  test("closes the largest room once they pass it, and then has space again", () => {
    const { world, ada, open, tapUntil } = serverWithDuel();
    const code = newCode();
    const [small] = [{ open: RULES }, {}].map((hello) => world.raw({ code }).hello(hello));
    world.players.push({ step: () => world.now % 1000 === 0 && small.send({ type: "ping", sent: 0 }) });
    tapUntil(100_000);
    expect(ada.client.ending.reason).toBe("memory");
    expect([world.hub.rooms.has(CODE), small.refusal, open().refusal]).toEqual([false, undefined, undefined]);
  });
});
