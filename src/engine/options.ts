// Checks a game's options and writes them into the core's setup block.

import { COLOURS, Field, QUEUE, ROWS, RULES } from "#spec/game.ts";
import { fieldMax, fieldMin } from "#spec/game-ranges.ts";
import { AT_ONCE, Goal, MAX_COUNT, ONE_ROW_A_SECOND } from "#spec/rules.ts";
import { flag, objectWith, parsePiece, parseQueue, refuse, wholeNumber } from "./arguments.ts";
import { Board } from "./board.ts";
import type { MemoryViews } from "./core.ts";
import type { RuleOptions } from "./rules.ts";
import { blockOf, RULE_OPTIONS, type Rules, rulesIn } from "./rules.ts";
import type { Goal as GameGoal, Handling, Piece } from "./types.ts";

export interface GameOptions extends RuleOptions {
  /** 0 to 2³² − 1. Random if left out. */
  seed?: number;
  /** Rows of 10 characters, top row first, resting on the floor. */
  board?: readonly string[];
  /** Pieces dealt before the bag, starting with the one in play. */
  queue?: string;
  hold?: Piece | null;
  level?: number;
  /** The level rises every so many milliseconds. If left out, it rises by lines. */
  levelEvery?: number;
  /** Rows a second. If left out, it follows the level. */
  gravity?: number;
  /** The clearing locks in a row before the first piece. */
  combo?: number;
  /** The difficult clears in a row before the first piece. */
  chain?: number;
  /** If left out, the game is endless. */
  goal?: GameGoal;
  handling?: Handling;
}

export const MAX_SEED = 2 ** 32 - 1;
const OPTIONS = [
  "seed",
  "board",
  "queue",
  "hold",
  "level",
  "levelEvery",
  "gravity",
  ...RULE_OPTIONS,
  "combo",
  "chain",
  "goal",
  "handling",
];
const GOALS: Record<string, Goal> = { lines: Goal.Lines, ms: Goal.Time, dig: Goal.Dig };
const HANDLING: Record<string, Field> = {
  das: Field.Das,
  arr: Field.Arr,
  dcd: Field.Dcd,
  softDrop: Field.SoftDrop,
  fallFirst: Field.FallFirst,
};

/** Inside Bitfall, a game starts on a `Board` with no text in between. */
export type StartOptions = Omit<GameOptions, "board"> & { board?: GameOptions["board"] | Board };

type Fields = [field: Field, value: number][];

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

function wholeField(name: string, field: Field, value: unknown): Fields[number] {
  return [field, wholeNumber(name, value, fieldMin(field), fieldMax(field))];
}

/** Rounds up, so that a row is never late, but not for the last digits of a decimal such as 0.07. */
function gravitySpeed(gravity: unknown): number {
  if (typeof gravity !== "number" || !(gravity >= 0)) refuse("gravity", "0 or more rows a second", gravity);
  return gravity === 0 ? 0 : Math.min(Math.max(Math.ceil(gravity * ONE_ROW_A_SECOND - 1e-6), 1), AT_ONCE);
}

function goalFields(goal: unknown): Fields {
  const given = Object.entries(objectWith("goal", goal, Object.keys(GOALS))).filter(
    ([, value]) => value !== undefined,
  );
  if (given.length !== 1) throw new RangeError("goal must have exactly one of lines, ms and dig");
  const [[kind, amount]] = given;
  return [[Field.Goal, GOALS[kind]], wholeField(`goal.${kind}`, Field.GoalAmount, amount)];
}

function handlingField(key: string, value: unknown): Fields[number] {
  if (key === "fallFirst") return [Field.FallFirst, Number(flag("handling.fallFirst", value))];
  if (key !== "softDrop") return wholeField(`handling.${key}`, HANDLING[key], value);
  return wholeField(
    "handling.softDrop, if not Infinity,",
    Field.SoftDrop,
    value === Infinity ? AT_ONCE : value,
  );
}

function handlingFields(handling: unknown): Fields {
  return Object.entries(objectWith("handling", handling, Object.keys(HANDLING)))
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => handlingField(key, value));
}

export function writeBoardAndRules(
  { bytes, halves, words }: MemoryViews,
  setup: number,
  board: Board,
  rules: Rules,
): void {
  for (let y = 0; y < board.height; y++) {
    halves[((setup + ROWS) >> 1) + y] = board.rows[y];
    words[((setup + COLOURS) >> 2) + y] = board.colours[y];
  }
  bytes.set(blockOf(rules), setup + RULES);
}

/** `setup` is the address of a setup block that holds the defaults. */
export function writeOptions(views: MemoryViews, setup: number, options: unknown): void {
  const given = objectWith("options", options, OPTIONS);
  const {
    seed = randomSeed(),
    board = [],
    queue = "",
    hold,
    level,
    levelEvery,
    gravity,
    combo,
    chain,
    goal,
    handling,
  } = given;
  const rules = rulesIn(given);
  const stack = Board.parsePlayable(board);
  const pieces = parseQueue("queue", queue);
  const fields: Fields = [
    [Field.Seed, wholeNumber("seed", seed, 0, MAX_SEED)],
    [Field.QueueLength, pieces.length],
  ];
  if (hold !== undefined && hold !== null) fields.push([Field.Hold, parsePiece("hold", hold)]);
  if (level !== undefined) fields.push(wholeField("level", Field.StartLevel, level));
  if (levelEvery !== undefined)
    fields.push([Field.LevelEvery, wholeNumber("levelEvery", levelEvery, 1, MAX_COUNT)]);
  if (gravity !== undefined) fields.push([Field.Gravity, gravitySpeed(gravity)]);
  if (combo !== undefined) fields.push(wholeField("combo", Field.Combo, combo));
  if (chain !== undefined) fields.push(wholeField("chain", Field.Chain, chain));
  if (goal !== undefined) fields.push(...goalFields(goal));
  if (handling !== undefined) fields.push(...handlingFields(handling));

  for (const [field, value] of fields) views.words[(setup >> 2) + field] = value;
  views.bytes.set(pieces, setup + QUEUE);
  writeBoardAndRules(views, setup, stack, rules);
}
