import { COLOURS, Field, NEXT, ROWS, RULES } from "#spec/game.ts";
import { CELLS_PER_PIECE, pieceByHold } from "#spec/pieces.ts";
import { Rule, RuleSwitch, ruleBytes, surgeOf } from "#spec/rule-table.ts";
import { Status } from "#spec/rules.ts";
import type { Core } from "./core.ts";
import { type Rules, rulesAt } from "./rules.ts";

/** Reads a live game straight from linear memory, allocating nothing. */
export class GameState {
  constructor(
    private readonly core: Core,
    private readonly handle: number,
  ) {}

  field(field: Field): number {
    return this.core.words[(this.handle >> 2) + field];
  }

  get time(): number {
    return this.field(Field.Time);
  }

  get playing(): boolean {
    return this.field(Field.Status) === Status.Playing;
  }

  rule(at: Rule | RuleSwitch): number {
    const address = this.handle + RULES + at;
    return ruleBytes(at) === 2 ? this.core.halves[address >> 1] : this.core.bytes[address];
  }

  /** This one may allocate. */
  rules(): Rules {
    return rulesAt(this.core.bytes, this.handle + RULES);
  }

  get canHold(): boolean {
    return this.playing && this.field(Field.HoldUsed) === 0 && this.rule(RuleSwitch.Hold) !== 0;
  }

  /** The piece that a hold would bring into play. */
  get pieceByHold(): number {
    return pieceByHold(this.field(Field.Hold), this.preview(0));
  }

  /** The lines that ending the chain now would send, before attacks have grown with time. */
  get surge(): number {
    return surgeOf(this.field(Field.Chain), this.rule(Rule.SurgeChain));
  }

  /** Whether the last lock cleared this row, numbered as before the clear. */
  cleared(y: number): boolean {
    const above = y - this.field(Field.LockY);
    return above >= 0 && above < CELLS_PER_PIECE && ((this.field(Field.LockRows) >> y) & 1) !== 0;
  }

  row(y: number): number {
    return this.core.halves[((this.handle + ROWS) >> 1) + y];
  }

  /** A row's colours, for `colourOf`. */
  colours(y: number): number {
    return this.core.words[((this.handle + COLOURS) >> 2) + y];
  }

  preview(index: number): number {
    return this.core.bytes[this.handle + NEXT + index];
  }

  ghostY(): number {
    return this.core.exports.gameGhostY(this.handle);
  }

  incoming(): number {
    return this.core.exports.gameIncoming(this.handle, 0);
  }

  /** The incoming lines that have waited long enough to rise. */
  incomingReady(): number {
    return this.core.exports.gameIncoming(this.handle, 1);
  }
}
