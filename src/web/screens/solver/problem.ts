// A problem for the solver, and its place in the address.

import { Board } from "../../../engine/board.ts";
import { KICKS } from "../../../engine/names.ts";
import type { ClearQuery } from "../../../study/solver/types.ts";

export type Problem = Required<Omit<ClearQuery, "signal" | "onProgress">>;

export const LINES = [1, 2, 3, 4, 5, 6];

export const BLANK: Problem = {
  board: [],
  pattern: "*p7",
  lines: 4,
  hold: true,
  hardDropsOnly: false,
  kicks: "srs",
  halfTurns: false,
};

/** Colours are kept for the pieces of a solution. */
export function inGrey(board: readonly string[]): string[] {
  return Board.parse(board)
    .toText()
    .map((row) => row.replace(/[^.]/g, "G"));
}

export function routeOf(problem: Problem): string {
  const { board, pattern, ...rules } = problem;
  // A chat program would leave a last "." out of the link.
  const parts = new URLSearchParams({ pattern, board: board.join("-").replace(/\./g, "_") });
  for (const name of Object.keys(rules) as (keyof typeof rules)[])
    if (name === "lines" || rules[name] !== BLANK[name]) parts.set(name, String(rules[name]));
  return `#/solver/${parts}`;
}

/** Reads what follows `#/solver/`. */
export function parseProblem(text: string): Problem {
  const parts = new URLSearchParams(text);
  for (const name of parts.keys())
    if (!Object.keys(BLANK).includes(name)) throw new RangeError(`it has an unknown part, "${name}"`);

  function oneOf<Name extends keyof Problem>(name: Name, values: readonly Problem[Name][]): Problem[Name] {
    const given = parts.get(name) ?? String(BLANK[name]);
    const value = values.find((value) => String(value) === given.toLowerCase());
    if (value === undefined) throw new RangeError(`${name} must be one of ${values.join(", ")}`);
    return value;
  }

  return {
    board: inGrey((parts.get("board") ?? "").split("-").filter(Boolean)),
    pattern: parts.get("pattern") ?? BLANK.pattern,
    lines: oneOf("lines", LINES),
    hold: oneOf("hold", [true, false]),
    hardDropsOnly: oneOf("hardDropsOnly", [true, false]),
    kicks: oneOf("kicks", KICKS),
    halfTurns: oneOf("halfTurns", [true, false]),
  };
}
