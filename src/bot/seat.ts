import { ATTACK_BYTES, ATTACK_HOLE, ATTACKS, Field, NEXT, QUEUE, RULES } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import { Button } from "#spec/rules.ts";
import type { CoreGame } from "../engine/game.ts";
import { scatter, seededRandom } from "../engine/random.ts";
import { Edge } from "../play/edges.ts";
import type { RecordedGame } from "../play/recorded-game.ts";
import type { Seat } from "../play/seat.ts";
import { type BotLevel, chooseRank } from "./levels.ts";
import type { BotPlan, PlanQuery } from "./planner.ts";
import { hasLanded, landingOf, type PlannedPress, SOFT_DROP_GLANCE, timeToDawdle } from "./routes.ts";

/** A battle waits for a late answer, which so gives the same game as one that comes at once. */
export type AskPlanner = (question: PlanQuery) => BotPlan | Promise<BotPlan>;

/** A reaction is longer or shorter than its level's by up to this share. */
const WOBBLE = 0.2;

/** Plays a game with the bot's buttons. It watches every millisecond, and thinks again when its plan is spoilt. */
export class BotSeat implements Seat {
  readonly wakeAt = 0;
  private readonly random: () => number;
  private own: RecordedGame | undefined = undefined;
  private seenAt = -1;
  /** As they were when it last asked. */
  private pieces = -1;
  private incoming = 0;
  /** Counts the questions, so that the answer to an old one is dropped. */
  private asked = 0;
  /** The earliest time at which the plan that was asked for can start. It is not looked at until then. */
  private dueAt: number | undefined = undefined;
  private answer: BotPlan | undefined = undefined;
  private rank = 0;
  private steps: PlannedPress[] = [];
  private stepAt = 0;

  /** `seed` decides its opening, its slips and the wobble in its pace. */
  constructor(
    private readonly level: BotLevel,
    private readonly think: AskPlanner,
    seed = 0,
  ) {
    this.random = seededRandom(scatter(seed));
  }

  get waitsAt(): number | undefined {
    return this.answer ? undefined : this.dueAt;
  }

  wake(time: number, own: RecordedGame): void {
    if (own === this.own && time === this.seenAt) return;
    const { state } = own.game;
    const newPiece = own !== this.own || state.field(Field.Pieces) !== this.pieces;
    this.own = own;
    this.seenAt = time;
    if (this.answer && time >= (this.dueAt ?? 0)) {
      this.steps = this.answer.steps;
      this.stepAt = this.answer.startAt;
      this.answer = this.dueAt = undefined;
    }

    if (newPiece) {
      this.rank = chooseRank(this.level, state, this.random);
      this.ask(own, Math.round(this.level.reaction * (1 + WOBBLE * (2 * this.random() - 1))));
    } else if (state.incoming() > this.incoming) {
      this.ask(own, Math.max(this.stepAt - time, this.level.gap));
    } else if (time >= this.stepAt && this.steps.length > 0) {
      this.step(time, own);
    }
  }

  private ask(own: RecordedGame, delay: number): void {
    const { state } = own.game;
    own.releaseAll(state.time);
    this.pieces = state.field(Field.Pieces);
    this.incoming = state.incoming();
    this.steps = [];
    this.stepAt = state.time + delay;
    this.dueAt = state.time + Math.min(delay, timeToDawdle(state));
    this.answer = undefined;
    const question = ++this.asked;
    const hear = (plan: BotPlan): void => {
      if (question === this.asked) this.answer = plan;
    };
    const answer = this.think({
      snapshot: visibleSnapshot(own.game),
      level: this.level,
      delay,
      rank: this.rank,
    });
    if (answer instanceof Promise) answer.then(hear);
    else hear(answer);
  }

  private step(time: number, own: RecordedGame): void {
    const { state } = own.game;
    const { button, landing } = this.steps[0];
    if (landingOf(state) !== landing) {
      this.ask(own, this.level.gap);
      return;
    }
    if (state.field(Field.Buttons) === 0) own.act(time, Edge.Press + button);
    if (button === Button.SoftDrop && !hasLanded(state)) {
      this.stepAt = time + SOFT_DROP_GLANCE;
      return;
    }
    own.act(time, Edge.Release + button);
    this.steps.shift();
    this.stepAt = time + this.level.gap;
  }
}

const HIDDEN_FIELDS = [
  Field.Seed,
  Field.Bag,
  Field.BagRandom,
  Field.GarbageRandom,
  Field.QueueLength,
  Field.QueueUsed,
  Field.DigHole,
];

/** The bot sees what a person sees: the pieces after the previews, and the holes of garbage to come, are wiped. */
export function visibleSnapshot(game: CoreGame): Uint8Array {
  const snapshot = game.snapshot();
  for (const field of HIDDEN_FIELDS) snapshot.fill(0, 4 * field, 4 * (field + 1));
  for (let attack = ATTACKS; attack < QUEUE; attack += ATTACK_BYTES) {
    snapshot.fill(0, attack + ATTACK_HOLE, attack + ATTACK_BYTES);
  }
  return snapshot.fill(0, NEXT + game.state.rule(Rule.Previews), ATTACKS).fill(0, QUEUE, RULES);
}
