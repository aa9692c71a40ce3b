// A four-state machine for each button, so that one press of a bouncing contact gives one action.

import { PIN_COUNT, type Pin } from "./buttons.ts";
import { Reg } from "./state.ts";

/** The design report numbers these from 1. */
export enum Debounce {
  Released,
  MaybePressed,
  Pressed,
  MaybeReleased,
}

const AFTER_PIN_DOWN = [Debounce.MaybePressed, Debounce.Pressed, Debounce.Pressed, Debounce.Pressed];
const AFTER_PIN_UP = [Debounce.Released, Debounce.Released, Debounce.MaybeReleased, Debounce.Released];

export class Debouncers {
  constructor(private readonly regs: Int32Array) {}

  isPinDown(pin: Pin): boolean {
    return ((this.regs[Reg.Pins] >> pin) & 1) === 1;
  }

  setPin(pin: Pin, down: boolean): void {
    this.regs[Reg.Pins] = (this.regs[Reg.Pins] & ~(1 << pin)) | (Number(down) << pin);
  }

  stateOf(pin: Pin): Debounce {
    return (this.regs[Reg.Debouncers] >> (2 * pin)) & 3;
  }

  /** Whether the button has acted, and its release is not yet certain. */
  isHeld(pin: Pin): boolean {
    return this.stateOf(pin) >= Debounce.Pressed;
  }

  /** Whether sampling would change nothing. */
  get steady(): boolean {
    return this.nextStates() === this.regs[Reg.Debouncers];
  }

  /** Samples every pin. Bit n of the result is set if button n acts. */
  sample(): number {
    let acting = 0;
    for (let pin = 0; pin < PIN_COUNT; pin++) {
      if (this.stateOf(pin) === Debounce.MaybePressed && this.isPinDown(pin)) acting |= 1 << pin;
    }
    this.regs[Reg.Debouncers] = this.nextStates();
    return acting;
  }

  private nextStates(): number {
    let states = 0;
    for (let pin = 0; pin < PIN_COUNT; pin++) {
      states |= (this.isPinDown(pin) ? AFTER_PIN_DOWN : AFTER_PIN_UP)[this.stateOf(pin)] << (2 * pin);
    }
    return states;
  }
}
