// A game on which a search tries buttons, and takes them back.

import { Field, GAME_BYTES, NEXT, ROWS } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import type { PiecePlacement } from "../engine/cells.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { CoreGame } from "../engine/game.ts";
import type { StartOptions } from "../engine/options.ts";

const FIELD_WORDS = ROWS >> 2;
const PREVIEW_WORD = NEXT >> 2;

/** All that can change until a piece locks: the fields, and the two words of previews at a first hold. */
export interface TrialCheckpoint {
  fields: Int32Array;
  soonerPreviews: number;
  laterPreviews: number;
}

/** Typed arrays are slow to make, so every trial uses these again. Each ends before the next begins. */
const marks: TrialCheckpoint[] = [];
const atBegin = new Int32Array(GAME_BYTES >> 2);

export class TrialGame extends CoreGame {
  private readonly block: Int32Array;
  private readonly fields: Int32Array;
  private marksUsed = 0;

  constructor(engine: CoreEngine, options: StartOptions) {
    const slot = engine.startGame(options);
    super(engine.pool, slot);
    this.block = new Int32Array(slot.core.words.buffer, slot.handle, atBegin.length);
    this.fields = this.block.subarray(0, FIELD_WORDS);
  }

  /** Whether a piece has locked since `begin`. */
  get locked(): boolean {
    return this.block[Field.Pieces] !== atBegin[Field.Pieces];
  }

  /** Starts a trial from the game as it stands, and forgets every mark. */
  begin(): void {
    atBegin.set(this.block);
    this.marksUsed = 0;
  }

  /** Notes this moment for `rewind`. No piece may have locked since `begin`. */
  mark(): TrialCheckpoint {
    marks[this.marksUsed] ??= { fields: new Int32Array(FIELD_WORDS), soonerPreviews: 0, laterPreviews: 0 };
    const mark = marks[this.marksUsed++];
    mark.fields.set(this.fields);
    mark.soonerPreviews = this.block[PREVIEW_WORD];
    mark.laterPreviews = this.block[PREVIEW_WORD + 1];
    return mark;
  }

  /** Unlike `restore`, this has nothing to check: the bytes are the game's own. */
  rewind(mark: TrialCheckpoint): void {
    const { block } = this;
    if (this.locked) block.set(atBegin);
    block.set(mark.fields);
    block[PREVIEW_WORD] = mark.soonerPreviews;
    block[PREVIEW_WORD + 1] = mark.laterPreviews;
  }

  tap(button: Button): void {
    this.pressNumber(button);
    this.releaseNumber(button);
  }

  /** Where the piece has locked, or else where a hard drop would lock it. The game stays as it is. */
  outcome(): PiecePlacement {
    const { block } = this;
    const before = this.locked ? undefined : this.mark();
    if (before) this.pressNumber(Button.HardDrop);
    const placement = {
      piece: block[Field.LockPiece],
      rotation: block[Field.LockRotation],
      x: block[Field.LockX],
      y: block[Field.LockY],
      spin: block[Field.LockSpin],
    };
    if (before) {
      this.rewind(before);
      this.marksUsed--;
    }
    return placement;
  }
}
