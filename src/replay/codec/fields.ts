// The kinds of value that a replay's body is built from.

import { type Coder, Model, NumberModel } from "./coder.ts";
import { type Noun, ReplayError } from "./error.ts";
import { MAX_TAGS, MAX_TEXT_LENGTH, within } from "./limits.ts";

/** A coder, and what the fields of one body share. */
export class Stream {
  readonly flags: Model = new Model(1);
  readonly numbers: NumberModel = new NumberModel();
  readonly letters: NumberModel = new NumberModel();
  edgeCount = 0;
  pieceCount = 0;

  constructor(
    readonly coder: Coder,
    readonly format: number,
  ) {}
}

/** Writes `value`, or reads one if it is given none. Either way it returns the value. */
export type Field<T> = (stream: Stream, value?: T) => T;

export const whole: Field<number> = ({ coder, numbers }, value = 0) => coder.whole(numbers, value);

export const flag: Field<boolean> = ({ coder, flags }, value = false) => coder.flag(flags, 0, value);

export function atMost(limit: number, noun: Noun): Field<number> {
  return (stream, value) => within(whole(stream, value), limit, noun);
}

export function choice<T>(choices: readonly T[]): Field<T> {
  return (stream, value) => {
    const index = whole(stream, choices.indexOf(value as T));
    if (index < choices.length) return choices[index];
    // The lists of version 1 are closed. A later Bitfall may add to those of version 2.
    throw new ReplayError(stream.format === 1 || value !== undefined ? "badChoice" : "newerChoice", {
      choices,
    });
  };
}

export const text: Field<string> = (stream, value = "") => {
  const length = atMost(MAX_TEXT_LENGTH, "letters")(stream, value.length);
  const letter = (_: unknown, index: number) => stream.coder.whole(stream.letters, value.charCodeAt(index));
  return String.fromCharCode(...Array.from({ length }, letter));
};

/** Any number, `Infinity` included, as JavaScript prints it. */
export const decimal: Field<number> = (stream, value) => Number(text(stream, String(value)));

export function optional<T>(field: Field<T>): Field<T | undefined> {
  return (stream, value) => {
    const present = flag(stream, value !== undefined && value !== null);
    return present ? field(stream, value) : undefined;
  };
}

export function list<T>(item: Field<T>, limit: number, noun: Noun): Field<readonly T[]> {
  return (stream, items = []) => {
    const length = atMost(limit, noun)(stream, items.length);
    return Array.from({ length }, (_, index) => item(stream, items[index]));
  };
}

/** The fields in the order given. One that is absent gets no key. */
export function record<T extends object>(fields: { [Key in keyof Required<T>]: Field<T[Key]> }): Field<T> {
  return (stream, given) => {
    const result = {} as T;
    for (const key of Object.keys(fields) as (keyof T)[]) {
      const value = fields[key](stream, given?.[key]);
      if (value !== undefined) result[key] = value;
    }
    return result;
  };
}

/** A key of `T` that is stored only if it is there, under a number that is never used for another. */
export type Tag<T> = {
  [Key in keyof T]-?: { tag: number; name: Key; field: Field<Exclude<T[Key], undefined>> };
}[keyof T];

/** The `fixed` fields and then, from format 2 on, a list of tagged ones. `noun` names one in a message. */
export function withTags<T extends object>(
  noun: Noun,
  fixed: { [Key in keyof T]: Field<T[Key]> },
  tags: readonly Tag<T>[],
): Field<T> {
  const fixedFields = record(fixed as Parameters<typeof record<T>>[0]);
  return (stream, given) => {
    const result = fixedFields(stream, given);
    if (stream.format === 1) return result;
    const present = tags.filter(({ name }) => given?.[name] !== undefined);
    const count = atMost(MAX_TAGS, "tags")(stream, present.length);
    for (let index = 0; index < count; index++) {
      const number = whole(stream, present[index]?.tag);
      const known = tags.find(({ tag }) => tag === number);
      if (!known) throw new ReplayError("newerTag", { noun, tag: number });
      result[known.name] = (known.field as Field<T[keyof T]>)(stream, given?.[known.name]);
    }
    return result;
  };
}
