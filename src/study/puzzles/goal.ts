// What a puzzle asks for, as data and as text, and the judge of whether a game has done it.

import { Field } from "#spec/game.ts";
import { WIDTH } from "#spec/rules.ts";
import { refuse } from "../../engine/arguments.ts";
import { type Board, GARBAGE } from "../../engine/board.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import type { Cell } from "../../engine/types.ts";
import type { PlayedLock } from "../../replay/locks.ts";

type GoalKind = "perfect-clear" | "t-spin" | "combo" | "dig" | "lines" | "quad" | "tuck" | "hold";

export interface PuzzleGoal {
  kind: GoalKind;
  /** A T-spin's lines, a combo's clears in a row, or the rows to dig or clear. For other kinds, 1. */
  count: number;
}

export interface Task {
  goal: PuzzleGoal;
  /** How many pieces may lock. No limit if left out. */
  pieces?: number;
}

export type PuzzleVerdict = "playing" | "solved" | "failed";

interface Kind {
  /** The largest count. */
  most: number;
  /** What a turn adds towards the count. */
  gain(turn: PlayedLock, count: number): number;
}

const SPIN_CLEARS = ["single", "double", "triple"];

export function isUnderCover(board: Board, cells: readonly Cell[]): boolean {
  return cells.some(([x, y]) => board.rows.some((_, above) => above > y && board.isFilled(x, above)));
}

function hasGarbage(board: Board, y: number): boolean {
  return Array.from({ length: WIDTH }, (_, x) => board.at(x, y)).includes(GARBAGE);
}

const KINDS: Record<GoalKind, Kind> = {
  "perfect-clear": { most: 1, gain: (lock) => Number(lock.perfect) },
  "t-spin": {
    most: SPIN_CLEARS.length,
    gain: (lock, count) => (lock.piece === "T" && lock.spin === "full" && lock.lines >= count ? count : 0),
  },
  combo: { most: 99, gain: (lock, count) => (lock.combo >= count ? count : 0) },
  dig: { most: 40, gain: ({ before, rows }) => rows.filter((y) => hasGarbage(before.board, y)).length },
  lines: { most: 999, gain: (lock) => lock.lines },
  quad: { most: 1, gain: (lock) => Number(lock.lines === 4) },
  tuck: { most: 1, gain: (turn) => Number(isUnderCover(turn.before.board, turn.cells)) },
  hold: { most: 1, gain: (lock) => Number(lock.hold) },
};

const NICKNAMES: Record<string, string> = {
  pc: "perfectclear",
  allclear: "perfectclear",
  tss: "tspin1",
  tsd: "tspin2",
  tst: "tspin3",
  ...Object.fromEntries(SPIN_CLEARS.map((name, index) => [`tspin${name}`, `tspin${index + 1}`])),
};

/** Reads `perfect-clear`, `t-spin 2`, `combo-4`, `TSD` and the like. A count that is left out is 1. */
export function parseGoal(text: string): PuzzleGoal {
  const plain = text.toLowerCase().replace(/[\s:=_-]/g, "");
  const [, name, digits] =
    /^([a-z]+)(\d*)$/.exec(new Map(Object.entries(NICKNAMES)).get(plain) ?? plain) ?? [];
  const kinds = Object.keys(KINDS) as GoalKind[];
  const kind = kinds.find((known) => known.replace("-", "") === name);
  if (!kind) {
    const forms = kinds.map((known) => (KINDS[known].most > 1 ? `${known} N` : known));
    refuse("goal", `one of ${forms.join(", ")}`, text);
  }
  const count = digits ? Number(digits) : 1;
  const { most } = KINDS[kind];
  if (count < 1 || count > most)
    refuse("goal", most > 1 ? `${kind} with a number from 1 to ${most}` : `${kind} with no number`, text);
  return { kind, count };
}

export function formatGoal({ kind, count }: PuzzleGoal): string {
  return KINDS[kind].most > 1 ? `${kind}-${count}` : kind;
}

/** How much of the goal's count these turns have done. */
export function progressOf({ kind, count }: PuzzleGoal, turns: readonly PlayedLock[]): number {
  return Math.min(
    turns.reduce((sum, turn) => sum + KINDS[kind].gain(turn, count), 0),
    count,
  );
}

function verdictOf({ goal, pieces = Infinity }: Task, turns: readonly PlayedLock[]): PuzzleVerdict {
  if (progressOf(goal, turns.slice(0, pieces)) === goal.count) return "solved";
  const combo = turns[turns.length - 1]?.combo;
  const fewest = goal.kind === "combo" && combo !== undefined ? goal.count - combo : 1;
  return turns.length + fewest > pieces ? "failed" : "playing";
}

/**
 * Follows a game from where it stands. It goes by the game's count of pieces, so restoring an earlier snapshot
 * takes locks back. Make it before adding any lock listener that asks it.
 */
export class GoalJudge {
  /** Stops following the game. */
  readonly dispose: () => void;
  private readonly heard: PlayedLock[] = [];
  private readonly first: number;

  constructor(
    private readonly game: CoreGame,
    readonly task: Task,
  ) {
    const starts = [Position.of(game.state)];
    this.first = game.state.field(Field.Pieces);
    this.dispose = game.onLock((lock) => {
      const index = game.state.field(Field.Pieces) - this.first - 1;
      const [before, after] = [starts[index], Position.of(game.state)];
      const hold = lock.piece !== PIECES[before.piece] || after.hold !== before.hold;
      this.heard[index] = { ...lock, hold, before };
      starts[index + 1] = after;
    });
  }

  get turns(): PlayedLock[] {
    return this.heard.slice(0, this.game.state.field(Field.Pieces) - this.first);
  }

  /** `Infinity` with no limit. */
  get piecesLeft(): number {
    return Math.max((this.task.pieces ?? Infinity) - this.turns.length, 0);
  }

  /** A game that ends with the goal unmet has failed. */
  get verdict(): PuzzleVerdict {
    const verdict = verdictOf(this.task, this.turns);
    return verdict === "playing" && !this.game.state.playing ? "failed" : verdict;
  }
}
