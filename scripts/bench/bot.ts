// The bot's strength, on seeds that training never plays, with 95% intervals. All the parts take about an hour.
//   npx tsx scripts/bench/bot.ts [duels] [odds] [alone] [survival] [levels] [--share 0.25] [--from master]

import { parseArgs } from "node:util";
import { Field } from "#spec/game.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { quantile } from "../../src/bench/statistics.ts";
import { BOT_PLAYER, botLevel, LADDER } from "../../src/bot/levels.ts";
import { scoreOf } from "../../src/bot/match/match.ts";
import { BotPlanner } from "../../src/bot/planner.ts";
import { BotSeat } from "../../src/bot/seat.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import type { CoreGame } from "../../src/engine/game.ts";
import { PRESETS } from "../../src/engine/names.ts";
import type { Preset } from "../../src/engine/types.ts";
import { Battle } from "../../src/play/battle.ts";
import { type Effort, effortOf, ratesOf } from "../../src/play/match.ts";
import type { RankOptions } from "../../src/search/bot.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { duel, playBestMove, playUnderPressure } from "../../tests/support/bot-games.ts";

const { values, positionals } = parseArgs({
  options: { share: { type: "string" }, from: { type: "string", default: "1" } },
  allowPositionals: true,
});
/** A share of the games gives a quicker look, with wider intervals. */
const scaled = (games: number): number => Math.max(Math.round(games * Number(values.share ?? 1)), 2);

const [DUELS, GAMES, ROUNDS] = [400, 20, 50].map(scaled);
const HAND_NODES = 4000;
const ODDS = 30;
const ALONE_MS = 5;
/** Of the t distribution, for the mean of 20 games. */
const STANDARD_ERRORS = 2.09;
/** The share by which a rung's attack may differ from the figure that the page shows. */
const ATTACK_TOLERANCE = 0.1;
const SLOWDOWN = 6;

const engine = await CoreEngine.load();
const { bot } = await CoreSearch.loadLearned();

function report(met: boolean, figure: string): void {
  console.log(`${met ? "met   " : "MISSED"} ${figure}`);
  if (!met) process.exitCode = 1;
}

/** One way of thinking, which times its moves. */
class Timed {
  private moves = 0;
  private total = 0;

  constructor(readonly thinking: RankOptions) {}

  get ms(): number {
    return this.total / this.moves;
  }

  readonly move = (game: CoreGame): void => {
    const start = performance.now();
    playBestMove(bot, game, this.thinking);
    this.total += performance.now() - start;
    this.moves++;
  };

  toString(): string {
    return `${this.thinking.nodes} nodes and ${this.ms.toFixed(2)} ms a move`;
  }
}

/** The nodes at which a side takes as long as it may. A trial plays with it, and returns the time allowed. */
function nodesForTime(first: RankOptions, trial: (side: Timed, seed: number) => number): number {
  let { nodes } = first;
  for (let seed = 0; seed < 4; seed++) {
    const side = new Timed({ ...first, nodes });
    nodes = Math.round((nodes * trial(side, seed)) / side.ms);
  }
  return nodes;
}

function nodesForEqualTime(rules: Preset): number {
  return nodesForTime({ nodes: HAND_NODES / 2, learned: true }, (side, seed) => {
    const hand = new Timed({ nodes: HAND_NODES });
    for (let game = 0; game < 3; game++)
      duel(engine, { seed: 3 * seed + game, rules }, [side.move, hand.move]);
    return hand.ms;
  });
}

function handNodesFor(times: number, nodes: number, rules: Preset): number {
  return nodesForTime({ nodes: times * HAND_NODES }, (hand, seed) => {
    const side = new Timed({ nodes, learned: true });
    duel(engine, { seed, rules }, [side.move, hand.move]);
    return times * side.ms;
  });
}

/** The network, in the time that the hand weights take for 4,000 nodes, against those given `times` as long. */
function duels(times: number, count: number, least: number): void {
  for (const rules of PRESETS) {
    const nodes = nodesForEqualTime(rules);
    const handNodes = times === 1 ? HAND_NODES : handNodesFor(times, nodes, rules);
    const sides = [new Timed({ nodes, learned: true }), new Timed({ nodes: handNodes })];
    const wins = [0, 0];
    for (let seed = 100; seed < 100 + count; seed++) {
      const winner = duel(
        engine,
        { seed, rules },
        sides.map(({ move }) => move),
      );
      if (winner !== undefined) wins[winner]++;
    }
    const { winRate, interval } = scoreOf(wins, count);
    const [rate, low, high] = [winRate, ...interval].map((share) => (100 * share).toFixed(1));
    report(
      winRate >= least,
      `${rules}: ${wins[0]} to ${wins[1]} in ${count} duels, ${rate}% (${low} to ${high}), ` +
        `at ${sides[0]} against ${sides[1]}`,
    );
  }
}

interface Played {
  lost: boolean;
  attackPerPiece: number;
  perfectClears: number;
}

function playGame(rules: Preset, seed: number, side: Timed, pieces: number, pressure = 0): Played {
  const game = engine.createGame({ seed, rules, gravity: 0 });
  const { state } = game;
  let perfectClears = 0;
  playUnderPressure(game, pieces, pressure, () => {
    side.move(game);
    perfectClears += state.field(Field.LockPerfect);
  });
  const attackPerPiece = state.field(Field.Attack) / state.field(Field.Pieces);
  const lost = !state.playing;
  game.dispose();
  return { lost, attackPerPiece, perfectClears };
}

function playGames(rules: Preset, side: Timed, pieces: number, pressure = 0): Played[] {
  return Array.from({ length: GAMES }, (_, game) => playGame(rules, 100 + game, side, pieces, pressure));
}

/** The hand weights play at the Master's nodes, which take less time. */
function alone(): void {
  for (const rules of PRESETS) {
    const nodes = nodesForTime({ nodes: 20_000, learned: true }, (side, seed) => {
      playGame(rules, seed, side, 200);
      return ALONE_MS;
    });
    for (const side of [new Timed({ nodes, learned: true }), new Timed({ nodes: botLevel(5).nodes })]) {
      const games = playGames(rules, side, 500);
      const total = (figure: (game: Played) => number): number =>
        games.reduce((sum, game) => sum + figure(game), 0);
      const mean = total((game) => game.attackPerPiece) / GAMES;
      const error = Math.sqrt(total((game) => (game.attackPerPiece - mean) ** 2) / (GAMES - 1) / GAMES);
      const lost = total((game) => Number(game.lost));
      const figure =
        `${rules}: ${mean.toFixed(3)} ± ${(STANDARD_ERRORS * error).toFixed(3)} attack a piece in ${GAMES} games of 500 pieces, ` +
        `${total((game) => game.perfectClears)} perfect clears, ${lost} lost, at ${side}`;
      if (side.thinking.learned) report(lost === 0 && mean >= (rules === "league" ? 1.15 : 1), figure);
      else console.log(`       by the hand weights, ${figure}`);
    }
  }
}

/** The pressures lie around the most that either can bear. */
function survival(): void {
  for (const rules of PRESETS) {
    const nodes = nodesForEqualTime(rules);
    for (const pressure of [0.8, 1, 1.2]) {
      const [learned, hand] = [{ nodes, learned: true }, { nodes: HAND_NODES }].map(
        (thinking) =>
          playGames(rules, new Timed(thinking), 1000, pressure).filter(({ lost }) => !lost).length,
      );
      report(
        learned >= hand,
        `${rules}, ${pressure} garbage lines a piece: ${learned} of ${GAMES} games survive 1,000 pieces, ` +
          `and ${hand} by the hand weights in the same time`,
      );
    }
  }
}

/** Real battles, with buttons, pace and gravity. A rung's rates are over its rounds against both its neighbours. */
function levels(): void {
  const planner = new BotPlanner(engine, bot);
  let seats = 0;
  const efforts = LADDER.map((): Effort[] => []);
  const planTimes = LADDER.map((): number[] => []);
  const seatFor = (index: number): BotSeat =>
    new BotSeat(
      LADDER[index],
      (question) => {
        const start = performance.now();
        const plan = planner.plan(question);
        planTimes[index].push(performance.now() - start);
        return plan;
      },
      seats++,
    );
  for (let index = LADDER.indexOf(botLevel(values.from)); index < LADDER.length; index++) {
    const rung = LADDER[index];
    const above = LADDER[index + 1];
    let losses = 0;
    for (let round = 0; above && round < ROUNDS; round++) {
      const seed = 100 * index + round;
      const battle = new Battle(engine, seed, [seatFor(index), seatFor(index + 1)], [BOT_PLAYER, BOT_PLAYER]);
      battle.advanceTo(MAX_COUNT);
      if (battle.outcome === 1) losses++;
      for (const [side, { game }] of battle.sides.entries()) efforts[index + side].push(effortOf(game.state));
      battle.dispose();
    }
    const { piecesPerSecond, attackPerMinute } = ratesOf(efforts[index]);
    report(
      Math.abs(Math.round(attackPerMinute) / rung.attackPerMinute - 1) <= ATTACK_TOLERANCE,
      `${rung.name}: ${piecesPerSecond.toFixed(2)} pieces a second, ${attackPerMinute.toFixed(1)} attack a minute`,
    );
    const slowest = SLOWDOWN * quantile(planTimes[index], 0.999);
    report(
      slowest < rung.reaction,
      `${rung.name}: 99.9% of plans would take at most ${slowest.toFixed(0)} ms at ${SLOWDOWN} times the time, and it has ${rung.reaction}`,
    );
    if (above)
      report(losses >= 0.6 * ROUNDS, `${above.name} beat ${rung.name} in ${losses} of ${ROUNDS} rounds`);
  }
}

const PARTS: Record<string, () => void> = {
  duels: () => duels(1, DUELS, 0.97),
  odds: () => duels(ODDS, scaled(100), 0.5),
  alone,
  survival,
  levels,
};
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`No part "${name}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  PARTS[name]();
}
