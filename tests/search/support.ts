import fc from "fast-check";
import { Field } from "#spec/game.ts";
import { BACKENDS } from "../../src/engine/backend.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { KICKS, PIECES, SPIN_RULES } from "../../src/engine/names.ts";
import { loadSearch } from "../../src/search/queries.ts";

export const searches = await Promise.all(BACKENDS.map((backend) => loadSearch({ backend })));
const engine = await CoreEngine.load();

/** Mostly empty or mostly full rows make tunnels and slots; the heights gather where the search changes its method. */
const row = (filled) =>
  fc
    .tuple(fc.array(fc.noBias(fc.nat(99)), { minLength: 10, maxLength: 10 }), fc.nat(9))
    .map(([rolls, hole]) => rolls.map((roll, x) => (x !== hole && roll < filled ? "G" : ".")).join(""));

export const boards = fc
  .tuple(
    fc.noBias(
      fc.oneof(
        fc.integer({ min: 1, max: 16 }),
        fc.integer({ min: 16, max: 23 }),
        fc.integer({ min: 3, max: 40 }),
      ),
    ),
    fc.constantFrom(12, 20, 28, 36, 45),
  )
  .chain(([height, filled]) => fc.array(row(filled), { minLength: height, maxLength: height }));

export const queries = fc.record({
  board: boards,
  piece: fc.noBias(fc.constantFrom(...PIECES, "T", "I")),
  kicks: fc.noBias(fc.constantFrom(...KICKS)),
  spins: fc.noBias(fc.constantFrom(...SPIN_RULES, "all")),
});

export const startGame = ({ board, piece, rules, kicks, spins, combo }) =>
  engine.createGame({ seed: 1, board, queue: piece, rules, kicks, spins, combo, gravity: 0 });

/** Queries with other rules and other moves, some from a piece that has been moved already. */
export const widerQueries = fc
  .tuple(
    queries,
    fc.noBias(
      fc.record({
        rules: fc.constantFrom("standard", "league", { spawnRow: 25, spawnRise: true }),
        halfTurns: fc.constantFrom(undefined, true, true, false),
        hardDropsOnly: fc.constantFrom(false, false, true),
        combo: fc.nat(1),
      }),
    ),
    fc.option(
      fc.array(fc.constantFrom("left", "right", "cw", "stepDown", "stepDown"), {
        maxLength: 14,
        size: "max",
      }),
      { freq: 2 },
    ),
  )
  .map(([query, options, steps]) => {
    const game = startGame({ ...query, ...options });
    for (const step of steps ?? []) takeStep(game, step);
    const { piece, pieces } = game.view();
    const from =
      steps && piece && pieces === 0
        ? { cells: piece.cells, rotation: game.state.field(Field.Rotation) }
        : undefined;
    game.dispose();
    return { ...query, ...options, from };
  });

export function takeStep(game, step) {
  if (step === "stepDown") return game.stepDown();
  game.press(step);
  game.release(step);
}

/** Plays a route, and returns the locks that it makes. */
export function locksOf(game, route) {
  const locks = [];
  game.onLock(({ cells, spin }) => locks.push({ cells, spin }));
  for (const step of route) takeStep(game, step);
  game.dispose();
  return locks;
}

export const asText = (placements) =>
  placements.map(({ cells, spin }) => `${cells.join(" ")} ${spin}`).sort();
