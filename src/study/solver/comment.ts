// A fumen's comment as solution-finder reads it: a quiz, or options such as `4 -p *p7 -H avoid`.

import { quizIn } from "../../formats/fumen.ts";
import { modeNamed } from "./modes.ts";
import type { ClearQuery, CoverQuery, FillQuery } from "./types.ts";
import { SolverError } from "./types.ts";

export type SolverSettings = Partial<
  Pick<ClearQuery, "pattern" | "lines" | "hold" | "kicks" | "halfTurns" | "hardDropsOnly">
>;

export type CoverSettings = Pick<
  CoverQuery,
  "mode" | "mirror" | "priority" | "startingB2b" | "maxSoftDrops" | "maxClears" | "lastSoftDrops"
>;
export type FillSettings = Partial<
  Pick<FillQuery, "fill" | "margin" | "free" | "pieces" | "combination" | "exclude">
>;
export type AnySettings = SolverSettings & CoverSettings & FillSettings;

/** Some letters mean one option to one question, and another to the next. */
export type QuestionKind = "clear" | "cover" | "setup";

interface CommentReading {
  settings: AnySettings;
  /** The options that only shape solution-finder's output. */
  idle: string[];
}

/** What a value of an option sets, or undefined if the solver has no such thing. */
type Reader = (value: string) => AnySettings | undefined;

const YES = /^(?:true|t|y|ok|yes|on|use|allow|enable|visible)$/i;
const NO = /^(?:false|f|n|no|ng|off|avoid|disable|hidden)$/i;
const NUMBER = /^\d+$/;
const OPTION = /^--?[a-z]/i;

/** By any name that solution-finder takes. */
export function exclusionNamed(text: string): FillQuery["exclude"] {
  if (/^(?:all-)?holes?$/i.test(text)) return "holes";
  if (/^strict-holes?$/i.test(text)) return "strict-holes";
  return /^none$/i.test(text) ? "none" : undefined;
}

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

const yesOrNo =
  (name: keyof AnySettings): Reader =>
  (value) =>
    YES.test(value) || NO.test(value) ? { [name]: YES.test(value) } : undefined;

const count =
  (name: keyof AnySettings): Reader =>
  (value) =>
    NUMBER.test(value) ? { [name]: Number(value) } : undefined;

/** −1 is for no limit. */
const limit =
  (name: keyof AnySettings): Reader =>
  (value) =>
    value === "-1" ? {} : count(name)(value);

/** An option of the question's own takes the place of a common one of the same name. */
function readers(own: Record<string, Reader>): Map<string, Reader> {
  const common: Record<string, Reader> = {
    "-p --patterns": (pattern) => ({ pattern }),
    "-c --clear-line": count("lines"),
    "-H --hold": yesOrNo("hold"),
    "-d --drop": readDrop,
    "-K --kicks": (value) => (/^(?:default|[+@]?srs)$/i.test(value) ? { kicks: "srs" } : undefined),
    "-M --mode": only(/^normal$/i),
    "-r --reserved -m --mirror --priority": only(NO),
    "-l --last-sd -sb --starting-b2b": only(/^0$/),
    "-ms --max-softdrop -mc --max-clearline": only(/^-1$/),
    "-P --page -t --tetfu -pp --patterns-path -fp --field-path": () => undefined,
  };
  const all = [...Object.entries(common), ...Object.entries(own)];
  return new Map(all.flatMap(([names, read]) => names.split(" ").map((name) => [name, read] as const)));
}

const READERS: Record<QuestionKind, Map<string, Reader>> = {
  clear: readers({}),
  cover: readers({
    "-M --mode": (value) => modeNamed(value) && { mode: modeNamed(value) },
    "-m --mirror": yesOrNo("mirror"),
    "-P --priority": yesOrNo("priority"),
    "-l --last-sd": count("lastSoftDrops"),
    "-sb --starting-b2b": count("startingB2b"),
    "-ms --max-softdrop": limit("maxSoftDrops"),
    "-mc --max-clearline": limit("maxClears"),
  }),
  setup: readers({
    "-f --fill": (fill) => ({ fill }),
    "-m --margin": (margin) => ({ margin }),
    "-F --free": (free) => ({ free }),
    "-l --line": count("lines"),
    "-c --combination": yesOrNo("combination"),
    "-np --n-pieces": limit("pieces"),
    "-e --exclude": (value) => exclusionNamed(value) && { exclude: exclusionNamed(value) },
    "-op --operate": () => undefined,
  }),
};

const FOR_OUTPUT =
  `-td --tree-depth -fc --failed-count -th --threads -lp --log-path -o --output-base -f -fo --format
  -k --key -s --split --sort -a --accum -L --max-layer -cb --cached-bit -so --specified-only`.split(/\s+/);

/** A value in quotes may have spaces, and a long option may have its value after `=`. */
function wordsOf(text: string): string[] {
  const words = text.replace(/(^|\s)(--[a-z-]+)=/gi, "$1$2 ").match(/'[^']*'|"[^"]*"|\S+/g) ?? [];
  return words.map((word) => word.replace(/^(['"])(.*)\1$/s, "$2"));
}

/** The first word of the text that is one of solution-finder's options for a question. */
export function optionIn(text: string, kind: QuestionKind): string | undefined {
  return wordsOf(text).find((word) => READERS[kind].has(word));
}

function refuseWords(words: string[], cause: string): never {
  const text = words.join(" ").slice(0, 60);
  throw new SolverError("comment", `the comment has ${JSON.stringify(text)}, ${cause}`, {}, text);
}

function readOptions(words: string[], kind: QuestionKind): CommentReading {
  const settings: AnySettings = {};
  const idle: string[] = [];
  for (let at = 0; at < words.length; at += 2) {
    const [name, value] = [words[at], words[at + 1]];
    const read = READERS[kind].get(name);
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
export function readComment(comment: string, kind: QuestionKind): CommentReading | undefined {
  const quiz = quizIn(comment);
  if (quiz) return { settings: { pattern: quiz.split(";", 1)[0].trim() }, idle: [] };
  const words = wordsOf(comment);
  const opensWithLines = NUMBER.test(words[0] ?? "");
  const next = words[Number(opensWithLines)];
  const isOptions = next === undefined ? opensWithLines : OPTION.test(next) || optionIn(comment, kind);
  return isOptions ? readOptions(opensWithLines ? ["--clear-line", ...words] : words, kind) : undefined;
}
