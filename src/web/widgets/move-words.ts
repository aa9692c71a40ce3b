// A move as a hint says it, in practice and in puzzles.

import type { Move } from "../../engine/types.ts";
import type { Technique } from "../../study/practice/technique.ts";

export function moveWords({ piece, cells, hold }: Move, { name }: Technique): string {
  const columns = cells.map(([x]) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const move = name === "drop" ? `put the ${piece} in` : `${name} the ${piece} into`;
  return `${hold ? "hold, then " : ""}${move} ${first === last ? `column ${first}` : `columns ${first}–${last}`}.`;
}
