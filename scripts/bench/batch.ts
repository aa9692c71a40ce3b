// A batch against the plain API, on the same games, through the built entries. It takes about 15 seconds.
// npm run build && npx tsx scripts/bench/batch.ts

import { BATCH_FEATURES } from "#spec/batch.ts";
import { WIDTH } from "#spec/rules.ts";
import type * as BatchEntry from "../../src/api/batch.ts";
import type * as MainEntry from "../../src/api/index.ts";
import type * as SearchEntry from "../../src/api/search.ts";
import { type AgentChoices, playInBatch, playPlainly, randomChoices } from "../../src/bench/agent.ts";
import { sample } from "../../src/bench/sampler.ts";
import { median } from "../../src/bench/statistics.ts";
import { formatRate } from "../../src/bench/wording.ts";
import type { CoreEngine } from "../../src/engine/engine.ts";
import { importBuilt } from "./built.ts";

const [GAMES, STEPS, ROUNDS, LEAST_MS] = [1024, 40, 5, 150];
const COSTS = { height: 0.5, bump: 0.2, hole: 2, line: -0.75 };

const engine = (await (await importBuilt<typeof MainEntry>("index")).loadEngine()) as CoreEngine;
const search = await (await importBuilt<typeof SearchEntry>("search")).loadSearch();
const { createBatch } = await importBuilt<typeof BatchEntry>("batch");
const bare = await createBatch({ games: GAMES });
const described = await createBatch({ games: GAMES, features: true });

function costOf(features: Uint8Array, at: number): number {
  let cost = COSTS.hole * features[at + WIDTH] + COSTS.line * features[at + WIDTH + 1];
  for (let x = 0; x < WIDTH; x++) {
    cost += COSTS.height * features[at + x];
    if (x > 0) cost += COSTS.bump * Math.abs(features[at + x] - features[at + x - 1]);
  }
  return cost;
}

/** The moves that keep each stack low, flat and free of holes. */
function sensibleChoices(): AgentChoices {
  const { counts, offsets, moveFeatures } = described;
  described.reset(0);
  return Array.from({ length: STEPS }, () => {
    const actions = counts.map((length, game) => {
      const costs = Array.from({ length }, (_, move) =>
        costOf(moveFeatures, (offsets[game] + move) * BATCH_FEATURES),
      );
      return costs.indexOf(Math.min(...costs));
    });
    described.step(actions);
    return actions;
  });
}

function compare(moves: string, choices: AgentChoices): Record<string, string>[] {
  const loops = Object.entries({
    "plain API": () => playPlainly(engine, search, choices),
    batch: () => playInBatch(bare, choices),
    "batch with features": () => playInBatch(described, choices),
  });
  // The first round is the warm-up.
  const rounds = Array.from({ length: 1 + ROUNDS }, () =>
    loops.map(([, pass]) => sample(pass, LEAST_MS)),
  ).slice(1);
  if (!rounds.flat().every(({ checksum, steady }) => steady && checksum === rounds[0][0].checksum))
    throw new Error(`with ${moves} moves, the loops did not play the same games`);
  return loops.map(([loop], index) => {
    const ratios = rounds.map((round) => round[index].opsPerSecond / round[0].opsPerSecond);
    return {
      moves,
      loop,
      "pieces a second": formatRate(median(rounds.map((round) => round[index].opsPerSecond))),
      "median ratio": `${median(ratios).toFixed(1)}×`,
      "least to most": `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`,
    };
  });
}

console.log(`${GAMES} games of ${STEPS} moves, in ${ROUNDS} rounds, on ${bare.backend}`);
console.table([...compare("random", randomChoices(GAMES, STEPS)), ...compare("sensible", sensibleChoices())]);
