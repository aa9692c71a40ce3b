import { describe, expect, test } from "vitest";
import { Field } from "#spec/game.ts";
import { BOT_PLAYER, botLevel } from "../../src/bot/levels.ts";
import { BotPlanner } from "../../src/bot/planner.ts";
import { BotSeat, visibleSnapshot } from "../../src/bot/seat.ts";
import { Battle } from "../../src/play/battle.ts";
import { attackIn, Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { engines } from "../support/engines.ts";
import { rows } from "../support/play.ts";

const [engine] = engines;
const planner = new BotPlanner(engine, (await CoreSearch.load()).bot);
const think = (question) => planner.plan(question);
/** The top level's fingers, with a smaller head. */
const QUICK = { ...botLevel(5), nodes: 1500 };

/** The bot alone, with answers that arrive `lag` ms after their questions. */
async function solo(options, ms, { level = QUICK, lag = 0, attacks = {} } = {}) {
  const own = new RecordedGame(engine, { seed: 4, ...BOT_PLAYER, ...options });
  const locks = [];
  own.game.onLock((lock) => locks.push(lock));
  const due = new Map();
  const questions = [];
  const seat = new BotSeat(level, (question) => {
    questions.push(question);
    if (lag === 0) return think(question);
    return new Promise((resolve) => due.set(own.game.state.time + lag, () => resolve(think(question))));
  });
  for (let time = 0; time <= ms && own.game.state.playing; time++) {
    own.game.advanceTo(time);
    if (attacks[time]) own.game.receive(attacks[time]);
    if (due.has(time)) await due.get(time)();
    seat.wake(time, own);
  }
  const edges = Array.from({ length: own.edges.length }, (_, at) => [
    own.edges.timeAt(at),
    own.edges.edgeAt(at),
  ]);
  return { view: own.game.view(), attack: own.game.state.field(Field.Attack), edges, locks, questions };
}

describe("what the bot sees", () => {
  test("is the same whatever the hidden pieces and the holes to come", () => {
    const [first, second] = [
      [1, "TIOSZJLLL"],
      [2, "TIOSZJ"],
    ].map(([seed, queue]) => {
      const game = engine.createGame({ seed, queue });
      for (const lines of [1, 2, 3]) game.receive(lines);
      return game;
    });
    expect(first.snapshot()).not.toEqual(second.snapshot());
    expect(visibleSnapshot(first)).toEqual(visibleSnapshot(second));
  });

  test("holds all that the screen shows", () => {
    const game = engine.createGame({ seed: 1, hold: "L", board: ["GGG....GGG"] });
    game.receive(3);
    const copy = engine.createGame();
    copy.restore(visibleSnapshot(game));
    expect(copy.view()).toEqual(game.view());
  });
});

describe("the bot's seat", () => {
  test("plays by buttons alone, one at a time and no faster than its level", async () => {
    const { edges, view } = await solo({}, 10_000);
    expect(view.pieces).toBeGreaterThan(25);
    for (let at = 0; at < edges.length; at += 2) {
      const [time, press] = edges[at];
      expect(press).toBeLessThan(Edge.Release);
      expect(edges[at + 1]).toEqual([time, press + Edge.Release]);
      if (at > 0) expect(time - edges[at - 1][0]).toBeGreaterThanOrEqual(QUICK.gap);
    }
  });

  test.each([
    ["an instant soft drop", {}],
    ["a slow soft drop", { handling: { softDrop: 20 } }],
    ["pieces that fall at once", { gravity: Infinity }],
  ])("spins a T into its slot with %s", async (_, options) => {
    const board = rows`
      GGGGGG....
      GGGGG...GG
      GGGGGG.GGG
      G.GGGGGGGG`;
    const { locks } = await solo({ board, queue: "T", ...options }, 2000, { level: { ...QUICK, nodes: 1 } });
    expect(locks[0]).toMatchObject({ piece: "T", lines: 2, spin: "full" });
  });

  test.each([1, 12, 16, 19])("needs one plan a piece at level %i's gravity, and attacks", async (level) => {
    const { view, questions, attack } = await solo({ level }, 20_000);
    expect(view.status).toBe("playing");
    expect(questions.length).toBeLessThanOrEqual(view.pieces + 1);
    expect(attack).toBeGreaterThan(view.pieces / 4);
  });

  test.each([
    ["the league's", "league"],
    ["no hold", { hold: false }],
    ["no previews", { previews: 0 }],
    ["eight previews and a high spawn", { previews: 8, spawnRow: 26 }],
    ["few lock resets", { lockResets: 1, lockDelay: 200 }],
  ])("needs one plan a piece under other rules: %s", async (_, rules) => {
    const { view, questions } = await solo({ rules }, 10_000);
    expect(view.status).toBe("playing");
    expect(view.lines).toBeGreaterThan(4);
    expect(questions.length).toBeLessThanOrEqual(view.pieces + 1);
  });

  test("starts before a landed piece locks, however slow its level", async () => {
    const { locks, edges } = await solo({ gravity: Infinity }, 5000, { level: botLevel(1) });
    const drops = edges.filter(([, edge]) => edge === Edge.Press + 3).map(([time]) => time);
    expect(locks.length).toBeGreaterThan(2);
    expect(locks.map(({ time }) => time)).toEqual(drops);
  });

  test("plays the same game if its answers come within its reaction time", async () => {
    expect((await solo({ level: 10 }, 6000, { lag: 100 })).edges).toEqual(
      (await solo({ level: 10 }, 6000)).edges,
    );
  });

  test("plans again when gravity has spoilt a late answer, and plays on", async () => {
    const board = Array(9).fill("GG.....GG.");
    const { view, questions } = await solo({ gravity: 25, board }, 20_000, { lag: 330 });
    expect(questions.length).toBeGreaterThan(view.pieces + 1);
    expect(view.status).toBe("playing");
    expect(view.lines).toBeGreaterThan(8);
  });

  test("gives up its well when an attack arrives that would top it out", async () => {
    const board = [...Array(9).fill("...GG....."), ...Array(4).fill("GGGGGGGGG.")];
    const position = { board, queue: "J", hold: "J" };
    const level = { ...QUICK, nodes: 1 };
    const unharmed = await solo(position, 1000, { level });
    const attacked = await solo(position, 1000, { level, attacks: { 100: 8 } });
    expect(unharmed.locks[0].lines).toBe(0);
    expect(attacked.locks[0].lines).toBeGreaterThan(0);
  });
});

describe("a battle between bots", () => {
  function battleOf(first, second, step, ms) {
    const seats = [new BotSeat(first, think, 1), new BotSeat(second, think, 2)];
    const battle = new Battle(engine, 9, seats, [BOT_PLAYER, BOT_PLAYER]);
    for (let time = 0; time < ms; time += step) battle.advanceTo(time);
    battle.advanceTo(ms);
    return { outcome: battle.outcome, views: battle.sides.map(({ game }) => game.view()) };
  }

  test("does not depend on the frame rate, and two of a level do not mirror each other", () => {
    const { views } = battleOf(QUICK, QUICK, 1, 12_000);
    expect(battleOf(QUICK, QUICK, 33, 12_000).views).toEqual(views);
    expect(views[0].board).not.toEqual(views[1].board);
  });

  test.each([1, 19])("is the same at level %i when every answer takes a second", async (level) => {
    async function played(lag) {
      let now = 0;
      const answers = [];
      const slowly = (question) =>
        new Promise((resolve) => answers.push({ at: now + lag, give: () => resolve(think(question)) }));
      const seats = [1, 2].map((seed) => new BotSeat({ ...QUICK, nodes: 300 }, lag ? slowly : think, seed));
      const battle = new Battle(engine, 9, seats, Array(2).fill({ ...BOT_PLAYER, level }));
      for (; battle.time < 15_000 && battle.outcome === undefined; now += 16) {
        while (answers[0]?.at <= now) await answers.shift().give();
        battle.advanceTo(Math.min(battle.time + 16, 15_000));
      }
      return battle.recordings();
    }
    const prompt = await played(0);
    expect(prompt[0].edges.some(attackIn)).toBe(true);
    expect(await played(1000)).toEqual(prompt);
  });

  test("goes to the higher level", () => {
    expect(battleOf(botLevel(1), botLevel(3), 1000, 600_000).outcome).toBe(1);
  });
});
