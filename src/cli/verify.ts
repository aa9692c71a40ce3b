import { Command } from "commander";
import { backendFlag } from "./flags.ts";

export function verifyCommand(): Command {
  return new Command("verify")
    .description("play a replay again, and fail if it does not end as it claims")
    .argument("<file>", "a replay file, a text file that holds a replay's link, or the link itself")
    .addOption(backendFlag())
    .option("--json", "print the final view as JSON")
    .action(async (file: string, options) => (await import("./verify-run.ts")).verify(file, options));
}
