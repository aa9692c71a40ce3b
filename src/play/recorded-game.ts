import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { BUTTON_COUNT } from "#spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import type { GameOptions } from "../engine/options.ts";
import { randomSeed } from "../engine/options.ts";
import { applyEdge, Edge, EdgeLog, type EdgeSink } from "./edges.ts";
import { type GameRecording, resultOf } from "./recording.ts";
import { ClearTally } from "./tally.ts";
import { GameWalk } from "./walk.ts";

/** A game that keeps all it takes to play it again: its options, seed included, and its timed edges. */
export class RecordedGame implements EdgeSink {
  readonly options: GameRecording["options"];
  readonly game: CoreGame;
  readonly edges: EdgeLog = new EdgeLog();
  /** Kept as the game is played, so that its results need not play it again. */
  readonly tally: ClearTally = new ClearTally();

  constructor(engine: CoreEngine, options: GameOptions) {
    this.options = { ...options, seed: options.seed ?? randomSeed() };
    this.game = engine.createGame(this.options);
    this.game.onEvents((events) => void (events & GameEvent.Lock && this.tally.addLock(this.game.state)));
  }

  static from(engine: CoreEngine, recording: GameRecording): RecordedGame {
    const recorded = new RecordedGame(engine, recording.options);
    new GameWalk(recorded.game, recording, (edge) => recorded.apply(edge)).playTo();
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
    if (game.state.playing) this.apply(edge);
  }

  /** Lets go of every button, as before a pause. */
  releaseAll(time: number): void {
    for (let button = 0; button < BUTTON_COUNT; button++) {
      if (this.game.state.field(Field.Buttons) & (1 << button)) this.act(time, Edge.Release + button);
    }
  }

  private apply(edge: number): void {
    this.edges.push(this.game.state.time, edge);
    applyEdge(this.game, edge);
  }
}
