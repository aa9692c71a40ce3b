// A worker's side of the benchmark: it holds one backend, and times what it is asked to.

import type { Backend } from "../engine/backend.ts";
import type { CallStyle, TaskId } from "./catalogue.ts";
import { loadWorkloads, type WorkloadPass, type Workloads } from "./workloads.ts";

interface SampleQuery {
  backend: Backend;
  task: TaskId;
  mode: CallStyle;
  /** The least time for which to run. */
  ms: number;
}

export interface Sample {
  opsPerSecond: number;
  checksum: number;
  /** Whether every pass gave that checksum. */
  steady: boolean;
}

let workloads: Promise<Workloads> | undefined;

/** Repeats a pass for `ms` at least. */
export function sample(pass: WorkloadPass, ms: number): Sample {
  const start = performance.now();
  let { ops, checksum } = pass();
  let steady = true;
  while (performance.now() - start < ms) {
    const next = pass();
    ops += next.ops;
    steady &&= next.checksum === checksum;
  }
  return { opsPerSecond: (1000 * ops) / (performance.now() - start), checksum: checksum >>> 0, steady };
}

export const benchJobs = {
  async sample({ backend, task, mode, ms }: SampleQuery): Promise<Sample> {
    workloads ??= loadWorkloads(backend);
    return sample((await workloads)[task][mode], ms);
  },
};
