// What the page tells the audio thread. A command is one small integer, so sending it builds no object.

export const PROCESSOR_NAME = "bitfall-dac";

export enum Command {
  Play,
  Pause,
  Volumes,
}

/** The audio thread's word of a long silence, with what it has heard, which shows that nothing is on its way. */
export interface QuietReport {
  commands: number;
  effects: number;
}

const FIELD_BITS = 10;
const FIELD_MASK = (1 << FIELD_BITS) - 1;

export function packCommand(command: Command, first: number, second = 0): number {
  return (command << (2 * FIELD_BITS)) | (first << FIELD_BITS) | second;
}

export function commandOf(packed: number): Command {
  return packed >> (2 * FIELD_BITS);
}

export function firstOf(packed: number): number {
  return (packed >> FIELD_BITS) & FIELD_MASK;
}

export function secondOf(packed: number): number {
  return packed & FIELD_MASK;
}
