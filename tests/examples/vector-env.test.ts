import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createBatch } from "../../src/search/batch.ts";
import { buildExample, lacksTools, works } from "./tools.ts";

const EXAMPLE = "docs/examples/vector_env.py";
// The first python3 on PATH may not be the one for which the system installed numpy.
const PYTHON = works('python3 -c "import numpy"') ? "python3" : "/usr/bin/python3";
const TOOLS = ["wasm2c --version", "cc --version", `${PYTHON} -c "import numpy"`];

describe.skipIf(lacksTools("the Python example", TOOLS))("the vector environment in Python", () => {
  let folder;
  beforeAll(() => {
    folder = buildExample(EXAMPLE);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const python = (file, input) =>
    execFileSync(PYTHON, ["-B", file, join(folder, "libbatch.so")], {
      input,
      encoding: "utf8",
      env: { ...process.env, PYTHONPATH: "docs/examples" },
      maxBuffer: 2 ** 26,
    });
  /** Runs a script, and returns what it passed to `show`. */
  const shown = (script) =>
    python(
      "-",
      `import gc, json, sys
from vector_env import VectorEnv
library = sys.argv[1]
def show(*values): print(json.dumps(values, default=lambda array: array.ravel().tolist()))
${script}`,
    )
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  test.each(["standard", "league"])("plays the same games as bitfall/batch under %s rules", async (rules) => {
    const [games, seed] = [6, 2 ** 32 - 3];
    const batch = await createBatch({ games, seed, rules, garbage: 0.3, maxPieces: 22, features: true });
    const plan = [];
    const expected = Array.from({ length: 80 }, (_, step) => {
      // Half of the games keep low, and so clear rows and last. The others lose.
      const cost = (game, index) => {
        const features = batch.moveFeatures.subarray(12 * (batch.offsets[game] + index)).subarray(0, 11);
        return features.reduce((sum, height) => sum + height * height, 0) * (game % 2 ? 1 : -1);
      };
      plan[step] = Array.from(batch.counts, (count, game) => {
        const costs = Array.from({ length: count }, (_, index) => cost(game, index));
        return costs.indexOf(Math.min(...costs));
      });
      batch.step(plan[step]);
      const { rows, pieces, combo, chain, incoming, lines, done, counts, seeds, attack, moveCount } = batch;
      const ended = (reason) => Array.from(done, (value) => value === reason);
      const moves = [batch.moves.subarray(0, 4 * moveCount), batch.moveFeatures.subarray(0, 12 * moveCount)];
      const arrays = [lines, ended(1), ended(2), rows, pieces, combo, chain, incoming, counts, seeds, attack];
      return [...arrays, ...moves].map((array) => Array.from(array));
    });
    for (const at of [0, 1, 2]) expect(expected.some((step) => step[at].some(Boolean))).toBe(true);

    expect(
      shown(`env = VectorEnv(library, ${games}, rules="${rules}", garbage=0.3, max_pieces=22)
env.reset(seed=${seed})
for actions in ${JSON.stringify(plan)}:
    observation, rewards, terminated, truncated, info = env.step(actions)
    counts, total = info["action_mask"].sum(axis=1), info["counts"].sum()
    show(rewards, terminated, truncated, *observation.values(), counts, info["seeds"], info["attack"],
         info["moves"][:total], info["move_features"][:total])`),
    ).toEqual(expected);
  });

  test("refuses a bad action by name, and changes no game", () => {
    const [[count], ...refusals] = shown(`env = VectorEnv(library, 2)
observation, info = env.reset(seed=1)
show(info["counts"].tolist()[1])
for actions in [0, 65536], [0, -1], [0, 0.5], [0]:
    try: env.step(actions)
    except ValueError as error: show(str(error), bool(observation["rows"].any()))`);
    expect(refusals).toEqual([
      [`actions[1] must be from 0 to ${count - 1}, not 65536`, false],
      [`actions[1] must be from 0 to ${count - 1}, not -1`, false],
      ["actions must be 2 integers, not float64 of shape (2,)", false],
      ["actions must be 2 integers, not int64 of shape (1,)", false],
    ]);
  });

  test("an observation is a view of the module's memory, which outlives its environment", () => {
    expect(
      shown(`env = VectorEnv(library, 1)
rows = env.reset(seed=1)[0]["rows"]
env.step([0])
del env
gc.collect()
show(sum(bin(row).count("1") for row in rows[0]), rows.flags.writeable)`),
    ).toEqual([[4, false]]);
  });

  test("the manual's sample prints what it says", () => {
    const [, code] = readFileSync("docs/batch.md", "utf8").match(/```py\r?\n(.*?)```/s);
    const output = python("-", code.replace("dist", folder));
    expect(output.trim()).toBe(code.match(/# Prints: (.*)/)[1]);
  });

  test("its own agent clears most of the lines that its pieces can fill", () => {
    const [pieces, lines] = python(EXAMPLE).match(/\d+/g).map(Number);
    expect(lines).toBeGreaterThan(0.9 * 0.4 * pieces);
  });
});
