// The bot thinks here, so that no frame waits for it.

import { BotPlanner } from "../../bot/planner.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { textSearch } from "../../search/queries.ts";
import { CoreSearch } from "../../search/search.ts";
import type { Reply, Request } from "./messages.ts";

const loading = Promise.all([CoreEngine.load(), CoreSearch.load()]).then(([engine, search]) => ({
  bot: textSearch(search, engine),
  planner: new BotPlanner(engine, search.bot),
}));

async function answer(request: Request): Promise<Reply> {
  try {
    const { bot, planner } = await loading;
    if (request.name === "plan") return { result: planner.plan(request.argument) };
    return { result: request.name === "suggest" ? bot.suggest(request.argument) : null };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => self.postMessage(await answer(data));
