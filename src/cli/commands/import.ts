import type { Command } from "commander";
import { Field } from "#spec/game.ts";
import type { LoadOptions } from "../../engine/backend.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { namesIn, type OpenedReplay } from "../../replay/replay.ts";
import { summaryOf } from "../../replay/summary.ts";
import { PlayedReplay } from "../../replay/verify.ts";
import { summaryInWords } from "../../replay/words.ts";
import { isSameFile, writeWhole } from "../files.ts";
import { backendFlag } from "../flags.ts";
import { readReplay, replayArgument, warnOfRefused, withProgress } from "../replay-argument.ts";
import { printable } from "../terminal.ts";

interface ImportFlags extends LoadOptions {
  out?: string;
  force?: boolean;
  json?: boolean;
}

interface Totals {
  name: string;
  pieces: number;
  lines: number;
  attack: number;
  board: string[];
}

/** From playing the replay that is written. Rounds and players are in the order of the original file. */
async function totalsOf(engine: CoreEngine, { replay, order }: OpenedReplay): Promise<(Totals[] | null)[]> {
  const played = await withProgress("playing", (options) => PlayedReplay.of(engine, replay, options));
  const rounds: (Totals[] | null)[] = played.rounds.map((tracks, round) =>
    (order?.[round] ?? [...tracks.keys()]).map((player) => {
      const { game } = tracks[player];
      const { pieces, lines, board } = game.view();
      const name = namesIn(replay)[player] ?? "";
      return { name, pieces, lines, attack: game.state.field(Field.Attack), board };
    }),
  );
  played.dispose();
  for (const round of replay.imported?.leftOut ?? []) rounds.splice(round, 0, null);
  return rounds;
}

async function importReplay(source: string, { out, force, backend, json }: ImportFlags): Promise<void> {
  if (!out || out === "-") throw new Error("say where to write the replay, with --out FILE.bitfall");
  if (isSameFile(source, out)) throw new Error(`${out} is the file to import; give --out another name`);
  const engine = await CoreEngine.load({ backend });
  const opened = await readReplay(engine, source);
  const rounds = json && (await totalsOf(engine, opened));
  if (!writeWhole(out, opened.bytes, force))
    throw new Error(`${out} exists already; add --force to replace it`);
  warnOfRefused(opened);
  const { title, headline, detail } = summaryInWords(summaryOf(opened.replay));
  console.log(
    json ? JSON.stringify({ rounds }) : printable(`Wrote ${out}. ${title}: ${headline} (${detail})`),
  );
}

export function define(command: Command): void {
  command
    .usage("<file> --out <file> [options]")
    .addArgument(replayArgument())
    .option("-o, --out <file>", "the .bitfall file to write")
    .option("--force", "replace the file if it exists")
    .addOption(backendFlag())
    .option("--json", "print each player's totals and last board as JSON")
    .action(importReplay);
}
