// A way to a perfect clear, kept so that the hint goes on as the player follows it.

import { NO_PIECE } from "#spec/pieces.ts";
import { parseQueue } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import { cellsOf } from "../../engine/cells.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import type { CoreSearch } from "../../search/search.ts";
import type { ClearQuery, Solution, Solver } from "../solver/types.ts";
import { respawned } from "./edits.ts";

/** The moves that are left to a perfect clear, by position. The position after the clear has none. */
export type ClearPlan = ReadonlyMap<string, readonly Move[]>;

/** One of the solver's solutions, and how pieces may move in its problem. */
export type ChosenSolution = Pick<Solution, "board" | "example"> &
  Pick<ClearQuery, "hold" | "halfTurns" | "hardDropsOnly">;

/** What the player can see, and the rules that decide where pieces can go. */
function keyOf({ board, queue, hold, canHold, rules }: Position): string {
  return [board.rows, queue, hold, canHold, rules.hold, rules.kicks].join(" ");
}

/** Undefined if the game is not on the way. */
export function movesLeft(plan: ClearPlan | undefined, game: CoreGame): readonly Move[] | undefined {
  return plan?.get(keyOf(Position.of(game.state)));
}

/** Plays the moves from a snapshot, and notes each position that they pass. */
function planOf(engine: CoreEngine, snapshot: Uint8Array, moves: readonly Move[]): ClearPlan {
  const game = engine.createGame();
  game.restore(snapshot);
  const plan = new Map<string, readonly Move[]>();
  const note = (left: readonly Move[]): unknown => plan.set(keyOf(Position.of(game.state)), left);
  for (const [index, move] of moves.entries()) {
    const placing = { ...move, hold: false };
    note(moves.slice(index));
    if (move.hold) {
      game.press("hold");
      game.release("hold");
      note([placing, ...moves.slice(index + 1)]);
    }
    game.play(placing);
    game.restore(respawned(engine, game).bytes);
  }
  note([]);
  game.dispose();
  return plan;
}

/** None if the game has ended. */
function positionIn(engine: CoreEngine, snapshot: Uint8Array): Position | undefined {
  const game = engine.createGame();
  try {
    game.restore(snapshot);
    return game.state.playing ? Position.of(game.state) : undefined;
  } finally {
    game.dispose();
  }
}

/**
 * Looks for a way from a step's snapshot, with the pieces in view. It takes hard drops alone if they will do,
 * and a half turn only if no other way exists.
 */
export async function findPlan(
  engine: CoreEngine,
  solver: Pick<Solver, "solve">,
  snapshot: Uint8Array,
  signal?: AbortSignal,
): Promise<ClearPlan | undefined> {
  const position = positionIn(engine, snapshot);
  // Garbage that rises would spoil the clear.
  if (!position || position.incoming > 0) return undefined;
  const { board, queue, hold: held, canHold } = position.toPlain();
  const { hold, kicks } = position.rules;
  const query = { board, queue, held, hold, canHold, kicks, signal };
  const moves = await solver.solve({ ...query, halfTurns: true });
  if (!moves) return undefined;
  const easier = (await solver.solve({ ...query, hardDropsOnly: true })) ?? (await solver.solve(query));
  return planOf(engine, snapshot, easier ?? moves);
}

/** Moves, and how many of them need more than a hard drop. */
interface Order {
  moves: Move[];
  tucks: number;
}

/** The easiest order in which a solution's queue builds it, from a game that starts with its field and its queue. */
export function planThrough(
  engine: CoreEngine,
  search: CoreSearch,
  snapshot: Uint8Array,
  solution: ChosenSolution,
): ClearPlan | undefined {
  const { hold: mayHold = true, halfTurns } = solution;
  const drawing = Board.parse(solution.board);
  const known = new Map<string, Order | undefined>();

  /** `rows` are those of the drawing that have not cleared. */
  function build(position: Position, rows: readonly number[]): Order | undefined {
    if (rows.length === 0) return { moves: [], tucks: 0 };
    const key = `${rows} ${keyOf(position)}`;
    if (known.has(key)) return known.get(key);
    let best: Order | undefined;
    for (const hold of mayHold ? [false, true] : [false]) {
      const piece = hold ? position.pieceByHold : position.piece;
      if (piece === NO_PIECE || best?.tucks === 0) continue;
      const drops = search
        .placements(position, { halfTurns, hardDropsOnly: true }, piece)
        .map(cellsOf)
        .map(String);
      for (const cells of search.placements(position, solution, piece).map(cellsOf)) {
        if (cells.some(([x, y]) => drawing.at(x, rows[y]) !== piece)) continue;
        const move: Move = { piece: PIECES[piece], hold, cells, spin: "none" };
        const played = position.play(engine, move);
        const rest =
          played &&
          build(
            played.position,
            rows.filter((_, y) => !played.lock.rows.includes(y)),
          );
        if (!rest) continue;
        const tucks = rest.tucks + Number(!drops.includes(String(cells)));
        if (!best || tucks < best.tucks) best = { moves: [move, ...rest.moves], tucks };
      }
    }
    known.set(key, best);
    return best;
  }

  const start = positionIn(engine, snapshot)?.with({ queue: parseQueue("queue", solution.example) });
  const open = drawing.rows.map((_, y) => y).filter((y) => drawing.colours[y] !== 0);
  const order = start && build(start, open);
  return order && planOf(engine, snapshot, order.moves);
}
