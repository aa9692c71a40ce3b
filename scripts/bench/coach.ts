// How well the coach judges. Build the wasm first.
//   npx tsx scripts/bench/coach.ts [--only sprint,costs,real,claims] [--games 200] [--against DIR] [--reasons OUT [--seed 1]] FILE...
// The files are real games: replays that Bitfall opens, or a table of locks (see coach/real-games.ts). They are grouped
// by the word that their names start with. `--against` is a built checkout of 0.1.0, and `--reasons` writes 100 reasons
// for a reader to judge. The scales were set on every other match from the first, and on even seeds. These figures
// come from the rest.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { drawLines, GOAL_WORDS, LEGEND } from "../../src/cli/commands/review/text.ts";
import { placementOf } from "../../src/engine/cells.ts";
import { Position } from "../../src/engine/position.ts";
import { scatter, seededRandom } from "../../src/engine/random.ts";
import { gradeMove } from "../../src/search/grade.ts";
import { GRADE_GOALS, GRADES, LOSS_UNITS } from "../../src/search/grade-scale.ts";
import { loadSearch } from "../../src/search/queries.ts";
import type { Grade, GradeGoal, Grading, Search } from "../../src/search/types.ts";
import { Coach } from "../../src/study/review/coach.ts";
import { accuracyAt } from "../../src/study/review/summary.ts";
import type { Analysis, Reason, Turn } from "../../src/study/review/types.ts";
import { describeLoss, describeReason, GRADE_WORDS } from "../../src/study/review/words.ts";
import { type Choice, carelessGame } from "../../tests/support/careless-games.ts";
import { isTrue } from "../../tests/support/claims.ts";
import { type RealGame, readGames } from "./coach/real-games.ts";
import { piecesAfter } from "./coach/rollouts.ts";
import { CARE, coversOf, misdropsOf, plainMove } from "./coach/stacker.ts";

const SPRINTS = 24;
const DIGS = 24;
const CARELESS_PIECES = 40;
/** One choice in so many is played on to find its real cost. */
const PLAYED_ON = 4;
const SAMPLE: Record<GradeGoal, number> = { attack: 50, dig: 25, clean: 25 };
/** A risk is that of topping out within so many pieces. */
const SOON = 10;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "sprint,costs,real,claims" },
    games: { type: "string", default: "200" },
    against: { type: "string" },
    reasons: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const coach = await Coach.load();
const referee = { engine: coach.engine, search: await loadSearch() };
const realGames = await readGames(coach.engine, positionals);

const grade = ({ position, move }: Choice, goal: GradeGoal): Grading =>
  gradeMove(coach, position, placementOf(move), goal);
const oddSeeds = (count: number): number[] => Array.from({ length: count }, (_, index) => 2 * index + 1);
const mean = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
const isMistake = ({ grade }: Pick<Grading, "grade">): boolean => grade === "mistake" || grade === "blunder";
const isGood = ({ grade }: Grading): boolean => grade === "best" || grade === "good";

function misdropsIn(choices: Choice[]): Choice[] {
  return choices
    .filter(({ position, move }) => coversOf(position, move) === 0)
    .flatMap(({ position, move }) =>
      misdropsOf(position, move).map((misdrop) => ({ position, move: misdrop })),
    );
}

function report<Item>(
  name: string,
  items: Item[],
  test: (item: Item) => boolean,
  goal?: { least: number } | { most: number },
): void {
  const percent = (100 * items.filter(test).length) / items.length;
  const isMet = !goal || ("least" in goal ? percent >= goal.least : percent <= goal.most);
  if (!isMet) process.exitCode = 1;
  console.log(
    `${goal ? (isMet ? "met   " : "MISSED") : "      "} ${percent.toFixed(1)}% of ${items.length} ${name}`,
  );
}

/** Half of them with little care for holes, and half under rules with one preview. */
function plainSprints(): Choice[] {
  return oddSeeds(SPRINTS).flatMap((seed, index) => {
    const rules = { previews: index % 4 < 2 ? 5 : 1 };
    const game = coach.engine.createGame({ seed, gravity: 0, goal: { lines: 40 }, rules });
    const choices: Choice[] = [];
    while (game.state.playing) {
      const position = Position.of(game.state);
      const move = plainMove(position, index % 2 === 0 ? CARE.much : CARE.some);
      choices.push({ position, move });
      game.play(move);
    }
    game.dispose();
    return choices;
  });
}

function checkSprint(): void {
  const clean = plainSprints().filter(({ position, move }) => coversOf(position, move) === 0);
  const misdrops = misdropsIn(clean).map((choice) => grade(choice, "clean"));
  report("misdrops that cover a cell are mistakes", misdrops, isMistake, { least: 95 });
  report("misdrops are good", misdrops, isGood, { most: 1 });
  report(
    "clean moves of a plain stacker are mistakes",
    clean.map((choice) => grade(choice, "clean")),
    isMistake,
    { most: 3 },
  );
}

function checkCosts(): void {
  const digs = oddSeeds(DIGS).flatMap((seed) => [...carelessGame(coach, "dig", seed, CARELESS_PIECES)]);
  for (const [goal, all] of [
    ["clean", plainSprints()],
    ["dig", digs],
  ] as const) {
    const some = all.filter((_, index) => index % PLAYED_ON === 0);
    const costs = [...some, ...misdropsIn(some)].flatMap((choice, seed) => {
      const graded = grade(choice, goal);
      if (graded.grade === "best") return [];
      const [own, best] = [choice.move, graded.best].map((move) =>
        piecesAfter(coach, { ...choice, move }, goal, seed),
      );
      return [{ ...graded, cost: own - best }];
    });
    for (const name of Object.keys(GRADES[goal]) as Grade[]) {
      const ofGrade = costs.filter(({ grade }) => grade === name);
      const [loss, cost] = (["loss", "cost"] as const).map((key) =>
        mean(ofGrade.map((item) => item[key])).toFixed(1),
      );
      if (ofGrade.length > 0)
        console.log(
          `       ${goal}, ${name}: ${ofGrade.length} moves lose ${loss} pieces, and really cost ${cost}`,
        );
    }
  }
}

/** Among the rounds of two players, whether the one with the higher accuracy won. */
function accurateWon(games: RealGame[], accuracyOf: (game: RealGame) => number): boolean[] {
  return [...new Set(games.map(({ round }) => round))]
    .map((round) => games.filter((game) => game.round === round))
    .filter((round) => round.length === 2 && round[0].won !== round[1].won)
    .map(([one, other]) => accuracyOf(one) > accuracyOf(other) === one.won);
}

async function checkBattles(games: RealGame[], isTarget: boolean): Promise<void> {
  const graded = new Map<RealGame, Grading[]>();
  function gradesOf(game: RealGame): Grading[] {
    const grades = graded.get(game) ?? game.choices.map((choice) => grade(choice, "attack"));
    graded.set(game, grades);
    return grades;
  }
  const heldOut = games.filter(({ heldOut }) => heldOut);
  report(
    "real moves are mistakes",
    heldOut.flatMap(gradesOf),
    isMistake,
    isTarget ? { most: 12 } : undefined,
  );
  if (isTarget) {
    const misdrops = misdropsIn(heldOut.flatMap(({ choices }) => choices)).map((choice) => ({
      ...grade(choice, "attack"),
      covers: coversOf(choice.position, choice.move),
    }));
    report(
      "misdrops that cover two cells or more are mistakes",
      misdrops.filter(({ covers }) => covers > 1),
      isMistake,
      { least: 95 },
    );
    report("misdrops that cover any cell are mistakes", misdrops, isMistake, { least: 95 });
  }
  const risks = heldOut.flatMap((game) =>
    gradesOf(game).map(({ risk = 0 }, index) => ({
      risk,
      lost: !game.won && game.choices.length - index <= SOON,
    })),
  );
  for (const [low, high] of [
    [0, 0.1],
    [0.1, 0.5],
    [0.5, 1.01],
  ]) {
    const band = risks.filter(({ risk }) => risk >= low && risk < high);
    report(
      `moves with a mean risk of ${Math.round(100 * mean(band.map(({ risk }) => risk)))}% came before a top-out`,
      band,
      ({ lost }) => lost,
    );
  }

  const won = accurateWon(games, (game) =>
    mean(gradesOf(game).map(({ loss }) => accuracyAt(loss, "attack"))),
  );
  if (won.length === 0) return;
  report("rounds, of all matches, went to the more accurate player", won, Boolean);
  if (!flags.against) return;
  const old: Search = await (await import(resolve(flags.against, "dist/lib/search.js"))).loadSearch();
  // As 0.1.0 halved accuracy for each 400 of its loss. It knows only the presets.
  const oldAccuracy = ({ position, move }: Choice): number =>
    2 ** (-old.grade({ ...position.toPlain(), rules: position.rules.preset, move }).loss / 400);
  report(
    "rounds did by the grades of 0.1.0",
    accurateWon(games, ({ choices }) => mean(choices.map(oldAccuracy))),
    Boolean,
  );
}

async function checkRealGames(): Promise<void> {
  for (const name of new Set(realGames.map(({ group, goal }) => `${group}, ${goal}`))) {
    const games = realGames.filter(({ group, goal }) => `${group}, ${goal}` === name);
    const [{ goal, group }] = games;
    console.log(`${name}:`);
    if (games.some(({ won }) => won)) await checkBattles(games, group.startsWith("league"));
    else
      report(
        "real moves are mistakes",
        games.flatMap(({ choices }) => choices),
        (choice) => !choice.isExcused && isMistake(grade(choice, goal)),
      );
  }
}

type Fault = Analysis & Pick<Turn, "position" | "played"> & { reason: Reason };

function faultsIn(choices: readonly Choice[], goal: GradeGoal): Fault[] {
  return choices.flatMap(({ position, move }) => {
    const { lines, reason, ...graded } = coach.judge(position, move, goal);
    return reason ? [{ ...graded, ...lines(), reason, position: position.toPlain(), played: move }] : [];
  });
}

function carelessChoices(goal: GradeGoal, games: number, first = 0): Choice[] {
  return Array.from({ length: games }, (_, index) => [
    ...carelessGame(coach, goal, first + index, CARELESS_PIECES),
  ]).flat();
}

function realChoices(goal: GradeGoal): Choice[] {
  return realGames
    .filter((game) => game.goal === goal && game.heldOut && !game.isCopy)
    .flatMap(({ choices }) => choices.filter(({ isExcused }) => !isExcused));
}

function checkClaims(): void {
  for (const goal of GRADE_GOALS) {
    for (const [name, choices] of [
      ["careless", carelessChoices(goal, Number(flags.games))],
      ["real", realChoices(goal)],
    ] as const) {
      const faults = faultsIn(choices, goal);
      const claims = faults.filter(({ reason }) => reason.id !== "unexplained");
      if (claims.length === 0) continue;
      const untrue = claims.filter((fault) => !isTrue(referee, fault.position, fault));
      report(
        `reasons in ${name} games are true, for the goal ${goal}`,
        claims,
        (fault) => !untrue.includes(fault),
        { least: 100 },
      );
      report("faults have no plain reason", faults, ({ reason }) => reason.id === "unexplained");
      for (const fault of untrue.slice(0, 3))
        console.log([describeReason(fault.reason), ...drawLines(fault, goal)].join("\n"));
    }
  }
}

/** Real games come first, and careless ones make up the number. */
function writeReasons(file: string): void {
  const random = seededRandom(scatter(Number(flags.seed)));
  const shuffled = (choices: Choice[]): Choice[] =>
    choices
      .map((choice) => ({ choice, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ choice }) => choice);
  const entries = GRADE_GOALS.flatMap((goal) => {
    const real = realChoices(goal);
    const drawn: string[] = [];
    for (const choice of [
      ...shuffled(real),
      ...shuffled(carelessChoices(goal, SAMPLE[goal], Number(flags.seed) * SAMPLE[goal])),
    ]) {
      if (drawn.length === SAMPLE[goal]) break;
      const [fault] = faultsIn([choice], goal);
      if (!fault || fault.reason.id === "unexplained") continue;
      const { combo, chain } = fault.position;
      const setting = `A ${real.includes(choice) ? "real" : "made"} game, judged by ${GOAL_WORDS[goal]}. Combo ${combo}, back-to-back chain ${chain}.`;
      const words = `${GRADE_WORDS[fault.grade]}. ${describeLoss(fault, LOSS_UNITS[goal])}\nReason: ${describeReason(fault.reason)}`;
      drawn.push([setting, words, ...drawLines(fault, goal)].join("\n"));
    }
    return drawn;
  });
  writeFileSync(
    file,
    `${[LEGEND, ...entries.map((entry, index) => `==== ${index + 1}\n${entry}`)].join("\n\n")}\n`,
  );
}

const CHECKS: Record<string, () => unknown> = {
  sprint: checkSprint,
  costs: checkCosts,
  real: checkRealGames,
  claims: checkClaims,
};
for (const name of flags.only.split(",").filter(Boolean)) {
  if (!CHECKS[name]) throw new Error(`--only must list some of ${Object.keys(CHECKS)}; got "${name}"`);
  console.log(`== ${name}`);
  await CHECKS[name]();
}
if (flags.reasons) writeReasons(flags.reasons);
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of processor time`);
