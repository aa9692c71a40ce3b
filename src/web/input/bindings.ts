import { BUTTON_COUNT } from "#spec/rules.ts";
import { BUTTONS } from "../../engine/names.ts";
import { t } from "../../language/t.ts";

/** An action's number is its place here, so the first eight are the core's buttons. */
export const ACTIONS = [...BUTTONS, "pause", "retry"] as const;
export type ActionName = (typeof ACTIONS)[number];
export const PAUSE = BUTTON_COUNT;
export const RETRY = BUTTON_COUNT + 1;

export const ACTION_LABELS: Record<ActionName, string> = {
  left: t("Left | action: move the piece left"),
  right: t("Right | action: move the piece right"),
  softDrop: t("Soft drop"),
  hardDrop: t("Hard drop"),
  cw: t("Rotate right"),
  ccw: t("Rotate left"),
  half: t("Rotate 180°"),
  hold: t("Hold"),
  pause: t("Pause"),
  retry: t("Restart"),
};

/** Keys are named by position (`KeyboardEvent.code`), and a pad's inputs as in pad-polling.ts. */
export type Bindings = Record<ActionName, string[]>;
export type KeySet = "keys" | "leftKeys" | "rightKeys";

export const PLAYER_NAMES: Partial<Record<KeySet, string>> = {
  leftKeys: t("Left player"),
  rightKeys: t("Right player"),
};

/** Takes each action's inputs in the order of `ACTIONS`. */
function bind(...inputs: string[]): Bindings {
  return Object.fromEntries(
    ACTIONS.map((action, index) => [action, inputs[index]?.split(" ") ?? []]),
  ) as Bindings;
}

// biome-ignore format: left, right, soft drop, hard drop; right, left and half turns; hold, pause, retry
export const DEFAULT_BINDINGS: Record<KeySet | "pad", Bindings> = {
  keys: bind("ArrowLeft", "ArrowRight", "ArrowDown", "Space",
    "KeyX ArrowUp", "KeyZ", "KeyA", "KeyC ShiftLeft ShiftRight", "Escape", "KeyR"),
  leftKeys: bind("KeyA", "KeyD", "KeyS", "KeyW", "KeyV", "KeyC", "KeyF", "KeyX", "Escape"),
  rightKeys: bind("ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Period", "Comma", "KeyL", "KeyM"),
  pad: bind("B14 A0-", "B15 A0+", "B13 A1+", "B12", "B1", "B0", "B3", "B4 B5 B2", "B9", "B8"),
};

/** The number of the first action bound to an input, or −1. */
export function actionOf(bindings: Bindings, input: string): number {
  return ACTIONS.findIndex((action) => bindings[action].includes(input));
}

/** Whether the input moves the piece. Pause and Retry do not. */
export function isMove(bindings: Bindings, input: string): boolean {
  const action = actionOf(bindings, input);
  return action >= 0 && action < PAUSE;
}
