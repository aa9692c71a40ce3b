import { Button } from "#spec/rules.ts";
import { h, icon } from "../widgets/dom.ts";
import { ICONS } from "../widgets/widgets.ts";
import { ACTION_LABELS, ACTIONS } from "./bindings.ts";
import type { Controls } from "./controls.ts";

/** In the order of the buttons. */
export const PICTURES = [
  ICONS.back,
  ICONS.next,
  "M5 9l7 7 7-7",
  "M12 3v12M6 10l6 6 6-6M5 21h14",
  "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  "M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4",
  "M7 20V10a5 5 0 0 1 10 0v9M13 16l4 4 4-4",
  "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
];

const MOVING = [Button.Left, Button.Right, Button.SoftDrop, Button.Hold];
const TURNING = [Button.Ccw, Button.Cw, Button.Half, Button.HardDrop];

/** Two clusters of buttons, one for each thumb. style/touch.css shows five of them, or all eight. */
export function thumbButtons(controls: Controls): HTMLElement[] {
  /** The light of the button under each finger. */
  const lights = new Map<number, HTMLElement>();

  function lift({ pointerId, timeStamp }: PointerEvent): void {
    const light = lights.get(pointerId);
    if (!light) return;
    lights.delete(pointerId);
    if (![...lights.values()].includes(light)) light.classList.remove("lit");
    controls.release(pointerId, timeStamp);
  }

  function thumbButton(button: Button): HTMLElement {
    const name = ACTIONS[button];
    const light = h("span", { className: "tile" });
    const element = h(
      "button",
      {
        type: "button",
        className: "tile",
        tabIndex: -1,
        "aria-label": ACTION_LABELS[name],
        "data-button": name,
      },
      icon(PICTURES[button]),
      light,
    );
    function land(event: PointerEvent): void {
      lift(event);
      lights.set(event.pointerId, light);
      light.classList.add("lit");
      controls.press(event.pointerId, button, event.timeStamp);
    }
    element.onpointerdown = (event) => {
      event.preventDefault();
      // A touch is captured by the button it lands on, which would hide its neighbours from it.
      if (MOVING.includes(button)) element.releasePointerCapture(event.pointerId);
      land(event);
    };
    // A thumb may roll between the directions, but never onto a drop, a turn or a hold.
    if (button <= Button.SoftDrop) {
      element.onpointerenter = (event) => {
        const from = lights.get(event.pointerId);
        if (from && from !== light) land(event);
      };
    }
    return element;
  }

  return [MOVING, TURNING].map((buttons, index) =>
    h(
      "div",
      {
        className: `thumbs ${index === 0 ? "moving" : "turning"}`,
        onpointerup: lift,
        onpointercancel: lift,
        onpointerleave: lift,
      },
      ...buttons.map(thumbButton),
    ),
  );
}
