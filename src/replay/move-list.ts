// From a list of moves, as a batch writes one in any language, to a recording.

import * as v from "valibot";
import { HISTORY_MOST_MOVES } from "#spec/batch.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { Button, HEIGHT, MAX_ATTACK_LINES, MAX_COUNT, Spin, WIDTH } from "#spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { Job } from "../engine/job.ts";
import { parseRules, type Rules, shortRules } from "../engine/rules.ts";
import { checkJson, parseJson } from "../import/json.ts";
import { fieldOf, shaped, whole } from "../import/refusal.ts";
import { attackEdge, placementEdge } from "../play/edge-tools.ts";
import { Edge } from "../play/edges.ts";
import { RecordedGame } from "../play/recorded-game.ts";
import type { GameRecording } from "../play/recording.ts";
import { MOVE_LIST_VERSION, type MoveList } from "../search/batch-types.ts";
import { startOrRefuse } from "./bounds.ts";
import { ReplayError } from "./codec/error.ts";
import { MAX_DURATION, within } from "./codec/limits.ts";

/** Milliseconds from one move to the next, unless the game would then be too long for a replay. */
const PACE = 300;
const MOVES_A_STEP = 1024;

/** The engine checks the seed, the rules and the board. */
const head = v.strictObject({
  bitfallMoves: v.literal(MOVE_LIST_VERSION),
  seed: v.number(),
  rules: v.optional(v.unknown()),
  board: v.optional(v.array(v.string()), []),
  lines: whole(0, MAX_COUNT),
  lost: v.boolean(),
  moves: v.array(v.unknown()),
});

const move: v.GenericSchema<MoveList["moves"][number]> = v.strictTuple([
  whole(0, ROTATION_COUNT - 1),
  whole(0, WIDTH - 1),
  whole(0, HEIGHT - 1),
  whole(Spin.None, Spin.Full),
  whole(0, 1),
  whole(0, MAX_ATTACK_LINES),
]);

/** The moves were made with no clock, so the replay's clock must change nothing. Rules that it cannot meet stay. */
function timeless(rules: Rules, pace: number, duration: number, hasGarbage: boolean): Rules {
  return {
    ...rules,
    lockDelay: Math.max(rules.lockDelay, pace + 1),
    garbageDelay: hasGarbage ? 0 : rules.garbageDelay,
    rampRate: duration > 1000 * rules.rampAfter ? 0 : rules.rampRate,
  };
}

function playMove(recorded: RecordedGame, time: number, given: MoveList["moves"][number]): void {
  const [rotation, x, y, spin, hold, received] = given;
  recorded.advanceTo(time);
  if (recorded.isOver()) throw new Error("a move follows the end of the game");
  if (hold) {
    if (!recorded.game.state.canHold) throw new Error("a move holds, under rules with no hold");
    recorded.act(time, Edge.Press + Button.Hold);
    recorded.act(time, Edge.Release + Button.Hold);
  }
  recorded.act(time, placementEdge(rotation, x, y, spin));
  if (received > 0) recorded.act(time, attackEdge({ lines: received }));
}

/** Null if the input is no such list. The result is what the list claims, so that `verify` can tell if that is false. */
export function* playMoveList(engine: CoreEngine, input: Uint8Array | string): Job<GameRecording | null> {
  const text = (typeof input === "string" ? input : new TextDecoder().decode(input)).trim();
  if (!text.startsWith("{") || !text.includes('"bitfallMoves"')) return null;
  yield* checkJson(text);
  const json = parseJson(text);
  const version = fieldOf(json, "bitfallMoves");
  if (typeof version === "number" && version > MOVE_LIST_VERSION)
    throw new ReplayError("newerVersion", { part: "format", version, known: MOVE_LIST_VERSION });
  const { seed, rules, board, lines, lost, moves } = shaped("list", head, json);
  const pace = Math.min(PACE, Math.floor(MAX_DURATION / within(moves.length, HISTORY_MOST_MOVES, "pieces")));
  const hasGarbage = moves.some((each) => fieldOf(each, "5") !== 0);
  const recorded = startOrRefuse(() => {
    const used = shortRules(timeless(parseRules(rules), pace, pace * moves.length, hasGarbage));
    return new RecordedGame(engine, { seed, gravity: 0, rules: used, ...(board.length > 0 && { board }) });
  });
  try {
    for (const [index, given] of moves.entries()) {
      if (index % MOVES_A_STEP === 0) yield index / moves.length;
      const checked = shaped(`list.moves.${index}`, move, given);
      startOrRefuse(() => playMove(recorded, pace * (index + 1), checked));
    }
    const recording = recorded.recording();
    return { ...recording, result: { ...recording.result, lines, status: lost ? "lost" : "playing" } };
  } finally {
    recorded.game.dispose();
  }
}
