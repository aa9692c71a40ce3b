// The console: the one place where its parts are wired together and clocked.

import { BILINES_BYTES, BilinesField } from "#spec/bilines.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { Song } from "#spec/songs.ts";
import { oneOf, wholeNumber } from "../engine/arguments.ts";
import type { CoreEngine } from "../engine/engine.ts";
import { checkSnapshotShape, snapshotError } from "../engine/snapshot.ts";
import { MACHINE_BUTTONS, type Pin } from "./buttons.ts";
import { Debouncers } from "./debouncers.ts";
import { LcdDriver } from "./firmware/lcd-driver.ts";
import { Firmware } from "./firmware/program.ts";
import { GameScreen } from "./firmware/screen.ts";
import { FRAME_BYTES, scanOut, unpackFrame } from "./lcd/scan-out.ts";
import { type BusProbe, Sed1330 } from "./lcd/sed1330.ts";
import { BilinesRules, boardOf, cellsOf, parseMachineOptions } from "./rules.ts";
import { Listening, POLL_MS, SoundBoard } from "./sound-board.ts";
import { SoundLink } from "./sound-link.ts";
import { damagedRegister, MACHINE_KIND, Reg, STATE_BYTES, State } from "./state.ts";
import { Timer0 } from "./timer0.ts";
import { Timer1 } from "./timer1.ts";
import type { Machine, MachineButton, MachineOptions, MachineView } from "./types.ts";

/** A snapshot is the console's block, then the game's. */
const SNAPSHOT_BYTES = STATE_BYTES + BILINES_BYTES;
const SNAPSHOT = { name: "BiLines machine", kind: MACHINE_KIND, lengths: [SNAPSHOT_BYTES] };

/** A machine with its parts in reach, for the rest of Bitfall. Reading them allocates nothing. */
export class CoreMachine implements Machine {
  private readonly state: State = new State();
  readonly timer0: Timer0 = new Timer0(this.state.regs);
  readonly timer1: Timer1 = new Timer1(this.state.regs);
  readonly debouncers: Debouncers = new Debouncers(this.state.regs);
  readonly link: SoundLink = new SoundLink(this.state.regs);
  readonly soundBoard: SoundBoard = new SoundBoard(this.state.regs);
  readonly lcd: Sed1330 = new Sed1330(this.state.lcd);
  readonly rules: BilinesRules;
  readonly program: Firmware;
  /** Hears each song that the SoundBoard starts. It must not call the machine. */
  onSong: ((song: Song) => void) | undefined = undefined;
  private disposed = false;

  constructor(engine: CoreEngine, options: MachineOptions = {}, probe?: BusProbe) {
    const { rows, hiscore } = parseMachineOptions(options);
    const { regs } = this.state;
    const { timer0, timer1, debouncers, link } = this;
    const rules = new BilinesRules(engine.pool, rows);
    const screen = new GameScreen(new LcdDriver(this.lcd), rules);
    this.rules = rules;
    this.lcd.probe = probe;
    this.program = new Firmware({ regs, rules, screen, timer0, timer1, debouncers, link });
    this.program.powerOn(hiscore);
  }

  get time(): number {
    return this.state.regs[Reg.Time];
  }

  get status(): MachineView["status"] {
    return this.program.status;
  }

  /** Whether nothing but Timer0's counter will change until a pin does. */
  get quiet(): boolean {
    const { program, debouncers, link, soundBoard } = this;
    return !program.running && debouncers.steady && link.idle && soundBoard.state === Listening.Idle;
  }

  press(button: MachineButton): void {
    this.setPin(oneOf("button", button, MACHINE_BUTTONS), true);
  }

  release(button: MachineButton): void {
    this.setPin(oneOf("button", button, MACHINE_BUTTONS), false);
  }

  setPin(pin: Pin, down: boolean): void {
    this.checkLive();
    this.debouncers.setPin(pin, down);
  }

  advance(ms: number): void {
    this.advanceTo(this.time + wholeNumber("ms", ms, 0, MAX_COUNT - this.time));
  }

  /** Does nothing if the machine is already past `time`. */
  advanceTo(time: number): void {
    this.checkLive();
    while (this.time < time) {
      const rest = time - this.time;
      if (this.quiet) {
        this.timer0.run(rest);
        this.state.regs[Reg.Time] = time;
      } else {
        this.step(Math.min(rest, POLL_MS - (this.time % POLL_MS)));
      }
    }
  }

  pixels(): Uint8Array {
    this.checkLive();
    const frame = new Uint8Array(FRAME_BYTES);
    scanOut(this.lcd, frame);
    return unpackFrame(frame);
  }

  vram(): Uint8Array {
    this.checkLive();
    return this.lcd.vram.slice();
  }

  view(): MachineView {
    this.checkLive();
    const { rules } = this;
    return {
      status: this.status,
      time: this.time,
      board: boardOf(rules),
      piece: rules.field(BilinesField.Piece),
      cells: cellsOf(rules),
      index: rules.field(BilinesField.Index),
      current: rules.field(BilinesField.Current),
      counter: this.timer0.counter,
      ocr1a: this.timer1.ocr1a,
      level: rules.field(BilinesField.Level),
      score: rules.field(BilinesField.Score),
      pieces: rules.field(BilinesField.Pieces),
      lines: rules.field(BilinesField.Lines),
      hiscore: this.program.hiscore,
      song: this.soundBoard.song,
    };
  }

  snapshot(): Uint8Array {
    this.checkLive();
    const bytes = new Uint8Array(SNAPSHOT_BYTES);
    bytes.set(this.state.bytes);
    bytes.set(this.rules.bytes(), STATE_BYTES);
    return bytes;
  }

  /** Changes nothing unless all of it is sound. */
  restore(bytes: Uint8Array): void {
    this.checkLive();
    checkSnapshotShape(bytes, SNAPSHOT);
    const register = damagedRegister(bytes);
    if (register) throw new RangeError(`snapshot is damaged: ${register} is out of range`);
    const failure = this.rules.restore(bytes.subarray(STATE_BYTES));
    if (failure < 0) throw snapshotError(failure);
    this.state.bytes.set(bytes.subarray(0, STATE_BYTES));
    this.lcd.changes++;
  }

  dispose(): void {
    if (!this.disposed) this.rules.dispose();
    this.disposed = true;
  }

  /** Runs for `ms`, which reach no further than the SoundBoard's next poll. */
  private step(ms: number): void {
    const { program } = this;
    // On the AVR, Timer1's match outranks Timer0's overflow when both fall due together.
    if (program.running) this.timer1.run(ms, program.onTimer1Match);
    const overflowed = this.timer0.run(ms) > 0;
    this.state.regs[Reg.Time] += ms;
    if (overflowed) program.onTimer0Overflow();
    if (this.time % POLL_MS !== 0) return;
    const song = this.soundBoard.poll(this.link.portD);
    if (song !== Song.Idle) this.onSong?.(song);
  }

  private checkLive(): void {
    if (this.disposed) throw new Error("this machine has been disposed of");
  }
}
