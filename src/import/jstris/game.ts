// One Jstris game. Its replay stores every move, so nothing here depends on time.

import Alea from "alea";
import { isQuadOrSpin } from "#spec/attack.ts";
import { Turn } from "#spec/kicks.ts";
import { PIECE_COUNT, Piece } from "#spec/pieces.ts";
import { HEIGHT, Kicks, Spin, VISIBLE_HEIGHT } from "#spec/rules.ts";
import { parseRules } from "../../engine/rules.ts";
import { type Clear, Field, NO_KICK } from "../field.ts";
import { unsupported } from "../refusal.ts";

const BAG = [Piece.I, Piece.O, Piece.T, Piece.L, Piece.J, Piece.S, Piece.Z];
const COMBO_ATTACKS = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PLAIN_ATTACKS = [0, 0, 1, 2, 4];
const PERFECT_ATTACK = 10;
const SPAWN_ROW = VISIBLE_HEIGHT - 1;
/** A half turn tries its own place and one kick. */
const HALF_TESTS = 2;

export const JSTRIS_RULES = parseRules({
  spins: "corner",
  miniDoubleAttack: 4,
  comboAttacks: COMBO_ATTACKS.slice(0, -1),
});

/** Gives one bag at each call. With `goodStart`, the first does not start with an S or a Z. */
function bags(seed: string, goodStart: boolean): () => number[] {
  const draw = Alea(seed);
  let isFirst = true;
  return () => {
    const left = [...BAG];
    const bag = Array.from(
      { length: PIECE_COUNT },
      () => left.splice(Math.floor(draw() * left.length), 1)[0],
    );
    const good = goodStart && isFirst ? bag.findIndex((piece) => piece !== Piece.S && piece !== Piece.Z) : 0;
    [bag[0], bag[good]] = [bag[good], bag[0]];
    isFirst = false;
    return bag;
  };
}

export class JstrisGame {
  readonly field: Field;
  /** Garbage rows cleared. */
  dug = 0;
  isLost = false;

  private hasTurned = false;
  private canHold = true;
  private combo = 0;
  private isChained = false;

  constructor(seed: string, isSprint: boolean) {
    this.field = new Field(bags(seed, isSprint), VISIBLE_HEIGHT);
  }

  spawn(piece: number = this.field.deal()): void {
    this.field.spawn(piece, SPAWN_ROW, VISIBLE_HEIGHT);
    this.hasTurned = false;
  }

  shift(dx: number, most: number): void {
    for (let left = most; left > 0 && this.field.shift(dx); left--) this.hasTurned = false;
  }

  turn(turn: Turn): void {
    if (this.field.turn(Kicks.Srs, turn, turn === Turn.Half ? HALF_TESTS : undefined) !== NO_KICK)
      this.hasTurned = true;
  }

  fall(rows: number): void {
    if (this.field.lower(rows) === 0) return;
    this.hasTurned = false;
    this.field.logMove();
  }

  hold(): void {
    if (this.canHold) this.spawn(this.field.hold());
    this.canHold = false;
  }

  rise(rows: number, hole: number): void {
    const { field } = this;
    for (let row = 0; row < rows && !this.isLost; row++) {
      this.isLost = field.isFullToTop();
      if (!this.isLost) field.rise(hole);
    }
  }

  /** Lifts the piece in play out of the rows that rose into it. */
  lift(): void {
    const { field } = this;
    if (field.fits(0, 0)) return;
    while (!field.fits(0, 0)) field.y++;
    field.logMove();
  }

  drop(): void {
    const { field } = this;
    const hasFallen = field.lower(HEIGHT) > 0;
    // Above the field pieces pass through each other, which no board of ours can show.
    if (!field.fits(0, 0, field.rotation, HEIGHT)) unsupported("overlap", field.pieces + 1);
    const corners = field.piece === Piece.T && this.hasTurned && !hasFallen ? field.cornerSpin() : Spin.None;
    const clear = field.lock();
    const spin = corners === Spin.Mini && clear.lines > 1 ? Spin.Full : corners;
    field.logLock(spin, this.attackOf(clear, spin));
    this.dug += clear.garbage;
    this.canHold = true;
    this.isLost = field.y >= VISIBLE_HEIGHT && clear.lines === 0;
  }

  private attackOf({ lines, perfect }: Clear, spin: Spin): number {
    if (lines === 0) {
      this.combo = 0;
      return 0;
    }
    const isDifficult = isQuadOrSpin(lines, spin);
    const bonus = Number(isDifficult && this.isChained && spin !== Spin.Mini);
    this.isChained = isDifficult;
    const base = perfect ? PERFECT_ATTACK : spin === Spin.Full ? 2 * lines : PLAIN_ATTACKS[lines];
    return base + bonus + COMBO_ATTACKS[Math.min(this.combo++, COMBO_ATTACKS.length - 1)];
  }
}
