import { Command } from "commander";

export function botCommand(): Command {
  return new Command("bot");
}
