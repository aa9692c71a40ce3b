#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../package.json";
import { COMMANDS, listedCommand, loadCommand } from "./commands.ts";
import { run } from "./run.ts";

const program = new Command("bitfall").description(description).version(version);
program.configureHelp({
  subcommandTerm(command) {
    const name = command.name();
    return name === "help" ? "help [command]" : `${name} [options] ${COMMANDS[name][2] ?? ""}`.trim();
  },
});
// Only the command that is named is loaded, so that none starts more slowly for the others.
const named = process.argv.slice(2).find((word) => Object.hasOwn(COMMANDS, word));
for (const name in COMMANDS)
  program.addCommand(name === named ? await loadCommand(name) : listedCommand(name));
await run(program);
