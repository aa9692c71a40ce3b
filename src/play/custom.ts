// A custom game: a solo mode with another goal, another starting level or given pieces.

import { AT_ONCE, AT_ONCE_LEVEL, ONE_ROW_A_SECOND } from "#spec/rules.ts";
import { LEVEL_SPEEDS } from "#spec/tables.ts";
import type { GameOptions } from "../engine/options.ts";
import { MAX_SEED } from "../engine/options.ts";
import type { Goal } from "../engine/types.ts";
import { InputError } from "../formats/input-error.ts";
import { t } from "../language/t.ts";
import { MODES, type Mode } from "./modes.ts";

/** From this level on, pieces fall at once. */
export const MAX_START_LEVEL: number = AT_ONCE_LEVEL;

export const UNIT_NAMES = { lines: t("Lines"), seconds: t("Seconds"), greyRows: t("Garbage lines") };

/** What a mode's goal counts. */
export interface GoalMeasure {
  unit: "lines" | "seconds" | "greyRows";
  most: number;
  amount: number;
  goalOf(amount: number): Goal;
}

export interface CustomGame {
  /** One of `KINDS`. */
  kind: Mode;
  /** In place of the kind's own number of lines, seconds or grey rows. */
  amount?: number | undefined;
  level: number;
  /** If left out, each try has new pieces. */
  seed?: number | undefined;
}

/** "dig" for "dig-18". */
export function kindName({ id }: Mode): string {
  return id.split("-")[0];
}

/** The first mode of each kind. Others of that kind differ only in the size of their goal. */
export const KINDS: readonly Mode[] = MODES.filter(
  (mode) => mode === MODES.find((other) => kindName(other) === kindName(mode)),
);

export function measureOf(goal: Goal | undefined): GoalMeasure | undefined {
  if (!goal) return undefined;
  if ("ms" in goal)
    return { unit: "seconds", most: 3600, amount: goal.ms / 1000, goalOf: (count) => ({ ms: 1000 * count }) };
  if ("dig" in goal) return { unit: "greyRows", most: 1000, amount: goal.dig, goalOf: (dig) => ({ dig }) };
  return { unit: "lines", most: 1000, amount: goal.lines, goalOf: (lines) => ({ lines }) };
}

/** Digits, which may be in groups, as in "1,000". */
function typedNumber(field: string, text: string, least: number, most: number): number {
  const digits = text.trim().replace(/[ ,](?=\d{3}\b)/g, "");
  const number = Number(digits);
  if (/^\d+$/.test(digits) && number >= least && number <= most) return number;
  throw new InputError(
    t("{field}: use a whole number from {least, number} to {most, number}.", { field, least, most }),
  );
}

export function parseAmount(kind: Mode, text: string): number {
  const measure = measureOf(kind.goal);
  if (!measure) throw new InputError(t("This mode has no goal, so it takes no number."));
  return typedNumber(UNIT_NAMES[measure.unit], text, 1, measure.most);
}

export function parseSeed(text: string): number {
  return typedNumber(t("Seed"), text, 0, MAX_SEED);
}

/** Reads what `formatCustom` writes. Throws a `RangeError` that names what is wrong. */
export function parseCustom(text: string): CustomGame {
  const [, name, amount, query] = /^([^-?]*)(?:-([^?]*))?\??(.*)$/s.exec(text.toLowerCase()) as string[];
  const kind = KINDS.find((kind) => kindName(kind) === name);
  if (!kind) throw new InputError(t("There is no mode called “{name}”.", { name }));
  const choices = Object.fromEntries(new URLSearchParams(query));
  const stray = Object.keys(choices).find((choice) => choice !== "level" && choice !== "seed");
  if (stray !== undefined)
    throw new InputError(t("A custom game has no choice called “{name}”.", { name: stray }));
  const level = typedNumber(t("Level"), choices.level ?? "1", 1, MAX_START_LEVEL);
  if (kind.relaxed && level > 1) throw new InputError(t("This mode is always slow, so it takes no level."));
  return {
    kind,
    amount: amount === undefined ? undefined : parseAmount(kind, amount),
    level,
    seed: choices.seed === undefined ? undefined : parseSeed(choices.seed),
  };
}

/** Such as "sprint-30?level=5&seed=7". What is usual is left out. */
export function formatCustom({ kind, amount, level, seed }: CustomGame): string {
  const name =
    amount === undefined || amount === measureOf(kind.goal)?.amount ? kind.id : `${kindName(kind)}-${amount}`;
  const query = [level > 1 && `level=${level}`, seed !== undefined && `seed=${seed}`]
    .filter(Boolean)
    .join("&");
  return query ? `${name}?${query}` : name;
}

/** The custom game that begins as a game of this mode did, pieces and all. */
export function sameAgain(mode: Mode, { level = 1, seed }: GameOptions): CustomGame | undefined {
  const kind = KINDS.find((kind) => kindName(kind) === kindName(mode));
  return kind && { kind, amount: measureOf(mode.goal)?.amount, level, seed };
}

/** The mode that these choices amount to, if they change nothing. Only then can the game be a record. */
export function standardMode(custom: CustomGame): Mode | undefined {
  const name = formatCustom(custom);
  return MODES.find(({ id }) => id === name);
}

/** A race keeps one speed, which is that of its starting level. */
export function customMode({ kind, amount, level }: CustomGame): Mode {
  const goal = amount === undefined ? kind.goal : measureOf(kind.goal)?.goalOf(amount);
  const gravity = (LEVEL_SPEEDS[level - 1] ?? AT_ONCE) / ONE_ROW_A_SECOND;
  return {
    ...kind,
    ...(goal && { goal }),
    ...(level > 1 && { options: { level, ...(kind.race && { gravity }) } }),
  };
}
