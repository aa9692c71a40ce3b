// The bot thinks here, so that no frame waits for it.

import { BOT_DEFAULT_NODES } from "#spec/bot.ts";
import { BotPlanner, type PlanQuery } from "../../bot/planner.ts";
import { moveOf } from "../../engine/cells.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { type PlainPosition, Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { serveJobs } from "../../engine/worker.ts";
import { CoreSearch } from "../../search/search.ts";

const loading = Promise.all([CoreEngine.load(), CoreSearch.loadLearned()]).then(([engine, { bot }]) => ({
  bot,
  planner: new BotPlanner(engine, bot),
}));

const jobs = {
  load: async () => void (await loading),
  plan: async (query: PlanQuery) => (await loading).planner.plan(query),
  /** By the hand weights, as the coach judges, so that a review never scolds a hint. */
  async suggest(plain: PlainPosition): Promise<Move | null> {
    const position = Position.parse(plain);
    const [best] = (await loading).bot.rank(position, { nodes: BOT_DEFAULT_NODES }).moves;
    return best ? moveOf(best, position.piece) : null;
  },
};
export type BotJobs = typeof jobs;

serveJobs(self, jobs);
