// Plain copies of a game's state, for the public API.

import { Field } from "../../assembly/spec/game.ts";
import { HEIGHT, PREVIEWS } from "../../assembly/spec/rules.ts";
import { formatBoard } from "./board-text.ts";
import { cellsAt } from "./cells.ts";
import type { GameState } from "./game-state.ts";
import { PIECES, SPINS, STATUSES } from "./names.ts";
import type { Cell, Lock, View } from "./types.ts";

function outcomeOf(state: GameState): NonNullable<View["lastLock"]> {
  return {
    lines: state.field(Field.LockLines),
    spin: SPINS[state.field(Field.LockSpin)],
    perfect: state.field(Field.LockPerfect) !== 0,
    attack: state.field(Field.LockAttack),
  };
}

export function lastLockOf(state: GameState): Lock {
  const piece = state.field(Field.LockPiece);
  const rows: number[] = [];
  for (let rest = state.field(Field.LockRows), y = 0; rest !== 0; rest >>>= 1, y++)
    if (rest & 1) rows.push(y);
  const { lines, spin, perfect, attack } = outcomeOf(state);
  return {
    time: state.field(Field.LockTime),
    piece: PIECES[piece],
    cells: cellsAt(
      piece,
      state.field(Field.LockRotation),
      state.field(Field.LockX),
      state.field(Field.LockY),
    ),
    lines,
    rows,
    spin,
    perfect,
    combo: state.field(Field.Combo),
    backToBack: state.field(Field.LockBackToBack) !== 0,
    attack,
    sent: state.field(Field.LockSent),
  };
}

export function viewOf(state: GameState): View {
  const piece = state.field(Field.Piece);
  const cellsOnRow = (y: number): Cell[] =>
    cellsAt(piece, state.field(Field.Rotation), state.field(Field.X), y);
  const rows: number[] = [];
  const colours: number[] = [];
  for (let y = 0; y < HEIGHT; y++) {
    rows.push(state.row(y));
    colours.push(state.colours(y));
  }
  let next = "";
  for (let index = 0; index < PREVIEWS; index++) next += PIECES[state.preview(index)];
  return {
    status: STATUSES[state.field(Field.Status)],
    time: state.time,
    board: formatBoard({ rows, colours }),
    piece: state.playing ? { type: PIECES[piece], cells: cellsOnRow(state.field(Field.Y)) } : null,
    ghost: state.playing ? cellsOnRow(state.ghostY()) : [],
    hold: PIECES[state.field(Field.Hold)] ?? null,
    next,
    score: state.field(Field.Score),
    level: state.field(Field.Level),
    lines: state.field(Field.Lines),
    pieces: state.field(Field.Pieces),
    combo: state.field(Field.Combo),
    backToBack: state.field(Field.BackToBack) !== 0,
    lastLock: state.field(Field.Pieces) > 0 ? outcomeOf(state) : null,
    incoming: state.incoming(),
    sent: state.field(Field.Sent),
  };
}
