// One round between any number of players: whom each attack goes to, who is out and when, and who wins.
// It plays no game itself. A local battle, a room's referee and the replay verifier each run the games in
// their own way, and all ask it the same questions.

import type { GameOptions } from "../engine/options.ts";
import { countWhile } from "./edge-tools.ts";
import type { PlayerOptions } from "./modes.ts";
import { type AimChange, HINDSIGHT, Targets } from "./targets.ts";

/** The winner's place in the list of players, or a draw. */
export type WinnerOrDraw = number | "draw";

/** What a round needs to know of a game, whose clock stops when it is lost. A `GameState` is one. */
export interface Contestant {
  readonly playing: boolean;
  readonly time: number;
}

/** Stands in for a player of the match who has no part in this round. */
export const ABSENT: Contestant = { playing: false, time: -Infinity };

/** A player who is out of a round, by losing or by leaving. */
export interface Knockout {
  player: number;
  time: number;
  place: number;
  /** The player whose attack did it, if any did. */
  by: number | null;
}

export interface Attack {
  /** The millisecond of the lock that sent it. */
  time: number;
  lines: number;
}

export interface RoundEnd {
  time: number;
  outcome: WinnerOrDraw;
}

/** Milliseconds from a lock until its attack reaches the target. */
export const ATTACK_TRAVEL = 1;

/** Pieces fall at once after six minutes, so that a round ends. */
const LEVEL_EVERY = 20_000;

const FORGET_EVERY = 10_000;

/** Every player gets the round's seed, and so the same order of pieces. */
export function roundOptions(seed: number, player: PlayerOptions): GameOptions {
  return { ...player, seed, levelEvery: LEVEL_EVERY };
}

/** The player with the highest score, or a draw if several share it. */
export function bestOf(scores: readonly number[]): WinnerOrDraw {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : "draw";
}

function outAt({ playing, time }: Contestant): number {
  return playing ? Infinity : time;
}

/** How games that run no further have ended a round. There is no end while two are still in play. */
export function endOf(players: readonly Contestant[]): RoundEnd | undefined {
  const times = players.map(outAt);
  const time = [...times].sort((a, b) => a - b)[times.length - 2];
  return time === Infinity ? undefined : { time, outcome: bestOf(times) };
}

/** The games may run at different paces. Nothing is decided until the slower games can no longer change it. */
export class Round {
  end: RoundEnd | undefined = undefined;
  /** Those who are out, earliest first. A player is added once their place is certain. */
  readonly knockouts: Knockout[] = [];
  private readonly targets: Targets;
  /** Attacks that have no target yet. */
  private readonly waiting: (Attack & { attacker: number })[] = [];
  /** Everyone who was out before this time is among the knockouts. */
  private placedUntil = 0;
  private forgetAt = FORGET_EVERY;

  /** `deliver` is given each player's attacks in the order in which they must land. */
  constructor(
    seed: number,
    private players: readonly Contestant[],
    private readonly deliver: (target: number, attack: Attack, attacker: number) => void,
  ) {
    this.targets = new Targets(seed, players.length);
  }

  /** The millisecond in which a player lost: `Infinity` for one who has not. */
  outAt(player: number): number {
    return outAt(this.players[player]);
  }

  /** Each player's place, from 1. Those still in play share a place, as do those who lost together. */
  places(): number[] {
    const times = this.players.map(outAt);
    return times.map((own) => 1 + times.filter((other) => other > own).length);
  }

  aim(player: number, change: AimChange): void {
    this.targets.aims[player].push(change);
  }

  /** Takes every lock, with the height of the stack that it left. Between two players the target is known at once. */
  send(attacker: number, { time, sent: lines }: { time: number; sent: number }, height = 0): void {
    const duel = this.players.length === 2;
    if (!duel) this.targets.noteHeight(attacker, time, height);
    if (lines === 0) return;
    if (duel) this.strike(attacker, { time, lines }, [1 - attacker]);
    else this.waiting.push({ attacker, time, lines });
  }

  /** Call after games have run. It allocates only to deliver an attack, to place a player, or every ten seconds. */
  update(): void {
    if (this.end) return;
    let standing = 0;
    let slowest = Infinity;
    let firstUnplaced = Infinity;
    for (let player = 0; player < this.players.length; player++) {
      const game = this.players[player];
      if (!game.playing && game.time >= this.placedUntil) firstUnplaced = Math.min(firstUnplaced, game.time);
      if (!game.playing) continue;
      standing++;
      slowest = Math.min(slowest, game.time);
    }
    if (this.waiting.length > 0) this.deliverUntil(slowest + HINDSIGHT);
    if (slowest >= this.forgetAt) {
      this.targets.forgetBefore(slowest);
      this.forgetAt = slowest + FORGET_EVERY;
    }
    // A loss stands once the last game in play has outlived it, whichever was known first.
    const end = standing <= 1 ? endOf(this.players) : undefined;
    if (end && end.time < slowest) this.finish(end);
    else if (firstUnplaced < slowest) this.placeBefore(slowest);
  }

  /** Call when no game will run further: it decides all that was waiting for the slower ones. */
  close(): void {
    if (this.end) return;
    this.deliverUntil(Infinity);
    const end = endOf(this.players);
    if (end) this.finish(end);
    else this.placeBefore(Infinity);
  }

  /** Ends the round early, where the slowest game in play stands. */
  stop(outcome: WinnerOrDraw): void {
    if (this.end) return;
    const inPlay = this.players.filter(({ playing }) => playing).map(({ time }) => time);
    this.finish({ time: Math.min(endOf(this.players)?.time ?? Infinity, ...inPlay), outcome });
  }

  private deliverUntil(limit: number): void {
    const { waiting, players } = this;
    waiting.sort((a, b) => a.time - b.time || a.attacker - b.attacker);
    const due = countWhile(waiting.length, (index) => waiting[index].time <= limit);
    for (const { attacker, time, lines } of waiting.splice(0, due)) {
      const wasIn = (each: number): boolean => each !== attacker && this.outAt(each) >= time - HINDSIGHT;
      const rivals = [...players.keys()].filter(wasIn);
      if (rivals.length > 0) this.strike(attacker, { time, lines }, rivals);
    }
  }

  private strike(attacker: number, attack: Attack, rivals: number[]): void {
    this.deliver(this.targets.choose(attacker, attack.time, rivals), attack, attacker);
  }

  private placeBefore(limit: number): void {
    const fresh = this.places()
      .map((place, player) => ({ player, time: this.outAt(player), place }))
      .filter(({ time }) => time >= this.placedUntil && time < limit)
      .sort((a, b) => a.time - b.time);
    for (const out of fresh)
      this.knockouts.push({ ...out, by: this.targets.creditFor(out.player, out.time) });
    this.placedUntil = limit;
  }

  private finish(end: RoundEnd): void {
    this.end = end;
    this.placeBefore(end.time + 1);
    // The games may now be disposed of.
    this.players = this.players.map(({ playing, time }) => ({ playing, time }));
  }
}
