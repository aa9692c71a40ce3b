// The bot's thinking: from what it sees to the buttons it will press. On the page this runs in a worker.

import { Weight } from "#spec/bot-weights.ts";
import { placementKey } from "../engine/cells.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { Position } from "../engine/position.ts";
import { type Bot, type RankOptions, weightsOf } from "../search/bot.ts";
import { TrialGame } from "../search/trial-game.ts";
import type { BotLevel } from "./levels.ts";
import { findRoutes, type PlannedPress, type Route, timeToDawdle } from "./routes.ts";

export interface PlanQuery {
  /** From `visibleSnapshot`. */
  snapshot: Uint8Array;
  level: BotLevel;
  /** Milliseconds from the snapshot to the first button. */
  delay: number;
  /** 0 to play the best move. More plays one so far down the order, and judges only at a glance. */
  rank: number;
}

export interface BotPlan {
  /** The game's time for the first step. */
  startAt: number;
  steps: PlannedPress[];
}

/** With no wish for wells, slots or attack, it takes each line as it comes. */
const PEACEFUL_WEIGHTS = weightsOf("standard").map((weight, index) =>
  index >= Weight.WellDepth && index !== Weight.Lingering ? 0 : weight,
);

export function thinkingOf(level: BotLevel, rank: number): RankOptions {
  return { nodes: rank > 0 ? 1 : level.nodes, weights: level.attacks ? undefined : PEACEFUL_WEIGHTS };
}

export class BotPlanner {
  private readonly copy: TrialGame;

  constructor(
    engine: CoreEngine,
    private readonly bot: Bot,
  ) {
    this.copy = new TrialGame(engine, { seed: 0 });
  }

  plan({ snapshot, level, delay, rank }: PlanQuery): BotPlan {
    const { copy } = this;
    const { state } = copy;
    copy.restore(snapshot);
    const position = Position.of(state);
    this.waitUntil(state.time + delay);
    const startAt = state.time;

    const routes = findRoutes(copy, level.gap);
    const { moves } = this.bot.rank(position, {
      game: state,
      ...thinkingOf(level, rank),
      among: Array.from(routes.values(), ({ move }) => move),
    });
    const move = moves[rank] ?? moves[0];
    return { startAt, steps: (routes.get(placementKey(move)) as Route).steps };
  }

  /** Lets the piece fall, but never so long that it locks. */
  private waitUntil(time: number): void {
    const { state } = this.copy;
    while (state.playing && state.time < time && timeToDawdle(state) > 0)
      this.copy.advanceTo(Math.min(time, state.time + timeToDawdle(state)));
  }
}
