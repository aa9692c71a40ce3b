// A game deals pieces for ever, but a puzzle has only a few. This keeps the others out of sight and out of play.

import { Field } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Status } from "#spec/rules.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { dealt, underRules } from "../practice/edits.ts";
import { SnapshotEditor } from "../practice/snapshot-editor.ts";
import type { Puzzle } from "./puzzle.ts";

/** A link may have a solution that goes on with pieces from the bag. */
function playsPastQueue({ position, solution }: Puzzle): boolean {
  let next = 0;
  let held = position.hold ? -1 : undefined;
  return solution.some(({ hold }) => {
    let played = next++;
    if (hold) [played, held] = [held ?? next++, played];
    return played >= position.queue.length;
  });
}

/** Call it whenever a piece has come into play. */
export function keepToOwnPieces(engine: CoreEngine, game: CoreGame, puzzle: Puzzle): void {
  const { queue, hold: heldAtFirst } = puzzle.position;
  const { hold, pieces } = game.view();
  if (!game.state.playing || playsPastQueue(puzzle)) return;
  const left = queue.length + (heldAtFirst ? 1 : 0) - pieces;
  if (left === 0) {
    game.restore(new SnapshotEditor(game.snapshot()).set(Field.Status, Status.Won).bytes);
    return;
  }
  if (left === 1 && hold) game.restore(dealt(engine, game, hold).set(Field.Hold, NO_PIECE).bytes);
  const rules = game.state.rules();
  const previews = Math.min(rules.previews, Math.max(left - (hold ? 2 : 1), 0));
  game.restore(underRules(engine, game, { ...rules, previews, hold: rules.hold && left > 1 }).bytes);
}
