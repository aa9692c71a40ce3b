// The bot in search.wasm, over its block of linear memory.

import {
  BOT_DEFAULT_NODES,
  BOT_MAX_NODES,
  BOT_MAX_QUEUE,
  BOT_MOVE_BYTES,
  BOT_MOVES,
  BOT_QUEUE,
  BOT_ROWS,
  BOT_WEIGHTS,
  BotField,
} from "../../assembly/spec/bot.ts";
import { NO_PIECE } from "../../assembly/spec/pieces.ts";
import { Kicks, MAX_COUNT, SpinRule } from "../../assembly/spec/rules.ts";
import {
  packPlacement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
} from "../../assembly/spec/search.ts";
import { objectWith, oneOf, parsePiece, parseQueue, refuse, wholeNumber } from "./arguments.ts";
import { chooseBackend, type LoadOptions } from "./backend.ts";
import { parseModernBoard } from "./board-text.ts";
import type { Suggestion, SuggestOptions } from "./bot-types.ts";
import { cellsAt, type Position } from "./cells.ts";
import { KICKS, PIECES, SPIN_RULES, SPINS } from "./names.ts";
import { loadSearchModule, type SearchExports } from "./search-module.ts";

/** The bot's raw exports, as assembly/bot/exports.ts describes them. */
interface BotExports extends SearchExports {
  botSetup(): number;
  botThink(): number;
}

/** All that the bot knows of a game, in the core's numbers. */
export interface Situation {
  rows: readonly number[];
  /** The piece in play, then the previews. */
  queue: readonly number[];
  hold: number;
  holdUsed?: boolean;
  combo: number;
  backToBack: boolean;
  incoming?: number;
  kicks?: Kicks;
  spinRule?: SpinRule;
}

export interface Move extends Position {
  piece: number;
  spin: number;
}

export interface Thinking {
  nodes: number;
  /** The tuned ones if left out. */
  weights?: readonly number[];
  /** The first moves to choose from. Every placement if left out. */
  among?: readonly Move[];
}

export interface Ranking {
  /** The best first. None if the piece in play has nowhere to go. */
  moves: Move[];
  nodes: number;
  depth: number;
}

const NEEDS_WEBASSEMBLY = 'the bot needs WebAssembly: the "ts" backend covers the rules and placements only';

const OPTIONS = [
  "board",
  "queue",
  "hold",
  "canHold",
  "combo",
  "backToBack",
  "incoming",
  "kicks",
  "spins",
  "nodes",
];

function flag(name: string, value: unknown): boolean {
  return oneOf(name, value, [false, true]) === 1;
}

function parseSituation(given: Record<string, unknown>): Situation {
  const { board = [], hold = null, canHold = true, combo = 0, backToBack = false, incoming = 0 } = given;
  const { kicks = KICKS[Kicks.Srs], spins = SPIN_RULES[SpinRule.Corner] } = given;
  const queue = parseQueue("queue", given.queue);
  if (queue.length === 0) refuse("queue", "one piece or more, starting with the one in play", given.queue);
  return {
    rows: parseModernBoard(board).rows,
    queue,
    hold: hold === null ? NO_PIECE : parsePiece("hold", hold),
    holdUsed: !flag("canHold", canHold),
    combo: wholeNumber("combo", combo, 0, MAX_COUNT),
    backToBack: flag("backToBack", backToBack),
    incoming: wholeNumber("incoming", incoming, 0, MAX_COUNT),
    kicks: oneOf("kicks", kicks, KICKS),
    spinRule: oneOf("spins", spins, SPIN_RULES),
  };
}

export class Bot {
  private readonly bytes: Uint8Array;
  private readonly halves: Uint16Array;
  private readonly words: Int32Array;

  private constructor(private readonly exports: BotExports) {
    const { buffer } = exports.memory;
    const block = exports.botSetup();
    this.bytes = new Uint8Array(buffer, block);
    this.halves = new Uint16Array(buffer, block);
    this.words = new Int32Array(buffer, block);
  }

  /** The bot of a loaded search module. Throws for the twin, which has none. */
  static within(exports: SearchExports): Bot {
    if (!("botThink" in exports)) throw new Error(NEEDS_WEBASSEMBLY);
    return new Bot(exports as BotExports);
  }

  static async load(options: LoadOptions = {}): Promise<Bot> {
    const backend = chooseBackend(options);
    if (backend === "ts") throw new Error(NEEDS_WEBASSEMBLY);
    return Bot.within(await loadSearchModule(backend));
  }

  suggest(options: SuggestOptions): Suggestion | null {
    const given = objectWith("options", options, OPTIONS);
    const { nodes = BOT_DEFAULT_NODES } = given;
    const situation = parseSituation(given);
    const [best] = this.rank(situation, { nodes: wholeNumber("nodes", nodes, 1, BOT_MAX_NODES) }).moves;
    if (!best) return null;
    return {
      piece: PIECES[best.piece],
      hold: best.piece !== situation.queue[0],
      cells: cellsAt(best.piece, best.rotation, best.x, best.y),
      spin: SPINS[best.spin],
    };
  }

  rank(situation: Situation, { nodes, weights = [], among = [] }: Thinking): Ranking {
    const { words } = this;
    this.exports.botSetup();
    this.writeSituation(situation);
    words.set(weights, BOT_WEIGHTS >> 2);
    words[BotField.Nodes] = nodes;
    words[BotField.GivenMoves] = among.length;
    among.forEach(({ piece, rotation, x, y, spin }, index) => {
      words[firstWordOf(index)] = piece;
      words[firstWordOf(index) + 1] = packPlacement(rotation, x, y, spin);
    });
    const count = this.exports.botThink();
    if (count < 0) throw new Error(`the bot refused the position: failure ${count}`);
    return {
      moves: Array.from({ length: count }, (_, index) => this.readMove(index)),
      nodes: words[BotField.NodesUsed],
      depth: words[BotField.Depth],
    };
  }

  private writeSituation(situation: Situation): void {
    const { words } = this;
    const queue = situation.queue.slice(0, BOT_MAX_QUEUE);
    this.bytes.set(queue, BOT_QUEUE);
    this.halves.set(situation.rows, BOT_ROWS >> 1);
    words[BotField.Kicks] = situation.kicks ?? Kicks.Srs;
    words[BotField.SpinRule] = situation.spinRule ?? SpinRule.Corner;
    words[BotField.QueueLength] = queue.length;
    words[BotField.Hold] = situation.hold;
    words[BotField.HoldUsed] = situation.holdUsed ? 1 : 0;
    words[BotField.Combo] = situation.combo;
    words[BotField.BackToBack] = situation.backToBack ? 1 : 0;
    words[BotField.Incoming] = situation.incoming ?? 0;
  }

  private readMove(index: number): Move {
    const placement = this.words[firstWordOf(index) + 1];
    return {
      piece: this.words[firstWordOf(index)],
      rotation: placementRotation(placement),
      x: placementX(placement),
      y: placementY(placement),
      spin: placementSpin(placement),
    };
  }
}

function firstWordOf(move: number): number {
  return (BOT_MOVES + move * BOT_MOVE_BYTES) >> 2;
}
