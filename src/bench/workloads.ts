// What one backend does for each workload. Every loop is a function of its own, so that the JIT
// specialises each for the one call in it.

import * as spec from "#spec/bench.ts";
import { Song } from "#spec/songs.ts";
import { DAC_ADDRESS, DEFAULT_SAMPLE_RATE, MAX_BLOCK_SAMPLES } from "#spec/sound.ts";
import { type Backend, loadModule } from "../engine/backend.ts";
import type { Core } from "../engine/core.ts";
import { CoreEngine } from "../engine/engine.ts";
import { PIECES } from "../engine/names.ts";
import { createBatch } from "../search/batch.ts";
import { loadSearch } from "../search/queries.ts";
import type { Search } from "../search/types.ts";
import { playInBatch, playPlainly, randomChoices } from "./agent.ts";
import type { CallStyle, TaskId } from "./catalogue.ts";
import { makeInputs } from "./inputs.ts";
import { playBack } from "./recording.ts";

/** Does the same work every time, and returns how much that was and a checksum of what came out. */
export type WorkloadPass = () => { ops: number; checksum: number };
export type Workloads = Record<TaskId, Record<CallStyle, WorkloadPass>>;

// The JIT folds this module's constants, but not those that the bundler leaves in another chunk.
const { mix, CASE_COUNT } = spec;
const WORKLET_BLOCK = 128;
const SONG_SAMPLES = 256 * MAX_BLOCK_SAMPLES;
const PERFT_QUEUE = "IOLJS";
const AGENT_GAMES = 32;
const AGENT_STEPS = 32;

/** About five seconds of music, with an effect over it. */
function synthesise({ exports, words }: Core, block: number): ReturnType<WorkloadPass> {
  const [first, end] = [DAC_ADDRESS >> 2, (DAC_ADDRESS + block) >> 2];
  let checksum = 0;
  exports.soundReset(DEFAULT_SAMPLE_RATE);
  exports.soundPlay(Song.Canon);
  exports.soundPlay(Song.Quad);
  for (let done = 0; done < SONG_SAMPLES; done += block) {
    exports.soundRender(block);
    for (let at = first; at < end; at++) checksum = mix(checksum, words[at]);
  }
  return { ops: SONG_SAMPLES, checksum };
}

function listPlacements(search: Search, boards: string[][]): ReturnType<WorkloadPass> {
  let [ops, checksum] = [0, 0];
  for (const board of boards) {
    for (const piece of PIECES) {
      const { length } = search.placements({ board, piece });
      ops += length;
      checksum = mix(checksum, length);
    }
  }
  return { ops, checksum };
}

export async function loadWorkloads(backend: Backend): Promise<Workloads> {
  const [engine, search, kernels, batch] = await Promise.all([
    CoreEngine.load({ backend }),
    loadSearch({ backend }),
    loadKernels(backend),
    backend === "ts" ? undefined : createBatch({ backend, games: AGENT_GAMES }),
  ]);
  const { scanOne, clearOne, collideOne, spinOne } = kernels;
  const inputs = makeInputs(engine);
  const memory = new Uint8Array(kernels.memory.buffer, kernels.benchInput());
  const { pieces } = playBack(engine, inputs.recordings);
  const choices = randomChoices(AGENT_GAMES, AGENT_STEPS);
  let loaded: Uint8Array | undefined;

  const on =
    (input: Uint8Array, run: () => number, ops = CASE_COUNT): WorkloadPass =>
    () => {
      if (loaded !== input) memory.set(input);
      loaded = input;
      return { ops, checksum: run() };
    };
  /** Clearing changes the boards, so they are put back first. */
  const clearing = (run: () => number): WorkloadPass => {
    const boards = inputs.clears.subarray(0, spec.CASES);
    return on(inputs.clears.slice(), () => {
      memory.set(boards);
      return run();
    });
  };

  return {
    scan: {
      batched: on(inputs.clears, kernels.scanAll),
      "per call": on(inputs.clears, () => {
        let checksum = 0;
        for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, scanOne(index));
        return checksum;
      }),
    },
    clear: {
      batched: clearing(kernels.clearAll),
      "per call": clearing(() => {
        let checksum = 0;
        for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, clearOne(index));
        return checksum;
      }),
    },
    collision: {
      batched: on(inputs.collisions, kernels.collideAll),
      "per call": on(inputs.collisions, () => {
        let checksum = 0;
        for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, collideOne(index));
        return checksum;
      }),
    },
    "t-spin": {
      batched: on(inputs.spins, kernels.spinAll),
      "per call": on(inputs.spins, () => {
        let checksum = 0;
        for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, spinOne(index));
        return checksum;
      }),
    },
    synthesis: {
      batched: () => synthesise(engine.loaded.first, MAX_BLOCK_SAMPLES),
      "per call": () => synthesise(engine.loaded.first, WORKLET_BLOCK),
    },
    games: {
      batched: on(inputs.steps, () => kernels.playAll(inputs.cueCount), pieces),
      "per call": () => ({ ops: pieces, checksum: playBack(engine, inputs.recordings).checksum }),
    },
    perft: {
      batched: () => {
        const nodes = search.perft({ queue: PERFT_QUEUE });
        return { ops: nodes, checksum: nodes };
      },
      "per call": () => listPlacements(search, inputs.boards),
    },
    agent: {
      batched: () => {
        if (!batch) throw new Error("a batch needs WebAssembly");
        return playInBatch(batch, choices);
      },
      "per call": () => playPlainly(engine, search, choices),
    },
  };
}

/** bench.wasm or its twin, as assembly/bench/exports.ts describes it. */
type Kernels = typeof import("../twin/bench/exports.ts");

export async function loadKernels(backend: Backend): Promise<Kernels> {
  if (backend === "ts") return { ...(await import("../twin/bench/exports.ts")) };
  const { instance } = await loadModule(
    backend === "simd"
      ? new URL("../../dist/wasm/bench.wasm", import.meta.url)
      : new URL("../../dist/wasm/bench.scalar.wasm", import.meta.url),
  );
  return { ...instance.exports } as unknown as Kernels;
}
