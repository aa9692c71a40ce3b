// Reads a Jstris replay: its settings in `c`, and its moves as bits in `d`.

import * as v from "valibot";
import { Turn } from "#spec/kicks.ts";
import { Button, MAX_HANDLING_DELAY, WIDTH } from "#spec/rules.ts";
import type { Job } from "../../engine/job.ts";
import {
  between,
  checkLimit,
  damaged,
  fieldOf,
  orRefused,
  refuseImport,
  shaped,
  shortText,
  unsupported,
  whole,
} from "../refusal.ts";
import { ImportEvent, type ImportedFile, type ImportedRound } from "../types.ts";
import { JSTRIS_RULES, JstrisGame } from "./game.ts";

enum Action {
  Left,
  Right,
  SlideLeft,
  SlideRight,
  Anticlockwise,
  Clockwise,
  Half,
  Drop,
  SoftDrop,
  Fall,
  Hold,
  Garbage,
  SolidRow,
  Incoming,
  Repeat,
  Other,
}

/** The key whose tap makes each of these. */
const TAPS: Partial<Record<Action, Button>> = {
  [Action.Left]: Button.Left,
  [Action.Right]: Button.Right,
  [Action.Anticlockwise]: Button.Ccw,
  [Action.Clockwise]: Button.Cw,
  [Action.Half]: Button.Half,
  [Action.Drop]: Button.HardDrop,
  [Action.Hold]: Button.Hold,
};

/** The bits that follow an action. */
const EXTRA_BITS: Partial<Record<Action, number>> = {
  [Action.Garbage]: 9,
  [Action.Incoming]: 5,
  [Action.Repeat]: 1,
  [Action.Other]: 4,
};

const END_MARK = 4095;
const CLOCK_WRAP = 4094;
/** The rows of one fall in soft drop, by `softDropId`. */
const SOFT_DROP_ROWS = [1, 1, 2, 3, 21];
/** Records between a job's pauses. */
const SLICE = 4096;

const SETTINGS = v.object({
  v: v.number(),
  seed: shortText,
  m: whole(0, 2 ** 31 - 1),
  r: v.optional(v.number(), 0),
  softDropId: whole(0, SOFT_DROP_ROWS.length - 1),
  gameStart: v.optional(between(0, 2 ** 42), 0),
  gameEnd: v.optional(v.number(), 0),
  das: v.fallback(v.optional(whole(0, MAX_HANDLING_DELAY)), undefined),
});

type Settings = v.InferOutput<typeof SETTINGS>;
type Mode = Pick<ImportedFile, "mode" | "goal">;

/** The upper half of `m` is the mode, and the lower its length. */
function modeOf(m: number): Mode {
  const mode = m >> 16;
  const length = (m & 0xffff) - 1;
  const lines = [40, 20, 100, 1000][length];
  const dig = [10, 18, 100][length];
  if (mode <= 1 && lines) return { mode: "sprint", goal: { lines } };
  if (mode === 3 && dig) return { mode: "cheese", goal: { dig } };
  if (mode === 5) return { mode: "ultra", goal: { ms: 120_000 } };
  return mode === 8 ? { mode: "perfect-clears" } : unsupported("m", m);
}

interface Move {
  ms: number;
  action: Action;
  extra: number;
}

function* movesIn(bytes: string): Generator<Move & { done: number }> {
  const bits = bytes.length * 8;
  let at = 0;
  const read = (count: number): number => {
    if (at + count > bits) damaged("d");
    let value = 0;
    for (const end = at + count; at < end; at++)
      value = (value << 1) | ((bytes.charCodeAt(at >> 3) >> (7 - (at & 7))) & 1);
    return value;
  };
  for (let start = 0, last = 0; at + 16 <= bits; ) {
    const time = read(12);
    if (time === END_MARK) return;
    const action: Action = read(4);
    const extra = read(EXTRA_BITS[action] ?? 0);
    // Up to 31 zeros fill the last word, and are no move.
    if (time === 0 && action === Action.Left && bits - at < 16 && read(bits - at) === 0) return;
    if (time < last) start += CLOCK_WRAP;
    last = time;
    if (action === Action.SolidRow || (action === Action.Other && extra !== 0)) unsupported("action", action);
    if (action === Action.Other) start += read(16);
    checkLimit("minutes", (start + time) / 60_000);
    yield { ms: start + time, action, extra, done: at / bits };
  }
}

function act(game: JstrisGame, { action, extra }: Move, fallRows: number): void {
  if (action <= Action.SlideRight) game.shift(action & 1 ? 1 : -1, action < Action.SlideLeft ? 1 : WIDTH);
  else if (action === Action.Repeat) game.shift(extra ? 1 : -1, 1);
  else if (action === Action.Anticlockwise) game.turn(Turn.Anticlockwise);
  else if (action === Action.Clockwise) game.turn(Turn.Clockwise);
  else if (action === Action.Half) game.turn(Turn.Half);
  else if (action === Action.Fall) game.fall(fallRows);
  else if (action === Action.Hold) game.hold();
  else if (action === Action.Drop) game.drop();
  else if (action === Action.Incoming) game.field.log(ImportEvent.Incoming, extra);
  else if (action === Action.Garbage) {
    if ((extra & 15) >= WIDTH) damaged("d");
    game.rise(extra >> 4, extra & 15);
    game.lift();
  }
}

/** Jstris stores no results. But no piece can follow the end of a game, and a race ends on its goal. */
function* play(settings: Settings, { mode, goal }: Mode, bytes: string): Job<ImportedRound> {
  const isSprint = mode === "sprint";
  const game = new JstrisGame(settings.seed, isSprint);
  const { field } = game;
  const raceLines = !goal || "ms" in goal ? 0 : "lines" in goal ? goal.lines : goal.dig;
  const cleared = (): number => (isSprint ? field.lines : game.dug);
  const isOver = (): boolean => game.isLost || (raceLines > 0 && cleared() >= raceLines);
  let drops = 0;
  let records = 0;
  let isSoft = false;
  game.spawn();
  for (const move of movesIn(bytes)) {
    if (++records % SLICE === 0) yield move.done;
    if (move.action === Action.Drop) drops++;
    if (isOver()) continue;
    field.ms = move.ms;
    const tap = TAPS[move.action];
    if (tap !== undefined) {
      field.log(ImportEvent.Press, tap);
      field.log(ImportEvent.Release, tap);
    } else if (move.action === Action.SoftDrop) {
      isSoft = !isSoft;
      field.log(isSoft ? ImportEvent.Press : ImportEvent.Release, Button.SoftDrop);
    }
    act(game, move, isSoft ? SOFT_DROP_ROWS[settings.softDropId] : 1);
    if (move.action === Action.Drop && !isOver()) game.spawn();
  }
  if (drops === 0) damaged("d");
  if (cleared() < raceLines) refuseImport({ code: "short-race", goal: raceLines, cleared: cleared() });
  if (drops !== field.pieces) refuseImport({ code: "late-piece", pieces: field.pieces });
  const { das, softDropId } = settings;
  const handling = {
    ...(das !== undefined && { das }),
    ...(softDropId === SOFT_DROP_ROWS.length - 1 && { softDrop: Number.POSITIVE_INFINITY }),
  };
  const hasLasted = goal && "ms" in goal && settings.gameEnd - settings.gameStart >= goal.ms;
  const won = raceLines > 0 || (hasLasted === true && !game.isLost);
  return {
    games: [
      { name: "", id: "", won, rules: JSTRIS_RULES, handling, gravity: 1, ms: field.ms, ...field.result() },
    ],
  };
}

function bytesOf(base64: string): string {
  checkLimit("packedBytes", base64.length);
  try {
    return atob(base64);
  } catch {
    return damaged("d");
  }
}

/** Null if this is no Jstris replay. */
export function* readJstris(file: unknown): Job<ImportedFile | null> {
  const given = fieldOf(file, "c");
  if (fieldOf(given, "seed") === undefined) return null;
  const settings = shaped("c", SETTINGS, given);
  if (Math.floor(settings.v) !== 3) unsupported("v", settings.v);
  if (settings.r !== 0) unsupported("r", settings.r);
  const mode = modeOf(settings.m);
  const bytes = bytesOf(shaped("d", v.string(), fieldOf(file, "d")));
  const round = yield* orRefused(play(settings, mode, bytes));
  return {
    source: "jstris",
    kind: "solo",
    ...mode,
    date: Math.floor(settings.gameStart / 1000),
    rounds: [round],
  };
}
