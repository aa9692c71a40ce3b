// The edges of gamepads, for whoever listens. The code that polls loads when the first pad is plugged in.

import { listen } from "../widgets/dom.ts";
import { notifyFailure } from "../widgets/notice.ts";

interface PadEdge {
  /** The pad's place: the lowest that was free when it was plugged in. */
  seat: number;
  input: string;
  down: boolean;
  stamp: number;
}

/** Returns true to keep the edge from the listeners added before it. */
export type PadListener = (edge: PadEdge) => boolean;

let listeners: PadListener[] = [];
let polling: typeof import("./pad-polling.ts") | undefined;

/** Tells whether it was a press that no listener took. */
function emit(seat: number, input: string, down: boolean): boolean {
  const edge = { seat, input, down, stamp: performance.now() };
  for (const listener of listeners) if (listener(edge) && down) return false;
  return down;
}

/** Called at the start of a frame, so that the frame shows the latest state. */
export function pollGamepads(): void {
  polling?.poll();
}

function followPlug({ type, gamepad: { index } }: GamepadEvent): void {
  import("./pad-polling.ts").then((loaded) => {
    polling = loaded;
    if (type === "gamepadconnected") loaded.plugIn(index, emit);
    else loaded.unplug(index);
  }, notifyFailure);
}

/** Calling it again does nothing. */
export function watchForPads(): void {
  listen(window, "gamepadconnected", followPlug);
  listen(window, "gamepaddisconnected", followPlug);
}

/** Returns the function that stops the listener. Every listener hears every release. */
export function onPadEdge(listener: PadListener): () => void {
  watchForPads();
  listeners = [listener, ...listeners];
  return () => {
    listeners = listeners.filter((other) => other !== listener);
  };
}
