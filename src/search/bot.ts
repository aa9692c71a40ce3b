// The bot in search.wasm, over its block of linear memory.

import {
  BOT_MAX_QUEUE,
  BOT_MOVE_BYTES,
  BOT_MOVES,
  BOT_QUEUE,
  BOT_ROWS,
  BOT_RULES,
  BOT_SCORES,
  BOT_WEIGHTS,
  BotField,
} from "#spec/bot.ts";
import { tunedWeight, WEIGHT_COUNT } from "#spec/bot-weights.ts";
import { Field } from "#spec/game.ts";
import { NETWORK_BYTES, NETWORK_FORMAT } from "#spec/network.ts";
import { AT_SPAWN, packPlacement } from "#spec/search.ts";
import { noTwinError, readBytes } from "../engine/backend.ts";
import { type PiecePlacement, unpackPlacement } from "../engine/cells.ts";
import type { GameState } from "../engine/game-state.ts";
import { PRESETS } from "../engine/names.ts";
import type { Position } from "../engine/position.ts";
import { blockOf } from "../engine/rules.ts";
import type { Preset } from "../engine/types.ts";
import { accepted, type Movement, usesHalfTurns } from "./movement.ts";

/** The bot's raw exports, as assembly/bot/exports.ts describes them. */
interface BotExports {
  memory: { buffer: ArrayBuffer };
  botSetup(): number;
  botSetupRules(preset: number): number;
  botNetwork(): number;
  botThink(): number;
}

export interface RankOptions extends Movement {
  nodes: number;
  /** How many of the best moves to list. All if left out. */
  most?: number;
  /** Whether to judge by the network, which `useNetwork` must have given. Scores are then in `LINE_UNITS`. */
  learned?: boolean;
  /** The hand weights, if not `learned`. Those of the rules' preset if left out. */
  weights?: readonly number[];
  /** The first moves to choose from. Every placement if left out. */
  among?: readonly PiecePlacement[];
  /** The game that the position is from, for the rules that change as it goes on. As at its start if left out. */
  game?: GameState;
}

export interface RankedMoves {
  /** The best first. None if the piece in play has nowhere to go. */
  moves: PiecePlacement[];
  nodes: number;
  depth: number;
}

export function weightsOf(preset: Preset): number[] {
  return Array.from({ length: WEIGHT_COUNT }, (_, weight) => tunedWeight(PRESETS.indexOf(preset), weight));
}

/** The learned evaluation's file. */
export async function loadNetwork(): Promise<Uint8Array> {
  const url = new URL("../../dist/wasm/network.bin", import.meta.url);
  try {
    const bytes = await readBytes(url);
    if (
      bytes.length !== NETWORK_BYTES ||
      new DataView(bytes.buffer, bytes.byteOffset).getInt32(0, true) !== NETWORK_FORMAT
    )
      throw new Error("it is not a network of this version");
    return bytes;
  } catch (cause) {
    throw new Error(`could not load ${url}: ${(cause as Error).message}`, { cause });
  }
}

function firstWordOf(move: number, table = BOT_MOVES): number {
  return (table + move * BOT_MOVE_BYTES) >> 2;
}

export class Bot {
  private readonly exports: BotExports;
  private readonly bytes: Uint8Array;
  private readonly halves: Uint16Array;
  private readonly words: Int32Array;

  /** Takes the exports of a search module. Throws for the twin, which has no bot. */
  constructor(exports: object) {
    if (!("botThink" in exports)) throw noTwinError("the bot");
    this.exports = exports as BotExports;
    const { buffer } = this.exports.memory;
    const block = this.exports.botSetup();
    this.bytes = new Uint8Array(buffer, block);
    this.halves = new Uint16Array(buffer, block);
    this.words = new Int32Array(buffer, block);
  }

  useNetwork(network: Uint8Array): void {
    new Uint8Array(this.exports.memory.buffer).set(network, this.exports.botNetwork());
  }

  /** How far and how well the best line went, after the move of this rank in the last ranking. */
  resultOf(rank: number): { score: number; depth: number } {
    const at = firstWordOf(rank, BOT_SCORES);
    return { score: this.words[at], depth: this.words[at + 1] };
  }

  rank(position: Position, thinking: RankOptions): RankedMoves {
    const { words } = this;
    this.writePosition(position);
    this.writeThinking(position, thinking);
    const length = Math.min(accepted(this.exports.botThink()), thinking.most ?? Infinity);
    const moves = Array.from({ length }, (_, rank) =>
      unpackPlacement(words[firstWordOf(rank)], words[firstWordOf(rank) + 1]),
    );
    return { moves, nodes: words[BotField.NodesUsed], depth: words[BotField.Depth] };
  }

  private writePosition(position: Position): void {
    const { words } = this;
    const {
      board,
      queue,
      hold,
      canHold,
      combo,
      chain,
      incoming,
      incomingReady = incoming,
      bag = 0,
      rules,
    } = position;
    this.exports.botSetupRules(PRESETS.indexOf(rules.preset));
    this.bytes.set(blockOf(rules), BOT_RULES);
    this.bytes.set(queue.slice(0, BOT_MAX_QUEUE), BOT_QUEUE);
    this.halves.set(board.rows, BOT_ROWS >> 1);
    words[BotField.QueueLength] = Math.min(queue.length, BOT_MAX_QUEUE);
    words[BotField.Hold] = hold;
    words[BotField.HoldUsed] = Number(!canHold);
    words[BotField.Combo] = combo;
    words[BotField.Chain] = chain;
    words[BotField.Incoming] = incoming;
    words[BotField.IncomingReady] = incomingReady;
    words[BotField.Bag] = queue.length > BOT_MAX_QUEUE ? 0 : bag;
    words[BotField.GarbageRows] = board.garbageRows;
  }

  private writeThinking({ rules }: Position, thinking: RankOptions): void {
    const { words } = this;
    const { nodes, weights = [], among = [], game, halfTurns = usesHalfTurns(rules) } = thinking;
    words.set(weights, BOT_WEIGHTS >> 2);
    words[BotField.Nodes] = nodes;
    words[BotField.Learned] = thinking.learned ? 1 : 0;
    words[BotField.HalfTurns] = Number(halfTurns);
    words[BotField.HardDropsOnly] = thinking.hardDropsOnly ? 1 : 0;
    words[BotField.Start] = thinking.start ?? AT_SPAWN;
    words[BotField.Time] = game?.time ?? 0;
    words[BotField.Pieces] = game?.field(Field.Pieces) ?? 0;
    words[BotField.Sent] = game?.field(Field.Sent) ?? 0;
    words[BotField.GivenMoves] = among.length;
    among.forEach(({ piece, rotation, x, y, spin }, index) => {
      words[firstWordOf(index)] = piece;
      words[firstWordOf(index) + 1] = packPlacement(rotation, x, y, spin);
    });
  }
}
