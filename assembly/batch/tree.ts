// A tree of positions, for a caller's own search. Each node is an entry in every `TreeArray`.

import { clearBytes } from "../memory/slots";
import { read } from "../modern/fields";
import { BLOCKED, spawnY } from "../modern/fit";
import { rule } from "../modern/rules";
import { learnedValue, setOutlook } from "../network/value";
import { BOARD_BYTES, copyBoard, stackHeight } from "../search/board";
import { copyNode, garbageRowsOf, lockPiece, locksOut, NODE_BYTES, stateOf } from "../search/node";
import { listMoves, movementUnder } from "../search/placements";
import { Failure } from "../spec/abi";
import { BATCH_NO_PIECE } from "../spec/batch";
import { Field, QUEUE, ROWS, RULES } from "../spec/game";
import { LINE_UNITS } from "../spec/network";
import { NO_PIECE, PIECE_COUNT, pieceByHold } from "../spec/pieces";
import { RuleSwitch } from "../spec/rule-table";
import { SPAWN_Y } from "../spec/rules";
import { AT_SPAWN, PLACEMENT_BYTES, placementY } from "../spec/search";
import { TREE_ARRAY_COUNT, TreeArray, TreeField, treeEntryBytes } from "../spec/tree";
import { describeBoard, describeMoves } from "./features";
import { CHECKED, growTo, HEAP, MOST_MOVES, option, paddedBytes } from "./memory";

const TREE_RULES = CHECKED + RULES;
const ADDRESSES = i32(memory.data(4 * TREE_ARRAY_COUNT, 4));
const PARENT = i32(memory.data(NODE_BYTES, 16));
const CHILD = i32(memory.data(NODE_BYTES, 16));
const MOVES = i32(memory.data(MOST_MOVES * PLACEMENT_BYTES, 16));

/** The address of an array's entry. @inline */
export function nodeEntry(array: i32, node: i32): i32 {
  return load<i32>(ADDRESSES + 4 * array) + node * inline.always(treeEntryBytes(array));
}

/** `options` is the address of the words of `TreeField`. */
function bytesOf(array: i32, options: i32): i32 {
  if (array === TreeArray.Features && read(options, TreeField.WithFeatures) === 0) return 0;
  if (array === TreeArray.Values && read(options, TreeField.WithValues) === 0) return 0;
  return paddedBytes(read(options, TreeField.Nodes) * treeEntryBytes(array));
}

/** Makes room for a tree with these options. Returns false if there is none. */
export function layOutTree(options: i32): bool {
  let end = HEAP;
  for (let array = 0; array < TREE_ARRAY_COUNT; array++) end += bytesOf(array, options);
  if (!growTo(end)) return false;
  for (let array = 0, at = HEAP; array < TREE_ARRAY_COUNT; at += bytesOf(array++, options))
    store<i32>(ADDRESSES + 4 * array, at);
  return true;
}

function queued(index: i32): i32 {
  return index < read(CHECKED, Field.QueueLength) ? i32(load<u8>(CHECKED + QUEUE + index)) : NO_PIECE;
}

/**
 * Tells the network what the next nodes have in view, and returns their spare piece. With an empty hold that is the
 * piece in play, as in the bot.
 */
function lookOut(hold: i32, queueUsed: i32): i32 {
  const hasHold = rule(TREE_RULES, RuleSwitch.Hold) !== 0;
  const first = queueUsed + i32(hasHold && hold === NO_PIECE);
  const known = max(read(CHECKED, Field.QueueLength) - first, 0);
  if (option(TreeField.WithValues) !== 0)
    setOutlook(CHECKED + QUEUE + first, known, option(TreeField.Bag), TREE_RULES);
  return hasHold ? pieceByHold(hold, queued(queueUsed)) : NO_PIECE;
}

/** @inline */
function storeValue(node: i32, spare: i32, lost: bool): void {
  if (option(TreeField.WithValues) === 0) return;
  store<f32>(
    nodeEntry(TreeArray.Values, node),
    lost ? -f32.POSITIVE_INFINITY : f32(learnedValue(CHILD, spare)) / f32(LINE_UNITS),
  );
}

/** Writes the position in `CHILD` as a node. @inline */
function storeChild(node: i32, parent: i32, hold: i32, queueUsed: i32, lost: bool): void {
  const state = stateOf(CHILD);
  copyBoard(nodeEntry(TreeArray.Rows, node), CHILD);
  store<i32>(nodeEntry(TreeArray.Parent, node), parent);
  store<u8>(nodeEntry(TreeArray.Lines, node), state.lines);
  store<u16>(nodeEntry(TreeArray.Attack, node), state.attack);
  store<u8>(nodeEntry(TreeArray.Lost, node), i32(lost));
  store<u8>(nodeEntry(TreeArray.Hold, node), hold & BATCH_NO_PIECE);
  store<u16>(nodeEntry(TreeArray.QueueUsed, node), queueUsed);
  store<i32>(nodeEntry(TreeArray.Combo, node), state.combo);
  store<i32>(nodeEntry(TreeArray.Chain, node), state.chain);
  store<u16>(nodeEntry(TreeArray.Incoming, node), state.incoming);
  store<u64>(nodeEntry(TreeArray.Garbage, node), state.garbage);
}

function loadParent(node: i32): void {
  const state = stateOf(PARENT);
  copyBoard(PARENT, nodeEntry(TreeArray.Rows, node));
  state.height = u8(stackHeight(PARENT));
  state.combo = load<i32>(nodeEntry(TreeArray.Combo, node));
  state.chain = load<i32>(nodeEntry(TreeArray.Chain, node));
  state.incoming = load<u16>(nodeEntry(TreeArray.Incoming, node));
  state.garbage = load<u64>(nodeEntry(TreeArray.Garbage, node));
}

/** Makes node 0 from the checked setup block. */
export function plantRoot(): void {
  const state = stateOf(CHILD);
  clearBytes(CHILD, NODE_BYTES);
  copyBoard(CHILD, CHECKED + ROWS);
  state.combo = read(CHECKED, Field.Combo);
  state.chain = read(CHECKED, Field.Chain);
  state.incoming = u16(option(TreeField.Incoming));
  state.garbage = garbageRowsOf(CHECKED);
  state.height = u8(stackHeight(CHILD));
  storeChild(0, -1, read(CHECKED, Field.Hold), 0, false);
  storeValue(0, lookOut(read(CHECKED, Field.Hold), 0), false);
  if (option(TreeField.WithFeatures) !== 0) describeBoard(CHILD, 0, nodeEntry(TreeArray.Features, 0));
}

/** A piece that is still unknown is blocked only if all would be. */
function isSpawnBlocked(piece: i32): bool {
  if (piece !== NO_PIECE) return spawnY(CHILD, TREE_RULES, piece, stateOf(CHILD).combo > 0) === BLOCKED;
  for (let each = 0; each < PIECE_COUNT; each++) if (!isSpawnBlocked(each)) return false;
  return true;
}

/** The stack in `CHILD` has reached the top. Empties it if the rules say so, and tells whether the game is lost. */
function topOut(node: i32): bool {
  const startsAfresh = rule(TREE_RULES, RuleSwitch.FreshStart) !== 0;
  if (startsAfresh) {
    clearBytes(CHILD, BOARD_BYTES);
    stateOf(CHILD).garbage = 0;
    stateOf(CHILD).height = 0;
  }
  if (option(TreeField.WithFeatures) !== 0)
    describeBoard(CHILD, stateOf(CHILD).lines, nodeEntry(TreeArray.Features, node));
  return !startsAfresh;
}

/** Makes a node of each of `count` moves, from `first`. `hold` and `queueUsed` are as those moves leave them. */
function addChildren(
  parent: i32,
  first: i32,
  moves: i32,
  count: i32,
  piece: i32,
  byHold: bool,
  hold: i32,
  queueUsed: i32,
): void {
  if (option(TreeField.WithFeatures) !== 0)
    describeMoves(PARENT, stateOf(PARENT).height, piece, moves, count, nodeEntry(TreeArray.Features, first));
  const spare = lookOut(hold, queueUsed);
  for (let node = first; node < first + count; node++) {
    const placement = load<i32>(moves + (node - first) * PLACEMENT_BYTES);
    copyNode(CHILD, PARENT);
    // A position has no clock, so rules that change during a game are taken as at its start.
    lockPiece(CHILD, TREE_RULES, piece, placement, 0, 0, 0);
    const reachesTop =
      i32(stateOf(CHILD).height) > SPAWN_Y &&
      (locksOut(TREE_RULES, placementY(placement)) || isSpawnBlocked(queued(queueUsed)));
    const lost = reachesTop && topOut(node);
    storeChild(node, parent, hold, queueUsed, lost);
    storeValue(node, spare, lost);
    store<i32>(nodeEntry(TreeArray.Moves, node), placement);
    store<u8>(nodeEntry(TreeArray.Piece, node), piece);
    store<u8>(nodeEntry(TreeArray.ByHold, node), i32(byHold));
  }
}

function listOnParent(piece: i32, start: i32, out: i32): i32 {
  const state = stateOf(PARENT);
  const movement = movementUnder(TREE_RULES, option(TreeField.HalfTurns), option(TreeField.HardDropsOnly));
  return listMoves(PARENT, state.height, TREE_RULES, movement, piece, start, state.combo > 0, out);
}

/** Adds a node's children from the node `first`, and returns how many. */
export function expand(node: i32, first: i32): i32 {
  const used = i32(load<u16>(nodeEntry(TreeArray.QueueUsed, node)));
  const piece = queued(used);
  if (piece === NO_PIECE || load<u8>(nodeEntry(TreeArray.Lost, node)) !== 0) return 0;
  loadParent(node);
  const own = listOnParent(piece, node === 0 ? option(TreeField.Start) : AT_SPAWN, MOVES);

  const stored = i32(load<u8>(nodeEntry(TreeArray.Hold, node)));
  const hold = stored === BATCH_NO_PIECE ? NO_PIECE : stored;
  // A piece that cannot spawn has ended the game before it could be held.
  const canHold =
    own > 0 && rule(TREE_RULES, RuleSwitch.Hold) !== 0 && (node > 0 || option(TreeField.HoldUsed) === 0);
  const other = canHold ? pieceByHold(hold, queued(used + 1)) : NO_PIECE;
  const otherMoves = MOVES + own * PLACEMENT_BYTES;
  const others = other === NO_PIECE ? 0 : listOnParent(other, AT_SPAWN, otherMoves);

  if (own + others > option(TreeField.Nodes) - first) return Failure.NoSlot;
  addChildren(node, first, MOVES, own, piece, false, hold, used + 1);
  addChildren(node, first + own, otherMoves, others, other, true, piece, used + 1 + i32(hold === NO_PIECE));
  return own + others;
}
