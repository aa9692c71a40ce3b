import { CoreMachine } from "../bilines/machine.ts";
import type { MachineOptions } from "../bilines/types.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { EdgeLog } from "./edge-log.ts";
import { Edge, type EdgeSink } from "./edges.ts";

/** A machine's edges are `Edge.Press` or `Edge.Release`, plus a `Pin`. */
export function applyPinEdge(machine: CoreMachine, edge: number): void {
  const down = edge < Edge.Release;
  machine.setPin(edge - (down ? Edge.Press : Edge.Release), down);
}

/** A BiLines console that keeps all it takes to run it again: its options and its timed pin edges. */
export class RecordedMachine implements EdgeSink {
  readonly machine: CoreMachine;
  readonly edges: EdgeLog = new EdgeLog();

  constructor(
    engine: CoreEngine,
    readonly options: MachineOptions,
  ) {
    this.machine = new CoreMachine(engine, options);
  }

  act(time: number, edge: number): void {
    const { machine } = this;
    machine.advanceTo(time);
    this.edges.push(machine.time, edge);
    applyPinEdge(machine, edge);
  }
}
