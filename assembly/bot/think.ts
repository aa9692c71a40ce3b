// The beam search: each depth plays one more piece on the best positions of the depth before.

import { rule } from "../modern/rules";
import { marginOf, noteChange, pruningKey, survey } from "../network/pruning";
import { DISCOUNT, learnedValue, setOutlook } from "../network/value";
import { copyBoard, fillsRow, stackHeight } from "../search/board";
import { copyNode, NODE_BYTES } from "../search/node";
import { listMoves, movementUnder } from "../search/placements";
import { BOT_QUEUE, BOT_ROWS, BotField } from "../spec/bot";
import { LINE_UNITS, networkJudges } from "../spec/network";
import { NO_PIECE, pieceByHold } from "../spec/pieces";
import { Rule, RuleSwitch } from "../spec/rule-table";
import { MAX_ATTACK_LINES } from "../spec/rules";
import { AT_SPAWN, MAX_PLACEMENTS, PLACEMENT_BYTES, placementSpin, placementY } from "../spec/search";
import { closeBeam, offer, openBeam, scoreToBeat, survivor, survivorScore } from "./beam";
import { BLOCK, movePiece, movePlacement, queued, RULES, readField, writeField, writeMove } from "./block";
import { evaluate, MOST_ATTACK, rewardOf } from "./evaluate";
import { limitCounts, lineOf, play } from "./play";
import { noteResult, rankMoves, setResult } from "./ranking";
import { forgetSeen, isNew } from "./seen";

/** A little under the moves that most positions have, so that a beam is wide enough to spend its nodes. */
const USUAL_MOVES = 40;
/** The same for the moves that pruning leaves. */
const PRUNED_MOVES = 24;
const NO_SCORE = i32.MIN_VALUE;
/** Discounts count in 1,024ths. */
const DISCOUNT_BITS = 10;

const ROOT = i32(memory.data(NODE_BYTES, 16));
const CHILD = i32(memory.data(NODE_BYTES, 16));
const PLACEMENTS = i32(memory.data(MAX_PLACEMENTS * PLACEMENT_BYTES, 16));

let nodesUsed = 0;
let movement = 0;
let lastDepth = 0;
let learned = false;
/** What a learned score counts this depth's attack for, and the position after it. */
let attackDiscount = 0;
let valueDiscount = 0;

// Hold is a choice of two pieces, the next and a spare, and the one not played is the spare from then on.
// With an empty hold the piece in play is the spare, which comes to the same choices. Under rules with no
// hold there is no spare.

function hasHold(): bool {
  return rule(RULES, RuleSwitch.Hold) !== 0;
}

export function isHoldEmpty(): bool {
  return hasHold() && readField(BotField.Hold) === NO_PIECE;
}

/** The piece that is offered beside the spare at this depth, counting from 1. */
function nextAt(depth: i32): i32 {
  const index = depth - 1 + i32(isHoldEmpty());
  return index < readField(BotField.QueueLength) ? queued(index) : NO_PIECE;
}

/** The piece that a hold would bring into play now, or `NO_PIECE`. */
export function otherPiece(): i32 {
  if (readField(BotField.HoldUsed) !== 0 || !hasHold()) return NO_PIECE;
  return pieceByHold(readField(BotField.Hold), nextAt(1));
}

function setUpRoot(): void {
  copyBoard(ROOT, BLOCK + BOT_ROWS);
  const state = lineOf(ROOT);
  state.height = u8(stackHeight(ROOT));
  state.holdEmpty = isHoldEmpty();
  state.spare = i8(isHoldEmpty() ? queued(0) : hasHold() ? readField(BotField.Hold) : NO_PIECE);
  state.combo = readField(BotField.Combo);
  state.chain = readField(BotField.Chain);
  limitCounts(state);
  state.garbage = (u64(1) << readField(BotField.GarbageRows)) - 1;
  state.incoming = u16(min(readField(BotField.Incoming), MAX_ATTACK_LINES));
}

function findPlacements(node: i32, piece: i32, start: i32): i32 {
  const state = lineOf(node);
  return listMoves(node, state.height, RULES, movement, piece, start, state.combo > 0, PLACEMENTS);
}

function placementAt(index: i32): i32 {
  return load<i32>(PLACEMENTS + index * PLACEMENT_BYTES);
}

/** Adds a piece's placements to the `listed` first moves, and returns how many there are then. */
function addFirstMoves(piece: i32, start: i32, listed: i32): i32 {
  const count = findPlacements(ROOT, piece, start);
  for (let index = 0; index < count; index++) writeMove(listed + index, piece, placementAt(index));
  return listed + count;
}

function listFirstMoves(): i32 {
  const count = addFirstMoves(queued(0), readField(BotField.Start), 0);
  const other = otherPiece();
  // A piece that cannot spawn has ended the game before it could be held.
  return count === 0 || other === NO_PIECE || other === queued(0)
    ? count
    : addFirstMoves(other, AT_SPAWN, count);
}

/** Makes `CHILD`. Returns false if the move could lose the game. @inline */
function makeChild(parent: i32, depth: i32, piece: i32, placement: i32, spare: i32): bool {
  copyNode(CHILD, parent);
  const state = lineOf(CHILD);
  state.holdEmpty = state.holdEmpty && piece === state.spare;
  state.spare = i8(spare);
  const ready = learned && depth === 1 ? readField(BotField.IncomingReady) : MAX_ATTACK_LINES;
  return play(CHILD, piece, placement, state.holdEmpty ? spare : nextAt(depth + 1), depth, ready);
}

/** Returns the score of the position after the move, or `NO_SCORE`. */
function tryMove(parent: i32, depth: i32, piece: i32, placement: i32, spare: i32, firstMove: i32): i32 {
  nodesUsed++;
  if (!makeChild(parent, depth, piece, placement, spare)) return NO_SCORE;
  const state = lineOf(CHILD);
  state.firstMove = u16(firstMove);
  // Less a line for every piece, learned scores of any depth can be compared.
  state.reward += learned
    ? ((min(i32(state.attack), MOST_ATTACK) - 1) * LINE_UNITS * attackDiscount) >> DISCOUNT_BITS
    : rewardOf(parent, CHILD, piece, placementSpin(placement));
  if (!isNew(CHILD)) return NO_SCORE;
  const promise = learned ? (learnedValue(CHILD, spare) * valueDiscount) >> DISCOUNT_BITS : evaluate(CHILD);
  const score = state.reward + promise;
  noteResult(firstMove, depth, score);
  offer(CHILD, score);
  return score;
}

function tryPiece(rank: i32, depth: i32, piece: i32, spare: i32): void {
  const parent = survivor(rank);
  const parentScore = survivorScore(rank);
  const firstMove = lineOf(parent).firstMove;
  const count = findPlacements(parent, piece, AT_SPAWN);
  for (let index = 0; index < count && nodesUsed < readField(BotField.Nodes); index++) {
    const placement = placementAt(index);
    // The cells around a piece say little about what a clear is worth.
    const key = learned && !fillsRow(parent, piece, placement) ? pruningKey(parent, piece, placement) : -1;
    if (key >= 0 && survey === 0 && parentScore + marginOf(key) < scoreToBeat()) continue;
    const score = tryMove(parent, depth, piece, placement, spare, firstMove);
    if (survey !== 0 && key >= 0 && score !== NO_SCORE) noteChange(key, score - parentScore);
  }
}

function spareAfter(move: i32): i32 {
  return movePiece(move) === nextAt(1) ? i32(lineOf(ROOT).spare) : nextAt(1);
}

function tryFirstMoves(moves: i32): void {
  for (let move = 0; move < moves; move++) {
    // If every move loses, the lowest has the best chance.
    setResult(move, 0, -placementY(movePlacement(move)));
    tryMove(ROOT, 1, movePiece(move), movePlacement(move), spareAfter(move), move);
  }
}

/** The position after one of the moves that the last search ranked, until the next call. */
export function firstNode(move: i32): i32 {
  makeChild(ROOT, 1, movePiece(move), movePlacement(move), spareAfter(move));
  return CHILD;
}

/** Plays on from the best survivors first, until `nodesUsed` reaches `limit`. */
function deepen(depth: i32, survivors: i32, limit: i32): void {
  const next = nextAt(depth);
  for (let rank = 0; rank < survivors && nodesUsed < limit; rank++) {
    const spare = lineOf(survivor(rank)).spare;
    tryPiece(rank, depth, next, spare);
    if (spare !== next && spare !== NO_PIECE) tryPiece(rank, depth, spare, next);
  }
}

/** An even share of the nodes that are left, for this depth and each after it. */
function nodesFor(depth: i32): i32 {
  const depthsLeft = lastDepth - depth + 1;
  return depthsLeft > 0 ? (readField(BotField.Nodes) - nodesUsed + depthsLeft - 1) / depthsLeft : 0;
}

function beginDepth(depth: i32): void {
  forgetSeen();
  if (!learned) {
    openBeam(nodesFor(depth) / USUAL_MOVES + 1);
    return;
  }
  // Nothing is played on from the last depth, and the narrowest beam prunes most.
  openBeam(depth >= lastDepth ? 1 : nodesFor(depth) / PRUNED_MOVES + 1);
  attackDiscount = depth === 1 ? 1 << DISCOUNT_BITS : valueDiscount;
  valueDiscount = (attackDiscount * DISCOUNT) >> DISCOUNT_BITS;
  const played = depth + i32(isHoldEmpty());
  const known = max(readField(BotField.QueueLength) - played, 0);
  setOutlook(BLOCK + BOT_QUEUE + played, known, readField(BotField.Bag), RULES);
}

/** Ranks the first moves in the block, looking no further than so many pieces, and returns how many there are. */
export function think(mostPieces: i32): i32 {
  setUpRoot();
  nodesUsed = 0;
  movement = movementUnder(RULES, readField(BotField.HalfTurns), readField(BotField.HardDropsOnly));
  lastDepth = min(readField(BotField.QueueLength) - i32(isHoldEmpty()), mostPieces);
  learned = readField(BotField.Learned) !== 0 && networkJudges(rule(RULES, Rule.Previews), hasHold());
  const moves = readField(BotField.GivenMoves) || listFirstMoves();
  let depth = 1;
  let survivors = 0;
  for (; ; depth++) {
    const limit = nodesUsed + nodesFor(depth);
    beginDepth(depth);
    if (depth === 1) tryFirstMoves(moves);
    else deepen(depth, survivors, limit);
    survivors = closeBeam();
    if (survivors === 0 || nodesFor(depth + 1) <= 0) break;
  }
  writeField(BotField.NodesUsed, nodesUsed);
  writeField(BotField.Depth, survivors === 0 ? depth - 1 : depth);
  rankMoves(moves);
  return moves;
}
