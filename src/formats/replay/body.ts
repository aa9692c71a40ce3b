// The layout of a replay's body. Any change here needs a new format version.

import { HEIGHT } from "../../../assembly/spec/rules.ts";
import { KICKS, PIECES, SPIN_RULES, STATUSES } from "../../engine/names.ts";
import type { GameOptions, Goal, Handling } from "../../engine/types.ts";
import type { Coder } from "./coder.ts";
import { codeEdges } from "./edges.ts";
import {
  atMost,
  choice,
  decimal,
  type Field,
  list,
  optional,
  pair,
  record,
  Stream,
  text,
  whole,
} from "./fields.ts";
import { MAX_DURATION, MAX_EDGES, MAX_ROUNDS, ReplayError, within } from "./limits.ts";
import type {
  BattleReplay,
  BilinesReplay,
  GameRecording,
  MachineRecording,
  Replay,
  Result,
  SoloReplay,
  StoredRecording,
} from "./types.ts";

const board = optional(list(text, HEIGHT, "rows in a board"));
const maybeWhole = optional(whole);

const goal = record<{ lines?: number; ms?: number; dig?: number }>({
  lines: maybeWhole,
  ms: maybeWhole,
  dig: maybeWhole,
}) as Field<Goal>;

const gameOptions = record<GameRecording["options"]>({
  seed: whole,
  board,
  queue: optional(text),
  hold: optional(choice<GameOptions["hold"]>(PIECES)),
  level: maybeWhole,
  levelEvery: maybeWhole,
  gravity: optional(decimal),
  kicks: optional(choice(KICKS)),
  spins: optional(choice(SPIN_RULES)),
  goal: optional(goal),
  handling: optional(
    record<Handling>({ das: maybeWhole, arr: maybeWhole, dcd: maybeWhole, softDrop: optional(decimal) }),
  ),
});

const machineOptions = record<MachineRecording["options"]>({ board, hiscore: maybeWhole });

const result = record<Result>({
  status: choice(STATUSES),
  time: atMost(MAX_DURATION, "milliseconds in one game"),
  score: whole,
  lines: whole,
  pieces: whole,
  board: whole,
});

function recording<Options>(options: Field<Options>): Field<StoredRecording<Options>> {
  return (stream, given) => {
    const head = { options: options(stream, given?.options), result: result(stream, given?.result) };
    const count = whole(stream, given?.edges.length);
    stream.edgeCount = within(stream.edgeCount + count, MAX_EDGES, "edges");
    const { times, edges } = given ?? { times: new Int32Array(count), edges: new Int32Array(count) };
    codeEdges(stream.coder, { times, edges }, head.result.time);
    return { ...head, times, edges };
  };
}

const game = recording(gameOptions);

type Rest<Kind extends Replay> = Omit<Kind, "kind" | "date">;

const KINDS = {
  solo: record<Rest<SoloReplay>>({ mode: text, game }),
  battle: record<Rest<BattleReplay>>({
    names: pair(text),
    forfeit: optional(choice([0, 1])),
    rounds: list(pair(game), MAX_ROUNDS, "rounds"),
  }),
  bilines: record<Rest<BilinesReplay>>({ machine: recording(machineOptions) }),
};

const opening = record<Pick<Replay, "kind" | "date">>({
  kind: choice(["solo", "battle", "bilines"]),
  date: whole,
});

export function codeBody(coder: Coder, given?: Replay): Replay {
  const stream = new Stream(coder);
  const head = opening(stream, given);
  const replay = { ...head, ...(KINDS[head.kind] as Field<object>)(stream, given) } as Replay;
  if (replay.kind === "battle" && replay.rounds.length === 0)
    throw new ReplayError("damaged", "it has no rounds");
  return replay;
}
