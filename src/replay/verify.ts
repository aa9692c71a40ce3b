// Plays a replay again, and compares what happens with what it claims.

import { Field } from "#spec/game.ts";
import type { CoreMachine } from "../bilines/machine.ts";
import type { MachineRecording } from "../bilines/recorded-machine.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import type { GameState } from "../engine/game-state.ts";
import { type Job, type JobOptions, partOf, runJob } from "../engine/job.ts";
import type { View } from "../engine/types.ts";
import { hasScript } from "../play/edge-tools.ts";
import { shownNames } from "../play/names.ts";
import type { AnyView, GameRecording } from "../play/recording.ts";
import { type Attack, type Knockout, Round } from "../play/round.ts";
import { ClearTally } from "../play/tally.ts";
import { stackHeight } from "../play/targets.ts";
import { type AnyGame, GameWalk } from "../play/walk.ts";
import { Bounds, startOrRefuse } from "./bounds.ts";
import {
  attackMismatch,
  falseClaims,
  type Mismatch,
  receivedIn,
  unfairOptions,
  unorderedMismatch,
} from "./mismatches.ts";
import {
  type BattleGame,
  type BattleReplay,
  CUSTOM_MODE,
  type Replay,
  roundsOf,
  type SoloReplay,
} from "./replay.ts";
import { contestantOf } from "./summary.ts";
import { Track } from "./track.ts";
import { mismatchInWords } from "./words.ts";

interface BattleView {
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

/** A replay that has been walked once, and is ready to be watched or raced. */
export class PlayedReplay {
  readonly mismatches: Mismatch[] = [];
  /** The modern games: one for each player and round in a battle, or a solo game alone. */
  readonly rounds: Track<CoreGame>[][] = [];
  /** For each round of a battle: who went out, in what place, and by whose attack. */
  readonly knockouts: Knockout[][] = [];
  /** Of a solo game. */
  readonly tally: ClearTally = new ClearTally();
  machine: Track<CoreMachine> | undefined = undefined;
  private readonly games: AnyGame[] = [];
  private readonly bounds: Bounds;

  private constructor(
    private readonly engine: CoreEngine,
    readonly replay: Replay,
  ) {
    this.bounds = new Bounds(replay.kind === "bilines" ? [replay.machine] : roundsOf(replay).flat());
  }

  /** Rejects with a `ReplayError` if the rules refuse the replay's options or edges. */
  static async of(engine: CoreEngine, replay: Replay, options?: JobOptions): Promise<PlayedReplay> {
    const played = new PlayedReplay(engine, replay);
    try {
      if (replay.kind === "bilines") await played.playMachine(replay.machine, options);
      else
        await runJob(replay.kind === "solo" ? played.playSolo(replay) : played.playBattle(replay), options);
      return played;
    } catch (error) {
      played.dispose();
      throw error;
    }
  }

  dispose(): void {
    for (const game of this.games) game.dispose();
  }

  private playGame(recording: GameRecording, onLock?: (state: GameState) => void): Job<Track<CoreGame>> {
    const game = startOrRefuse(() => this.engine.createGame(recording.options));
    this.games.push(game);
    return Track.open(new GameWalk(game, recording), this.bounds, () => onLock?.(game.state));
  }

  private async playMachine(recording: MachineRecording, options?: JobOptions): Promise<void> {
    const { MachineWalk } = await import("../bilines/recorded-machine.ts");
    const walk = startOrRefuse(() => MachineWalk.start(this.engine, recording));
    this.games.push(walk.game);
    this.machine = await runJob(Track.open(walk, this.bounds), options);
    this.mismatches.push(...falseClaims(this.machine));
  }

  /** A script can do what no player can, so only an import may have one. */
  private faultsOf(game: GameRecording, track: Track<CoreGame>): Mismatch[] {
    const found = falseClaims(track);
    return !this.replay.imported && hasScript(game) ? [{ code: "unmarkedScript" }, ...found] : found;
  }

  private *playSolo({ mode, game }: SoloReplay): Job<void> {
    const track = yield* this.playGame(game, (state) => this.tally.addLock(state));
    const stray = mode === CUSTOM_MODE ? [] : attackMismatch([], receivedIn(game), track.duration);
    this.rounds.push([track]);
    this.mismatches.push(...this.faultsOf(game, track), ...stray);
  }

  private *playBattle({ rounds }: BattleReplay): Job<void> {
    for (const [index, games] of rounds.entries()) yield* partOf(index, rounds.length, this.playRound(games));
  }

  /** A `Round` hears each lock as it is played, so that none need be kept, and tells which attacks were due. */
  private *playRound(games: readonly BattleGame[]): Job<void> {
    // Another game has its own settings and targets, and its file does not say whose attack went where.
    const isOurs = !this.replay.imported;
    const due = games.map((): Attack[] => []);
    const players = games.map(contestantOf);
    const referee = new Round(games[0].options.seed, players, (target, attack) => due[target].push(attack));
    const tracks: Track<CoreGame>[] = [];
    for (const [player, game] of games.entries()) {
      for (const change of game.aims ?? []) referee.aim(player, change);
      const send = (state: GameState): void =>
        referee.send(player, { time: state.time, sent: state.field(Field.LockSent) }, stackHeight(state));
      tracks.push(yield* partOf(player, games.length, this.playGame(game, isOurs ? send : undefined)));
      // The round goes by how the game really ended.
      players[player] = contestantOf({ ...game, result: tracks[player].result });
    }
    referee.close();

    const round = this.rounds.push(tracks) - 1;
    this.knockouts.push(referee.knockouts);
    for (const mismatch of isOurs ? unfairOptions(games) : []) this.mismatches.push({ ...mismatch, round });
    const compareAttacks = games.length === 2 ? attackMismatch : unorderedMismatch;
    for (const [player, game] of games.entries()) {
      const track = tracks[player];
      const found = [
        ...this.faultsOf(game, track),
        ...compareAttacks(due[player], receivedIn(game), track.duration),
      ];
      if (game.exit === "absent" && game.edges.length + game.result.time > 0)
        found.push({ code: "playsAbsent" });
      for (const mismatch of found) this.mismatches.push({ ...mismatch, round, player });
    }
  }
}

/** For programs and the command line, which get each mismatch in English. */
export async function verifyReplay(
  engine: CoreEngine,
  replay: Replay,
  options?: JobOptions,
): Promise<Verdict> {
  const played = await PlayedReplay.of(engine, replay, options);
  const rounds = played.rounds.map((round) => round.map(({ game }) => game.view()));
  const view =
    replay.kind === "battle"
      ? { names: shownNames(replay.names), rounds, forfeit: replay.forfeit ?? null }
      : (played.machine?.game.view() ?? rounds[0][0]);
  played.dispose();
  return { view, mismatches: played.mismatches.map((mismatch) => mismatchInWords(mismatch, replay)) };
}
