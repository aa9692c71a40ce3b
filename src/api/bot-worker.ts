// The bot as the protocol has it on the web: a script that a front end launches as a Web Worker.

import { BOT_DEFAULT_NODES, BOT_MAX_NODES } from "#spec/bot.ts";
import { typeOf } from "../bot/protocol.ts";
import { BOT_INFO, ProtocolBot } from "../bot/protocol-bot.ts";
import { wholeNumber } from "../engine/arguments.ts";
import { parseRules } from "../engine/rules.ts";

async function load(options: URLSearchParams): Promise<ProtocolBot> {
  const nodes = wholeNumber("nodes", Number(options.get("nodes") ?? BOT_DEFAULT_NODES), 1, BOT_MAX_NODES);
  const session = await ProtocolBot.load(nodes, parseRules(options.get("rules") ?? undefined));
  self.postMessage(BOT_INFO);
  return session;
}

const loading = load(new URLSearchParams(self.location.search));
// A front end hears of an error, but not of a rejected promise.
loading.catch((error) => self.reportError(error));

self.onmessage = async ({ data }: MessageEvent<unknown>) => {
  const session = await loading;
  try {
    if (typeOf(data) === "quit") return self.close();
    const reply = session.hear(data);
    if (reply) self.postMessage(reply);
  } catch (error) {
    console.error(`message ignored: ${(error as Error).message}`);
  }
};
