// The touch controls that a game can start without: gestures, the Hold box and vibration.

import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { t } from "../../language/t.ts";
import type { FieldView } from "../field/field-view.ts";
import { ACTION_LABELS } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";
import { listenForGestures } from "../input/gestures.ts";
import { canVibrate, patternFor } from "../input/vibration.ts";
import type { Settings } from "../store/settings.ts";
import { h } from "../widgets/dom.ts";
// As text, so that the style also reaches a stage in a shadow root.
import style from "./touch-extras.css?raw";

/** The page's settings change. An element's do not. */
export interface SettingsSource {
  readonly current: Settings;
  onChange?(listener: () => void): () => void;
}

export interface TouchOptions {
  stage: HTMLElement;
  /** Where gestures are made. */
  surface: HTMLElement;
  field: FieldView;
  controls: Controls;
  settings: SettingsSource;
  isActive: () => boolean;
  needsEveryTurn: boolean | undefined;
}

/** Lies over a field's Hold box, for the layout that has no button to hold with. */
function holdBoxButton(controls: Controls): HTMLElement {
  const lift = ({ pointerId, timeStamp }: PointerEvent): void => void controls.release(pointerId, timeStamp);
  return h("button", {
    type: "button",
    className: "hold-box",
    tabIndex: -1,
    "aria-label": ACTION_LABELS.hold,
    onpointerdown(event) {
      event.preventDefault();
      controls.press(event.pointerId, Button.Hold, event.timeStamp);
    },
    onpointerup: lift,
    onpointerleave: lift,
  });
}

/** Their listeners are on the surface and the field, and go with them. */
export function addTouchExtras({ stage, surface, field, controls, settings, isActive }: TouchOptions): void {
  listenForGestures(surface, controls, {
    isOn: () => isActive() && settings.current.touch === "gestures",
    hand: () => settings.current.hand,
    sensitivity: () => settings.current.sensitivity / 100,
    cell: () => field.canvas.cellSize,
    pieces: () => field.state?.field(Field.Pieces) ?? 0,
  });
  const help = t("Drag to move, tap to rotate, flick down to hard drop, flick up to hold.");
  stage.append(h("style", {}, style), h("p", { className: "help gesture-help" }, help));
  surface.dataset.gestures = "";
  field.frame.append(holdBoxButton(controls));
  if (!canVibrate()) return;
  field.onEvents((events, state) => {
    const pattern = patternFor(events, state);
    // Someone who is out of a room's round is shown the games of others in the same field.
    if (!pattern || !isActive() || !settings.current.vibration || stage.matches(".watching")) return;
    // Before the first tap, the browser refuses and logs an error.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
  });
}
