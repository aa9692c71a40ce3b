// A plain, careful player for driving the page: it turns, shifts and drops, and keeps the stack low and flat.

import { Field } from "../assembly/spec/game.ts";
import { HEIGHT, Status, WIDTH } from "../assembly/spec/rules.ts";
import type { CoreGame } from "../src/engine/game.ts";
import type { GameState } from "../src/engine/game-state.ts";
import type { Button } from "../src/engine/types.ts";

const TURNS: Button[][] = [[], ["cw"], ["ccw"], ["half"]];
const ROUTES = TURNS.flatMap((turn) =>
  Array.from({ length: WIDTH + 1 }, (_, step): Button[] => {
    const shift = step - WIDTH / 2;
    return [...turn, ...Array<Button>(Math.abs(shift)).fill(shift < 0 ? "left" : "right"), "hardDrop"];
  }),
).sort((a, b) => a.length - b.length);

function costOf(state: GameState): number {
  let cost = state.playing ? 0 : 1e6;
  let covered = 0;
  for (let y = HEIGHT - 1; y >= 0; y--) {
    const row = state.row(y);
    const walled = (row << 1) | 1 | (2 << WIDTH);
    const bits = (mask: number): number => mask.toString(2).replace(/0/g, "").length;
    cost +=
      12 * bits(covered & ~row) +
      0.5 * y * bits(row) +
      3 * bits((walled ^ (walled >> 1)) & ((2 << WIDTH) - 1));
    covered |= row;
  }
  return cost;
}

function tap(game: CoreGame, buttons: readonly Button[]): void {
  for (const button of buttons) {
    game.press(button);
    game.release(button);
  }
}

/** Plays one piece, and returns the buttons that it tapped. */
export function playPiece(game: CoreGame): Button[] {
  const start = game.snapshot();
  let best = ROUTES[0];
  let least = Infinity;
  for (const route of ROUTES) {
    tap(game, route);
    const cost = game.state.field(Field.Status) === Status.Won ? -1 : costOf(game.state);
    if (cost < least) [best, least] = [route, cost];
    game.restore(start);
  }
  tap(game, best);
  return best;
}
