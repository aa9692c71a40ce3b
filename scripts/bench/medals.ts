// What each level of the bot achieves in each solo mode, with real buttons and gravity. The medals' thresholds in
// src/play/medals.ts are set against these results.
// npm run build -- wasm && npx tsx scripts/bench/medals.ts [mode]

import { BOT_PLAYER, type BotLevel, botLevel } from "../../src/bot/levels.ts";
import { BotPlanner } from "../../src/bot/planner.ts";
import { BotSeat } from "../../src/bot/seat.ts";
import { oneOf } from "../../src/engine/arguments.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { formatClock, formatCount } from "../../src/formats/figures.ts";
import { medalProgress } from "../../src/play/medals.ts";
import { MODES, type Mode, optionsFor, rankingOf } from "../../src/play/modes.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { CoreSearch } from "../../src/search/search.ts";

const LEVELS = [1, 2, 3, 4, 5].map(botLevel);
const SEEDS = [1, 2, 3];
/** A longer search changes a solo result little, and would take minutes. */
const MOST_NODES = 1000;
/** The upper levels might never lose Endless. */
const LONGEST_MS = 15 * 60_000;

const engine = await CoreEngine.load();
const planner = new BotPlanner(engine, (await CoreSearch.load()).bot);

function play(mode: Mode, level: BotLevel, seed: number): number | undefined {
  // The bot cannot plan past the end of a timed game, so the clock is stopped here instead.
  const limit = mode.goal && "ms" in mode.goal ? mode.goal.ms : undefined;
  const goal = limit ? undefined : mode.goal;
  const own = new RecordedGame(engine, { ...optionsFor({ ...mode, goal }, BOT_PLAYER), seed });
  const nodes = Math.min(level.nodes, MOST_NODES);
  const seat = new BotSeat({ ...level, nodes }, (question) => planner.plan(question), seed);
  for (let time = 0; time <= (limit ?? LONGEST_MS) && own.game.state.playing; time++) {
    own.game.advanceTo(time);
    if (own.game.state.playing) seat.wake(time, own);
  }
  const ranking = rankingOf(mode, own.game.view());
  own.game.dispose();
  return ranking;
}

/** The middle one of a level's games, and its medal. */
function typical(mode: Mode, level: BotLevel): string {
  const worst = mode.race ? Infinity : 0;
  const rankings = SEEDS.map((seed) => play(mode, level, seed) ?? worst).sort((a, b) => a - b);
  const ranking = rankings[SEEDS.length >> 1];
  if (ranking === worst) return "lost";
  const medal = medalProgress(mode.id, ranking)?.held ?? "none";
  return `${mode.race ? formatClock(ranking) : formatCount(ranking)} ${medal}`;
}

const [wanted] = process.argv.slice(2);
const ranked = MODES.filter(({ id }) => medalProgress(id, undefined));
const ids = ranked.map(({ id }) => id);
const modes = wanted === undefined ? ranked : [ranked[oneOf("mode", wanted, ids)]];
const rowOf = (mode: Mode): object =>
  Object.fromEntries(LEVELS.map((level) => [level.name, typical(mode, level)]));
console.table(Object.fromEntries(modes.map((mode) => [mode.id, rowOf(mode)])));
