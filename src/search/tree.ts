// A tree of positions for a search of one's own, over the arrays of batch.wasm.

import { Failure } from "#spec/abi.ts";
import { BATCH_OPTIONS } from "#spec/batch.ts";
import { Piece } from "#spec/pieces.ts";
import { Preset } from "#spec/rule-table.ts";
import { MAX_ATTACK_LINES } from "#spec/rules.ts";
import { AT_SPAWN } from "#spec/search.ts";
import { TREE_MAX_NODES, TreeArray, TreeField, treeEntryBytes } from "#spec/tree.ts";
import { flag, objectWith, refuse, wholeNumber } from "../engine/arguments.ts";
import { type Backend, chooseBackend, type LoadOptions } from "../engine/backend.ts";
import { moveOf, unpackPlacement } from "../engine/cells.ts";
import { type MemoryViews, viewsOf } from "../engine/core.ts";
import { CoreEngine } from "../engine/engine.ts";
import { type PlayedMove, Position } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { type ArrayType, loadBatchModule } from "./batch.ts";
import { accepted, type Movement, parseMovement, usesHalfTurns } from "./movement.ts";
import { plainAfter, QUERY_KEYS } from "./queries.ts";
import type { Outcome, PositionOptions, SearchOptions } from "./types.ts";

export interface TreeOptions extends LoadOptions, Pick<SearchOptions, "halfTurns" | "hardDropsOnly"> {
  /** How many nodes it has room for, up to 8,000,000. 100,000 if left out. */
  nodes?: number;
  /** Fills `features`. */
  features?: boolean;
}

/** The arrays have an entry for each node. They are views of the module's memory, and stay valid. */
export interface Tree {
  readonly backend: Backend;
  /** How many nodes there are. */
  readonly size: number;
  /** 40 row masks a node, from the floor up, with bit x for column x. */
  readonly rows: Uint16Array;
  /** The node whose child it is, or −1 for the root. */
  readonly parent: Int32Array;
  /** The rows that its move cleared. */
  readonly lines: Uint8Array;
  /** Its move's attack, before cancelling. */
  readonly attack: Uint16Array;
  /** 1 if its move lost the game. */
  readonly lost: Uint8Array;
  /** With `features`, 12 bytes a node: the ten columns' heights, the holes, and the rows that its move cleared. */
  readonly features: Uint8Array;
  /** The held piece. 0 to 6 are IOTSZJL, and 7 is none. */
  readonly hold: Uint8Array;
  readonly combo: Uint32Array;
  readonly chain: Uint32Array;
  readonly incoming: Uint16Array;
  /** Forgets every node, and makes this position the root. Returns 0, the root's number. */
  reset(position: PositionOptions): number;
  /** Adds a child for each move, those through hold too, after the last node. Returns how many. */
  expand(node: number): number;
  /** The move that led to a node, as `game.play` takes it. This one allocates. */
  move(node: number): Move;
  /** A node's position, as `suggest` takes it. This one allocates. */
  position(node: number): Outcome["position"];
}

/** The raw exports, as assembly/batch/exports.ts describes them. */
interface TreeExports {
  memory: { buffer: ArrayBuffer };
  treeSetup(preset: number): number;
  treeReset(): number;
  treeArray(array: number): number;
  treeExpand(node: number): number;
}

const USUAL_NODES = 100_000;

/** Makes a tree in a module of its own. Its memory is freed when nothing refers to the tree or its arrays. */
export async function createTree(options: TreeOptions = {}): Promise<Tree> {
  const given = objectWith("options", options, [
    "nodes",
    "features",
    "halfTurns",
    "hardDropsOnly",
    "backend",
  ]);
  const nodes = wholeNumber("nodes", given.nodes ?? USUAL_NODES, 1, TREE_MAX_NODES);
  const withFeatures = Number(flag("features", given.features ?? false));
  const usual = parseMovement(given);
  const backend = chooseBackend({ backend: options.backend });
  const [exports, engine] = await Promise.all([
    loadBatchModule<TreeExports>(backend, "a tree"),
    CoreEngine.load({ backend }),
  ]);

  function plant(
    views: MemoryViews,
    position: Position,
    { halfTurns, hardDropsOnly, start }: Movement,
  ): number {
    const setup = exports.treeSetup(Preset.Standard);
    const fields = (setup + BATCH_OPTIONS) >> 2;
    const { words } = views;
    position.writeSetup(views, setup);
    words[fields + TreeField.Nodes] = nodes;
    words[fields + TreeField.WithFeatures] = withFeatures;
    words[fields + TreeField.HalfTurns] = Number(
      halfTurns ?? usual.halfTurns ?? usesHalfTurns(position.rules),
    );
    words[fields + TreeField.HardDropsOnly] = Number(hardDropsOnly ?? usual.hardDropsOnly ?? false);
    words[fields + TreeField.Start] = start ?? AT_SPAWN;
    words[fields + TreeField.HoldUsed] = Number(!position.canHold);
    words[fields + TreeField.Incoming] = wholeNumber("incoming", position.incoming, 0, MAX_ATTACK_LINES);
    return exports.treeReset();
  }

  // Memory grows only for the first root, so the views are made after it.
  let root = new Position({ queue: [Piece.I] });
  let movement: Movement = {};
  let size = 0;
  if (plant(viewsOf(exports.memory.buffer), root, movement) < 0)
    refuse("nodes", "few enough to fit in this device's memory", nodes);
  const { buffer } = exports.memory;
  const views = viewsOf(buffer);
  const view = <View>(Type: ArrayType<View>, array: TreeArray, wanted = 1): View =>
    new Type(
      buffer,
      exports.treeArray(array),
      (wanted * nodes * treeEntryBytes(array)) / Type.BYTES_PER_ELEMENT,
    );
  const parent = view(Int32Array, TreeArray.Parent);
  const placements = view(Int32Array, TreeArray.Moves);
  const pieces = view(Uint8Array, TreeArray.Piece);
  const byHold = view(Uint8Array, TreeArray.ByHold);

  function checked(node: number, least: number): number {
    if (size === 0) throw new Error("the tree has no node yet: call reset first");
    return wholeNumber(least === 0 ? "node" : "node, as no move leads to the root,", node, least, size - 1);
  }

  function moveTo(node: number): Move {
    return {
      ...moveOf(unpackPlacement(pieces[node], placements[node]), pieces[node]),
      hold: byHold[node] === 1,
    };
  }

  /** A node keeps no colours, so its moves are played again. */
  function positionAt(node: number): Position {
    if (node === 0) return root;
    const inPlay = parent[node] === 0 && movement.start !== undefined;
    return (positionAt(parent[node]).play(engine, moveTo(node), inPlay) as PlayedMove).position;
  }

  return Object.freeze<Tree>({
    backend,
    get size(): number {
      return size;
    },
    rows: view(Uint16Array, TreeArray.Rows),
    parent,
    lines: view(Uint8Array, TreeArray.Lines),
    attack: view(Uint16Array, TreeArray.Attack),
    lost: view(Uint8Array, TreeArray.Lost),
    features: view(Uint8Array, TreeArray.Features, withFeatures),
    hold: view(Uint8Array, TreeArray.Hold),
    combo: view(Uint32Array, TreeArray.Combo),
    chain: view(Uint32Array, TreeArray.Chain),
    incoming: view(Uint16Array, TreeArray.Incoming),

    reset(query) {
      const options = objectWith("position", query, QUERY_KEYS);
      const position = Position.parse(options);
      const moves = parseMovement(options, position.piece);
      accepted(plant(views, position, moves));
      [root, movement, size] = [position, moves, 1];
      return 0;
    },

    expand(node) {
      const count = exports.treeExpand(checked(node, 0));
      if (count === Failure.NoSlot)
        throw new RangeError(`the tree is full: reset it, or create one with more than ${nodes} nodes`);
      size += count;
      return count;
    },

    move: (node) => moveTo(checked(node, 1)),
    position: (node) => plainAfter(positionAt(checked(node, 0)), movement),
  });
}
