// A recording is a game as plain data: how it began, its timed edges, and how it ends. Unfinished games and
// replays both hold recordings, of modern games and of BiLines alike.

import type { GameOptions } from "../engine/options.ts";
import type { View } from "../engine/types.ts";
import type { TimedEdges } from "./edges.ts";

/** How a recording says that it ends. Playing it again must give the same. */
export interface Result {
  status: View["status"];
  time: number;
  score: number;
  lines: number;
  pieces: number;
  /** The CRC-32 of the board's text. */
  board: number;
}

export interface Recording<Options = unknown> extends TimedEdges {
  options: Options;
  result: Result;
}

export type GameRecording = Recording<GameOptions & { seed: number }>;

/** What the views of a modern game and of BiLines share. */
export interface AnyView extends Pick<Result, "time" | "score" | "lines" | "pieces"> {
  status: string;
  board: string[];
}

const CRC_POLYNOMIAL = 0xedb88320;

/** The checksum of zip and PNG, which browsers do not offer. */
export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let index = 0; index < bytes.length; index++) {
    crc ^= bytes[index];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (CRC_POLYNOMIAL & -(crc & 1));
  }
  return ~crc >>> 0;
}

export function resultOf({ status, time, score, lines, pieces, board }: AnyView): Result {
  return {
    status: status === "won" || status === "lost" ? status : "playing",
    time,
    score,
    lines,
    pieces,
    board: crc32(new TextEncoder().encode(board.join(""))),
  };
}

/**
 * Upgrades a recording in version 1 of an unfinished game, which had one array of time, edge, time, edge…
 * Of the result it kept only the time, which is all that resuming reads.
 */
export function upgradeRecording(stored: unknown): unknown {
  const { options, pairs, time } = stored as { options: unknown; pairs: Int32Array; time: number };
  const everyOther = (first: number): Int32Array => pairs.filter((_, at) => at % 2 === first);
  return { options, times: everyOther(0), edges: everyOther(1), result: { time } };
}
