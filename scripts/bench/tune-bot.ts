// Tunes the bot's weights by self-play, and writes them to assembly/spec/bot-weights.ts.
//   npx tsx scripts/bench/tune-bot.ts [--rules standard] [--duels 4000] [--nodes 1500] [--seed 0] [--trials 400]
//
// Each duel nudges every weight up or down at random, and plays that bot against the one with the opposite
// nudges. The weights then move a little toward the winner (simultaneous perturbation). At the end the new
// weights play the old on other seeds, and are kept only if they win.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Weight } from "#spec/bot-weights.ts";
import { Field } from "#spec/game.ts";
import { oneOf, wholeNumber } from "../../src/engine/arguments.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { PRESETS } from "../../src/engine/names.ts";
import { scatter, seededRandom } from "../../src/engine/random.ts";
import { weightsOf } from "../../src/search/bot.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { duel, FIRST_TUNING_SEED } from "../../tests/support/bot-games.ts";

const WEIGHTS_FILE = "assembly/spec/bot-weights.ts";
const DUEL_PIECES = 200;
/** Both sides also get this many lines every so many pieces, so that duels test digging and end. */
const EXTRA_LINES = 2;
const EXTRA_EVERY = 10;
/** A lead of this many lines of attack counts as much as a knock-out. */
const DECISIVE_LEAD = 30;
/** How far a win moves each weight, as a share of its nudge. */
const LEARNING_RATE = 0.025;
/** These multiply counts that run high, so a small change goes a long way. */
const FINE_WEIGHTS = [
  Weight.Danger,
  Weight.Cover,
  Weight.TopCover,
  Weight.Transition,
  Weight.Step,
  Weight.StepSquared,
  Weight.Lingering,
];

const { values } = parseArgs({
  options: {
    rules: { type: "string", default: "standard" },
    duels: { type: "string", default: "4000" },
    nodes: { type: "string", default: "1500" },
    seed: { type: "string", default: "0" },
    trials: { type: "string", default: "400" },
  },
});
const option = (name: keyof typeof values): number => wholeNumber(`--${name}`, Number(values[name]), 0, 1e6);
const rules = PRESETS[oneOf("--rules", values.rules, PRESETS)];
const oldWeights = weightsOf(rules);
const engine = await CoreEngine.load();
const bot = (await CoreSearch.load()).bot;
let seed = FIRST_TUNING_SEED + option("seed");
const random = seededRandom(scatter(seed));

/** From −1 to 1: how clearly the first weights beat the second. Both sides get the same pieces. */
function leadOf(sides: number[][]): number {
  seed++;
  const games = sides.map(() => engine.createGame({ seed, rules, gravity: 0 }));
  const thinking = sides.map((weights) => ({ nodes: option("nodes"), weights: weights.map(Math.round) }));
  duel(bot, games, thinking, DUEL_PIECES, (turn) => {
    if (turn % EXTRA_EVERY === 0) for (const game of games) game.receive(EXTRA_LINES);
  });
  const [first, second] = games.map(({ state }) => state);
  const knockOut = Number(first.playing) - Number(second.playing);
  const lead = (first.field(Field.Attack) - second.field(Field.Attack)) / DECISIVE_LEAD;
  for (const game of games) game.dispose();
  return knockOut || Math.max(-1, Math.min(lead, 1));
}

function nudgeOf(weight: number, index: number): number {
  return 0.2 * Math.abs(weight) + (FINE_WEIGHTS.includes(index) ? 2 : 16);
}

/** One duel says little, so the weights wander. Their mean over the second half is steadier than their end. */
function tune(duels: number): number[] {
  let weights = oldWeights;
  let mean = weights;
  for (let played = 1; played <= duels; played++) {
    const nudges = weights.map((weight, index) => (random() < 0.5 ? -1 : 1) * nudgeOf(weight, index));
    const moved = (share: number): number[] => weights.map((weight, index) => weight + share * nudges[index]);
    weights = moved(leadOf([moved(1), moved(-1)]) * LEARNING_RATE);
    const counted = Math.max(played - Math.floor(duels / 2), 1);
    mean = mean.map((sofar, index) => sofar + (weights[index] - sofar) / counted);
    if (played % 200 === 0) console.error(`${played} duels: ${mean.map(Math.round).join(" ")}`);
  }
  return mean.map(Math.round);
}

function save(weights: number[]): void {
  const columns = PRESETS.map((preset) => (preset === rules ? weights : weightsOf(preset)));
  const cellsOf = (index: number): string =>
    columns.map((column) => `${column[index]},`.padStart(6)).join(" ");
  const lines = weights.map((_, index) => `  ${cellsOf(index)} // ${Weight[index]}\n`).join("");
  const source = readFileSync(WEIGHTS_FILE, "utf8");
  writeFileSync(WEIGHTS_FILE, source.replace(/(?<=TUNED: StaticArray<i32> = \[\n)[^\]]*/, lines));
}

const tuned = tune(option("duels"));
const results = Array.from({ length: option("trials") }, () => leadOf([tuned, oldWeights]));
const won = results.filter((result) => result > 0).length;
const lost = results.filter((result) => result < 0).length;
console.log(
  `Against the old weights the new won ${won} and lost ${lost}, and are ${won > lost ? "kept" : "dropped"}.`,
);
if (won > lost) save(tuned);
