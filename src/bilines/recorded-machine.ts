import { BilinesField } from "#spec/bilines.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { wholeNumber } from "../engine/arguments.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { Edge, EdgeLog, type EdgeSink } from "../play/edges.ts";
import { type Recording, resultOf } from "../play/recording.ts";
import { Walk } from "../play/walk.ts";
import { PIN_COUNT } from "./buttons.ts";
import type { BusProbe } from "./lcd/sed1330.ts";
import { CoreMachine } from "./machine.ts";
import { POLL_MS } from "./sound-board.ts";
import type { MachineOptions } from "./types.ts";

export type MachineRecording = Recording<MachineOptions>;

/** A machine's edges are `Edge.Press` or `Edge.Release`, plus a `Pin`. */
export function applyPinEdge(machine: CoreMachine, edge: number): void {
  const down = edge < Edge.Release;
  machine.setPin(wholeNumber("pin", edge - (down ? Edge.Press : Edge.Release), 0, PIN_COUNT - 1), down);
}

export class MachineWalk extends Walk<CoreMachine> {
  /** A lost game can be followed by another. */
  readonly playing = true;

  static start(engine: CoreEngine, recording: MachineRecording): MachineWalk {
    const machine = new CoreMachine(engine, recording.options);
    return new MachineWalk(machine, recording, (edge) => applyPinEdge(machine, edge));
  }

  get time(): number {
    return this.game.time;
  }

  protected get pieces(): number {
    return this.game.rules.field(BilinesField.Pieces);
  }

  /** The console reports no locks, so they are looked for at each of its steps: far sooner than a piece can fall. */
  protected advanceToLock(time: number): boolean {
    const { game } = this;
    while (game.time < time) {
      const { pieces } = this;
      game.advanceTo(game.quiet ? time : Math.min(time, game.time - (game.time % POLL_MS) + POLL_MS));
      if (this.pieces > pieces) return true;
    }
    return false;
  }
}

/** A BiLines console that keeps all it takes to run it again: its options and its timed pin edges. */
export class RecordedMachine implements EdgeSink {
  readonly machine: CoreMachine;
  readonly edges: EdgeLog = new EdgeLog();

  constructor(
    engine: CoreEngine,
    readonly options: MachineOptions,
    probe?: BusProbe,
  ) {
    this.machine = new CoreMachine(engine, options, probe);
  }

  /** Throws if an edge or a time is not one that a console could have recorded. */
  static from(engine: CoreEngine, recording: MachineRecording, probe?: BusProbe): RecordedMachine {
    let earlier = 0;
    for (const time of [...recording.times, recording.result.time])
      earlier = wholeNumber("ms", time, earlier, MAX_COUNT);
    const recorded = new RecordedMachine(engine, recording.options, probe);
    new MachineWalk(recorded.machine, recording, (edge) => recorded.act(0, edge)).playTo();
    return recorded;
  }

  recording(): MachineRecording {
    return { options: this.options, ...this.edges.copy(), result: resultOf(this.machine.view()) };
  }

  act(time: number, edge: number): void {
    const { machine } = this;
    machine.advanceTo(time);
    applyPinEdge(machine, edge);
    this.edges.push(machine.time, edge);
  }
}
