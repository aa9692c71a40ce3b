// Plays one player's stored events, and checks the game against the results that are stored with them.

import * as v from "valibot";
import { Button, HEIGHT, MAX_COUNT, WIDTH } from "#spec/rules.ts";
import type { Job } from "../../engine/job.ts";
import type { FieldResult } from "../field.ts";
import { damaged, differs, fieldOf, shaped, unsupported, whole } from "../refusal.ts";
import type { ImportedGame } from "../types.ts";
import { TetrioGame } from "./game.ts";
import { FRAMES_A_SECOND, gravityAt, nearestHandling, nearestRules, type Options } from "./options.ts";

/** One player's round, from either layout. */
export interface StoredGame extends Pick<ImportedGame, "name" | "id" | "won"> {
  options: Options;
  events: unknown[];
  lastFrame: number;
  stats: unknown;
  /** Not every file has it. */
  board: unknown;
}

const KEYS = new Map<unknown, Button>([
  ["moveLeft", Button.Left],
  ["moveRight", Button.Right],
  ["softDrop", Button.SoftDrop],
  ["hardDrop", Button.HardDrop],
  ["rotateCW", Button.Cw],
  ["rotateCCW", Button.Ccw],
  ["rotate180", Button.Half],
  ["hold", Button.Hold],
]);

/** Frames or events between a job's pauses. */
const SLICE = 4096;

const count = whole(0, MAX_COUNT);
const STATS = v.object({ piecesplaced: count, lines: count, garbage: v.object({ attack: count }) });
const BOARD = v.pipe(v.array(v.pipe(v.array(v.nullable(v.string())), v.length(WIDTH))), v.length(HEIGHT));

function playKey(game: TetrioGame, options: Options, isPress: boolean, data: unknown): void {
  const { key, subframe = 0, hoisted } = (data ?? damaged("events.data")) as Record<string, unknown>;
  if (typeof subframe !== "number" || subframe < 0 || subframe > 1) damaged("events.subframe");
  const button = KEYS.get(key);
  if (button === undefined) {
    if (options.can_undo && (key === "undo" || key === "redo")) unsupported("can_undo", true);
    return;
  }
  game.stretchTo(subframe);
  if (game.isOver) return;
  if (isPress) game.press(button, hoisted === true);
  else game.release(button);
}

function check({ name: player, options, stats, board }: StoredGame, result: FieldResult): void {
  const { piecesplaced, lines, garbage } = shaped("stats", STATS, stats);
  const figures = {
    pieces: piecesplaced,
    lines,
    attack: options.hasgarbage ? garbage.attack : result.attack,
  };
  for (const figure of ["pieces", "lines", "attack"] as const) {
    if (figures[figure] !== result[figure])
      differs({ player, figure, stored: figures[figure], played: result[figure] });
  }
  if (board === undefined) return;
  const stored = shaped("board", BOARD, board)
    .flat()
    .map((cell) => (cell === null ? "." : cell === "gb" ? "G" : cell.toUpperCase()))
    .join("");
  const played = result.board.join("").padStart(WIDTH * HEIGHT, ".");
  const cellsIn = (text: string): number => text.replaceAll(".", "").length;
  if (stored !== played)
    differs({ player, figure: "board", stored: cellsIn(stored), played: cellsIn(played) });
}

/** `date` is in milliseconds. */
export function* playStored(stored: StoredGame, date: number): Job<ImportedGame> {
  const { name, id, won, options, events, lastFrame } = stored;
  const game = new TetrioGame(options, date);
  const end = lastFrame + 1;
  for (let index = 0; index <= events.length && !game.isOver; index++) {
    // After the last event comes the end of the last frame.
    const event = (index < events.length ? events[index] : { frame: end }) ?? damaged("events");
    const { frame, type, data } = event as Record<string, unknown>;
    if (typeof frame !== "number" || !Number.isInteger(frame)) damaged("events.frame");
    const until = Math.min(frame, end);
    for (; game.frame + SLICE < until && !game.isOver; yield game.frame / end) game.runTo(game.frame + SLICE);
    game.runTo(until);
    if (game.isOver || until === end) break;
    if (type === "keydown" || type === "keyup") playKey(game, options, type === "keydown", data);
    else if (type === "ige" && options.hasgarbage)
      game.garbage.hear(fieldOf(data, "type") === "ige" ? fieldOf(data, "data") : data, game.frame);
    if (index % SLICE === 0) yield game.frame / end;
  }
  const result = game.field.result();
  check(stored, result);
  return {
    name,
    id,
    won,
    rules: nearestRules(options),
    handling: nearestHandling(options),
    gravity: gravityAt(options, options.startinglevel) * FRAMES_A_SECOND,
    ms: game.field.ms,
    ...result,
  };
}
