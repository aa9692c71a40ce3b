// Plays one player's stored events, and checks the game against the results that are stored with them.

import * as v from "valibot";
import { type Button, HEIGHT, MAX_COUNT, WIDTH } from "#spec/rules.ts";
import type { Job } from "../../engine/job.ts";
import { PIECES } from "../../engine/names.ts";
import type { FieldResult } from "../field.ts";
import { checkEnding, damaged, fieldOf, shaped, unsupported, whole } from "../refusal.ts";
import type { ImportedGame } from "../types.ts";
import { TetrioGame } from "./game.ts";
import { KEY_CODES, KEYS } from "./keys.ts";
import { FRAMES_A_SECOND, gravityAt, msOf, nearestHandling, nearestRules, type Options } from "./options.ts";

/** One player's round, from either layout. */
export interface StoredGame extends Pick<ImportedGame, "name" | "id" | "won"> {
  options: Options;
  events: unknown[];
  lastFrame: number;
  stats: unknown;
  /** Not every file has it. */
  board: unknown;
  /** The time that TETR.IO shows as a solo game's result. */
  shownMs?: unknown;
}

const CELLS = new Map<unknown, string>([
  [null, "."],
  ["gb", "G"],
  ...PIECES.map((letter) => [letter.toLowerCase(), letter] as const),
]);

/** Frames or events between a job's pauses. */
const SLICE = 4096;

const count = whole(0, MAX_COUNT);
const STATS = v.object({ piecesplaced: count, lines: count, garbage: v.object({ attack: count }) });

function playKey(
  game: TetrioGame,
  subframe: number,
  button: Button,
  isPress: boolean,
  isEarly: boolean,
): void {
  game.stretchTo(subframe);
  if (game.isOver) return;
  if (isPress) game.press(button, isEarly);
  else game.release(button);
}

function playObject(game: TetrioGame, options: Options, { type, data }: Record<string, unknown>): void {
  if (type === "ige" && options.hasgarbage)
    game.garbage.hear(fieldOf(data, "type") === "ige" ? fieldOf(data, "data") : data, game.frame);
  if (type !== "keydown" && type !== "keyup") return;
  const { key, subframe = 0, hoisted } = (data ?? damaged("events.data")) as Record<string, unknown>;
  if (typeof subframe !== "number" || subframe < 0 || subframe > 1) damaged("events.subframe");
  const button = KEYS.get(key);
  if (button !== undefined) playKey(game, subframe, button, type === "keydown", hoisted === true);
  else if (options.can_undo && (key === "undo" || key === "redo")) unsupported("can_undo", true);
}

/** Plays on from an event, for a slice of frames or events at most. Returns the next event's index. */
function playSlice(game: TetrioGame, { options, events, lastFrame }: StoredGame, first: number): number {
  const pause = Math.min(game.frame + SLICE, lastFrame + 1);
  let index = first;
  for (; index < events.length; index++) {
    if (index === first + SLICE) return index;
    const event = events[index];
    const isKey = typeof event === "number" && event >= 0 && event <= MAX_COUNT;
    const tenths = isKey ? (event / KEY_CODES) | 0 : 0;
    const frame = isKey ? (tenths / 10) | 0 : fieldOf(event, "frame");
    if (typeof frame !== "number" || !Number.isInteger(frame)) damaged("events.frame");
    if (frame >= pause) break;
    game.runTo(frame);
    if (game.isOver) break;
    if (isKey) playKey(game, (tenths % 10) / 10, (event % KEY_CODES) >> 1, (event & 1) === 1, false);
    else playObject(game, options, event as Record<string, unknown>);
  }
  game.runTo(pause);
  return index;
}

function rowText(row: unknown): string {
  if (!Array.isArray(row) || row.length !== WIDTH) damaged("board");
  let text = "";
  for (const cell of row) text += CELLS.get(cell) ?? damaged("board");
  return text;
}

function rowsOf(board: unknown): string[] {
  return Array.isArray(board) && board.length === HEIGHT ? board.map(rowText) : damaged("board");
}

function check({ name, options, stats, board }: StoredGame, result: FieldResult): void {
  const { piecesplaced: pieces, lines, garbage } = shaped("stats", STATS, stats);
  const attack = options.hasgarbage ? garbage.attack : result.attack;
  const rows = board === undefined ? result.board : rowsOf(board);
  checkEnding(name, { pieces, lines, attack, board: rows }, result);
}

/** TETR.IO's clock stops up to two frames after the last lock, and its time is the one that the player knows. */
function lengthOf({ shownMs }: StoredGame, playedMs: number): number {
  const shown = typeof shownMs === "number" ? Math.round(shownMs) : playedMs;
  return shown >= playedMs && shown <= playedMs + msOf(2) + 1 ? shown : playedMs;
}

/** `date` is in milliseconds. */
export function* playStored(stored: StoredGame, date: number): Job<ImportedGame> {
  const { name, id, won, options, lastFrame } = stored;
  const game = new TetrioGame(options, date);
  const end = lastFrame + 1;
  for (let next = 0; game.frame < end && !game.isOver; yield game.frame / end)
    next = playSlice(game, stored, next);
  const result = game.field.result();
  check(stored, result);
  return {
    name,
    id,
    won,
    rules: nearestRules(options),
    handling: nearestHandling(options),
    gravity: gravityAt(options, options.startinglevel) * FRAMES_A_SECOND,
    ms: lengthOf(stored, game.field.ms),
    ...result,
  };
}
