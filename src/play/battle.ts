import { Field } from "#spec/game.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { attackIn, Edge } from "./edges.ts";
import type { PlayerOptions } from "./modes.ts";
import { RecordedGame } from "./recorded-game.ts";
import type { GameRecording } from "./recording.ts";
import { ATTACK_TRAVEL, Round, roundOptions, type WinnerOrDraw } from "./round.ts";
import { QueuedSeat, type Seat } from "./seat.ts";

/** Leaves out the attacks, which the battle works out again. */
function seatOf({ times, edges }: GameRecording): Seat {
  const seat = new QueuedSeat();
  for (let at = 0; at < edges.length; at++) if (!attackIn(edges[at])) seat.act(times[at], edges[at]);
  return seat;
}

/**
 * A round on one device. All its games move together, and an attack lands in the millisecond after its lock, so
 * the size of the caller's steps cannot change the result. Within a millisecond a game runs, then takes
 * its attacks, then its seat's edges.
 */
export class Battle {
  readonly sides: RecordedGame[];
  readonly round: Round;
  time = 0;
  private readonly attacks: QueuedSeat[];

  /** `seats` may be changed between steps. */
  constructor(
    engine: CoreEngine,
    seed: number,
    public seats: readonly Seat[],
    players: readonly PlayerOptions[] = seats.map(() => ({})),
  ) {
    this.sides = players.map((player) => new RecordedGame(engine, roundOptions(seed, player)));
    this.attacks = players.map(() => new QueuedSeat());
    this.round = new Round(
      seed,
      this.sides.map(({ game }) => game.state),
      (target, { time, lines }) => this.attacks[target].act(time + ATTACK_TRAVEL, Edge.Receive + lines),
    );
    for (const [player, { game }] of this.sides.entries())
      game.onLock((lock) => this.round.send(player, lock));
  }

  /** Plays a recorded round again, and then hands it to `seats`. */
  static from(engine: CoreEngine, recordings: readonly GameRecording[], seats: readonly Seat[]): Battle {
    const options = recordings.map((recording) => recording.options);
    const battle = new Battle(engine, options[0].seed, recordings.map(seatOf), options);
    battle.advanceTo(Math.max(...recordings.map(({ result }) => result.time)));
    battle.seats = seats;
    return battle;
  }

  /** Set once the millisecond of the deciding loss is over. */
  get outcome(): WinnerOrDraw | undefined {
    return this.round.end?.outcome;
  }

  /** Whether fewer than two games are in play. */
  isDecided(): boolean {
    let standing = 0;
    for (let player = 0; player < this.sides.length; player++)
      if (this.sides[player].game.state.playing) standing++;
    return standing < 2;
  }

  recordings(): GameRecording[] {
    return this.sides.map((side) => side.recording());
  }

  /** It stops short of `time` while a seat is thinking, so the speed of the device changes no game. */
  advanceTo(time: number): void {
    if (this.round.end) return;
    // Edges that came late act now.
    this.step();
    while (this.time < time) {
      if (this.isDecided()) {
        this.round.close();
        return;
      }
      const next = this.nextStop(time);
      if (next <= this.time) return;
      this.time = next;
      this.step();
    }
  }

  dispose(): void {
    for (const { game } of this.sides) game.dispose();
  }

  /** The first millisecond up to `limit` in which something may happen, or the last before a seat that is thinking. */
  private nextStop(limit: number): number {
    const { sides, seats, attacks, time } = this;
    let stop = limit;
    let thinksAt = MAX_COUNT;
    for (let player = 0; player < sides.length; player++) {
      const { state } = sides[player].game;
      // A piece that is left alone, with all its resets, locks no sooner than its lock delay says.
      const isLeftAlone = state.field(Field.Buttons) === 0 && state.field(Field.ResetsUsed) === 0;
      const locksIn = isLeftAlone && state.field(Field.LockTime) < time ? state.field(Field.LockWait) : 1;
      stop = Math.min(stop, time + locksIn, seats[player].wakeAt, attacks[player].wakeAt);
      thinksAt = Math.min(thinksAt, seats[player].waitsAt ?? MAX_COUNT);
    }
    return Math.min(Math.max(stop, time + 1), thinksAt - 1);
  }

  private step(): void {
    const { sides, seats, time } = this;
    for (let player = 0; player < sides.length; player++) sides[player].game.advanceTo(time);
    this.round.update();
    for (let player = 0; player < sides.length; player++) {
      const own = sides[player];
      this.attacks[player].wake(time, own);
      if (own.game.state.playing && seats[player].wakeAt <= time) seats[player].wake(time, own);
    }
  }
}
