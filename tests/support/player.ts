import fc from "fast-check";
import { chooseDrop } from "../../src/bench/player.ts";
import { cellsAt } from "../../src/engine/cells.ts";
import { BUTTONS, PIECES } from "../../src/engine/names.ts";
import { loadSearch } from "../../src/search/queries.ts";

const search = await loadSearch();

export const anyOptions = fc.record(
  {
    seed: fc.nat(2 ** 32 - 1),
    level: fc.integer({ min: 1, max: 20 }),
    levelEvery: fc.integer({ min: 50, max: 5000 }),
    gravity: fc.constantFrom(0, 0.3, 7, 60, 1500, Infinity),
    kicks: fc.constantFrom("srs", "srs+"),
    spins: fc.constantFrom("corner", "immobile", "both", "all"),
    rules: fc.constantFrom(
      "league",
      { preset: "league", rampAfter: 0, rampRate: 255, previews: 8, lockResets: 3 },
      { holeChange: 40, garbageDelay: 0, garbageCap: 2, lockDelay: 90, previews: 1, hold: false },
    ),
    chain: fc.nat(7),
    goal: fc.constantFrom({ lines: 12 }, { ms: 9000 }, { dig: 14 }),
    handling: fc.record({
      das: fc.constantFrom(0, 40, 167),
      arr: fc.constantFrom(0, 1, 33),
      fallFirst: fc.boolean(),
      dcd: fc.constantFrom(0, 25),
      softDrop: fc.constantFrom(1, 20, 5000, Infinity),
    }),
  },
  { requiredKeys: ["seed"] },
);

const anyButton = fc.constantFrom(...BUTTONS);

/** A call is a method's name and its argument. */
export const anyCall = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant("press"), anyButton) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("release"), anyButton) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("advance"), fc.oneof(fc.nat(40), fc.nat(1200))) },
  { weight: 1, arbitrary: fc.constant(["stepDown"]) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("receive"), fc.nat(2)) },
);

/** For each piece, some calls at random before a well-chosen placement. Most pieces have none. */
export const anyPlay = fc.array(
  fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, fc.array(anyCall, { maxLength: 10, size: "max" })),
  { minLength: 40, maxLength: 40 },
);

export const call = (game, [method, argument]) => game[method](argument);

/** Takes a spin if there is one, and otherwise the simple player's drop. */
function goodCalls(game, { rules, kicks, spins }) {
  const { board, piece, combo } = game.view();
  const query = { board, piece: piece.type, rules, kicks, spins, combo };
  const { rotation, x, y } = chooseDrop(game.state);
  const placement = search.placements(query).find(({ spin }) => spin !== "none") ?? {
    cells: cellsAt(PIECES.indexOf(piece.type), rotation, x, y),
  };
  return (search.route({ ...query, placement }) ?? ["hardDrop"]).flatMap((step) =>
    step === "stepDown"
      ? [[step]]
      : [
          ["release", step],
          ["press", step],
          ["release", step],
        ],
  );
}

/** Plays well enough to clear and spin, between bouts of noise. Returns the calls, and the locks they made. */
export function record(engine, options, play) {
  const game = engine.createGame(options);
  const calls = [];
  const locks = [];
  game.onLock((lock) => locks.push(lock));
  const make = (list) => {
    for (const one of list) call(game, one);
    calls.push(...list);
  };
  for (const noise of play) {
    if (game.state.playing) make([...goodCalls(game, options), ["advance", 30], ...noise]);
    if (noise.length > 0) make(BUTTONS.map((button) => ["release", button]));
  }
  game.dispose();
  return { calls, locks };
}
