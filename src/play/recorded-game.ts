import { Field } from "#spec/game.ts";
import { BUTTON_COUNT } from "#spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import { randomSeed } from "../engine/options.ts";
import type { GameOptions } from "../engine/types.ts";
import { applyEdge, Edge, EdgeLog, type EdgeSink } from "./edges.ts";
import { type GameRecording, resultOf } from "./recording.ts";

/** A game that keeps all it takes to play it again: its options, seed included, and its timed edges. */
export class RecordedGame implements EdgeSink {
  readonly options: GameRecording["options"];
  readonly game: CoreGame;
  readonly edges: EdgeLog = new EdgeLog();

  constructor(engine: CoreEngine, options: GameOptions) {
    this.options = { ...options, seed: options.seed ?? randomSeed() };
    this.game = engine.createGame(this.options);
  }

  static from(engine: CoreEngine, { options, times, edges, result }: GameRecording): RecordedGame {
    const recorded = new RecordedGame(engine, options);
    for (let at = 0; at < edges.length; at++) recorded.act(times[at], edges[at]);
    recorded.game.advanceTo(result.time);
    return recorded;
  }

  recording(): GameRecording {
    return { options: this.options, ...this.edges.copy(), result: resultOf(this.game.view()) };
  }

  advanceTo(time: number): void {
    this.game.advanceTo(time);
  }

  isOver(): boolean {
    return !this.game.state.playing;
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
