import { COLOURS, Field, NEXT, ROWS } from "../../assembly/spec/game.ts";
import { Status } from "../../assembly/spec/rules.ts";
import type { Core } from "./core.ts";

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
