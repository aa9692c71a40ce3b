// What a round has to tell. Everyone who has heard the same so far gets the same text, which is made once.

import { UPDATE_EDGES, UPDATE_NOTES } from "../limits.ts";
import type { Message, SideProgress } from "../protocol.ts";
import type { Referee } from "./referee.ts";
import type { RefereedGame } from "./refereed-game.ts";

/** An update with no more edges than this is ordinary play, and is not charged as catching up. */
const ORDINARY_EDGES = UPDATE_EDGES / 2;
const UNTOLD = -1;

/** How much of a round has been told. It never changes, so connections can share it. */
export interface NewsCursor {
  /** For each side: its edges, the attacks on it, and its `stamp`. */
  edges: number[];
  attacks: number[];
  stamps: number[];
  notes: number;
  /** The round's `stamp`, if all was told. */
  stamp: number;
}

interface Update {
  /** What its hearers had been told before. */
  told: NewsCursor;
  message: Message<"update">;
  text: string;
  mark: NewsCursor;
}

export function firstMark({ sides }: Referee): NewsCursor {
  const none = sides.map(() => 0);
  return { edges: none, attacks: none, stamps: sides.map(() => UNTOLD), notes: 0, stamp: UNTOLD };
}

/** Adds to `mark` what it packs, which is at most `space` attacks and edges. */
function progressOf(game: RefereedGame, side: number, mark: NewsCursor, space: number): SideProgress {
  const attacks: number[] = [];
  for (; mark.attacks[side] < game.attacks.length && space > 0; space--) {
    const { earliest, lines, attacker } = game.attacks[mark.attacks[side]++];
    attacks.push(earliest, lines, attacker);
  }
  const log = game.recorded.edges;
  const edges: number[] = [];
  let time = 0;
  for (; mark.edges[side] < log.length && space > 0; space--) {
    const index = mark.edges[side]++;
    edges.push(log.timeAt(index) - time, log.edgeAt(index));
    time = log.timeAt(index);
  }
  const whole = mark.edges[side] === log.length && mark.attacks[side] === game.attacks.length;
  mark.stamps[side] = whole ? game.stamp : UNTOLD;
  return [side, whole ? game.time : time, game.taken, game.epoch, edges, attacks];
}

/** A round's news at one moment. It must not be used once the round has moved on. */
export class RoundNews {
  private readonly stamp: number;
  private readonly updates: Update[] = [];
  /** The mark of all who have been told everything. */
  private latest: NewsCursor | undefined = undefined;

  constructor(readonly round: Referee) {
    this.stamp = round.notes.length;
    for (const { stamp } of round.sides) this.stamp += stamp;
  }

  /** A player's own edges are no news: they are confirmed along with whatever is. */
  hasAny(mark: NewsCursor, side: number): boolean {
    const own: RefereedGame | undefined = this.round.sides[side];
    if (this.round.end || mark.stamp === UNTOLD) return true;
    return this.stamp - mark.stamp > (own ? own.stamp - mark.stamps[side] : 0);
  }

  /** Whether the next update is catching up. One that is made already costs little more to send again. */
  isCostly(mark: NewsCursor): boolean {
    const made = this.madeFor(mark);
    if (made && !made.message.more) return false;
    let backlog = 0;
    for (const [side, { recorded }] of this.round.sides.entries())
      backlog += recorded.edges.length - mark.edges[side];
    return backlog > ORDINARY_EDGES || this.round.notes.length - mark.notes > UPDATE_NOTES;
  }

  since(told: NewsCursor): Update {
    const made = this.madeFor(told);
    if (made) return made;
    const update = this.pack(told);
    this.updates.push(update);
    return update;
  }

  private madeFor(mark: NewsCursor): Update | undefined {
    return this.updates.find(({ told }) => told === mark);
  }

  private pack(told: NewsCursor): Update {
    const { sides, setup, end } = this.round;
    const notes = this.round.notes.slice(told.notes, told.notes + UPDATE_NOTES);
    const mark: NewsCursor = {
      edges: told.edges.slice(),
      attacks: told.attacks.slice(),
      stamps: told.stamps.slice(),
      notes: told.notes + notes.length,
      stamp: UNTOLD,
    };
    const games: SideProgress[] = [];
    let space = UPDATE_EDGES;
    let more = mark.notes < this.round.notes.length;
    for (const [side, game] of sides.entries()) {
      if (game.stamp === mark.stamps[side]) continue;
      if (space > 0) {
        const progress = progressOf(game, side, mark, space);
        space -= progress[4].length / 2 + progress[5].length / 3;
        games.push(progress);
      }
      more ||= game.stamp !== mark.stamps[side];
    }
    const message: Message<"update"> = { type: "update", round: setup.round, games };
    if (notes.length > 0) message.notes = notes;
    if (more) return { told, message: Object.assign(message, { more }), text: JSON.stringify(message), mark };
    message.end = end;
    mark.stamp = this.stamp;
    this.latest ??= mark;
    return { told, message, text: JSON.stringify(message), mark: this.latest };
  }
}
