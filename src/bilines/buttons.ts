import type { MachineButton } from "./types.ts";

/** The buttons' pins, in the order in which the firmware samples them. */
export enum Pin {
  Start,
  Pause,
  Left,
  Right,
  Rotate,
  FastDown,
  Drop,
}
export const PIN_COUNT = Pin.Drop + 1;

/** The pins' public names, in the same order. */
export const MACHINE_BUTTONS: readonly MachineButton[] = [
  "start",
  "pause",
  "left",
  "right",
  "rotate",
  "fastDown",
  "drop",
];
