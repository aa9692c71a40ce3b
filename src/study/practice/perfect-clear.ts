// A way to a perfect clear, kept so that the hint goes on as the player follows it.

import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import type { Move, Piece } from "../../engine/types.ts";
import type { Search } from "../../search/types.ts";
import type { ClearQuery, Solution, SolveQuery, Solver } from "../solver/types.ts";
import { EMPTY, GARBAGE, letterAt, withCells } from "./drawing.ts";
import { respawned } from "./edits.ts";

/** The moves that are left, by position. The position after the clear has none. */
export type Way = ReadonlyMap<string, readonly Move[]>;

/** One of the solver's solutions, and how pieces may move in its problem. */
export type ChosenSolution = Pick<Solution, "board" | "example"> &
  Pick<ClearQuery, "hold" | "kicks" | "halfTurns" | "hardDropsOnly">;

/** What the player can see, and the rules that decide where pieces can go. */
function inView(game: CoreGame): SolveQuery {
  const { board, hold: held, canHold, next } = game.view();
  const { hold, kicks } = game.state.rules();
  return { board, queue: PIECES[game.state.field(Field.Piece)] + next, held, hold, canHold, kicks };
}

function keyOf(game: CoreGame): string {
  return JSON.stringify(inView(game));
}

/** Undefined if the game is not on the way. */
export function movesLeft(way: Way | undefined, game: CoreGame): readonly Move[] | undefined {
  return way?.get(keyOf(game));
}

/** Plays the moves, and notes each position that they pass. */
function walk(engine: CoreEngine, game: CoreGame, moves: readonly Move[]): Way {
  const way = new Map<string, readonly Move[]>();
  for (const [index, move] of moves.entries()) {
    const placing = { ...move, hold: false };
    way.set(keyOf(game), moves.slice(index));
    if (move.hold) {
      game.press("hold");
      game.release("hold");
      way.set(keyOf(game), [placing, ...moves.slice(index + 1)]);
    }
    game.play(placing);
    game.restore(respawned(engine, game).bytes);
  }
  return way.set(keyOf(game), []);
}

/**
 * Looks for a way from a step's snapshot, with the pieces in view. It takes hard drops alone if they will do,
 * and a half turn only if no other way exists.
 */
export async function findWay(
  engine: CoreEngine,
  solver: Pick<Solver, "solve">,
  snapshot: Uint8Array,
  signal?: AbortSignal,
): Promise<Way | undefined> {
  const game = engine.createGame();
  try {
    game.restore(snapshot);
    // Garbage that rises would spoil the clear.
    if (!game.state.playing || game.view().incoming > 0) return undefined;
    const query = { ...inView(game), signal };
    const moves = await solver.solve({ ...query, halfTurns: true });
    if (!moves) return undefined;
    const easier = (await solver.solve({ ...query, hardDropsOnly: true })) ?? (await solver.solve(query));
    return walk(engine, game, easier ?? moves);
  } finally {
    game.dispose();
  }
}

/** Moves, and how many of them need more than a hard drop. */
interface Order {
  moves: Move[];
  tucks: number;
}

/** The easiest order in which the solution's queue builds it. Each piece turns its cells of the drawing grey. */
function movesOf(search: Pick<Search, "placements">, solution: ChosenSolution): Move[] | undefined {
  const { hold: mayHold = true, kicks, halfTurns, hardDropsOnly } = solution;
  const known = new Map<string, Order | undefined>();

  function build(rows: readonly string[], queue: string, held: string): Order | undefined {
    const drawing = rows.filter((row) => row !== GARBAGE.repeat(row.length));
    if (drawing.length === 0) return { moves: [], tucks: 0 };
    const key = `${drawing} ${queue} ${held}`;
    if (known.has(key)) return known.get(key);
    const board = drawing.map((row) => row.replace(/[^G]/g, EMPTY));
    const inPlay = queue.charAt(0);
    let best: Order | undefined;
    for (const hold of mayHold ? [false, true] : [false]) {
      const pieces = hold ? held + queue.slice(1) : queue;
      if (!pieces || best?.tucks === 0) continue;
      const piece = pieces[0] as Piece;
      const query = { board, piece, kicks, halfTurns };
      const drops = search.placements({ ...query, hardDropsOnly: true }).map(({ cells }) => `${cells}`);
      for (const { cells } of search.placements({ ...query, hardDropsOnly })) {
        if (cells.some((cell) => letterAt(drawing, cell) !== piece)) continue;
        const rest = build(withCells(drawing, cells, GARBAGE), pieces.slice(1), hold ? inPlay : held);
        if (!rest) continue;
        const tucks = rest.tucks + Number(!drops.includes(`${cells}`));
        if (!best || tucks < best.tucks)
          best = { moves: [{ piece, hold, cells, spin: "none" }, ...rest.moves], tucks };
      }
    }
    known.set(key, best);
    return best;
  }
  return build(solution.board, solution.example, "")?.moves;
}

/** The way through a solution, from a game that starts with its field and its queue. */
export function wayThrough(
  engine: CoreEngine,
  search: Pick<Search, "placements">,
  snapshot: Uint8Array,
  solution: ChosenSolution,
): Way | undefined {
  const moves = movesOf(search, solution);
  const game = engine.createGame();
  try {
    game.restore(snapshot);
    return moves && walk(engine, game, moves);
  } finally {
    game.dispose();
  }
}
