// The layout of a replay's body in each format version. Any change here but a new tag needs a new version.

import { type Job, partOf } from "../../engine/job.ts";
import { STATUSES } from "../../engine/names.ts";
import { hasScript } from "../../play/edge-tools.ts";
import { Edge } from "../../play/edges.ts";
import type { GameRecording, Recording, Result } from "../../play/recording.ts";
import { AIMS, type AimChange } from "../../play/targets.ts";
import { type BattleGame, type BattleReplay, type Origin, type Replay, roundsOf } from "../replay.ts";
import type { Coder } from "./coder.ts";
import { codeEdges } from "./edges.ts";
import { ReplayError } from "./error.ts";
import {
  atMost,
  choice,
  type Field,
  list,
  optional,
  record,
  Stream,
  text,
  whole,
  withTags,
} from "./fields.ts";
import {
  MAX_AIM_CHANGES,
  MAX_DURATION,
  MAX_EDGES,
  MAX_LEFT_OUT,
  MAX_PIECES,
  MAX_PLAYERS,
  MAX_ROUNDS,
  within,
} from "./limits.ts";
import { gameOptions, hasTaggedOptions, machineOptions } from "./options.ts";

export interface Versions {
  /** The layout of the body. */
  format: number;
  /** What an engine must know to play it. 2 has the tagged options, placements and shaped attacks; 3 has scripts. */
  rules: number;
}

/** The oldest versions that can hold a stored replay. They give the shortest link, which the most copies open. */
export function versionsFor(replay: Replay): Versions {
  const needsRules2 = ({ options, edges }: GameRecording): boolean =>
    hasTaggedOptions(options) || edges.some((edge) => edge >= Edge.Place);
  if (replay.imported || roundsOf(replay).flat().some(hasScript)) return { format: 3, rules: 3 };
  if (roundsOf(replay).flat().some(needsRules2)) return { format: 2, rules: 2 };
  if (replay.kind !== "battle") return { format: 1, rules: 1 };
  const hasParts = replay.rounds.flat().some(({ exit, aims }) => exit ?? aims);
  return { format: replay.names.length !== 2 || hasParts ? 2 : 1, rules: 1 };
}

const result = record<Result>({
  status: choice(STATUSES),
  time: atMost(MAX_DURATION, "ms"),
  score: whole,
  lines: whole,
  pieces: whole,
  board: whole,
});

function* codeRecording<Options>(
  stream: Stream,
  options: Field<Options>,
  given?: Recording<Options>,
): Job<Recording<Options>> {
  const head = { options: options(stream, given?.options), result: result(stream, given?.result) };
  stream.pieceCount = within(stream.pieceCount + head.result.pieces, MAX_PIECES, "pieces");
  const count = whole(stream, given?.edges.length);
  stream.edgeCount = within(stream.edgeCount + count, MAX_EDGES, "edges");
  const { times, edges } = given ?? { times: new Int32Array(count), edges: new Int32Array(count) };
  yield* codeEdges(stream, { times, edges }, head.result.time);
  return { ...head, times, edges };
}

const aimChange = record<AimChange>({ time: whole, aim: choice(AIMS) });

const part = withTags<Pick<BattleGame, "exit" | "aims">>("detail", {}, [
  { tag: 0, name: "exit", field: choice(["left", "absent"] as const) },
  { tag: 1, name: "aims", field: list(aimChange, MAX_AIM_CHANGES, "aims") },
]);

type Rounds = BattleReplay["rounds"];

function* codeRounds(stream: Stream, players: number, given?: Rounds): Job<Rounds> {
  const count = atMost(MAX_ROUNDS, "rounds")(stream, given?.length);
  if (count === 0) throw new ReplayError("noRounds");
  if (given?.some(({ length }) => length !== players)) throw new ReplayError("unevenRound");
  const rounds: BattleGame[][] = Array.from({ length: count }, () => []);
  for (const [index, round] of rounds.entries()) {
    for (let player = 0; player < players; player++) {
      const game = codeRecording(stream, gameOptions, given?.[index][player]);
      const recording = yield* partOf(index * players + player, count * players, game);
      round.push({ ...recording, ...part(stream, given?.[index][player]) });
    }
  }
  return rounds;
}

function* codeBattle(stream: Stream, given?: BattleReplay): Job<Omit<BattleReplay, "kind" | "date">> {
  const length = stream.format === 1 ? 2 : atMost(MAX_PLAYERS, "players")(stream, given?.names.length);
  if (length < 2) throw new ReplayError("fewPlayers");
  const names = Array.from({ length }, (_, player) => text(stream, given?.names[player]));
  const forfeit = optional(whole)(stream, given?.forfeit);
  const stayed = length > 2 ? optional(whole)(stream, given?.stayed) : undefined;
  if ((stayed ?? 0) >= length) throw new ReplayError("strangerStayed");
  if (forfeit !== undefined && forfeit >= length) throw new ReplayError("strangerLeft");
  const rounds = yield* codeRounds(stream, length, given?.rounds);
  return {
    names,
    ...(forfeit !== undefined && { forfeit }),
    ...(stayed !== undefined && { stayed }),
    rounds,
  };
}

const origin = record<Origin>({
  source: choice(["tetrio", "jstris"]),
  mode: choice(["sprint", "blitz", "ultra", "cheese", "perfect-clears", "custom", "versus"]),
  name: text,
  leftOut: list(whole, MAX_LEFT_OUT, "rounds"),
});

const opening = withTags<Pick<Replay, "kind" | "date" | "imported">>(
  "field",
  { kind: choice<Replay["kind"]>(["solo", "battle", "bilines"]), date: whole },
  [{ tag: 0, name: "imported", field: origin }],
);

export function* codeBody(coder: Coder, format: number, given?: Replay): Job<Replay> {
  const stream = new Stream(coder, format);
  const { kind, ...head } = opening(stream, given);
  if (kind === "solo") {
    const solo = given?.kind === kind ? given : undefined;
    const mode = text(stream, solo?.mode);
    return { kind, ...head, mode, game: yield* codeRecording(stream, gameOptions, solo?.game) };
  }
  if (kind === "battle")
    return { kind, ...head, ...(yield* codeBattle(stream, given?.kind === kind ? given : undefined)) };
  const bilines = given?.kind === kind ? given : undefined;
  return { kind, ...head, machine: yield* codeRecording(stream, machineOptions, bilines?.machine) };
}
