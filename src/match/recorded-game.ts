import { Field } from "../../assembly/spec/game.ts";
import { BUTTON_COUNT } from "../../assembly/spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import { randomSeed } from "../engine/options.ts";
import type { GameOptions } from "../engine/types.ts";
import { EdgeLog } from "./edge-log.ts";
import { applyEdge, Edge, type EdgeSink } from "./edges.ts";

/** A game that keeps all it takes to play it again: its options, seed included, and its timed edges. */
export class RecordedGame implements EdgeSink {
  readonly options: GameOptions & { seed: number };
  readonly game: CoreGame;
  readonly edges: EdgeLog = new EdgeLog();

  constructor(engine: CoreEngine, options: GameOptions) {
    this.options = { ...options, seed: options.seed ?? randomSeed() };
    this.game = engine.createGame(this.options);
  }

  act(time: number, edge: number): void {
    const { game } = this;
    game.advanceTo(time);
    if (!game.state.playing) return;
    this.edges.push(game.state.time, edge);
    applyEdge(game, edge);
  }

  /** Lets go of every button, as before a pause. */
  releaseAll(time: number): void {
    for (let button = 0; button < BUTTON_COUNT; button++) {
      if (this.game.state.field(Field.Buttons) & (1 << button)) this.act(time, Edge.Release + button);
    }
  }
}
