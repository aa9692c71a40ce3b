// A complete bot: a beam search on the tree, with an evaluation of its own. docs/search.md explains the arrays.
// Run it in a checkout after npm run build, or wherever bitfall is installed: node beam-bot.mjs [GAMES]

import { playMatch } from "bitfall/match";
import { createTree } from "bitfall/search";

const [NODES, BEAM, FEATURES, HOLES] = [100_000, 40, 12, 10];
const tree = await createTree({ nodes: NODES, features: true });
const { parent, attack, lines, lost, chain, features } = tree;
const [reward, score] = [new Float64Array(NODES), new Float64Array(NODES)];

/** What the moves so far have earned, and how good a board they leave. */
function evaluate(node) {
  reward[node] = reward[parent[node]] + 4 * attack[node] - 2 * lines[node];
  let value = reward[node] + 2 * Math.min(chain[node], 1) - 7 * features[FEATURES * node + HOLES];
  for (let x = 0, at = FEATURES * node; x < 10; x++, at++) {
    value -= 0.1 * Math.max(features[at] - 8, 0) ** 2;
    if (x < 8) value -= 0.5 * Math.abs(features[at] - features[at + 1]); // the last column may be a well
  }
  return value;
}

/** Each round plays one more piece on the best positions so far, until the queue runs out. */
function beamBot(position) {
  let beam = [tree.reset(position)];
  for (;;) {
    const [first, children] = [tree.size, []];
    for (const node of beam) tree.expand(node);
    for (let node = first; node < tree.size; node++) {
      score[node] = evaluate(node);
      if (!lost[node]) children.push(node);
    }
    if (children.length === 0) break;
    beam = children.sort((a, b) => score[b] - score[a]).slice(0, BEAM);
  }
  let [node] = beam;
  while (parent[node] > 0) node = parent[node];
  return node === 0 ? null : tree.move(node);
}

const { wins } = await playMatch({ a: beamBot, b: "level:2", games: Number(process.argv[2] ?? 10), seed: 1 });
console.log(`${wins[0]} to ${wins[1]} against level 2`);
