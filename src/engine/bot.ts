// The bot in search.wasm, over its block of linear memory.

import {
  BOT_DEFAULT_NODES,
  BOT_MAX_NODES,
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
import { MAX_COUNT } from "#spec/rules.ts";
import {
  AT_SPAWN,
  packPlacement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
} from "#spec/search.ts";
import { objectWith, refuse, wholeNumber } from "./arguments.ts";
import { chooseBackend, type LoadOptions, noTwinError } from "./backend.ts";
import { cellsAt, type PiecePlacement, positionOf } from "./cells.ts";
import { CoreGame } from "./game.ts";
import { PIECES, PRESETS, SPINS } from "./names.ts";
import { blockOf, rulePresets } from "./rules.ts";
import { loadSearchModule, type SearchExports } from "./search-module.ts";
import { accepted, parseMovement, usesHalfTurns } from "./search-options.ts";
import type { GameSuggestOptions, ScoredMove, Suggestion, SuggestOptions } from "./search-types.ts";
import { POSITION_OPTIONS, parseSituation, type Situation, situationOf, startOf } from "./situation.ts";
import type { Game, Move, Preset } from "./types.ts";

/** The bot's raw exports, as assembly/bot/exports.ts describes them. */
interface BotExports extends SearchExports {
  botSetup(): number;
  botSetupRules(preset: number): number;
  botThink(): number;
}

export interface Thinking {
  nodes: number;
  /** Those tuned for the rules' preset if left out. */
  weights?: readonly number[];
  /** The first moves to choose from. Every placement if left out. */
  among?: readonly PiecePlacement[];
}

export interface Ranking {
  /** The best first. None if the piece in play has nowhere to go. */
  moves: PiecePlacement[];
  nodes: number;
  depth: number;
}

const TOP_MOVES = 5;

export function weightsOf(preset: Preset): number[] {
  return Array.from({ length: WEIGHT_COUNT }, (_, weight) => tunedWeight(PRESETS.indexOf(preset), weight));
}

interface Request {
  /** None if the game has ended. */
  situation: Situation | undefined;
  nodes: number;
  count: number;
}

function situationNow(game: CoreGame, given: Record<string, unknown>): Situation | undefined {
  const state = game.liveState();
  const situation = situationOf(state);
  const { halfTurns, hardDropsOnly } = parseMovement(
    { ...given, rules: situation.rules },
    situation.queue[0],
  );
  return state.playing ? { ...situation, halfTurns, hardDropsOnly, start: startOf(state) } : undefined;
}

/** A game and its options, or a position that holds its own. `keys` are the options that both forms take. */
function parseRequest(source: unknown, options: unknown, keys: string[]): Request {
  const isGame = source instanceof CoreGame;
  if (!isGame && typeof options === "object")
    refuse("the first of two arguments", "a game, as a position holds its own options", source);
  const given = isGame
    ? objectWith("options", options ?? {}, ["halfTurns", "hardDropsOnly", ...keys])
    : objectWith("options", source, [...POSITION_OPTIONS, ...keys]);
  const { nodes = BOT_DEFAULT_NODES, count = TOP_MOVES } = given;
  return {
    situation: isGame ? situationNow(source, given) : parseSituation(given),
    nodes: wholeNumber("nodes", nodes, 1, BOT_MAX_NODES),
    count: count === Infinity ? count : wholeNumber("count, if not Infinity,", count, 1, MAX_COUNT),
  };
}

export function moveOf({ piece, rotation, x, y, spin }: PiecePlacement, { queue }: Situation): Move {
  return {
    piece: PIECES[piece],
    hold: piece !== queue[0],
    cells: cellsAt(piece, rotation, x, y),
    spin: SPINS[spin],
  };
}

/** A move in the core's numbers. */
export function placementOf({ piece: letter, cells, spin }: Omit<Move, "hold">): PiecePlacement {
  const piece = PIECES.indexOf(letter);
  return { piece, ...positionOf(piece, cells), spin: SPINS.indexOf(spin) };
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
    if (!("botThink" in exports)) throw noTwinError("the bot");
    return new Bot(exports as BotExports);
  }

  static async load(options: LoadOptions = {}): Promise<Bot> {
    const backend = chooseBackend(options);
    if (backend === "ts") throw noTwinError("the bot");
    return Bot.within(await loadSearchModule(backend));
  }

  suggest(source: SuggestOptions | Game, options?: GameSuggestOptions): Suggestion | null {
    const { situation, nodes } = parseRequest(source, options, ["nodes"]);
    const [best] = situation ? this.rank(situation, { nodes }).moves : [];
    return situation && best ? moveOf(best, situation) : null;
  }

  topMoves(source: SuggestOptions | Game, options?: GameSuggestOptions): ScoredMove[] {
    const { situation, nodes, count } = parseRequest(source, options, ["nodes", "count"]);
    if (!situation) return [];
    return this.rank(situation, { nodes })
      .moves.slice(0, count)
      .map((move, index) => ({ ...moveOf(move, situation), ...this.resultOf(index) }));
  }

  /** How far and how well the best line went, after the move of this rank in the last ranking. */
  resultOf(rank: number): { score: number; depth: number } {
    const at = firstWordOf(rank, BOT_SCORES);
    return { score: this.words[at], depth: this.words[at + 1] };
  }

  rank(situation: Situation, { nodes, weights = [], among = [] }: Thinking): Ranking {
    const { words } = this;
    this.writeSituation(situation);
    words.set(weights, BOT_WEIGHTS >> 2);
    words[BotField.Nodes] = nodes;
    words[BotField.GivenMoves] = among.length;
    among.forEach(({ piece, rotation, x, y, spin }, index) => {
      words[firstWordOf(index)] = piece;
      words[firstWordOf(index) + 1] = packPlacement(rotation, x, y, spin);
    });
    const count = accepted(this.exports.botThink());
    return {
      moves: Array.from({ length: count }, (_, index) => this.readMove(index)),
      nodes: words[BotField.NodesUsed],
      depth: words[BotField.Depth],
    };
  }

  private writeSituation(situation: Situation): void {
    const { words } = this;
    const { rules = rulePresets.standard, halfTurns = usesHalfTurns(rules) } = situation;
    const queue = situation.queue.slice(0, BOT_MAX_QUEUE);
    this.exports.botSetupRules(PRESETS.indexOf(rules.preset));
    this.bytes.set(blockOf(rules), BOT_RULES);
    this.bytes.set(queue, BOT_QUEUE);
    this.halves.set(situation.rows, BOT_ROWS >> 1);
    words[BotField.QueueLength] = queue.length;
    words[BotField.Hold] = situation.hold;
    words[BotField.HoldUsed] = situation.holdUsed ? 1 : 0;
    words[BotField.Combo] = situation.combo;
    words[BotField.Chain] = situation.chain;
    words[BotField.GarbageRows] = situation.garbageRows ?? 0;
    words[BotField.Time] = situation.time ?? 0;
    words[BotField.Pieces] = situation.pieces ?? 0;
    words[BotField.Sent] = situation.sent ?? 0;
    words[BotField.HalfTurns] = Number(halfTurns);
    words[BotField.HardDropsOnly] = situation.hardDropsOnly ? 1 : 0;
    words[BotField.Start] = situation.start ?? AT_SPAWN;
    words[BotField.Incoming] = situation.incoming ?? 0;
  }

  private readMove(index: number): PiecePlacement {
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

function firstWordOf(move: number, table = BOT_MOVES): number {
  return (table + move * BOT_MOVE_BYTES) >> 2;
}
