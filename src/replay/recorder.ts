// A game of the public API that notes each call as an edge, so that any program's game can become a replay.

import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { refuse } from "../engine/arguments.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { CoreGame } from "../engine/game.ts";
import type { GameOptions } from "../engine/options.ts";
import { randomSeed } from "../engine/options.ts";
import type { Game, Lock } from "../engine/types.ts";
import { attackEdge, placementEdge } from "../play/edge-tools.ts";
import { Edge } from "../play/edges.ts";
import { type GameRecording, resultOf } from "../play/recording.ts";
import { CUSTOM_MODE, type SoloReplay, soloReplay } from "./replay.ts";

export interface RecordingGame extends Game {
  /** The game so far. It can go on afterwards. */
  replay(): SoloReplay;
  /** Takes the recording back too, so it accepts only an array that this game's `snapshot` returned. */
  restore(bytes: Uint8Array): void;
}

/** Each entry leads back to the start, so a snapshot keeps its own history however the game goes on. */
interface Entry {
  time: number;
  edge: number;
  earlier: Entry | undefined;
}

type Placing = Parameters<typeof placementEdge>;

const HOLD_PRESS = [Edge.Release + Button.Hold, Edge.Press + Button.Hold];

export class Recorder extends CoreGame implements RecordingGame {
  private readonly options: GameRecording["options"];
  private readonly histories = new WeakMap<Uint8Array, Entry | undefined>();
  private latest: Entry | undefined = undefined;
  /** Notes the call under way, until that has been done. */
  private notePending: (() => void) | undefined = undefined;

  constructor(engine: CoreEngine, options: GameOptions) {
    const { seed = randomSeed() } = options;
    super(engine.pool, engine.startGame({ ...options, seed }));
    this.options = structuredClone({ ...options, seed, hold: this.view().hold });
    // A listener may make calls of its own, which must follow the one that it hears of.
    this.onEvents(() => this.notePending?.());
  }

  replay(): SoloReplay {
    return soloReplay(this.recording(), CUSTOM_MODE);
  }

  recording(): GameRecording {
    const entries: Entry[] = [];
    for (let entry = this.latest; entry; entry = entry.earlier) entries.push(entry);
    entries.reverse();
    return {
      options: structuredClone(this.options),
      times: Int32Array.from(entries, ({ time }) => time),
      edges: Int32Array.from(entries, ({ edge }) => edge),
      result: resultOf(this.view()),
    };
  }

  override pressNumber(button: number): void {
    this.record([Edge.Press + button], () => super.pressNumber(button));
  }

  override releaseNumber(button: number): void {
    this.record([Edge.Release + button], () => super.releaseNumber(button));
  }

  override stepDown(): void {
    this.record([Edge.StepDown], () => super.stepDown());
  }

  override receive(lines: number, options?: Parameters<Game["receive"]>[1]): void {
    this.record([attackEdge({ ...options, lines })], () => super.receive(lines, options));
  }

  override placeAt(...at: Placing): void {
    this.record([placementEdge(...at)], () => super.placeAt(...at));
  }

  protected override playAt(holds: boolean, ...at: Placing): Lock | null {
    const hold = holds ? [...HOLD_PRESS, Edge.Release + Button.Hold] : [];
    return this.record([...hold, placementEdge(...at)], () => super.playAt(holds, ...at));
  }

  override snapshot(): Uint8Array {
    const bytes = super.snapshot();
    this.histories.set(bytes, this.latest);
    return bytes;
  }

  override restore(bytes: Uint8Array): void {
    if (!this.histories.has(bytes))
      refuse(
        "bytes",
        "an array that this game's `snapshot()` returned, as the game is being recorded",
        bytes,
      );
    super.restore(bytes);
    this.latest = this.histories.get(bytes);
  }

  /** Makes a call and notes its edges, unless it is refused or the game had ended. */
  private record<Result>(edges: number[], call: () => Result): Result {
    const { time, playing } = this.liveState();
    if (!playing) return call();
    const pieces = this.state.field(Field.Pieces);
    this.notePending = () => {
      this.notePending = undefined;
      // A hold can end the game, and then nothing follows its press.
      if (this.state.field(Field.Pieces) === pieces) edges.splice(HOLD_PRESS.length);
      for (const edge of edges) this.latest = { time, edge, earlier: this.latest };
    };
    try {
      const result = call();
      this.notePending?.();
      return result;
    } finally {
      this.notePending = undefined;
    }
  }
}
