import type { Command } from "commander";
import type { LoadOptions } from "../../engine/backend.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { summaryOf } from "../../replay/summary.ts";
import { verifyReplay } from "../../replay/verify.ts";
import { summaryInWords } from "../../replay/words.ts";
import { backendFlag } from "../flags.ts";
import { readReplay, refusalsIn, replayArgument, withProgress } from "../replay-argument.ts";
import { printable } from "../terminal.ts";

async function verify(source: string, { backend, json }: LoadOptions & { json?: boolean }): Promise<void> {
  const engine = await CoreEngine.load({ backend });
  const opened = await readReplay(engine, source);
  const { replay } = opened;
  const { view, mismatches } = await withProgress("verifying", (options) =>
    verifyReplay(engine, replay, options),
  );
  if (json) console.log(JSON.stringify(view));
  const faults = [...refusalsIn(opened), ...mismatches];
  if (faults.length > 0)
    throw new Error(printable(`this replay does not verify: ${faults.slice(0, 3).join("; ")}`));
  if (json) return;
  const { title, headline, detail } = summaryInWords(summaryOf(replay));
  console.log(printable(`${title}: ${headline} (${detail})`));
  console.log(`Verified on the ${engine.backend} backend: it plays to the result that it claims.`);
}

export function define(command: Command): void {
  command
    .addArgument(replayArgument())
    .addOption(backendFlag())
    .option("--json", "print the final view as JSON")
    .action(verify);
}
