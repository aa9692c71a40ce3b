// The bot thinks here, so that no frame waits for it.

import { botLevel } from "../../bot/levels.ts";
import { BotPlanner, type PlanQuery } from "../../bot/planner.ts";
import { moveOf } from "../../engine/cells.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { type PlainPosition, Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { serveJobs, type WorkerJobOptions } from "../../engine/worker.ts";
import { loadNetwork } from "../../search/bot.ts";
import { MoveValues } from "../../search/move-values.ts";
import { CoreSearch } from "../../search/search.ts";
import { type Invitation, joinRoom, leaveRooms } from "./room-bots.ts";

const loading = Promise.all([CoreEngine.load(), CoreSearch.load()]).then(([engine, search]) => ({
  engine,
  search,
  planner: new BotPlanner(engine, search.bot),
}));
let learning: Promise<void> | undefined;

async function learn(): Promise<void> {
  const [{ search }, network] = await Promise.all([loading, loadNetwork()]);
  search.bot.useNetwork(network);
}

/** The network is the larger part of the download, and most rungs do not need it. */
async function load(learned: boolean | undefined): Promise<void> {
  if (learned) learning ??= learn();
  await (learned ? learning : loading);
}

const jobs = {
  load,
  plan: async (query: PlanQuery) => (await loading).planner.plan(query),
  /** The coach's best move, so that a review never scolds a hint. */
  async suggest(plain: PlainPosition): Promise<Move | null> {
    const position = Position.parse(plain);
    const [best] = new MoveValues((await loading).search, position, "attack").best();
    return best ? moveOf(best.move, position.piece) : null;
  },
  /** Its progress says that the bot has arrived. */
  async joinRoom(invitation: Invitation, { onProgress }: Required<WorkerJobOptions>): Promise<string> {
    await load(botLevel(invitation.level).learned);
    return joinRoom(await loading, invitation, () => onProgress(1));
  },
  leaveRooms,
};
export type BotJobs = typeof jobs;

serveJobs(self, jobs);
