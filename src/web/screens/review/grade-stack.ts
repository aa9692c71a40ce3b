// A game's grades as a stack of a hundred tiles, with the best at the bottom.

import type { Grade } from "../../../search/types.ts";

/** review.css gives each grade the colour of the same piece. */
const TILES: Record<Grade, string> = { best: "S", good: "I", inaccuracy: "O", mistake: "L", blunder: "Z" };
const SIDE = 10;

export const GRADES = Object.keys(TILES) as Grade[];

/** As text for `tileArt`. Each tile is a hundredth of the game's moves, and those not graded yet are ghosts. */
export function gradeStack(counts: Record<Grade, number>, moves: number): string {
  let tiles = "";
  let graded = 0;
  for (const grade of GRADES) {
    graded += counts[grade];
    tiles = tiles.padEnd(Math.round((SIDE * SIDE * graded) / moves), TILES[grade]);
  }
  tiles = tiles.padEnd(SIDE * SIDE, "g");
  return Array.from({ length: SIDE }, (_, row) => tiles.slice(SIDE * row, SIDE * (row + 1)))
    .reverse()
    .join(" ");
}
