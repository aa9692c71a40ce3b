// The bot's strength, on seeds that the tuner never plays.
//   npx tsx scripts/bench/bot.ts [attack] [survival] [levels] [league]

import { BOT_DEFAULT_NODES } from "#spec/bot.ts";
import { Field } from "#spec/game.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { quantile } from "../../src/bench/statistics.ts";
import { BOT_PLAYER, type BotLevel, LADDER } from "../../src/bot/levels.ts";
import { BotPlanner } from "../../src/bot/planner.ts";
import { BotSeat } from "../../src/bot/seat.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { Battle } from "../../src/play/battle.ts";
import { type Effort, effortOf, ratesOf } from "../../src/play/match.ts";
import { weightsOf } from "../../src/search/bot.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { duel, playBestMove, playUnderPressure } from "../../tests/support/bot-games.ts";

const GAMES = 10;
const ROUNDS = 50;
/** The share by which a rung's attack may differ from the figure that the page shows. */
const ATTACK_TOLERANCE = 0.1;
const DUELS = 400;
const DUEL_NODES = 2500;
const MOVE_LIMIT = 20;
const WARM_UP_MOVES = 100;

const engine = await CoreEngine.load();
const search = await loadSearch();
const bot = (await CoreSearch.load()).bot;

function report(met: boolean, figure: string): void {
  console.log(`${met ? "met   " : "MISSED"} ${figure}`);
  if (!met) process.exitCode = 1;
}

/** The least of wall time and processor time, since another program may have had the core meanwhile. */
function timed(work: () => void): number {
  const usage = process.cpuUsage();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(wall, (user + system) / 1000);
}

/** `second` holds second timings of the moves that passed the limit: a move's work is the same every time. */
function reportTimes(times: number[], second: number[]): void {
  const at = (share: number): string => quantile(times, share).toFixed(1);
  const again = second.length > 0 ? `; timed again, ${Math.max(...second).toFixed(1)} at most` : "";
  report(
    second.every((time) => time <= MOVE_LIMIT),
    `ms a move at ${BOT_DEFAULT_NODES} nodes: median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}. ` +
      `${second.length} of ${times.length} passed ${MOVE_LIMIT}${again}`,
  );
}

function playGames(
  firstSeed: number,
  pieces: number,
  pressure: number,
): { survived: number; rates: number[] } {
  const times: number[] = [];
  const second: number[] = [];
  const rates: number[] = [];
  let survived = 0;
  for (let seed = firstSeed; seed < firstSeed + GAMES; seed++) {
    const game = engine.createGame({ seed, gravity: 0 });
    playUnderPressure(game, pieces, pressure, () => {
      const move = (): void => playBestMove(bot, game, { nodes: BOT_DEFAULT_NODES });
      const before = game.snapshot();
      times.push(timed(move));
      if (times[times.length - 1] <= MOVE_LIMIT) return;
      game.restore(before);
      second.push(timed(move));
    });
    if (game.state.playing) survived++;
    rates.push(game.state.field(Field.Attack) / game.state.field(Field.Pieces));
    game.dispose();
  }
  reportTimes(times, second);
  return { survived, rates };
}

function attack(): void {
  const { survived, rates } = playGames(1, 1000, 0);
  const mean = rates.reduce((sum, rate) => sum + rate) / GAMES;
  const range = `${Math.min(...rates).toFixed(3)} to ${Math.max(...rates).toFixed(3)}`;
  report(
    mean >= 0.6 && survived === GAMES,
    `${mean.toFixed(3)} attack a piece (${range}) in ${GAMES} games of 1,000 pieces; ${GAMES - survived} lost`,
  );
}

function survival(): void {
  const { survived } = playGames(101, 2000, 0.4);
  report(
    survived >= 9,
    `${survived} of ${GAMES} games survived 2,000 pieces under 0.4 garbage lines a piece`,
  );
}

/** Real battles, with buttons, pace and gravity. A rung's rates are over its rounds against both its neighbours. */
function levels(): void {
  const planner = new BotPlanner(engine, bot);
  let seats = 0;
  const seatFor = (level: BotLevel): BotSeat =>
    new BotSeat(level, (question) => planner.plan(question), seats++);
  const efforts = LADDER.map((): Effort[] => []);
  for (const [index, rung] of LADDER.entries()) {
    const above = LADDER[index + 1];
    let losses = 0;
    for (let round = 0; above && round < ROUNDS; round++) {
      const seed = 100 * index + round;
      const battle = new Battle(engine, seed, [seatFor(rung), seatFor(above)], [BOT_PLAYER, BOT_PLAYER]);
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
    if (above)
      report(losses >= 0.6 * ROUNDS, `${above.name} beat ${rung.name} in ${losses} of ${ROUNDS} rounds`);
  }
}

/** Under league rules, its own weights against those of the standard rules, each duel to a knock-out. */
function league(): void {
  const sides = [{ nodes: DUEL_NODES }, { nodes: DUEL_NODES, weights: weightsOf("standard") }];
  const wins = [0, 0];
  for (let seed = 0; seed < DUELS; seed++) {
    const games = sides.map(() => engine.createGame({ seed, rules: "league", gravity: 0 }));
    duel(bot, games, sides, Infinity);
    for (const [side, { state }] of games.entries()) if (state.playing) wins[side]++;
    for (const game of games) game.dispose();
  }
  report(
    wins[0] >= 0.6 * DUELS,
    `the league weights won ${wins[0]} and lost ${wins[1]} of ${DUELS} duels at ${DUEL_NODES} nodes`,
  );
}

// The first calls run unoptimised code, while the compiler works on another thread.
for (let move = 0; move < WARM_UP_MOVES; move++) search.suggest({ queue: "TIOSZJ" });

const PARTS: Record<string, () => void> = { attack, survival, levels, league };
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`No part "${name}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  PARTS[name]();
}
