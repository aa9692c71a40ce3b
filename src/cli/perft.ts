import { Command } from "commander";

export function perftCommand(): Command {
  return new Command("perft");
}
