// A race's time at every tenth line.

const LINES_A_SPLIT = 10;

export interface Split {
  lines: number;
  time: number;
  /** How much later than in the best game, if that is known. It is negative when earlier. */
  behind: number | undefined;
}

/** One for every ten lines that were reached, and one for the `goal`. Both lists are `lineTimes`. */
export function splitsOf(goal: number, times: readonly number[], best: readonly number[] = []): Split[] {
  return times
    .map((time, index) => ({
      lines: index + 1,
      time,
      behind: index < best.length ? time - best[index] : undefined,
    }))
    .filter(({ lines }) => lines % LINES_A_SPLIT === 0 || lines === goal);
}
