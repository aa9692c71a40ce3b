// Deep in a reader a refusal is thrown. At the edge of a round or a file it becomes a value.

import * as v from "valibot";
import { HEIGHT, WIDTH } from "#spec/rules.ts";
import type { Job } from "../engine/job.ts";
import { IMPORT_LIMITS, type ImportedGame, type Refusal, type Refused } from "./types.ts";

/** The most characters of a name, an id or a quoted value. */
const SHORT_TEXT = 64;

export const shortText = v.pipe(v.string(), v.maxLength(SHORT_TEXT));
export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(between(least, most), v.integer());

class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function refuseImport(refusal: Refusal): never {
  throw new RefusalError(refusal);
}

export function damaged(at: string): never {
  refuseImport({ code: "damaged", at });
}

export function unsupported(option: string, given: unknown): never {
  const value = (typeof given === "object" ? JSON.stringify(given) : String(given)).slice(0, SHORT_TEXT);
  refuseImport({ code: "unsupported", option, value });
}

type Ending = Pick<ImportedGame, "pieces" | "lines" | "attack" | "board">;

/** A board may have empty rows on top. */
const cellsOf = ({ board }: Ending): string => board.join("").padStart(WIDTH * HEIGHT, ".");

export function checkEnding(player: string, stored: Ending, played: Ending): void {
  for (const figure of ["pieces", "lines", "attack"] as const) {
    if (stored[figure] !== played[figure])
      refuseImport({ code: "differs", player, figure, stored: stored[figure], played: played[figure] });
  }
  if (cellsOf(stored) !== cellsOf(played)) refuseImport({ code: "other-board", player });
}

export function checkLimit(limit: keyof typeof IMPORT_LIMITS, amount: number): void {
  if (amount > IMPORT_LIMITS[limit]) tooLarge(limit);
}

export function tooLarge(limit: keyof typeof IMPORT_LIMITS): never {
  refuseImport({ code: "too-large", limit, most: IMPORT_LIMITS[limit] });
}

/** The part of a file that is called `at`, if it has this shape. */
export function shaped<Schema extends v.GenericSchema>(
  at: string,
  schema: Schema,
  part: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, part, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  return damaged(path ? `${at}.${path}` : at);
}

/** One field of whatever a file holds. */
export function fieldOf(part: unknown, name: string): unknown {
  return (part as Record<string, unknown> | null | undefined)?.[name];
}

export function* orRefused<Result>(job: Job<Result>): Job<Result | Refused> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof RefusalError) return { refused: error.refusal };
    throw error;
  }
}
