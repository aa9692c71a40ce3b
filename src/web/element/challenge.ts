// An element's game. It may have an author's goal or limit, and locks that can be taken back.
// Unlike practice, it keeps any gravity.

import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { View } from "../../engine/types.ts";
import { applyEdge } from "../../play/edges.ts";
import { respawned } from "../../study/practice/edits.ts";
import { GoalJudge } from "../../study/puzzles/goal.ts";
import type { Session } from "../stage/stage.ts";
import type { GameAttributes } from "./attributes.ts";

export class Challenge implements Session {
  readonly game: CoreGame;
  /** Worked out at each lock, as a frame may not allocate. */
  private outcome: View["status"] = "playing";
  private readonly judge: GoalJudge | undefined;
  /** The game as each piece came into play, by the count of pieces placed. */
  private readonly starts: Uint8Array[];

  constructor(
    engine: CoreEngine,
    private readonly setup: GameAttributes,
  ) {
    const { options, goal, pieces, undo } = setup;
    const game = engine.createGame(options);
    this.game = game;
    this.judge = goal && new GoalJudge(game, { goal, pieces });
    this.starts = [game.snapshot()];
    game.onLock(() => {
      if (undo && game.state.playing)
        this.starts[this.placed] = respawned(engine, game).releaseButtons().bytes;
      this.outcome = this.decide();
    });
  }

  get piecesLeft(): number {
    return Math.max((this.setup.pieces ?? Infinity) - this.placed, 0);
  }

  /** Its `status` tells of the goal and the limit too. */
  view(): View {
    return { ...this.game.view(), status: this.decide() };
  }

  isOver(): boolean {
    return this.outcome !== "playing" || !this.game.state.playing;
  }

  advanceTo(time: number): void {
    if (!this.isOver()) this.game.advanceTo(time);
  }

  act(time: number, edge: number): void {
    // A piece may lock by itself on the way to this edge, and end the game.
    this.advanceTo(time);
    if (!this.isOver()) applyEdge(this.game, edge);
  }

  /** Takes back the hold of the piece in play, or else the last lock. */
  undo(): void {
    const hasHeld = this.game.state.playing && this.game.state.field(Field.HoldUsed) !== 0;
    this.game.restore(this.starts[Math.max(this.placed - (hasHeld ? 0 : 1), 0)]);
    this.outcome = "playing";
  }

  private get placed(): number {
    return this.game.state.field(Field.Pieces);
  }

  private decide(): View["status"] {
    if (this.judge)
      return ({ playing: "playing", solved: "won", failed: "lost" } as const)[this.judge.verdict];
    const { status } = this.game.view();
    return status === "playing" && this.piecesLeft === 0 ? "won" : status;
  }
}
