// Changes to a game that no button can make. Whatever takes a rule, such as where a piece spawns, is
// copied from a new game that the core has set up.

import { ATTACKS, COLOURS, Field, GAME_BYTES, NEXT, QUEUE, ROWS, RULES } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import { PREVIEWS } from "#spec/rules.ts";
import type { Board } from "../../engine/board.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { StartOptions } from "../../engine/options.ts";

const BUTTON_FIELDS = [Field.Buttons, Field.Direction, Field.LeftWait, Field.RightWait, Field.ShiftPause];
const PIECE_FIELDS = [
  Field.Status,
  Field.Piece,
  Field.Rotation,
  Field.X,
  Field.Y,
  Field.FallProgress,
  Field.LockWait,
  Field.ResetsUsed,
  Field.Touched,
  Field.LowestY,
  Field.LastMove,
];
const QUEUE_FIELDS = [Field.QueueLength, Field.QueueUsed, Field.Bag, Field.BagRandom];
const HANDLING_FIELDS = [Field.Das, Field.Arr, Field.Dcd, Field.SoftDrop, Field.FallFirst];

/** Edits a copy of a live game's snapshot: a stored one may be of an older version. `restore` checks the result. */
export class SnapshotEditor {
  readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  constructor(snapshot: Uint8Array) {
    this.bytes = new Uint8Array(snapshot);
    this.words = new Int32Array(this.bytes.buffer);
  }

  static of(engine: CoreEngine, options: StartOptions): SnapshotEditor {
    const game = engine.createGame(options);
    const editor = new SnapshotEditor(game.snapshot());
    game.dispose();
    return editor;
  }

  get(field: Field): number {
    return this.words[field];
  }

  set(field: Field, value: number): this {
    this.words[field] = value;
    return this;
  }

  /** How many pieces the game has dealt after the one in play, shown or not. */
  get dealtAhead(): number {
    return Math.max(this.bytes[RULES + Rule.Previews], PREVIEWS);
  }

  /** Every piece already decided: the one in play, the previews and the rest of a given queue. */
  upcoming(): number[] {
    return [
      this.get(Field.Piece),
      ...this.bytes.subarray(NEXT, NEXT + this.dealtAhead),
      ...this.bytes.subarray(QUEUE + this.get(Field.QueueUsed), QUEUE + this.get(Field.QueueLength)),
    ];
  }

  /** Takes full rows too, which only a game that has ended may hold. */
  setBoard({ rows, colours }: Board): this {
    this.bytes.fill(0, ROWS, NEXT);
    new Uint16Array(this.bytes.buffer, ROWS).set(rows);
    new Int32Array(this.bytes.buffer, COLOURS).set(colours);
    return this;
  }

  releaseButtons(): this {
    for (const field of BUTTON_FIELDS) this.set(field, 0);
    return this;
  }

  takePiece(from: SnapshotEditor): this {
    return this.takeFields(from, PIECE_FIELDS);
  }

  takeStack(from: SnapshotEditor): this {
    return this.takeBytes(from, ROWS, NEXT);
  }

  takeQueue(from: SnapshotEditor): this {
    this.takeBytes(from, NEXT, ATTACKS).takeBytes(from, QUEUE, RULES);
    return this.takeFields(from, QUEUE_FIELDS);
  }

  takeHandling(from: SnapshotEditor): this {
    return this.takeFields(from, HANDLING_FIELDS);
  }

  /** Rules that deal further ahead or less far bring their queue. */
  takeRules(from: SnapshotEditor): this {
    if (from.dealtAhead !== this.dealtAhead) this.takeQueue(from);
    return this.takeBytes(from, RULES, GAME_BYTES);
  }

  private takeFields(from: SnapshotEditor, fields: readonly Field[]): this {
    for (const field of fields) this.set(field, from.get(field));
    return this;
  }

  private takeBytes(from: SnapshotEditor, start: number, end: number): this {
    this.bytes.set(from.bytes.subarray(start, end), start);
    return this;
  }
}
