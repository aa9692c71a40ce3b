#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../package.json";
import { benchCommand } from "./bench.ts";
import { botCommand } from "./bot.ts";
import { movesCommand } from "./moves.ts";
import { perftCommand } from "./perft.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";
import { wavCommand } from "./wav.ts";

const program = new Command("bitfall").description(description).version(version);
const commands = [
  serveCommand,
  perftCommand,
  movesCommand,
  benchCommand,
  verifyCommand,
  wavCommand,
  botCommand,
];
for (const command of commands) {
  // A suggestion would make a second line of an error.
  program.addCommand(command().showSuggestionAfterError(false));
}

// A reader that has had enough, such as `head`, is not a fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.showSuggestionAfterError(false).parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message.replace(/\s*\n\s*/g, " ")}`);
}
