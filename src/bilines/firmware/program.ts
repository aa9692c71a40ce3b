// The main board's program: what it does at power-on and in its two interrupts.

import { GameEvent } from "#spec/abi.ts";
import { BilinesField, BilinesStatus } from "#spec/bilines.ts";
import { Song } from "#spec/songs.ts";
import { PIN_COUNT, Pin } from "../buttons.ts";
import type { Debouncers } from "../debouncers.ts";
import type { BilinesRules } from "../rules.ts";
import type { SoundLink } from "../sound-link.ts";
import { Reg } from "../state.ts";
import type { Timer0 } from "../timer0.ts";
import type { Timer1 } from "../timer1.ts";
import type { MachineView } from "../types.ts";
import type { GameScreen } from "./screen.ts";

// The values for `OCR1A`, in Timer1 ticks of 0.256 ms.
/** From 700 ms a row at level 1 to 80 ms at level 15, and no faster after that. */
const BY_LEVEL = [2734, 2342, 2006, 1718, 1471, 1260, 1079, 924, 792, 678, 581, 497, 426, 365, 312];

/** 50 ms: less than the shortest press lasts once debounced, so that a tap always gains a row. */
const FAST_DOWN_OCR1A = 195;
const DROP_OCR1A = 20;

function levelOcr1a(level: number): number {
  return BY_LEVEL[Math.min(level, BY_LEVEL.length) - 1];
}

interface Parts {
  regs: Int32Array;
  rules: BilinesRules;
  screen: GameScreen;
  timer0: Timer0;
  timer1: Timer1;
  debouncers: Debouncers;
  link: SoundLink;
}

enum Move {
  Left,
  Right,
  Rotate,
  Fall,
}

export class Firmware {
  constructor(private readonly parts: Parts) {}

  get status(): MachineView["status"] {
    const { rules, regs } = this.parts;
    if (rules.inPlay) return regs[Reg.Paused] ? "paused" : "playing";
    return rules.field(BilinesField.Status) === BilinesStatus.Lost ? "lost" : "ready";
  }

  /** Whether Timer1 counts. */
  get running(): boolean {
    return this.status === "playing";
  }

  get hiscore(): number {
    return this.parts.regs[Reg.Hiscore];
  }

  /** The music that belongs with the game as it stands. */
  private get music(): Song {
    if (!this.running) return Song.Silence;
    return this.parts.rules.field(BilinesField.Level) % 2 === 1 ? Song.FurElise : Song.Canon;
  }

  powerOn(hiscore: number): void {
    this.parts.regs[Reg.Hiscore] = hiscore;
    this.parts.screen.setUp();
    this.drawGame();
    this.setSpeed();
  }

  /** Draws everything that a game can change. */
  private drawGame(): void {
    const { screen } = this.parts;
    screen.drawStack();
    screen.drawPiece();
    screen.drawFigures(this.hiscore);
    screen.drawMessage(this.status);
  }

  /** Timer0 has already counted this overflow. */
  onTimer0Overflow(): void {
    const acting = this.parts.debouncers.sample();
    for (let pin = 0; pin < PIN_COUNT; pin++) if ((acting >> pin) & 1) this.act(pin);
    if (this.running) this.setSpeed();
    this.parts.link.step();
  }

  /** Returns whether Timer1 runs on. */
  readonly onTimer1Match = (): boolean => {
    const { music } = this;
    if (this.move(Move.Fall) & GameEvent.Lock) this.settled(music);
    return this.running;
  };

  private act(pin: Pin): void {
    const { regs, rules } = this.parts;
    if (!rules.inPlay) {
      if (pin === Pin.Start) this.start();
    } else if (regs[Reg.Paused]) {
      if (pin === Pin.Start || pin === Pin.Pause) this.setPaused(false);
    } else if (pin === Pin.Pause) this.setPaused(true);
    else if (pin === Pin.Left) this.move(Move.Left);
    else if (pin === Pin.Right) this.move(Move.Right);
    else if (pin === Pin.Rotate) this.move(Move.Rotate);
    else if (pin === Pin.Drop) regs[Reg.Dropping] = 1;
  }

  private start(): void {
    const { regs, rules, timer0, timer1 } = this.parts;
    rules.start(timer0.counter);
    regs[Reg.Dropping] = 0;
    timer1.tcnt1 = 0;
    this.setPaused(false);
    this.drawGame();
  }

  private setPaused(paused: boolean): void {
    const { regs, screen, link } = this.parts;
    regs[Reg.Paused] = Number(paused);
    screen.drawMessage(this.status);
    link.send(Song.StartPause);
    link.send(this.music);
  }

  /** Returns the `GameEvent` bits. A piece that settles stays drawn where it is. */
  private move(move: Move): number {
    const { rules, screen, timer0 } = this.parts;
    const { mask } = rules;
    const index = rules.field(BilinesField.Index);
    const current = rules.field(BilinesField.Current);
    let events: number;
    if (move === Move.Fall) events = rules.fall(timer0.counter);
    else events = move === Move.Rotate ? rules.rotate() : rules.shift(move === Move.Left ? -1 : 1);
    if (events !== 0 && (events & GameEvent.Lock) === 0) {
      screen.undrawPiece(mask, index, current);
      screen.drawPiece();
    }
    return events;
  }

  private settled(musicBefore: Song): void {
    const { regs, rules, screen, link } = this.parts;
    regs[Reg.Dropping] = 0;
    regs[Reg.Hiscore] = Math.max(this.hiscore, rules.field(BilinesField.Score));
    this.setSpeed();
    screen.drawFigures(this.hiscore);
    const cleared = rules.field(BilinesField.ClearedRows);
    if (cleared !== 0) {
      screen.drawStack(31 - Math.clz32(cleared & -cleared));
      link.send(Song.LineClear);
    }
    if (this.music !== musicBefore) link.send(this.music);
    if (!rules.inPlay) {
      screen.drawMessage(this.status);
      link.send(Song.GameOver);
    }
  }

  private setSpeed(): void {
    const { regs, rules, timer1, debouncers } = this.parts;
    let ocr1a = levelOcr1a(rules.field(BilinesField.Level));
    if (this.running && debouncers.isHeld(Pin.FastDown)) ocr1a = FAST_DOWN_OCR1A;
    if (regs[Reg.Dropping]) ocr1a = DROP_OCR1A;
    // A count that is already past the new value would miss its match, and take up to 16.8 s to wrap.
    if (ocr1a < timer1.ocr1a) timer1.tcnt1 = 0;
    timer1.ocr1a = ocr1a;
  }
}
