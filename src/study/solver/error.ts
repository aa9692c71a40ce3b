/** What is at fault: the field, the pattern, a fumen's comment, the lack of a piece to save, or the size of the answer. */
export type SolverErrorCode = "field" | "pattern" | "comment" | "no-spare" | "limit";

/** A question that the solver refuses. `values` has the figures of the message, such as `line` and `column`. */
export class SolverError extends RangeError {
  constructor(
    readonly code: SolverErrorCode,
    message: string,
    readonly values: Readonly<Record<string, number>> = {},
  ) {
    super(message);
  }
}
