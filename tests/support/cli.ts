import { spawnSync } from "node:child_process";

export const CLI = "dist/lib/cli.js";

/** Runs the built command, and returns its status, stdout and stderr. */
export const bitfall = (args, input = "") =>
  spawnSync(process.execPath, [CLI, ...args], { input, encoding: "utf8", maxBuffer: 1 << 26 });
