// A fumen's comment as solution-finder reads it: a quiz, or options such as `4 -p *p7 -H avoid`.

import { quizIn } from "../../formats/fumen.ts";
import type { ClearQuery } from "./types.ts";
import { SolverError } from "./types.ts";

export type SolverSettings = Partial<
  Pick<ClearQuery, "pattern" | "lines" | "hold" | "kicks" | "halfTurns" | "hardDropsOnly">
>;

interface CommentReading {
  settings: SolverSettings;
  /** The options that only shape solution-finder's output. */
  idle: string[];
}

/** What a value of an option sets, or undefined if the solver has no such thing. */
type Reader = (value: string) => SolverSettings | undefined;

const YES = /^(?:true|t|y|ok|yes|on|use|allow|enable|visible)$/i;
const NO = /^(?:false|f|n|no|ng|off|avoid|disable|hidden)$/i;
const NUMBER = /^\d+$/;
const OPTION = /^--?[a-z]/i;

function readDrop(value: string): SolverSettings | undefined {
  const hardDropsOnly = /^hard(?:drop)?$/i.test(value);
  const halfTurns = /^(?:softdrop)?180$/i.test(value);
  return hardDropsOnly || halfTurns || /^soft(?:drop)?$/i.test(value)
    ? { hardDropsOnly, halfTurns }
    : undefined;
}

/** An option that changes nothing with these values, and that the solver lacks with any other. */
const only =
  (usual: RegExp): Reader =>
  (value) =>
    usual.test(value) ? {} : undefined;

const READERS = new Map(
  Object.entries<Reader>({
    "-p --patterns": (pattern) => ({ pattern }),
    "-c --clear-line": (value) => (NUMBER.test(value) ? { lines: Number(value) } : undefined),
    "-H --hold": (value) => (YES.test(value) || NO.test(value) ? { hold: YES.test(value) } : undefined),
    "-d --drop": readDrop,
    "-K --kicks": (value) => (/^(?:default|[+@]?srs)$/i.test(value) ? { kicks: "srs" } : undefined),
    "-M --mode": only(/^normal$/i),
    "-r --reserved -m --mirror --priority": only(NO),
    "-l --last-sd -sb --starting-b2b": only(/^0$/),
    "-ms --max-softdrop -mc --max-clearline": only(/^-1$/),
    "-P --page -t --tetfu -pp --patterns-path -fp --field-path": () => undefined,
  }).flatMap(([names, read]) => names.split(" ").map((name) => [name, read] as const)),
);

const FOR_OUTPUT =
  `-td --tree-depth -fc --failed-count -th --threads -lp --log-path -o --output-base -f --format
  -k --key -s --split --sort -a --accum -L --max-layer -cb --cached-bit -so --specified-only`.split(/\s+/);

/** A value in quotes may have spaces, and a long option may have its value after `=`. */
function wordsOf(text: string): string[] {
  const words = text.replace(/(^|\s)(--[a-z-]+)=/gi, "$1$2 ").match(/'[^']*'|"[^"]*"|\S+/g) ?? [];
  return words.map((word) => word.replace(/^(['"])(.*)\1$/s, "$2"));
}

/** The first word of the text that is one of solution-finder's options for a question. */
export function optionIn(text: string): string | undefined {
  return wordsOf(text).find((word) => READERS.has(word));
}

function refuseWords(words: string[], cause: string): never {
  throw new SolverError(
    "comment",
    `the comment has ${JSON.stringify(words.join(" ").slice(0, 60))}, ${cause}`,
  );
}

function readOptions(words: string[]): CommentReading {
  const settings: SolverSettings = {};
  const idle: string[] = [];
  for (let at = 0; at < words.length; at += 2) {
    const [name, value] = [words[at], words[at + 1]];
    const read = READERS.get(name);
    if (!read && !FOR_OUTPUT.includes(name))
      refuseWords([name], "which is not one of solution-finder's options");
    if (value === undefined || OPTION.test(value)) refuseWords([name], "with no value");
    if (!read) idle.push(name);
    const more = read ? (read(value) ?? refuseWords([name, value], "which this solver does not have")) : {};
    if (more.pattern && settings.pattern) more.pattern = `${settings.pattern};${more.pattern}`;
    else if (Object.keys(more).some((key) => key in settings))
      refuseWords([name, value], "which is set already");
    Object.assign(settings, more);
  }
  return { settings, idle };
}

/** Undefined for a comment that is only words, such as "2nd bag". */
export function readComment(comment: string): CommentReading | undefined {
  const quiz = quizIn(comment);
  if (quiz) return { settings: { pattern: quiz.split(";", 1)[0].trim() }, idle: [] };
  const words = wordsOf(comment);
  const opensWithLines = NUMBER.test(words[0] ?? "");
  const next = words[Number(opensWithLines)];
  const isOptions = next === undefined ? opensWithLines : OPTION.test(next) || optionIn(comment);
  return isOptions ? readOptions(opensWithLines ? ["-c", ...words] : words) : undefined;
}
