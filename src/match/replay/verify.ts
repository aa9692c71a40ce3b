// Plays a replay again, and compares what happens with what it claims.

import type { CoreEngine } from "../../engine/engine.ts";
import type { View } from "../../engine/types.ts";
import type {
  BattleReplay,
  BilinesReplay,
  GameRecording,
  Replay,
  Result,
  SoloReplay,
} from "../../formats/replay/types.ts";
import { opponentOf, roundOptions, SIDES } from "../battle-rules.ts";
import { type Attack, attackMismatch, receivedIn } from "./attacks.ts";
import { openTrack } from "./open.ts";
import type { AnyView } from "./record.ts";
import { GameRunner } from "./runner.ts";
import type { Track } from "./track.ts";

export interface BattleView {
  names: BattleReplay["names"];
  /** The final view of each side in each round. */
  rounds: View[][];
  forfeit: number | null;
}

export interface Verdict {
  view: AnyView | BattleView;
  /** Each way in which the replay is not what it claims. It verifies if there are none. */
  mismatches: string[];
}

function claimMismatches({ result, recording, lateEdges }: Track): string[] {
  const claim = recording.result;
  const mismatches = (Object.keys(result) as (keyof Result)[])
    .filter((key) => result[key] !== claim[key])
    .map((key) =>
      key === "board"
        ? "the final board differs"
        : `it claims ${key} ${claim[key]}, but plays to ${result[key]}`,
    );
  return lateEdges > 0 ? [...mismatches, "it has input after the game's end"] : mismatches;
}

function playGame(
  engine: CoreEngine,
  recording: GameRecording,
): { view: View; mismatches: string[]; sent: Attack[] } {
  const sent: Attack[] = [];
  const track = openTrack(recording, () => {
    const runner = new GameRunner(engine, recording.options);
    runner.subject.onLock((lock) => {
      if (lock.sent > 0) sent.push({ time: lock.time, lines: lock.sent });
    });
    return runner;
  });
  const view = track.runner.subject.view();
  track.runner.subject.dispose();
  return { view, mismatches: claimMismatches(track), sent };
}

function verifySolo(engine: CoreEngine, { game }: SoloReplay): Verdict {
  const { view, mismatches } = playGame(engine, game);
  const stray = attackMismatch([], receivedIn(game), view.time);
  return { view, mismatches: stray ? [...mismatches, `the player ${stray}`] : mismatches };
}

/** Whether both sides began alike, and as a round does. */
function isFair(round: readonly GameRecording[]): boolean {
  const standard: Record<string, unknown> = { ...roundOptions(round[0].options.seed, {}) };
  return round.every(({ options: { handling: _own, kicks: _kicks, spins: _spins, ...start } }) => {
    const given: Record<string, unknown> = start;
    return Object.keys({ ...standard, ...given }).every((key) => given[key] === standard[key]);
  });
}

function verifyBattle(engine: CoreEngine, { names, rounds, forfeit }: BattleReplay): Verdict {
  const mismatches: string[] = [];
  const views = rounds.map((round, index) => {
    const played = round.map((recording) => playGame(engine, recording));
    if (!isFair(round)) mismatches.push(`round ${index + 1} does not start as a battle does`);
    for (const side of SIDES) {
      const own = played[side];
      const attack = attackMismatch(played[opponentOf(side)].sent, receivedIn(round[side]), own.view.time);
      mismatches.push(...own.mismatches.map((text) => `in round ${index + 1}, for ${names[side]}, ${text}`));
      if (attack) mismatches.push(`in round ${index + 1}, ${names[side]} ${attack}`);
    }
    return played.map(({ view }) => view);
  });
  return { view: { names, rounds: views, forfeit: forfeit ?? null }, mismatches };
}

async function verifyBilines(engine: CoreEngine, { machine }: BilinesReplay): Promise<Verdict> {
  const { MachineRunner } = await import("./machine-runner.ts");
  const track = openTrack(machine, () => new MachineRunner(engine, machine.options));
  const view = track.runner.subject.view();
  track.runner.subject.dispose();
  return { view, mismatches: claimMismatches(track) };
}

/** Rejects with a `ReplayError` if the rules refuse the replay's options or edges. */
export async function verifyReplay(engine: CoreEngine, replay: Replay): Promise<Verdict> {
  if (replay.kind === "solo") return verifySolo(engine, replay);
  return replay.kind === "battle" ? verifyBattle(engine, replay) : verifyBilines(engine, replay);
}
