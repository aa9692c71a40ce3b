import type { Command } from "commander";
import { Song } from "#spec/songs.ts";
import { MAX_SAMPLE_RATE, MIN_SAMPLE_RATE } from "#spec/sound.ts";
import { oneOf } from "../../engine/arguments.ts";
import type { LoadOptions } from "../../engine/backend.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { SONG_NAMES } from "../../engine/song-names.ts";
import { renderSong } from "../../engine/synthesiser.ts";
import { encodeWav } from "../../formats/wav.ts";
import { writeWhole } from "../files.ts";
import { backendFlag, parseNumberFlag } from "../flags.ts";

interface WavOptions extends LoadOptions {
  out?: string;
  rate: string;
  force?: boolean;
  json?: boolean;
}

const AUDIBLE = SONG_NAMES.filter((_, song) => song !== Song.Idle && song !== Song.Silence);

/** Takes "Für Elise" and "FUR_ELISE" for "fur-elise". */
function parseSong(typed: string | undefined): Song {
  const plain = typed
    ?.normalize("NFD")
    .replace(/\p{M}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  return SONG_NAMES.indexOf(AUDIBLE[oneOf("song", plain ?? "", AUDIBLE)]);
}

async function writeWav(
  name: string | undefined,
  { out, rate, backend, force, json }: WavOptions,
): Promise<void> {
  // Commander's own checks would come before this one, and hide the list of songs.
  const song = parseSong(name);
  if (!out || out === "-") throw new Error("say where to write the song, with --out FILE");
  const sampleRate = parseNumberFlag("--rate", rate, MIN_SAMPLE_RATE, MAX_SAMPLE_RATE);

  const engine = await CoreEngine.load({ backend });
  const samples = renderSong(engine.loaded.first.exports, song, sampleRate);
  if (!writeWhole(out, encodeWav(samples, sampleRate), force))
    throw new Error(`${out} exists already; add --force to replace it`);
  const seconds = samples.length / sampleRate;
  console.log(
    json
      ? JSON.stringify({ song: SONG_NAMES[song], file: out, sampleRate, samples: samples.length, seconds })
      : `Wrote ${SONG_NAMES[song]} to ${out}: ${seconds.toFixed(2)} s, ${sampleRate} Hz, 8-bit mono`,
  );
}

export function define(command: Command): void {
  command
    .usage("<song> --out <file> [options]")
    .argument("[song]", AUDIBLE.join(", "))
    .option("-o, --out <file>", "the file to write")
    .option("--force", "replace the file if it exists")
    .option("--rate <hertz>", "samples a second", "44100")
    .addOption(backendFlag())
    .option("--json", "print the result as JSON")
    .action(writeWav);
}
