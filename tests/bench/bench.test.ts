import { describe, expect, it, vi } from "vitest";
import { BOARD_COUNT, CASE_COUNT } from "#spec/bench.ts";
import { playInBatch, playPlainly, randomChoices } from "../../src/bench/agent.ts";
import { MODES, TASKS } from "../../src/bench/catalogue.ts";
import { makeInputs } from "../../src/bench/inputs.ts";
import { PIECES_PER_GAME, playBack } from "../../src/bench/recording.ts";
import { runBenchmark } from "../../src/bench/runner.ts";
import {
  conclusionOf,
  disagreementIn,
  formatRate,
  noiseWarning,
  verdictOf,
} from "../../src/bench/wording.ts";
import { loadKernels } from "../../src/bench/workloads.ts";
import { JobWorker } from "../../src/engine/worker.ts";
import { createBatch } from "../../src/search/batch.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { bitfall } from "../support/cli.ts";
import { engines } from "../support/engines.ts";

describe("the benchmark's input", () => {
  const inputs = makeInputs(engines[0]);

  it("has games that are played to the end, and that fit the cases", () => {
    expect(playBack(engines[0], inputs.recordings).pieces).toBe(PIECES_PER_GAME * inputs.recordings.length);
    expect(inputs.cueCount).toBeLessThanOrEqual(CASE_COUNT);
  });

  it("gives each kernel every kind of answer", async () => {
    const kernels = await loadKernels("simd");
    const answers = (input, kernel) => {
      new Uint8Array(kernels.memory.buffer).set(input, kernels.benchInput());
      return new Set(Array.from({ length: CASE_COUNT }, (_, index) => kernel(index)));
    };
    expect(new Set(inputs.boards.map(String)).size).toBeGreaterThan(0.9 * BOARD_COUNT);
    expect(answers(inputs.clears, kernels.scanOne).size).toBeGreaterThan(5);
    expect(answers(inputs.collisions, kernels.collideOne)).toEqual(new Set([0, 1]));
    expect(answers(inputs.spins, kernels.spinOne)).toEqual(new Set([0, 1, 2]));
  });
});

it("the agent plays the same games plainly and in a batch, through losses too", async () => {
  const choices = randomChoices(4, 100);
  const batch = await createBatch({ games: 4 });
  const played = playInBatch(batch, choices);
  expect(Math.min(...batch.seeds)).toBeGreaterThanOrEqual(4);
  expect(playPlainly(engines[0], await loadSearch(), choices)).toEqual({ ...played, ops: 400 });
  expect(playInBatch(batch, choices.toReversed()).checksum).not.toBe(played.checksum);
});

describe("the runner", () => {
  const RATES = { simd: 400, scalar: 200, ts: 100 };
  function run(reply = () => ({}), options = {}) {
    const asked = [];
    const stop = vi.fn();
    const startWorker = () =>
      new JobWorker((hear) => ({
        terminate: stop,
        postMessage({ id, input: request }) {
          asked.push(request);
          const sample = { opsPerSecond: RATES[request.backend], checksum: 7, steady: true };
          const { error, ...changes } = reply(request, asked.length);
          queueMicrotask(() =>
            hear(error ? { id, error: { message: error } } : { id, result: { ...sample, ...changes } }),
          );
        },
      }));
    return { asked, stop, report: runBenchmark({ quick: true, platform: "", startWorker, ...options }) };
  }

  it("takes the backends in turn, and leaves the warm-up and a stray sample out of the median", async () => {
    const { asked, report } = run((_, count) => (count <= 6 || count === 20 ? { opsPerSecond: 1 } : {}));
    const [first] = (await report).workloads;
    expect(asked.slice(0, 6).map(({ backend }) => backend)).toEqual([
      "simd",
      "scalar",
      "ts",
      "scalar",
      "ts",
      "simd",
    ]);
    expect(first.results).toMatchObject([
      { opsPerSecond: 400, ratio: 4, spread: 0 },
      { opsPerSecond: 200, ratio: 2 },
      { opsPerSecond: 100, ratio: 1 },
    ]);
    expect(verdictOf(first)).toBe("SIMD wins");
  });

  it("warms up until the slowest compiler has finished", async () => {
    let round = 0;
    const { report } = run(({ backend }) =>
      backend === "scalar" ? { opsPerSecond: Math.min(20 * ++round, 200) } : {},
    );
    expect((await report).workloads[0].results[1].samples).toEqual(Array(5).fill(200));
  });

  it("ends a warm-up that never settles", async () => {
    const { asked, report } = run((_, count) => ({ opsPerSecond: 1.1 ** count }));
    await report;
    expect(asked.filter(({ task, mode }) => task === "scan" && mode === "batched")).toHaveLength(
      3 * (15 + 5),
    );
  });

  it("keeps the batch apart, with no ratio, and checks it against the plain API", async () => {
    const { workloads, wasmOnly } = await run(({ task, mode }) =>
      task === "agent" && mode === "batched" ? { checksum: 8 } : {},
    ).report;
    expect(wasmOnly).toMatchObject([
      { name: "agent", results: ["simd", "scalar"].map((backend) => ({ backend, ratio: null })) },
    ]);
    expect(disagreementIn(workloads)).toMatch(/differ in agent per call, so/);
  });

  it("says where TypeScript wins, and where nothing does", async () => {
    const rates = { scan: { simd: 100, scalar: 100, ts: 130 }, clear: { simd: 102, scalar: 99, ts: 100 } };
    const { workloads } = await run(({ task, backend }) => ({ opsPerSecond: rates[task]?.[backend] ?? 1 }))
      .report;
    expect([workloads[0], workloads[2]].map(verdictOf)).toEqual(["TypeScript wins", "a tie"]);
  });

  it("gives the ratio of the rates that it shows, and calls noise neither a tie nor a win", async () => {
    // Round by round, the median ratio of these is 1.9.
    const rates = { simd: [387, 200, 620, 380, 640], ts: [204, 500, 323, 200, 337] };
    const turns = { simd: 0, scalar: 0, ts: 0 };
    const { workloads } = await run(({ task, mode, backend }) =>
      task === "scan" && mode === "batched"
        ? { opsPerSecond: rates[backend]?.[turns[backend]++ % 5] ?? 100 }
        : {},
    ).report;
    expect(workloads[0].results).toMatchObject([
      { opsPerSecond: 387, ratio: 387 / 323 },
      {},
      { opsPerSecond: 323 },
    ]);
    expect(verdictOf(workloads[0])).toBe("too noisy to tell");
    expect(noiseWarning(workloads)).toMatch(/^Noisy timings: 1 of 15\./);
    expect(noiseWarning(workloads.slice(1))).toBeUndefined();
    expect(conclusionOf(workloads)).toBe(
      "Here, WebAssembly is typically 4.0× as fast as TypeScript: from 1.2× to 4.0×, by task.",
    );
  });

  it.each([{ checksum: 8 }, { steady: false }])(
    "names a workload in which one backend gives %j",
    async (fault) => {
      const { report } = run(({ task, mode, backend }) =>
        `${task} ${mode} ${backend}` === "clear batched ts" ? fault : {},
      );
      expect(disagreementIn((await report).workloads)).toMatch(/checksums differ in clear, so/);
    },
  );

  it("stops its workers when stopped, and keeps what is complete", async () => {
    const controller = new AbortController();
    const { report, stop } = run(undefined, {
      signal: controller.signal,
      onWorkload: () => controller.abort(),
    });
    expect((await report).workloads).toHaveLength(1);
    expect(stop).toHaveBeenCalledTimes(3);
  });

  it("stops its workers when one fails, and gives the cause", async () => {
    const { report, stop } = run(({ backend }) => (backend === "scalar" ? { error: "no such file" } : {}));
    await expect(report).rejects.toThrow(/could not run: no such file/);
    expect(stop).toHaveBeenCalledTimes(3);
  });
});

it("writes rates to three figures", () => {
  expect([12, 999_600, 41_249_000, 1.2e9].map(formatRate)).toEqual(["12.0", "1.00 M", "41.2 M", "1.20 G"]);
});

it("bitfall bench gives equal checksums on every backend, batched and per call", () => {
  const { status, stdout } = bitfall(["bench", "--quick", "--json"]);
  const { workloads, wasmOnly } = JSON.parse(stdout);
  const all = [...workloads, ...wasmOnly];
  expect([status, all.length]).toEqual([0, TASKS.length * MODES.length]);
  for (const { results } of workloads) {
    expect(results.map(({ backend }) => backend)).toEqual(["simd", "scalar", "ts"]);
    expect(results.every(({ opsPerSecond, ratio }) => opsPerSecond > 0 && ratio > 0)).toBe(true);
  }
  for (const { id } of TASKS) {
    const results = all.filter(({ task }) => task === id).map((workload) => workload.results);
    expect(results.flat().every(({ checksum }) => checksum > 0)).toBe(true);
    // Per call, perft lists placements, which is other work.
    expect(new Set(results.flat().map(({ checksum }) => checksum)).size).toBe(id === "perft" ? 2 : 1);
  }
  expect(workloads.find(({ name }) => name === "perft").results[0].checksum).toBe(3_497_187);
});
