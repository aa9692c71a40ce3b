import type { CoreEngine } from "../../engine/engine.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import { ABSENT, Round, type RoundEnd, type WinnerOrDraw } from "../../play/round.ts";
import { type Aim, stackHeight } from "../../play/targets.ts";
import { MAX_AIM_CHANGES } from "../../replay/codec/limits.ts";
import { GRACE } from "../limits.ts";
import { type Message, type Note, optionsOf } from "../protocol.ts";
import { RefereedGame } from "./refereed-game.ts";

/** One round on the server. It plays every game again, and its `Round` settles the attacks and the winner. */
export class Referee {
  readonly sides: RefereedGame[];
  /** What has happened besides edges and attacks. */
  readonly notes: Note[] = [];
  private readonly round: Round;
  private readonly aims: Aim[][];
  private knockoutsNoted = 0;
  /** The server's clock, counted from the round's start. */
  private now = 0;

  constructor(
    engine: CoreEngine,
    readonly setup: Message<"round">,
  ) {
    this.sides = optionsOf(setup).map((options) => new RefereedGame(new RecordedGame(engine, options)));
    this.aims = this.sides.map(() => []);
    this.round = new Round(
      setup.seed,
      this.sides.map((side, player) => (setup.handling[player] ? side : ABSENT)),
      (target, attack, attacker) => this.sides[target].attack(attack, attacker, this.now),
    );
    for (const [player, side] of this.sides.entries()) {
      const { game } = side.recorded;
      side.left = !setup.handling[player];
      game.onLock((lock) => this.round.send(player, lock, stackHeight(game.state)));
    }
  }

  /** Once it is set the games are gone, and only their edges remain. */
  get end(): RoundEnd | undefined {
    return this.round.end;
  }

  tick(clock: number): void {
    if (this.end) return;
    const now = Math.floor(clock - this.setup.start);
    do {
      // If the server itself has stalled, no game may run past an attack that another has yet to make.
      this.now = Math.min(now, this.now + GRACE);
      for (const game of this.sides) game.keepUp(this.now);
      this.update();
    } while (this.now < now && !this.end);
  }

  play(side: number, message: Message<"play">, clock: number): void {
    this.tick(clock);
    if (this.end) return;
    this.sides[side]?.play(message, this.now);
    this.update();
  }

  aim(player: number, aim: Aim): void {
    const earlier = this.aims[player];
    if (this.end || this.sides.length === 2 || !this.sides[player]?.playing) return;
    if (aim === (earlier[earlier.length - 1] ?? "random") || earlier.length === MAX_AIM_CHANGES) return;
    const { time } = this.sides[player];
    earlier.push(aim);
    this.round.aim(player, { time, aim });
    this.notes.push({ type: "aim", player, time, aim });
  }

  /** Puts a player out where their game stands. The others play on. */
  withdraw(player: number): void {
    const side: RefereedGame | undefined = this.sides[player];
    if (this.end || !side?.playing) return;
    side.left = true;
    this.notes.push({ type: "left", player, time: side.time });
    this.update();
  }

  stop(outcome: WinnerOrDraw): void {
    if (this.end) return;
    this.round.stop(outcome);
    this.update();
  }

  private update(): void {
    const { round } = this;
    round.update();
    while (this.knockoutsNoted < round.knockouts.length)
      this.notes.push({ type: "out", ...round.knockouts[this.knockoutsNoted++] });
    if (!this.end) return;
    for (const { recorded } of this.sides) recorded.game.dispose();
  }
}
