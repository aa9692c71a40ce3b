import type { EdgeSink } from "../../play/edges.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";

/** Anything that is played against the clock: a solo game, a round of a battle, practice. */
export interface Session {
  /** Where each local player's edges go. */
  readonly sinks: readonly EdgeSink[];
  advanceTo(time: number): void;
  /** The time that it has got to, if that can fall short of the time asked for. The clock then waits. */
  reached?(): number;
  isOver(): boolean;
}

export function soloSession(recorded: RecordedGame): Session {
  const { game } = recorded;
  return { sinks: [recorded], advanceTo: (time) => game.advanceTo(time), isOver: () => !game.state.playing };
}
