// Turns the polled state of gamepads into edges. "B3" is button 3; "A0-" and "A0+" are the ends of axis 0.
// A hat, which is a whole d-pad on one axis, is given as the d-pad's buttons of the standard layout.

import { pressInMenu } from "./menu-steps.ts";

/** Hears an edge, and tells whether it is a press that is left for the menus. */
type Hear = (seat: number, input: string, down: boolean) => boolean;

interface Pad {
  index: number;
  hear: Hear;
  buttons: boolean[];
  /** −1, 0 or 1. */
  axes: number[];
  /** The end at which each axis rests, as a trigger does, or 0. */
  rests: number[];
  /** The axis that is a hat, or −1. */
  hat: number;
}

type PadState = Pick<Gamepad, "buttons" | "axes" | "mapping">;

/** Faster than any display, so that a short tap is seen and timed. */
const POLL_MS = 4;
/** A stick lets go nearer the middle than where it engages, so that it cannot chatter. */
const AXIS_ON = 0.55;
const AXIS_OFF = 0.35;
/** The first axes of any pad are a stick's, and rest in the middle. */
const STICK_AXES = 2;
/** A hat goes clockwise from up at −1, in eight steps, to up and left at 1. Only a hat rests beyond that. */
const HAT_STEP = 2 / 7;
const HAT_AT_REST = 1 + HAT_STEP / 2;
/** The d-pad's buttons, clockwise from up. */
const HAT_BUTTONS = [12, 15, 13, 14];
const STANDARD_BUTTONS = 16;
const UNPLUGGED: PadState = { buttons: [], axes: [], mapping: "" };

const seats: (Pad | undefined)[] = [];
let timer: ReturnType<typeof setInterval> | undefined;

function emit(pad: Pad, seat: number, input: string, down: boolean): void {
  if (pad.hear(seat, input, down)) pressInMenu(input);
}

/** Whether a hat at `value` presses a button: straight towards it, or on a diagonal beside it. */
function hatPresses(value: number, button: number): boolean {
  const direction = HAT_BUTTONS.indexOf(button);
  const position = (value + 1) / HAT_STEP;
  // Some pads give 0, which is no position, until they are first touched.
  if (direction < 0 || value === 0 || Math.abs(value) > HAT_AT_REST) return false;
  const away = Math.abs(Math.round(position) - 2 * direction);
  return away <= 1 || away === 7;
}

function follow(seat: number, pad: Pad, now: PadState): void {
  followAxes(seat, pad, now);
  const hat = pad.hat < 0 ? 0 : (now.axes[pad.hat] ?? 0);
  for (let index = 0; index < Math.max(now.buttons.length, pad.buttons.length, STANDARD_BUTTONS); index++) {
    const down = now.buttons[index]?.pressed || hatPresses(hat, index);
    if (down === (pad.buttons[index] ?? false)) continue;
    pad.buttons[index] = down;
    emit(pad, seat, `B${index}`, down);
  }
}

function followAxes(seat: number, pad: Pad, now: PadState): void {
  for (let index = 0; index < Math.max(now.axes.length, pad.axes.length); index++) {
    const value = now.axes[index] ?? 0;
    if (Math.abs(value) > HAT_AT_REST && now.mapping !== "standard") pad.hat = index;
    const before = pad.axes[index] ?? 0;
    const leaning = value * before > AXIS_OFF ? before : Math.abs(value) > AXIS_ON ? Math.sign(value) : 0;
    pad.rests[index] ??= now.mapping === "standard" || index < STICK_AXES ? 0 : leaning;
    const end = index === pad.hat || leaning === pad.rests[index] ? 0 : leaning;
    pad.axes[index] = end;
    if (end === before) continue;
    if (before !== 0) emit(pad, seat, `A${index}${before < 0 ? "-" : "+"}`, false);
    if (end !== 0) emit(pad, seat, `A${index}${end < 0 ? "-" : "+"}`, true);
  }
}

export function poll(): void {
  if (timer === undefined) return;
  const connected = navigator.getGamepads();
  for (let seat = 0; seat < seats.length; seat++) {
    const pad = seats[seat];
    if (pad) follow(seat, pad, connected[pad.index] ?? UNPLUGGED);
  }
}

export function plugIn(index: number, hear: Hear): void {
  if (seats.some((pad) => pad?.index === index)) return;
  const free = seats.indexOf(undefined);
  seats[free < 0 ? seats.length : free] = { index, hear, buttons: [], axes: [], rests: [], hat: -1 };
  timer ??= setInterval(poll, POLL_MS);
}

export function unplug(index: number): void {
  const seat = seats.findIndex((pad) => pad?.index === index);
  if (seat < 0) return;
  follow(seat, seats[seat] as Pad, UNPLUGGED);
  seats[seat] = undefined;
  if (seats.some(Boolean)) return;
  clearInterval(timer);
  timer = undefined;
}
