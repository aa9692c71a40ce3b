// One lock in the bot's search.

import { rowsAt } from "../board/collision";
import { rule } from "../modern/rules";
import { maskOf, shapeEntry } from "../modern/shapes";
import { lockPiece, locksOut, NodeState, stateOf } from "../search/node";
import { BotField } from "../spec/bot";
import { NO_PIECE, spawnX } from "../spec/pieces";
import { Rule, RuleSwitch } from "../spec/rule-table";
import { HEIGHT } from "../spec/rules";
import { placementY } from "../spec/search";
import { RULES, readField } from "./block";

/** The bot counts no longer combo or chain. */
const MOST_IN_A_ROW = 255;
/** Every cell in which some piece spawns. */
const ANY_SPAWN: u64 = 0x0038_0078;

/** A node with what the bot keeps about the line of play that led to it. */
@unmanaged
export class LineState extends NodeState {
  /** What the locks so far have earned. */
  reward!: i32;
  firstMove!: u16;
  /** The piece that can be played in place of the next one. */
  spare!: i8;
  /** Whether the spare is the piece in play, with nothing held yet. */
  holdEmpty!: bool;
}

/** @inline */
export function lineOf(node: i32): LineState {
  return changetype<LineState>(stateOf(node));
}

/** Only a surge tells one chain from another, so under other rules all chains make one position. */
export function limitCounts(state: NodeState): void {
  state.combo = min(state.combo, MOST_IN_A_ROW);
  state.chain = min(state.chain, rule(RULES, Rule.SurgeChain) > 0 ? MOST_IN_A_ROW : 1);
}

/** The lines that would rise at the next lock that clears nothing. */
export function risingNext(state: NodeState): i32 {
  return min(i32(state.incoming), rule(RULES, Rule.GarbageCap));
}

function spawnCells(piece: i32): u64 {
  return piece === NO_PIECE ? ANY_SPAWN : maskOf(shapeEntry(piece, 0)) << spawnX(piece);
}

/**
 * Locks a piece on the node's board, after which up to `ready` lines may rise. Returns false if that could lose the
 * game when `following` spawns.
 */
export function play(node: i32, piece: i32, placement: i32, following: i32, depth: i32, ready: i32): bool {
  const state = lineOf(node);
  if (locksOut(RULES, placementY(placement) + state.risen)) return false;
  const pieces = min(readField(BotField.Pieces), u8.MAX_VALUE) + depth - 1;
  lockPiece(node, RULES, piece, placement, readField(BotField.Time), pieces, readField(BotField.Sent));
  if (state.lines === 0) {
    const rising = u16(min(risingNext(state), ready));
    state.incoming -= rising;
    state.risen += rising;
  } else {
    limitCounts(state);
  }

  const height = i32(state.height) + state.risen;
  const spawnRow = rule(RULES, Rule.SpawnRow);
  if (height <= spawnRow) return true;
  if (height > HEIGHT || i32(state.risen) > spawnRow) return false;
  if (state.lines !== 0 && rule(RULES, RuleSwitch.SpawnRise) !== 0 && height + 2 <= HEIGHT) return true;
  return (rowsAt(node, spawnRow - state.risen) & spawnCells(following)) === 0;
}
