// Trains a small agent by hill climbing, on games that have no screen and no clock.
// Run it in a checkout after npm run build, or wherever bitfall is installed: node headless.mjs [ROUNDS]

import { loadEngine } from "bitfall";
import { loadSearch } from "bitfall/search";

const [GAMES, MOST_PIECES] = [5, 200];
const rounds = Number(process.argv[2] ?? 12);
const [engine, search] = await Promise.all([loadEngine(), loadSearch()]);

/** What the agent sees of a placement: its height, the gaps it covers and the cells it touches sideways. */
function features(board, cells) {
  const filled = (x, y) => x < 0 || x > 9 || y < 0 || (board[board.length - 1 - y]?.[x] ?? ".") !== ".";
  const own = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const sum = (measure) => cells.reduce((total, [x, y]) => total + measure(x, y), 0);
  return [
    sum((_, y) => y),
    sum((x, y) => !filled(x, y - 1) && !own(x, y - 1)),
    sum((x, y) => filled(x - 1, y) + filled(x + 1, y)),
  ];
}

function play(weights, seed) {
  const game = engine.createGame({ seed });
  let view = game.view();
  while (view.status === "playing" && view.pieces < MOST_PIECES) {
    const { board, piece } = view;
    const worth = ({ cells }) => features(board, cells).reduce((total, x, at) => total + x * weights[at], 0);
    const placements = search.placements({ board, piece: piece.type });
    const worths = placements.map(worth);
    game.place(placements[worths.indexOf(Math.max(...worths))]);
    view = game.view();
  }
  game.dispose();
  return view.lines;
}

let best = { weights: [0, 0, 0], lines: -1 };
for (let round = 0; round < rounds; round++) {
  // Each round tries one weight a step lower, and then a step higher.
  for (const step of [-1, 1]) {
    const weights = best.weights.map((weight, at) => weight + (at === round % 3 ? step : 0));
    let lines = 0;
    for (let seed = 1; seed <= GAMES; seed++) lines += play(weights, seed);
    if (lines > best.lines) best = { weights, lines };
  }
  console.log(
    `round ${round + 1}: ${best.lines / GAMES} lines a game with weights ${best.weights.join(", ")}`,
  );
}
