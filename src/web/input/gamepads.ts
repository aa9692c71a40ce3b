// Turns the polled state of gamepads into edges. "B3" is button 3; "A0-" and "A0+" are the ends of axis 0.

import { listen } from "../shell/dom.ts";

export interface PadEdge {
  /** The pad's place: the lowest that was free when it was plugged in. */
  seat: number;
  input: string;
  down: boolean;
  stamp: number;
}

/** Returns true to keep the edge from the listeners added before it. */
export type PadListener = (edge: PadEdge) => boolean;

interface Pad {
  index: number;
  buttons: boolean[];
  /** −1, 0 or 1. */
  axes: number[];
}

/** Faster than any display, so that a short tap is seen and timed. */
const POLL_MS = 4;
/** A stick lets go nearer the middle than where it engages, so that it cannot chatter. */
const AXIS_ON = 0.55;
const AXIS_OFF = 0.35;
const UNPLUGGED = { buttons: [], axes: [] };

const seats: (Pad | undefined)[] = [];
let listeners: PadListener[] = [];
let timer: ReturnType<typeof setInterval> | undefined;

function emit(seat: number, input: string, down: boolean): void {
  const edge = { seat, input, down, stamp: performance.now() };
  for (const listener of listeners) if (listener(edge) && down) return;
}

function follow(seat: number, pad: Pad, now: Pick<Gamepad, "buttons" | "axes">): void {
  for (let index = 0; index < Math.max(now.buttons.length, pad.buttons.length); index++) {
    const down = now.buttons[index]?.pressed ?? false;
    if (down === (pad.buttons[index] ?? false)) continue;
    pad.buttons[index] = down;
    emit(seat, `B${index}`, down);
  }
  for (let index = 0; index < Math.max(now.axes.length, pad.axes.length); index++) {
    const value = now.axes[index] ?? 0;
    const before = pad.axes[index] ?? 0;
    const end = value * before > AXIS_OFF ? before : Math.abs(value) > AXIS_ON ? Math.sign(value) : 0;
    pad.axes[index] = end;
    if (end === before) continue;
    if (before !== 0) emit(seat, `A${index}${before < 0 ? "-" : "+"}`, false);
    if (end !== 0) emit(seat, `A${index}${end < 0 ? "-" : "+"}`, true);
  }
}

/** Also called at the start of a frame, so that the frame shows the latest state. */
export function pollGamepads(): void {
  if (timer === undefined) return;
  const connected = navigator.getGamepads();
  for (let seat = 0; seat < seats.length; seat++) {
    const pad = seats[seat];
    if (pad) follow(seat, pad, connected[pad.index] ?? UNPLUGGED);
  }
}

function plugIn({ gamepad: { index } }: GamepadEvent): void {
  if (seats.some((pad) => pad?.index === index)) return;
  const free = seats.indexOf(undefined);
  seats[free < 0 ? seats.length : free] = { index, buttons: [], axes: [] };
  timer ??= setInterval(pollGamepads, POLL_MS);
}

function unplug({ gamepad: { index } }: GamepadEvent): void {
  const seat = seats.findIndex((pad) => pad?.index === index);
  if (seat < 0) return;
  follow(seat, seats[seat] as Pad, UNPLUGGED);
  seats[seat] = undefined;
  if (seats.some(Boolean)) return;
  clearInterval(timer);
  timer = undefined;
}

/** Returns the function that stops the listener. Every listener hears every release. */
export function onPadEdge(listener: PadListener): () => void {
  // Adding the same listener again does nothing.
  listen(window, "gamepadconnected", plugIn);
  listen(window, "gamepaddisconnected", unplug);
  listeners = [listener, ...listeners];
  return () => {
    listeners = listeners.filter((other) => other !== listener);
  };
}
