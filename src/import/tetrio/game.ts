// One TETR.IO game, played from its keys. Time is in frames, and passes in stretches: from one key to the next,
// or to the end of a frame. Stretches are never merged, since rounding and soft drop depend on each one.

import { Turn } from "#spec/kicks.ts";
import { Piece } from "#spec/pieces.ts";
import { Button, HEIGHT, Kicks, Spin, VISIBLE_HEIGHT } from "#spec/rules.ts";
import { Field, NO_KICK } from "../field.ts";
import { ImportEvent } from "../types.ts";
import { Attacker } from "./attack.ts";
import { Garbage } from "./garbage.ts";
import {
  FRAMES_A_SECOND,
  goalOf,
  gravityAt,
  IMMOBILE_SPINS,
  INSTANT_SOFT_DROP,
  msOf,
  type Options,
  risesWhenBlocked,
  SPAWN_ROW,
} from "./options.ts";
import { bags } from "./random.ts";

/** Of the top row of a new piece's box. */
const SPAWN_HEIGHT = 22.04;
/** The stretches after a lock by time in which a hard drop is ignored. */
const SAFE_STRETCHES = 7;
/** Past its resets and so many turns more, a piece is pushed down. */
const SPARE_TURNS = 15;

/** The auto-shift of one direction. */
interface Shift {
  readonly button: Button;
  readonly dx: number;
  charge: number;
  repeat: number;
}

/** To six decimals, and never whole. */
function roundHeight(height: number): number {
  const rounded = Math.floor(height * 1e6 + 0.5) / 1e6;
  return rounded === Math.floor(rounded) ? rounded - 1e-6 : rounded;
}

export class TetrioGame {
  readonly field: Field;
  readonly garbage: Garbage;
  frame = 0;
  /** The game is lost, or its lines are cleared. */
  isOver = false;

  private readonly attacker: Attacker;
  private readonly handling: Options["handling"];
  private readonly goalLines: number;
  private subframe = 0;
  private gravity: number;
  private level: number;
  private levelLines = 0;
  /** A bit for each `Button` that is down. */
  private down = 0;
  private readonly shifts: readonly Shift[] = [
    { button: Button.Left, dx: -1, charge: 0, repeat: 0 },
    { button: Button.Right, dx: 1, charge: 0, repeat: 0 },
  ];
  private latest = this.shifts[0];
  private safeStretches = 0;
  private canHold = true;
  private hasCleared = false;

  // Of the piece in play.
  private height = SPAWN_HEIGHT;
  private lowestRow = 0;
  private isResting = false;
  private isAtWall = false;
  private spin = Spin.None;
  private lockTimer = 0;
  private resets = 0;
  private turns = 0;
  private turnsInRow = 0;

  constructor(
    private readonly options: Options,
    date: number,
  ) {
    this.field = new Field(bags(options.seed, options.no_szo));
    this.garbage = new Garbage(this.field, options, date);
    this.attacker = new Attacker(options);
    this.handling = options.handling;
    const goal = goalOf(options);
    this.goalLines = goal && "lines" in goal ? goal.lines : Number.POSITIVE_INFINITY;
    this.level = options.startinglevel;
    this.gravity = gravityAt(options, this.level);
    this.spawn(this.field.deal());
  }

  /** Plays up to the start of a frame. */
  runTo(frame: number): void {
    const { options } = this;
    while (this.frame < frame && !this.isOver) {
      this.stretchTo(1);
      this.subframe = 0;
      this.frame++;
      if (this.frame > options.gmargin) this.gravity += options.gincrease / FRAMES_A_SECOND;
      if (this.frame > options.garbagemargin)
        this.attacker.multiplier += options.garbageincrease / FRAMES_A_SECOND;
    }
  }

  /** Plays up to a part of this frame. */
  stretchTo(subframe: number): void {
    if (subframe <= this.subframe) return;
    const length = subframe - this.subframe;
    this.subframe = subframe;
    this.field.ms = msOf(this.frame + subframe);
    if (this.isDown(this.latest.button)) this.autoShift(length);
    if (this.safeStretches > 0) this.safeStretches--;
    this.fall(length);
  }

  /** `isEarly` if the key went down before the game began. */
  press(button: Button, isEarly: boolean): void {
    const { options, handling } = this;
    this.field.log(ImportEvent.Press, button);
    this.down |= 1 << button;
    if (button === Button.Left || button === Button.Right) {
      this.latest = this.shifts[button];
      this.latest.charge = isEarly ? handling.das - handling.dcd : 0;
      this.latest.repeat = handling.arr;
      this.shift();
    } else if (button === Button.Cw) this.turn(Turn.Clockwise);
    else if (button === Button.Ccw) this.turn(Turn.Anticlockwise);
    else if (button === Button.Half && options.allow180) this.turn(Turn.Half);
    else if (button === Button.Hold) this.hold();
    else if (button === Button.HardDrop && options.allow_harddrop && this.safeStretches === 0) {
      if (this.field.lower(HEIGHT) > 0) this.spin = Spin.None;
      this.lock();
    }
  }

  release(button: Button): void {
    this.field.log(ImportEvent.Release, button);
    this.down &= ~(1 << button);
    if (button !== Button.Left && button !== Button.Right) return;
    this.shifts[button].charge = 0;
    const other = this.shifts[1 - button];
    if (this.isDown(other.button)) this.latest = other;
    if (!this.handling.cancel) return;
    other.charge = 0;
    other.repeat = this.handling.arr;
  }

  private isDown(button: Button): boolean {
    return ((this.down >> button) & 1) !== 0;
  }

  private autoShift(length: number): void {
    const { das, arr } = this.handling;
    const { latest } = this;
    const surplus = Math.max(0, length - Math.max(0, das - latest.charge));
    latest.charge = Math.min(latest.charge + length, das);
    if (latest.charge < das) return;
    latest.repeat += surplus;
    if (latest.repeat < arr) return;
    let shifts = arr === 0 ? HEIGHT : Math.floor(latest.repeat / arr);
    latest.repeat -= arr * shifts;
    while (shifts > 0 && this.shift()) shifts--;
  }

  /** A piece that is pressed against something makes the auto-shift wait. */
  private cutCharges(): void {
    const { das, arr, dcd } = this.handling;
    if (!this.isAtWall || dcd === 0) return;
    for (const shift of this.shifts) {
      shift.charge = Math.min(shift.charge, das - dcd);
      shift.repeat = arr;
    }
  }

  private shift(): boolean {
    this.isAtWall = !this.field.shift(this.latest.dx);
    if (this.isAtWall) return false;
    this.spin = Spin.None;
    this.resets++;
    this.isResting = !this.field.fits(0, -1);
    this.floorIfInstant();
    if (this.resets < this.options.lockresets) this.lockTimer = 0;
    return true;
  }

  private turn(turn: number): void {
    const { field, options } = this;
    const test = field.turn(Kicks.SrsPlus, turn);
    if (test === NO_KICK) return;
    if (test > 0) {
      const keepsFraction = this.turns > options.lockresets + SPARE_TURNS;
      this.height = (keepsFraction ? this.height : Math.ceil(this.height) - 0.1) + field.kickedY;
    }
    this.turns++;
    this.turnsInRow++;
    if (++this.resets < options.lockresets) this.lockTimer = 0;
    this.isResting = !field.fits(0, -1);
    this.spin = this.isResting ? this.judgeSpin() : Spin.None;
    this.cutCharges();
  }

  private judgeSpin(): Spin {
    const { field } = this;
    const immobile = IMMOBILE_SPINS[this.options.spinbonuses];
    if (field.piece !== Piece.T) return field.isImmobile() ? immobile.other : Spin.None;
    const spin = field.cornerSpin();
    if (spin === Spin.None) return field.isImmobile() ? immobile.t : Spin.None;
    return field.kickedY === -2 && Math.abs(field.kickedX) === 1 ? Spin.Full : spin;
  }

  private fall(length: number): void {
    const { lockresets, locktime } = this.options;
    const { sdf, safelock } = this.handling;
    let rows = this.gravity * length;
    if (this.isDown(Button.SoftDrop))
      rows = sdf === INSTANT_SOFT_DROP ? 400 * length : Math.max(rows * sdf, 0.05 * sdf);
    rows += 0.5 * length * Math.max(0, this.turnsInRow - lockresets - SPARE_TURNS);
    const isSpent = this.isResting && this.resets >= lockresets;
    if (!isSpent && this.descend(rows)) return;
    this.lockTimer += length;
    if (this.lockTimer <= locktime && this.resets < lockresets) return;
    if (safelock) this.safeStretches = SAFE_STRETCHES;
    this.lock();
  }

  /** Falls in steps of a row at most. False if a step is blocked. */
  private descend(rows: number): boolean {
    const { field } = this;
    for (let left = rows; left > 0; left--) {
      if (this.isResting) return false;
      const from = Math.floor(this.height);
      this.height = roundHeight(this.height - Math.min(left, 1));
      const row = Math.floor(this.height);
      if (row < this.lowestRow) {
        this.lowestRow = row;
        this.resets = this.turnsInRow = 0;
      }
      if (row === from) continue;
      field.y--;
      field.logMove();
      this.spin = Spin.None;
      this.isResting = !field.fits(0, -1);
    }
    return true;
  }

  private floorIfInstant(): void {
    const { sdf, may20g } = this.handling;
    const isSoft = may20g && this.options.version >= 17 && this.isDown(Button.SoftDrop);
    if (
      (this.options.gravitymay20g && this.gravity > VISIBLE_HEIGHT) ||
      (isSoft && (sdf === INSTANT_SOFT_DROP || this.gravity * sdf > VISIBLE_HEIGHT))
    )
      this.descend(HEIGHT);
  }

  private hold(): void {
    if (!this.canHold || !this.options.display_hold) return;
    this.canHold = false;
    this.spawn(this.field.hold());
  }

  private spawn(piece: number): void {
    const { field, handling } = this;
    this.cutCharges();
    const highest = this.hasCleared && risesWhenBlocked(this.options) ? HEIGHT : SPAWN_ROW;
    this.isOver = !field.spawn(piece, SPAWN_ROW, highest);
    if (this.isOver) return;
    this.height = SPAWN_HEIGHT + (field.y - SPAWN_ROW);
    this.lowestRow = Math.floor(this.height);
    this.isResting = !field.fits(0, -1);
    this.isAtWall = false;
    this.spin = Spin.None;
    this.lockTimer = this.resets = this.turns = this.turnsInRow = 0;
    if (handling.ihs === "hold" && this.isDown(Button.Hold) && this.canHold && this.options.display_hold) {
      this.hold();
      return;
    }
    if (handling.irs === "hold") {
      const [cw, half, ccw] = [Button.Cw, Button.Half, Button.Ccw].map((button) =>
        Number(this.isDown(button)),
      );
      const turn = (cw * Turn.Clockwise + half * Turn.Half + ccw * Turn.Anticlockwise) & 3;
      if (turn !== 0) this.turn(turn);
    }
    this.floorIfInstant();
  }

  private lock(): void {
    const { field, garbage, options } = this;
    const clear = field.lock();
    const attacks = this.attacker.attacksOf(clear, this.spin);
    field.logLock(
      this.spin,
      attacks.reduce((sum, lines) => sum + lines, 0),
    );
    for (const attack of attacks) garbage.answer(attack);
    this.hasCleared = clear.lines > 0;
    const hasRoom = this.hasCleared || garbage.raise(this.frame);
    garbage.show();
    if (options.levels) this.levelUp(clear.lines);
    this.canHold = true;
    this.isOver = !hasRoom || field.lines >= this.goalLines;
    if (!this.isOver) this.spawn(field.deal());
  }

  private levelUp(lines: number): void {
    const { options } = this;
    this.levelLines += lines;
    for (;;) {
      const needed = options.levelstatic
        ? options.levelstaticspeed
        : Math.ceil(this.level * options.levelspeed * 5);
      if (this.levelLines < needed) return;
      this.levelLines -= needed;
      this.gravity = gravityAt(options, ++this.level);
    }
  }
}
