// Plain copies of a game's state, for the public API.

import { Field } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import { HEIGHT } from "#spec/rules.ts";
import { Board } from "./board.ts";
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
  const { lines, spin, perfect, attack } = outcomeOf(state);
  for (let y = state.field(Field.LockY); rows.length < lines && y < HEIGHT; y++)
    if (state.cleared(y)) rows.push(y);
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
  let next = "";
  for (let index = 0; index < state.rule(Rule.Previews); index++) next += PIECES[state.preview(index)];
  return {
    status: STATUSES[state.field(Field.Status)],
    time: state.time,
    board: Board.of(state).toText(),
    piece: state.playing ? { type: PIECES[piece], cells: cellsOnRow(state.field(Field.Y)) } : null,
    ghost: state.playing ? cellsOnRow(state.ghostY()) : [],
    hold: PIECES[state.field(Field.Hold)] ?? null,
    canHold: state.canHold,
    next,
    score: state.field(Field.Score),
    level: state.field(Field.Level),
    lines: state.field(Field.Lines),
    pieces: state.field(Field.Pieces),
    combo: state.field(Field.Combo),
    backToBack: state.field(Field.BackToBack) !== 0,
    chain: state.field(Field.Chain),
    lastLock: state.field(Field.Pieces) > 0 ? outcomeOf(state) : null,
    incoming: state.incoming(),
    sent: state.field(Field.Sent),
  };
}
