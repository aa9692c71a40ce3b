// A BiLines console played against a real clock. Each game gets a recording of its own.

import { BILINES_PIECES } from "#spec/bilines.ts";
import { Pin } from "./buttons.ts";
import type { CoreMachine } from "./machine.ts";
import type { RecordedMachine } from "./recorded-machine.ts";
import { TapStretcher } from "./tap-stretcher.ts";
import { OVERFLOW_MS } from "./timer0.ts";
import type { MachineView } from "./types.ts";

/** An idle console is just as it was after this long, so a recording can leave such stretches out. */
const COUNTER_CYCLE_MS = 256 * OVERFLOW_MS;
/** The counter names the same piece again after this long. */
const PIECE_CYCLE_MS = BILINES_PIECES * OVERFLOW_MS;

interface ConsoleHost {
  /** Makes a console that has just been switched on. */
  powerOn(): RecordedMachine;
  /** A game has been lost, or given up. */
  onEnd(recorded: RecordedMachine): void;
}

/** Every `stamp` is in whole milliseconds, on any one clock. */
export class LiveConsole {
  recorded: RecordedMachine;
  private taps: TapStretcher;
  /** The stamp at which the machine's time was 0. */
  private origin: number;
  /** From a press of Start until `onEnd`. */
  private inGame: boolean;

  /** A game that is `resumed` starts paused. */
  constructor(
    private readonly host: ConsoleHost,
    stamp: number,
    resumed?: RecordedMachine,
  ) {
    this.recorded = resumed ?? host.powerOn();
    this.taps = new TapStretcher(this.recorded);
    this.origin = stamp - this.machine.time;
    this.inGame = this.machine.rules.inPlay;
    this.pause(stamp);
  }

  get machine(): CoreMachine {
    return this.recorded.machine;
  }

  /** The machine's status, but "playing" while a tap that may start or resume the game is on its way. */
  get comingStatus(): MachineView["status"] {
    return this.inGame && this.taps.busy ? "playing" : this.machine.status;
  }

  /** Whether nothing will happen until the next press. */
  get resting(): boolean {
    return this.machine.quiet && !this.taps.busy;
  }

  /** A number that changes as a game goes on, and stands still while it is paused. Nothing between games. */
  get progress(): number | undefined {
    const { machine, edges } = this.recorded;
    if (!machine.rules.inPlay) return undefined;
    return machine.program.running ? edges.length + machine.time : edges.length;
  }

  press(pin: Pin, stamp: number): void {
    this.runTo(stamp);
    if (pin === Pin.Start && !this.inGame) {
      this.replaceMachine(stamp, this.machine.time % PIECE_CYCLE_MS);
      this.inGame = true;
    }
    this.taps.press(stamp - this.origin, pin);
  }

  release(pin: Pin, stamp: number): void {
    this.runTo(stamp);
    this.taps.release(stamp - this.origin, pin);
  }

  runTo(stamp: number): void {
    const ahead = stamp - this.origin - this.machine.time;
    if (ahead > 0 && this.resting) this.origin += ahead - (ahead % COUNTER_CYCLE_MS);
    this.taps.advanceTo(stamp - this.origin);
    this.noteEnd();
  }

  /**
   * Lets the waiting taps act, then taps Pause if the game is still running. It runs ahead of the clock
   * until the SoundBoard has heard, since a hidden tab gets no more frames.
   */
  pause(stamp: number): void {
    this.runTo(stamp);
    const { machine, taps } = this;
    taps.finish();
    if (machine.program.running) taps.press(machine.time, Pin.Pause);
    taps.finish();
    while (!machine.quiet) machine.advance(OVERFLOW_MS);
    this.origin = stamp - machine.time;
    this.noteEnd();
  }

  /** Gives up any game, and switches the console off and on. */
  reset(stamp: number): void {
    this.runTo(stamp);
    if (this.machine.rules.inPlay) this.host.onEnd(this.recorded);
    this.inGame = false;
    this.replaceMachine(stamp, 0);
  }

  dispose(): void {
    this.machine.dispose();
  }

  private replaceMachine(stamp: number, time: number): void {
    this.machine.dispose();
    this.recorded = this.host.powerOn();
    this.taps = new TapStretcher(this.recorded);
    this.origin = stamp - time;
  }

  private noteEnd(): void {
    // A Start that was already waiting when a game was lost begins another.
    if (this.machine.rules.inPlay) this.inGame = true;
    if (!this.inGame || this.machine.status !== "lost") return;
    this.inGame = false;
    this.host.onEnd(this.recorded);
  }
}
