import { describe, expect, it } from "vitest";
import { Match } from "../../src/play/match.ts";
import { Round } from "../../src/play/round.ts";

/** A round over games that are only a clock and whether they are in play. */
function roundOf(count, seed = 1) {
  const games = Array.from({ length: count }, () => ({ playing: true, time: 0 }));
  const delivered = [];
  const round = new Round(seed, games, (target, attack) => delivered.push({ target, ...attack }));
  return {
    round,
    delivered,
    runTo(time, players = [...games.keys()]) {
      for (const player of players) if (games[player].playing) games[player].time = time;
      round.update();
    },
    lose(player, time) {
      Object.assign(games[player], { playing: false, time });
      round.update();
    },
  };
}

describe("a round's outcome", () => {
  it("goes to the last one standing, with places in the order of the losses", () => {
    const { round, runTo, lose } = roundOf(4);
    lose(2, 100);
    lose(0, 200);
    runTo(250);
    expect([round.end, round.places()]).toEqual([undefined, [3, 1, 4, 1]]);
    lose(3, 300);
    runTo(301);
    expect([round.end, round.places()]).toEqual([{ time: 300, outcome: 1 }, [3, 1, 4, 2]]);
    expect([0, 1, 2, 3].map((player) => round.outAt(player))).toEqual([200, Infinity, 100, 300]);
  });

  it.each([
    [299, { time: 299, outcome: 1 }, [3, 1, 2]],
    [300, { time: 300, outcome: "draw" }, [3, 1, 1]],
    [301, { time: 300, outcome: 2 }, [3, 2, 1]],
  ])("waits for a slow game, which turns out to have lost at %i ms", (time, end, places) => {
    const { round, lose } = roundOf(3);
    lose(0, 100);
    lose(1, 300);
    expect(round.end).toBeUndefined();
    lose(2, time);
    expect([round.end, round.places()]).toEqual([end, places]);
  });

  it("is cut short where the slowest game in play stands", () => {
    const { round, runTo, lose } = roundOf(3);
    lose(0, 100);
    runTo(500);
    runTo(700, [1]);
    round.stop(2);
    expect(round.end).toEqual({ time: 500, outcome: 2 });
  });
});

describe("an attack", () => {
  function targetsOf(seed, count, prepare = () => {}) {
    const game = roundOf(count, seed);
    prepare(game);
    for (let time = 2000; time < 5000; time++) game.round.send(1, { time, sent: 1 });
    game.runTo(5000);
    return game.delivered.map(({ target }) => target);
  }

  it("goes at once to the only opponent, and a lock that sends nothing is no attack", () => {
    const { round, delivered } = roundOf(2);
    round.send(1, { time: 40, sent: 0 });
    round.send(1, { time: 50, sent: 4 });
    expect(delivered).toEqual([{ target: 0, time: 50, lines: 4 }]);
  });

  it("goes about evenly to the others who are still in", () => {
    const targets = targetsOf(7, 5, ({ lose }) => lose(3, 999));
    const counts = [0, 1, 2, 3, 4].map((player) => targets.filter((target) => target === player).length);
    expect([counts[1], counts[3]]).toEqual([0, 0]);
    for (const player of [0, 2, 4]) expect(Math.abs(counts[player] - 1000)).toBeLessThan(100);
  });

  it("has the same target for the same seed, and others for another", () => {
    expect(targetsOf(7, 32)).toEqual(targetsOf(7, 32));
    expect(targetsOf(7, 32)).not.toEqual(targetsOf(8, 32));
  });

  it("waits only for a game that is over a second behind, which may already have been out", () => {
    const { round, delivered, runTo, lose } = roundOf(3);
    round.send(0, { time: 1000, sent: 1 });
    for (let time = 1100; time < 1120; time++) round.send(0, { time, sent: 1 });
    runTo(1200, [0, 1]);
    expect(delivered).toHaveLength(1);
    lose(2, 99);
    expect(delivered.slice(1).map(({ target }) => target)).toEqual(Array(20).fill(1));
  });

  it("goes to the highest stack, for a player who aims at the nearest to losing", () => {
    const targets = targetsOf(7, 5, ({ round }) => {
      round.aim(1, { time: 0, aim: "weakest" });
      round.send(3, { time: 500, sent: 0 }, 12);
      round.send(4, { time: 2499, sent: 0 }, 13);
    });
    expect(targets).toEqual([...Array(1500).fill(3), ...Array(1500).fill(4)]);
  });

  it("goes back to the last attacker, who is credited with a knockout", () => {
    const { round, delivered, runTo, lose } = roundOf(8);
    round.send(5, { time: 100, sent: 2 });
    runTo(100);
    const victim = delivered[0].target;
    round.aim(victim, { time: 100, aim: "attacker" });
    for (let time = 1101; time <= 1120; time++) round.send(victim, { time, sent: 1 });
    lose(victim, 1200);
    runTo(1201);
    expect(delivered.slice(1).map(({ target }) => target)).toEqual(Array(20).fill(5));
    expect(round.knockouts).toEqual([{ player: victim, time: 1200, place: 8, by: 5 }]);
  });

  it("earns the knockout if it was the last to be made, whichever was reported last", () => {
    const { round, runTo, lose } = roundOf(3);
    for (const player of [0, 1]) round.aim(player, { time: 0, aim: "weakest" });
    round.send(2, { time: 1, sent: 0 }, 15);
    runTo(1500);
    round.send(0, { time: 2000, sent: 1 });
    runTo(2000, [0]);
    round.send(1, { time: 1900, sent: 1 });
    lose(2, 2100);
    runTo(2101);
    expect(round.knockouts).toEqual([{ player: 2, time: 2100, place: 3, by: 0 }]);
  });

  it("lands in order of time and then of seat, whichever was reported first", () => {
    const { round, delivered, runTo } = roundOf(3);
    round.send(2, { time: 20, sent: 3 });
    round.send(1, { time: 20, sent: 2 });
    round.send(0, { time: 10, sent: 1 });
    runTo(21);
    expect(delivered.map(({ lines }) => lines)).toEqual([1, 2, 3]);
  });
});

describe("a match of three", () => {
  it("goes to the first with enough wins", () => {
    const match = Match.after([2, "draw", 0, 1], 3, 2);
    expect([match.wins, match.result]).toEqual([[1, 1, 1], null]);
    match.add(2);
    expect(match.result).toEqual({ outcome: 2, forfeit: false });
  });

  it("goes to the best of the others when one leaves, or to nobody if they are level", () => {
    expect(Match.after([0, 0, 2], 3).stop(0)).toEqual({ outcome: 2, forfeit: true });
    expect(Match.after([0, 1, 2], 3).stop(0)).toEqual({ outcome: "draw", forfeit: true });
  });
});

it("a long round keeps only the latest heights, and still finds the weakest player", () => {
  const players = [0, 1, 2].map(() => ({ playing: true, time: 0 }));
  const struck = [];
  const round = new Round(1, players, (target) => struck.push(target));
  round.aim(0, { time: 0, aim: "weakest" });
  round.send(2, { time: 0, sent: 0 }, 9);
  for (let time = 1; time <= 100_000; time++) {
    for (const player of players) player.time = time;
    round.send(0, { time, sent: Number(time % 10_000 === 1 && time > 1) }, 1);
    round.send(1, { time, sent: 0 }, time < 55_000 ? 8 : 10);
    round.update();
  }
  expect(struck).toEqual([2, 2, 2, 2, 2, 1, 1, 1, 1]);
  expect(round.targets.heights.flat().length).toBeLessThan(25_000);
});
