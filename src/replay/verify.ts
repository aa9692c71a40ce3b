// Plays a replay again, and compares what happens with what it claims.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { GameState } from "../engine/game-state.ts";
import { type Job, type JobOptions, partOf, runJob } from "../engine/job.ts";
import { differingRules, rulesIn } from "../engine/rules.ts";
import type { View } from "../engine/types.ts";
import type { AnyView, GameRecording, Result } from "../play/recording.ts";
import { type Attack, type Contestant, type Knockout, Round, roundOptions } from "../play/round.ts";
import { stackHeight } from "../play/targets.ts";
import { attackMismatch, contestantOf, receivedIn, unorderedMismatch } from "./attacks.ts";
import type { MachineRunner } from "./machine-runner.ts";
import { GameRunner } from "./runner.ts";
import { type Allowance, allowanceFor, openTrackJob, type Track } from "./track.ts";
import { type BattleGame, type BattleReplay, CUSTOM_MODE, type Replay, type SoloReplay } from "./types.ts";

export interface BattleView {
  names: BattleReplay["names"];
  /** The final view of each player in each round. */
  rounds: View[][];
  forfeit: number | null;
}

export interface Verdict {
  view: AnyView | BattleView;
  /** Each way in which the replay is not what it claims. It verifies if there are none. */
  mismatches: string[];
}

/** A replay that has been played once, and is ready to be watched. */
export interface PlayedReplay extends Verdict {
  /** The modern games: one for each player and round in a battle, or a solo game alone. */
  rounds: Track<GameRunner>[][];
  /** For each round of a battle: who went out, in what place, and by whose attack. */
  knockouts?: Knockout[][];
  machine?: Track<MachineRunner>;
  dispose(): void;
}

interface PlayedGame {
  track: Track<GameRunner>;
  options: GameRecording["options"];
}

/** What a `Round` makes of a recorded one. It hears each lock as it is played, so that none need be kept. */
class Settlement {
  /** The attacks that each player was due. */
  readonly due: Attack[][];
  private readonly players: Contestant[];
  private readonly round: Round;

  constructor(private readonly parts: readonly BattleGame[]) {
    this.due = parts.map(() => []);
    this.players = parts.map(contestantOf);
    this.round = new Round(parts[0].options.seed, this.players, (target, attack) =>
      this.due[target].push(attack),
    );
    for (const [player, { aims = [] }] of parts.entries())
      for (const change of aims) this.round.aim(player, change);
  }

  hearLock(player: number, state: GameState): void {
    this.round.send(player, { time: state.time, sent: state.field(Field.LockSent) }, stackHeight(state));
  }

  /** Goes by how the games really ended, and returns who went out. */
  close(games: PlayedGame[]): Knockout[] {
    for (const [player, { track }] of games.entries())
      this.players[player] = contestantOf({ ...this.parts[player], result: track.result });
    this.round.close();
    return this.round.knockouts;
  }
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

function* playGame(
  engine: CoreEngine,
  recording: GameRecording,
  allowance: Allowance,
  hearLock: (state: GameState) => void,
): Job<PlayedGame> {
  let stopListening: (() => void) | undefined;
  function start(): GameRunner {
    const runner = new GameRunner(engine, recording.options);
    const { subject } = runner;
    stopListening = subject.onEvents((events) => void (events & GameEvent.Lock && hearLock(subject.state)));
    return runner;
  }
  const track = yield* openTrackJob(recording, start, allowance);
  stopListening?.();
  return { track, options: recording.options };
}

function viewOf({ track }: PlayedGame): View {
  return track.runner.subject.view();
}

function attackFault(sent: Attack[], { track }: PlayedGame, inOrder = true): string | undefined {
  return (inOrder ? attackMismatch : unorderedMismatch)(sent, receivedIn(track.recording), track.duration);
}

function soloVerdict({ mode }: SoloReplay, game: PlayedGame): Verdict {
  const mismatches = claimMismatches(game.track);
  const stray = mode !== CUSTOM_MODE && attackFault([], game);
  return { view: viewOf(game), mismatches: stray ? [...mismatches, `the player ${stray}`] : mismatches };
}

/** Names each option by which the players did not begin alike, and as a round does. */
function unfairOptions(round: PlayedGame[]): string[] {
  const first = round[0].options;
  const faults: string[] = [];
  for (const { options } of round) {
    const { seed, handling, rules, kicks, spins } = options;
    const different: string[] = differingRules(rulesIn(first), rulesIn(options));
    for (const name of different.includes("preset") ? ["rules"] : different)
      faults.push(`the sides have different ${name}`);
    if (seed !== first.seed) faults.push("the sides have different seeds");
    const standard: Record<string, unknown> = { ...roundOptions(seed, { handling, rules, kicks, spins }) };
    const given: Record<string, unknown> = { ...options };
    for (const name of Object.keys({ ...standard, ...given })) {
      const [has, wanted] = [given[name], standard[name]];
      if (has === wanted) continue;
      if (wanted === undefined) faults.push(`it sets ${name}, which a battle does not`);
      else faults.push(`${name} is ${has ?? "not set"}, but a battle's is ${wanted}`);
    }
  }
  return [...new Set(faults)];
}

function battleVerdict(
  replay: BattleReplay,
  rounds: PlayedGame[][],
  settled: Settlement[],
): Verdict & { knockouts: Knockout[][] } {
  const { names, forfeit } = replay;
  const knockouts = rounds.map((round, index) => settled[index].close(round));
  const mismatches = rounds.flatMap((round, index) => {
    const faults = unfairOptions(round);
    for (const [player, due] of settled[index].due.entries()) {
      const { exit, edges, result } = replay.rounds[index][player];
      const attack = attackFault(due, round[player], names.length === 2);
      faults.push(...claimMismatches(round[player].track).map((text) => `for ${names[player]}, ${text}`));
      if (attack) faults.push(`${names[player]} ${attack}`);
      if (exit === "absent" && edges.length + result.time > 0)
        faults.push(`${names[player]} plays while absent`);
    }
    return faults.map((text) => `in round ${index + 1}, ${text}`);
  });
  const view = { names, rounds: rounds.map((round) => round.map(viewOf)), forfeit: forfeit ?? null };
  return { view, mismatches, knockouts };
}

/** Rejects with a `ReplayError` if the rules refuse the replay's options or edges. */
export async function playReplay(
  engine: CoreEngine,
  replay: Replay,
  options?: JobOptions,
): Promise<PlayedReplay> {
  if (replay.kind === "bilines") {
    const { MachineRunner } = await import("./machine-runner.ts");
    const start = (): MachineRunner => new MachineRunner(engine, replay.machine.options);
    const machine = await runJob(openTrackJob(replay.machine, start), options);
    const { subject } = machine.runner;
    const dispose = (): void => subject.dispose();
    return { view: subject.view(), mismatches: claimMismatches(machine), rounds: [], machine, dispose };
  }

  const recordings = replay.kind === "solo" ? [[replay.game]] : replay.rounds;
  const rounds: PlayedGame[][] = recordings.map(() => []);
  const settled = replay.kind === "solo" ? [] : replay.rounds.map((round) => new Settlement(round));
  const allowance = allowanceFor(recordings.flat());
  function* playAll(): Job<void> {
    for (const [index, round] of recordings.entries()) {
      for (const [side, recording] of round.entries()) {
        const hearLock = (state: GameState): void => settled[index]?.hearLock(side, state);
        const game = partOf(side, round.length, playGame(engine, recording, allowance, hearLock));
        rounds[index].push(yield* partOf(index, recordings.length, game));
      }
    }
  }
  function dispose(): void {
    for (const { track } of rounds.flat()) track.runner.subject.dispose();
  }
  try {
    await runJob(playAll(), options);
  } catch (error) {
    dispose();
    throw error;
  }
  const verdict =
    replay.kind === "solo" ? soloVerdict(replay, rounds[0][0]) : battleVerdict(replay, rounds, settled);
  return { ...verdict, rounds: rounds.map((round) => round.map(({ track }) => track)), dispose };
}

export async function verifyReplay(
  engine: CoreEngine,
  replay: Replay,
  options?: JobOptions,
): Promise<Verdict> {
  const { view, mismatches, dispose } = await playReplay(engine, replay, options);
  dispose();
  return { view, mismatches };
}
