import { once } from "node:events";
import type { Command } from "commander";
import { BOT_DEFAULT_NODES, BOT_MAX_NODES } from "#spec/bot.ts";
import { typeOf } from "../../bot/protocol.ts";
import { BOT_INFO, ProtocolBot } from "../../bot/protocol-bot.ts";
import { rulePresets } from "../../engine/rules.ts";
import type { Preset } from "../../engine/types.ts";
import { parseNumberFlag, parseRulesFlag, rulesFlag } from "../flags.ts";

/** In characters. A `start` message takes about 2,500. */
const LONGEST_LINE = 100_000;

/** Unlike `readline`, this keeps only enough of an endless line to tell that it is too long. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let partial = "";
  for await (const chunk of chunks) {
    const lines = (partial + chunk).split("\n");
    partial = (lines.pop() as string).slice(0, LONGEST_LINE + 1);
    yield* lines;
  }
  yield partial;
}

/** Waits while the reader is behind, so that replies never pile up in memory. */
async function send(message: object): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(message)}\n`)) await once(process.stdout, "drain");
}

async function speakProtocol(nodes: number, preset: Preset): Promise<void> {
  const session = await ProtocolBot.load(nodes, rulePresets[preset]);
  await send(BOT_INFO);

  let number = 0;
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    number++;
    try {
      if (line.length > LONGEST_LINE) throw new Error(`a message must be ${LONGEST_LINE} characters at most`);
      if (line.trim() === "") continue;
      const message: unknown = JSON.parse(line.trim());
      if (typeOf(message) === "quit") return;
      const reply = session.hear(message);
      if (reply) await send(reply);
    } catch (error) {
      // Complaints that nobody reads are dropped, and do not pile up either.
      if (!process.stderr.writableNeedDrain)
        console.error(`line ${number} ignored: ${(error as Error).message}`);
    }
  }
}

export function define(command: Command): void {
  command
    .option("--nodes <number>", "how many positions to look at for each move", String(BOT_DEFAULT_NODES))
    .addOption(rulesFlag())
    .action(({ nodes, rules }: { nodes: string; rules?: string }) =>
      speakProtocol(parseNumberFlag("--nodes", nodes, 1, BOT_MAX_NODES), parseRulesFlag(rules)),
    );
}
