// Placements, routes and perft, over the memory of the search module.

import { AS_USUAL } from "#spec/abi.ts";
import { Preset, Rule } from "#spec/rule-table.ts";
import { Button, HEIGHT } from "#spec/rules.ts";
import { AT_SPAWN, MAX_PERFT_QUEUE, MAX_PLACEMENTS, SEARCH_RULES, SearchField } from "#spec/search.ts";
import { type Backend, chooseBackend, type LoadOptions, loadModule } from "../engine/backend.ts";
import { Board } from "../engine/board.ts";
import { type PiecePlacement, unpackPlacement } from "../engine/cells.ts";
import { BUTTONS } from "../engine/names.ts";
import type { Position } from "../engine/position.ts";
import { blockOf } from "../engine/rules.ts";
import { Bot, loadNetwork } from "./bot.ts";
import { accepted, type Movement, usesHalfTurns } from "./movement.ts";
import type { Step } from "./types.ts";

/** The raw exports, as assembly/search/exports.ts describes them. */
interface SearchExports {
  memory: { buffer: ArrayBuffer };
  searchSetup(preset: number): number;
  searchBoard(): number;
  searchQueue(): number;
  searchResults(): number;
  searchPlacements(piece: number, kicks: number, spinRule: number): number;
  searchRoute(piece: number, rotation: number, x: number, y: number, spin: number): number;
  searchPerft(length: number, kicks: number): number;
  searchPlay(piece: number, rotation: number, x: number, y: number): number;
}

const STEPS = BUTTONS.map((name, button) => (button === Button.SoftDrop ? "stepDown" : name) as Step);
/** Progress is reported between counts of the last few pieces. How many is kept such that a count takes this long. */
const UNBROKEN_MS = { least: 0.3, most: 30 };
const MOST_UNBROKEN = 4;

async function loadExports(backend: Backend): Promise<SearchExports> {
  if (backend === "ts") return { ...(await import("../twin/search.ts")) };
  const { instance } = await loadModule(
    backend === "simd"
      ? new URL("../../dist/wasm/search.wasm", import.meta.url)
      : new URL("../../dist/wasm/search.scalar.wasm", import.meta.url),
  );
  return instance.exports as unknown as SearchExports;
}

/** The search as the rest of Bitfall asks it, in positions. `loadSearch` puts text around it. */
export class CoreSearch {
  private readonly rows: Uint16Array;
  private readonly options: Int32Array;
  private readonly rules: Uint8Array;
  private readonly queue: Uint8Array;
  private readonly results: Int32Array;
  private readonly steps: Uint8Array;
  private loadedBot: Bot | undefined = undefined;

  private constructor(
    readonly backend: Backend,
    readonly exports: SearchExports,
  ) {
    const { buffer } = exports.memory;
    const options = exports.searchSetup(Preset.Standard);
    this.rows = new Uint16Array(buffer, exports.searchBoard(), HEIGHT);
    this.options = new Int32Array(buffer, options);
    this.rules = new Uint8Array(buffer, options + SEARCH_RULES);
    this.queue = new Uint8Array(buffer, exports.searchQueue(), MAX_PERFT_QUEUE);
    this.results = new Int32Array(buffer, exports.searchResults(), MAX_PLACEMENTS);
    this.steps = new Uint8Array(buffer, exports.searchResults());
  }

  static async load(options: LoadOptions = {}): Promise<CoreSearch> {
    const backend = chooseBackend(options);
    return new CoreSearch(backend, await loadExports(backend));
  }

  /** With the network too, for a bot that judges by it. The twin has neither. */
  static async loadLearned(options: LoadOptions = {}): Promise<CoreSearch> {
    if (chooseBackend(options) === "ts") return CoreSearch.load(options);
    const [search, network] = await Promise.all([CoreSearch.load(options), loadNetwork()]);
    search.bot.useNetwork(network);
    return search;
  }

  /** Throws for the twin, which has none. */
  get bot(): Bot {
    this.loadedBot ??= new Bot(this.exports);
    return this.loadedBot;
  }

  /** Every place where a piece can come to rest, each with the best spin that any route gives. */
  placements(position: Position, movement: Movement = {}, piece: number = position.piece): PiecePlacement[] {
    this.write(position, movement, piece);
    const count = accepted(
      this.exports.searchPlacements(piece, this.rules[Rule.Kicks], this.rules[Rule.Spins]),
    );
    const placements: PiecePlacement[] = [];
    for (let index = 0; index < count; index++) placements.push(unpackPlacement(piece, this.results[index]));
    return placements;
  }

  /** The fewest buttons that lock a piece there, or null if a game allows none. With no `spin`, any will do. */
  route(
    position: Position,
    { piece, rotation, x, y, spin = AS_USUAL }: Omit<PiecePlacement, "spin"> & { spin?: number },
    movement: Movement = {},
  ): Step[] | null {
    this.write(position, movement, piece);
    const count = accepted(this.exports.searchRoute(piece, rotation, x, y, spin));
    const steps: Step[] = [];
    for (let index = 0; index < count; index++) steps.push(STEPS[this.steps[index]]);
    return count === 0 ? null : steps;
  }

  /** How many sequences of placements the position's queue has. */
  perft(position: Position, movement: Movement, onProgress?: (done: number, nodes: number) => void): number {
    if (!onProgress) {
      this.write(position, movement, position.piece);
      this.queue.set(position.queue);
      return accepted(this.exports.searchPerft(position.queue.length, this.rules[Rule.Kicks]));
    }
    let nodes = 0;
    let unbroken = 2;
    const visit = (from: Position, start: number | undefined, done: number, share: number): void => {
      const { length } = from.queue;
      if (length > unbroken) {
        const all = this.perftStep(from, { ...movement, start });
        for (const [index, next] of all.entries())
          visit(next, undefined, done + (share * index) / all.length, share / all.length);
        return;
      }
      const began = performance.now();
      const counted = this.perft(from, { ...movement, start });
      const ms = performance.now() - began;
      if (ms > UNBROKEN_MS.most) unbroken = Math.max(length - 1, 2);
      // A dead end is quick at any depth, and says nothing about the rest.
      else if (ms < UNBROKEN_MS.least && counted > 0)
        unbroken = Math.max(unbroken, Math.min(length + 1, MOST_UNBROKEN));
      nodes += counted;
      onProgress(Math.min(done + share, 1), nodes);
    };
    visit(position, movement.start, 0, 1);
    return nodes;
  }

  /** The positions that perft goes on from after one piece, so that threads can share a count. No move loses. */
  perftStep(position: Position, movement: Movement): Position[] {
    return this.placements(position, movement).map(({ piece, rotation, x, y }) => {
      this.write(position, movement, piece);
      const combo = this.exports.searchPlay(piece, rotation, x, y);
      return position.with({
        board: new Board(Array.from(this.rows)),
        queue: position.queue.slice(1),
        combo,
      });
    });
  }

  private write(position: Position, { halfTurns, hardDropsOnly, start }: Movement, piece: number): void {
    const { options, rows } = this;
    const { board, rules } = position;
    for (let y = 0; y < HEIGHT; y++) rows[y] = y < board.height ? board.rows[y] : 0;
    this.rules.set(blockOf(rules));
    options[SearchField.HalfTurns] = Number(halfTurns ?? usesHalfTurns(rules));
    options[SearchField.HardDropsOnly] = hardDropsOnly ? 1 : 0;
    options[SearchField.AfterClear] = Math.sign(position.combo);
    // Any other piece comes by a hold, and so starts at its spawn.
    options[SearchField.Start] = piece === position.piece ? (start ?? AT_SPAWN) : AT_SPAWN;
  }
}
