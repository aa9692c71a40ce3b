// The names of the workloads and the shape of their results, apart from the code that runs them.

import type { Backend } from "../engine/backend.ts";

/** Each task is timed in two ways. */
export const TASKS = [
  { id: "scan", unit: "boards" },
  { id: "clear", unit: "clears" },
  { id: "collision", unit: "tests" },
  { id: "t-spin", unit: "locks" },
  { id: "synthesis", unit: "samples" },
  { id: "games", unit: "pieces" },
  { id: "perft", unit: "nodes" },
  { id: "agent", unit: "pieces" },
] as const;

export const MODES = ["batched", "per call"] as const;

export type TaskId = (typeof TASKS)[number]["id"];
export type CallStyle = (typeof MODES)[number];

export const BACKEND_TITLES: Record<Backend, string> = { simd: "SIMD", scalar: "Scalar", ts: "TypeScript" };

export interface Measurement {
  backend: Backend;
  /** The median of the samples. */
  opsPerSecond: number;
  checksum: number;
  /** Half the range of the middle half of the samples, as a share of the median. */
  spread: number;
  /** Its `opsPerSecond` over TypeScript's. Null with no TypeScript to compare. */
  ratio: number | null;
  /** Operations a second in each round. */
  samples: number[];
}

export interface WorkloadReport {
  name: string;
  task: TaskId;
  mode: CallStyle;
  unit: string;
  /** Whether every pass on every backend gave the same checksum. */
  agreed: boolean;
  results: Measurement[];
}

export interface Report {
  version: 1;
  /** The runtime and the processor, as far as they can be told. */
  platform: string;
  quick: boolean;
  /** Those that every backend runs. */
  workloads: WorkloadReport[];
  /** Those that TypeScript cannot run. */
  wasmOnly: WorkloadReport[];
}

/** A batch of games has no TypeScript port. */
export function isWasmOnly(task: TaskId, mode: CallStyle): boolean {
  return task === "agent" && mode === "batched";
}

/** Whether a task gives one checksum, batched and per call. Per call, perft lists placements, which is other work. */
export function doesOneJob(task: TaskId): boolean {
  return task !== "perft";
}

export function workloadName(task: TaskId, mode: CallStyle): string {
  return mode === "batched" ? task : `${task} per call`;
}
