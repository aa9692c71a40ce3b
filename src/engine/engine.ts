import { refuse } from "./arguments.ts";
import { type Backend, chooseBackend, type LoadOptions } from "./backend.ts";
import { type LoadedCore, loadCore } from "./core.ts";
import { CoreGame } from "./game.ts";
import type { GameOptions } from "./options.ts";
import { type StartOptions, writeOptions } from "./options.ts";
import { type Slot, SlotPool } from "./pool.ts";
import type { Game } from "./types.ts";

export interface Engine {
  /** The backend in use. */
  readonly backend: Backend;
  /** Starts a game, with its first piece in play. */
  createGame(options?: GameOptions): Game;
}

/** The engine with what the rest of Bitfall needs beyond the public interface. */
export class CoreEngine implements Engine {
  readonly pool: SlotPool;

  constructor(
    readonly backend: Backend,
    readonly loaded: LoadedCore,
  ) {
    this.pool = new SlotPool(loaded);
    // So that `const { createGame } = engine` works.
    this.createGame = this.createGame.bind(this);
  }

  static async load(options: LoadOptions = {}): Promise<CoreEngine> {
    const backend = chooseBackend(options);
    return new CoreEngine(backend, await loadCore(backend));
  }

  createGame(options: StartOptions = {}): CoreGame {
    return new CoreGame(this.pool, this.startGame(options));
  }

  /** Starts a game in a free slot, for a `CoreGame` to take. */
  startGame(options: StartOptions): Slot {
    return this.pool.claim((core) => {
      writeOptions(core, core.exports.gameSetup(), options);
      return core.exports.gameCreate();
    });
  }
}

/** Checks an `engine` argument of the public API. */
export function coreEngine(engine: unknown): CoreEngine {
  return engine instanceof CoreEngine
    ? engine
    : refuse("engine", "the result of `await loadEngine()`", engine);
}

/** Loads the rules engine. One engine can hold thousands of games. */
export function loadEngine(options?: LoadOptions): Promise<Engine> {
  return CoreEngine.load(options);
}
