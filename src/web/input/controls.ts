import { Button } from "#spec/rules.ts";
import { isTyping, listen, onFocusLost, stopAll } from "../widgets/dom.ts";
import { meter } from "../widgets/frames.ts";
import { ACTIONS, actionOf, type Bindings, PAUSE } from "./bindings.ts";
import { onPadEdge } from "./gamepads.ts";

export interface ControlOptions {
  /** Where keys are heard: the window, or an element that must have the focus. */
  scope: Window | HTMLElement;
  keys: () => Bindings;
  pad: () => Bindings;
  /** Hear only the pad in this place. If left out, any pad. */
  padSeat?: number;
  /** Whether the game, and not a menu, has the buttons. Pause and retry are heard either way. */
  isActive: () => boolean;
  /** `action` is a place in `ACTIONS`, and `stamp` is the event's own time in whole milliseconds. */
  onEdge: (action: number, down: boolean, stamp: number) => void;
}

/** The name of a key or a pad's button, or the id of a pointer. */
type Source = string | number;

/** Merges one player's keys, pad and fingers into clean edges. */
export class Controls {
  /** Each input that is down and its action, in the order pressed. */
  private readonly down: Map<Source, number> = new Map();
  /** By action: how many inputs hold it. */
  private readonly holders: Uint8Array = new Uint8Array(ACTIONS.length);
  readonly dispose: () => void;

  constructor(private readonly options: ControlOptions) {
    const { scope, padSeat } = options;
    this.dispose = stopAll(
      listen<KeyboardEvent>(scope, "keydown", (event) => this.keyDown(event), { capture: true }),
      listen<KeyboardEvent>(scope, "keyup", (event) => this.keyUp(event), { capture: true }),
      onFocusLost(scope, (event) => this.releaseAll(event.timeStamp)),
      onPadEdge(({ seat, input, down, stamp }) => {
        const source = `pad:${seat}:${input}`;
        if (!down) return this.release(source, stamp);
        if ((padSeat ?? seat) !== seat || !this.hasFocus()) return false;
        // In play an unbound button is kept from the menus too.
        return this.offer(source, actionOf(options.pad(), input), stamp) || this.inPlay(options.pad());
      }),
    );
  }

  /** The game's buttons that are held, in the order pressed. */
  heldButtons(): number[] {
    return [...new Set(this.down.values())].filter((action) => action < PAUSE);
  }

  press(source: Source, action: number, stamp: number): void {
    if (this.down.has(source)) return;
    const again = this.holders[action]++ > 0;
    this.down.set(source, action);
    // A second key for a turn is a second turn, but a second key for a direction only keeps it held.
    if (again && action <= Button.SoftDrop) return;
    if (again) this.emit(action, false, stamp);
    this.emit(action, true, stamp);
  }

  /** Tells whether that source was down. */
  release(source: Source, stamp: number): boolean {
    const action = this.down.get(source);
    if (action === undefined) return false;
    this.down.delete(source);
    if (--this.holders[action] === 0) this.emit(action, false, stamp);
    return true;
  }

  releaseAll(stamp: number): void {
    for (const source of this.down.keys()) this.release(source, stamp);
  }

  private hasFocus(): boolean {
    const { scope } = this.options;
    return !(scope instanceof HTMLElement) || scope.matches(":focus-within");
  }

  /** A game that hears Start but binds no shift, as BiLines between games, leaves the rest to the menus. */
  private inPlay({ left, right }: Bindings): boolean {
    return this.options.isActive() && left.length + right.length > 0;
  }

  private emit(action: number, down: boolean, stamp: number): void {
    if (down) meter.shown?.input(stamp);
    this.options.onEdge(action, down, Math.round(stamp));
  }

  /** Tells whether the game took the input. A direction is followed under a menu too, to start charged. */
  private offer(source: string, action: number, stamp: number): boolean {
    if (action < 0) return false;
    const taken = action >= PAUSE || this.options.isActive();
    if (taken || action <= Button.Right) this.press(source, action, stamp);
    return taken;
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, timeStamp } = event;
    if (isTyping(event.target) || isShortcut(event, this.down)) return;
    const keys = this.options.keys();
    const action = actionOf(keys, code);
    const taken =
      event.repeat && action > Button.Right ? this.down.has(code) : this.offer(code, action, timeStamp);
    // In play no arrow moves the focus or scrolls, bound or not.
    if (taken || (code.startsWith("Arrow") && this.inPlay(keys))) event.preventDefault();
  }

  private keyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === "Meta") this.releaseAll(event.timeStamp);
    else if (this.release(event.code, event.timeStamp)) event.preventDefault();
  }
}

/** A modifier makes a shortcut, unless the player has bound that modifier as a game key. Shift+Tab is always one. */
function isShortcut(
  { code, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent,
  down: Map<Source, number>,
): boolean {
  const foreign = (name: string): boolean =>
    !code.startsWith(name) && !down.has(`${name}Left`) && !down.has(`${name}Right`);
  return (
    metaKey || (shiftKey && code === "Tab") || (ctrlKey && foreign("Control")) || (altKey && foreign("Alt"))
  );
}
