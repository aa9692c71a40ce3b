import { Field } from "#spec/game.ts";
import { Edge } from "../../play/edges.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { ATTACK_TRAVEL, type Attack, type Contestant } from "../../play/round.ts";
import { GRACE, LEAD } from "../limits.ts";
import type { Message } from "../protocol.ts";
import { Refusal } from "../refusals.ts";

/** The receiver records an attack at a time of its own game, from `earliest` to `due`. */
interface DueAttack {
  earliest: number;
  due: number;
  lines: number;
  attacker: number;
}

/**
 * The server's copy of one player's game, which is the one that counts. It follows the player's events while
 * they come in time, and runs on without them when they do not. `now` is the server's clock for the round.
 */
export class RefereedGame implements Contestant {
  /** The attacks on this player. Each one's index is its number. */
  readonly attacks: DueAttack[] = [];
  /** Where the game's clock stands. It is still readable once the game has been disposed of. */
  time = 0;
  /** How many of the player's events have been dealt with. */
  taken = 0;
  /** Rises when the player's events in flight are made void. Those of an earlier epoch are ignored. */
  epoch = 0;
  /** Counts what the player could not foresee, and so must hear of at once. */
  urgentUpdates = 0;
  /** Set once the player has left, where the game then stands still. */
  left = false;
  private received = 0;
  private reported = 0;

  constructor(readonly recorded: RecordedGame) {}

  get playing(): boolean {
    return !this.left && this.recorded.game.state.playing;
  }

  /** Rises with every change that clients must hear of. */
  get stamp(): number {
    return this.time + this.taken + this.epoch + this.attacks.length + this.recorded.edges.length;
  }

  attack({ time: lockTime, lines }: Attack, attacker: number, now: number): void {
    // The grace period starts when the server learns of the attack, so a slow attacker cannot shorten it.
    const known = Math.min(Math.max(now, lockTime), lockTime + GRACE);
    this.attacks.push({ earliest: lockTime + ATTACK_TRAVEL, due: known + GRACE, lines, attacker });
    this.urgentUpdates++;
  }

  /** Keeps the game within a second of the server's clock. */
  keepUp(now: number): void {
    if (!this.playing) return;
    this.advanceTo(now - GRACE);
    const abandoned = this.playing && this.time - this.reported > GRACE;
    // A soft drop left down would lose the round long before its player's time to come back was up.
    if (abandoned && this.recorded.game.state.field(Field.Buttons) !== 0) this.voidEvents();
  }

  play({ epoch, events, until }: Message<"play">, now: number): void {
    if (epoch !== this.epoch || !this.playing) return;
    let last = 0;
    for (const [time] of events) {
      if (time < last) throw new Refusal("illegal", "events must be in order of time");
      last = time;
    }
    if (events.length > 0 && (events[0][0] < this.time || last > now + LEAD)) {
      this.voidEvents();
      return;
    }
    for (const event of events) {
      this.advanceTo(event[0]);
      if (event[1] === "attack") this.receive(event[2], event[0]);
      else this.recorded.act(event[0], event[1]);
      this.taken++;
    }
    this.advanceTo(Math.min(until, now + LEAD));
    this.reported = Math.max(last, Math.min(until, this.time));
  }

  /** Moves that come too late are dropped with all that follow them: played out of time, they would misdrop. */
  private voidEvents(): void {
    this.recorded.releaseAll(this.time);
    this.epoch++;
    this.urgentUpdates++;
  }

  private receive(number: number, time: number): void {
    const imposed = number < this.received;
    if (imposed) return;
    const attack: DueAttack | undefined = this.attacks[number];
    if (number > this.received || !attack || time < attack.earliest)
      throw new Refusal("illegal", `attack ${number} is not the next to arrive`);
    this.land(time);
  }

  private land(time: number): void {
    this.recorded.act(time, Edge.Receive + this.attacks[this.received++].lines);
  }

  private advanceTo(time: number): void {
    while (this.received < this.attacks.length && this.attacks[this.received].due < time) {
      this.land(this.attacks[this.received].due);
      this.urgentUpdates++;
    }
    const { game } = this.recorded;
    if (time > this.time) game.advanceTo(time);
    this.time = game.state.time;
  }
}
