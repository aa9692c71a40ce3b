import { expect, test } from "vitest";
import { Battle } from "../../src/play/battle.ts";
import { Edge } from "../../src/play/edges.ts";
import { receivedIn } from "../../src/replay/mismatches.ts";
import { Referee } from "../../src/rooms/server/referee.ts";
import { ImitationPlayer } from "../support/imitation-player.ts";
import { edgesOf, engine } from "./world.ts";

test("a referee of three, given a battle's moves, finds the same targets and the same winner", () => {
  const seed = 5;
  const seats = [70, 100, 130].map((pace) => new ImitationPlayer({ seed: pace, pace, waste: 0 }));
  const battle = new Battle(engine, seed, seats);
  battle.advanceTo(3_600_000);
  const unsent = battle.sides.map(({ edges }) => {
    let attacks = 0;
    return edgesOf(edges).map(([time, edge]) =>
      edge < Edge.Receive ? [time, edge] : [time, "attack", attacks++],
    );
  });

  const referee = new Referee(engine, {
    rules: "standard",
    round: 0,
    start: 0,
    seed,
    handling: [{}, {}, {}],
  });
  for (let now = 0; now <= battle.time + 1; now++) {
    // Every game first reports that it has reached this millisecond, so that its attacks are known.
    for (const side of unsent.keys()) referee.play(side, { epoch: 0, events: [], until: now }, now);
    for (const [side, events] of unsent.entries()) {
      const due = [];
      while (events[0]?.[0] === now) due.push(events.shift());
      if (due.length > 0) referee.play(side, { epoch: 0, events: due, until: now }, now);
    }
  }
  expect(referee.end).toEqual(battle.round.end);
  const received = battle.recordings().map(receivedIn);
  expect(received.filter((attacks) => attacks.length > 0).length).toBeGreaterThan(1);
  expect(referee.sides.map(({ recorded }) => receivedIn(recorded.edges.copy()))).toEqual(received);
});
