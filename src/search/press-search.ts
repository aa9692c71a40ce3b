// A search for presses on a real game, in which a press may take time or stand for several. The bot and finesse each
// tell it what counts as a press, and what they are looking for.

import { Field } from "#spec/game.ts";
import { type PieceLocation, shapeBits } from "../engine/cells.ts";
import type { TrialCheckpoint, TrialGame } from "./trial-game.ts";

/** A route, as its last press and the route before that. The empty route is `undefined`. */
export type PressTrail<Press> = { press: Press; before: PressTrail<Press> } | undefined;

export interface RouteSearch<Press> {
  /** What to try next, the preferred first. The game stands at the end of the trail. */
  pressesAfter(trail: PressTrail<Press>): readonly Press[];
  /** Makes a press on the game. */
  make(press: Press): void;
  /** Whether to go on from where the piece now is. Asked once for each arrival, so it can keep a list. */
  isNew(): boolean;
  /** Whether to stop here. Asked after every press, even one that has locked the piece. */
  isGoal(trail: PressTrail<Press>, isNew: boolean): boolean;
}

interface Reached<Press> {
  trail: PressTrail<Press>;
  mark: TrialCheckpoint;
}

export function pressesOf<Press>(trail: PressTrail<Press>): Press[] {
  const presses: Press[] = [];
  for (let rest = trail; rest; rest = rest.before) presses.push(rest.press);
  return presses.reverse();
}

/** Whether the piece has locked on the target's cells, or a hard drop would take it there. */
export function landsOn({ state, locked }: TrialGame, piece: number, target: PieceLocation): boolean {
  return (
    state.field(locked ? Field.LockX : Field.X) === target.x &&
    shapeBits(piece, state.field(locked ? Field.LockRotation : Field.Rotation)) ===
      shapeBits(piece, target.rotation) &&
    (locked ? state.field(Field.LockY) : state.ghostY()) === target.y
  );
}

/** The fewest presses from the game as it stands to a goal, if there is one. It leaves the game as it was. */
export function searchRoutes<Press>(game: TrialGame, search: RouteSearch<Press>): Press[] | undefined {
  const { state } = game;
  let next: Reached<Press>[] = [];
  let found: Press[] | undefined;

  function arrive(trail: PressTrail<Press>): boolean {
    const isNew = !game.locked && state.playing && search.isNew();
    if (isNew) next.push({ trail, mark: game.mark() });
    if (search.isGoal(trail, isNew)) found = pressesOf(trail);
    return found !== undefined;
  }

  function tryPresses({ trail, mark }: Reached<Press>): boolean {
    game.rewind(mark);
    const presses = search.pressesAfter(trail);
    for (let index = 0; index < presses.length; index++) {
      if (index > 0) game.rewind(mark);
      search.make(presses[index]);
      if (arrive({ press: presses[index], before: trail })) return true;
    }
    return false;
  }

  game.begin();
  const start = game.mark();
  // Breadth first: every route in `reached` has as many presses.
  for (let done = state.playing && arrive(undefined); !done && next.length > 0; ) {
    const reached = next;
    next = [];
    done = reached.some(tryPresses);
  }
  game.rewind(start);
  return found;
}
