/** Taps buttons named in a string. "sonic" steps down to the floor, and a number waits that many ms. */
export function play(game, moves) {
  for (const move of moves.split(/\s+/).filter(Boolean)) {
    if (move === "sonic") {
      for (let rows = bottom(game) - game.view().ghost[0][1]; rows > 0; rows--) game.stepDown();
    } else if (/^\d+$/.test(move)) {
      game.advance(Number(move));
    } else {
      game.press(move);
      game.release(move);
    }
  }
  return game.view();
}

/** The lowest row of the piece in play. */
export const bottom = (game) => Math.min(...game.view().piece.cells.map(([, y]) => y));

/** The leftmost column of the piece in play. */
export const left = (game) => Math.min(...game.view().piece.cells.map(([x]) => x));

/** Rows of a board drawn in a template string. */
export const rows = ([text]) => text.trim().split(/\s+/);
