// The bots that this page has added to a room. Each is a member with a connection of its own. In a worker, their
// thinking delays no frame, and their timers keep time in a hidden tab.

import { botLevel, type RungId } from "../../../bot/levels.ts";
import { levelPlayer } from "../../../bot/players/kinds.ts";
import { CoreEngine } from "../../../engine/engine.ts";
import { serveJobs, type WorkerJobOptions } from "../../../engine/worker.ts";
import type { ChannelEnd } from "../../../rooms/client/channel.ts";
import { paceOf, RoomBot } from "../../../rooms/client/room-bot.ts";
import { newKey } from "../../../rooms/codes.ts";
import { CoreSearch } from "../../../search/search.ts";
import { dial } from "./dial.ts";

const loading = Promise.all([CoreEngine.load(), CoreSearch.loadLearned()]);
const bots = new Set<RoomBot>();

const jobs = {
  /** Plays until the bot is out of the room. Its progress says that it has arrived. */
  async play(
    { url, level, name }: { url: string; level: RungId; name: string },
    { onProgress }: Required<WorkerJobOptions>,
  ): Promise<ChannelEnd> {
    const [engine, search] = await loading;
    const rung = botLevel(level);
    let hasArrived = false;
    const bot: RoomBot = new RoomBot({
      engine,
      name,
      mover: levelPlayer(rung, search),
      pps: paceOf(rung),
      key: newKey(),
      now: () => performance.now(),
      dial: (listener) => dial(url, listener),
      onChange() {
        if (!hasArrived && bot.client.you) onProgress(1);
        hasArrived ||= !!bot.client.you;
      },
    });
    bots.add(bot);
    return bot.run().finally(() => bots.delete(bot));
  },
  leave(): void {
    for (const { client } of bots) client.leave();
  },
};
export type RoomBotJobs = typeof jobs;

serveJobs(self, jobs);
