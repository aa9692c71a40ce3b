// What a puzzle asks for, as data, as text and in words, and the judge of whether a game has done it.

import { Field } from "#spec/game.ts";
import { refuse } from "../../engine/arguments.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { Lock } from "../../engine/types.ts";
import { counted } from "../../formats/figures.ts";
import { EMPTY, GARBAGE, letterAt } from "../practice/drawing.ts";

export type GoalKind = "perfect-clear" | "t-spin" | "combo" | "dig" | "lines" | "quad" | "tuck" | "hold";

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

export type Verdict = "playing" | "solved" | "failed";

/** A lock, with the board that it was made on. */
export interface Turn {
  board: readonly string[];
  lock: Pick<Lock, "piece" | "cells" | "lines" | "rows" | "spin" | "perfect" | "combo">;
  /** Whether the piece came into play by a hold. */
  held: boolean;
}

interface Kind {
  /** The largest count. */
  most: number;
  words(count: number): string;
  /** What a turn adds towards the count. */
  gain(turn: Turn, count: number): number;
}

const CLEARS = ["single", "double", "triple"];

function isUnderCover({ board, lock }: Turn): boolean {
  return lock.cells.some(([x, y]) =>
    board.some((_, above) => above > y && letterAt(board, [x, above]) !== EMPTY),
  );
}

const KINDS: Record<GoalKind, Kind> = {
  "perfect-clear": {
    most: 1,
    words: () => "Clear the whole board",
    gain: ({ lock }) => Number(lock.perfect),
  },
  "t-spin": {
    most: CLEARS.length,
    words: (count) => `Make a T-spin ${CLEARS[count - 1]}`,
    gain: ({ lock }, count) =>
      lock.piece === "T" && lock.spin === "full" && lock.lines >= count ? count : 0,
  },
  combo: {
    most: 99,
    words: (count) => `Clear lines with ${counted(count, "piece")} in a row`,
    gain: ({ lock }, count) => (lock.combo >= count ? count : 0),
  },
  dig: {
    most: 40,
    words: (count) => `Clear ${counted(count, "grey row")}`,
    gain: ({ board, lock }) => lock.rows.filter((y) => board[board.length - 1 - y]?.includes(GARBAGE)).length,
  },
  lines: { most: 999, words: (count) => `Clear ${counted(count, "line")}`, gain: ({ lock }) => lock.lines },
  quad: { most: 1, words: () => "Clear four lines at once", gain: ({ lock }) => Number(lock.lines === 4) },
  tuck: {
    most: 1,
    words: () => "Slide a piece under an overhang",
    gain: (turn) => Number(isUnderCover(turn)),
  },
  hold: { most: 1, words: () => "Hold, then place the other piece", gain: ({ held }) => Number(held) },
};

const NICKNAMES: Record<string, string> = {
  pc: "perfectclear",
  allclear: "perfectclear",
  tss: "tspin1",
  tsd: "tspin2",
  tst: "tspin3",
  ...Object.fromEntries(CLEARS.map((name, index) => [`tspin${name}`, `tspin${index + 1}`])),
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

/** An order with no full stop, such as "Make a T-spin double". */
export function describeGoal({ kind, count }: PuzzleGoal): string {
  return KINDS[kind].words(count);
}

/** How much of the goal's count these turns have done. */
export function progressOf({ kind, count }: PuzzleGoal, turns: readonly Turn[]): number {
  return Math.min(
    turns.reduce((sum, turn) => sum + KINDS[kind].gain(turn, count), 0),
    count,
  );
}

export function verdictOf({ goal, pieces = Infinity }: Task, turns: readonly Turn[]): Verdict {
  if (progressOf(goal, turns.slice(0, pieces)) === goal.count) return "solved";
  const combo = turns[turns.length - 1]?.lock.combo;
  const fewest = goal.kind === "combo" && combo !== undefined ? goal.count - combo : 1;
  return turns.length + fewest > pieces ? "failed" : "playing";
}

/**
 * Follows a game from where it stands. It goes by the game's count of pieces, so restoring an earlier snapshot
 * takes locks back. Make it before adding any lock listener that asks it.
 */
export class Judge {
  /** Stops following the game. */
  readonly dispose: () => void;
  private readonly heard: Turn[] = [];
  private readonly first: number;

  constructor(
    private readonly game: CoreGame,
    readonly task: Task,
  ) {
    const { board, piece, hold } = game.view();
    const starts = [{ board, piece: piece?.type, hold }];
    this.first = game.state.field(Field.Pieces);
    this.dispose = game.onLock((lock) => {
      const index = game.state.field(Field.Pieces) - this.first - 1;
      const start = starts[index];
      const now = game.view();
      this.heard[index] = {
        board: start.board,
        lock,
        held: lock.piece !== start.piece || now.hold !== start.hold,
      };
      starts[index + 1] = { board: now.board, piece: now.piece?.type, hold: now.hold };
    });
  }

  get turns(): Turn[] {
    return this.heard.slice(0, this.game.state.field(Field.Pieces) - this.first);
  }

  /** `Infinity` with no limit. */
  get piecesLeft(): number {
    return Math.max((this.task.pieces ?? Infinity) - this.turns.length, 0);
  }

  /** A game that ends with the goal unmet has failed. */
  get verdict(): Verdict {
    const verdict = verdictOf(this.task, this.turns);
    return verdict === "playing" && !this.game.state.playing ? "failed" : verdict;
  }
}
