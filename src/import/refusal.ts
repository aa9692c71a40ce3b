// Deep in a reader a refusal is thrown. At the edge of a round or a file it becomes a value.

import * as v from "valibot";
import type { Job } from "../engine/job.ts";
import { IMPORT_LIMITS, type Refusal, type Refused } from "./types.ts";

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

export function damaged(at: string): never {
  throw new RefusalError({ code: "damaged", at });
}

export function unsupported(option: string, given: unknown): never {
  const value = (typeof given === "object" ? JSON.stringify(given) : String(given)).slice(0, SHORT_TEXT);
  throw new RefusalError({ code: "unsupported", option, value });
}

export function differs(details: Omit<Extract<Refusal, { code: "differs" }>, "code">): never {
  throw new RefusalError({ code: "differs", ...details });
}

export function checkLimit(limit: keyof typeof IMPORT_LIMITS, amount: number): void {
  if (amount > IMPORT_LIMITS[limit]) tooLarge(limit);
}

export function tooLarge(limit: keyof typeof IMPORT_LIMITS): never {
  throw new RefusalError({ code: "too-large", limit, most: IMPORT_LIMITS[limit] });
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
