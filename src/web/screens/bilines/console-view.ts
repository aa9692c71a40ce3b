// The console as an object: its case, its glass and its seven buttons.

import { MACHINE_BUTTONS, Pin } from "../../../bilines/buttons.ts";
import { t } from "../../../language/t.ts";
import type { Controls } from "../../input/controls.ts";
import { LcdCanvas } from "../../lcd/lcd-canvas.ts";
import { h, icon } from "../../widgets/dom.ts";
import { PIN_ACTIONS, PIN_LABELS } from "./inputs.ts";
import "./console.css";

const PICTURES: Partial<Record<Pin, string>> = {
  [Pin.Left]: "M15 6v12l-8-6z",
  [Pin.Right]: "M9 6v12l8-6z",
  [Pin.Rotate]: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  [Pin.FastDown]: "M6 9h12l-6 8z",
  [Pin.Drop]: "M12 4v11M7 10l5 5 5-5M6 20h12",
};

export class ConsoleView {
  readonly element: HTMLElement;
  readonly lcd: LcdCanvas = new LcdCanvas();
  readonly buttons: readonly HTMLButtonElement[];

  constructor(private readonly controls: Controls) {
    this.buttons = MACHINE_BUTTONS.map((_, pin) => this.button(pin));
    const group = (className: string, ...pins: Pin[]): HTMLElement =>
      h("div", { className }, ...pins.map((pin) => this.buttons[pin]));
    const legend = h(
      "div",
      { className: "legend", "aria-hidden": "true" },
      h("span", { className: "power" }, t("Power | beside the lamp of a console; at most 10 letters")),
      h("b", {}, "BiLines"),
      h("span", {}, "320 × 200"),
    );
    this.element = h(
      "div",
      { className: "console", tabIndex: -1, role: "group", "aria-label": t("BiLines console") },
      h("div", { className: "bezel" }, h("div", { className: "glass" }, this.lcd.element), legend),
      group("switch start", Pin.Start),
      group("switch pause", Pin.Pause),
      group("cluster steer", Pin.Left, Pin.Right, Pin.FastDown),
      group("cluster act", Pin.Rotate, Pin.Drop),
      h("div", { className: "grille" }),
    );
  }

  showPressed(pin: Pin, down: boolean): void {
    this.buttons[pin].classList.toggle("down", down);
  }

  private button(pin: Pin): HTMLButtonElement {
    const { controls } = this;
    const picture = PICTURES[pin];
    const lift = ({ pointerId, timeStamp }: PointerEvent): void => {
      controls.release(pointerId, timeStamp);
    };
    const element = h(
      "button",
      {
        type: "button",
        "data-pin": MACHINE_BUTTONS[pin],
        onpointerdown(event: PointerEvent): void {
          if (event.button !== 0) return;
          element.setPointerCapture(event.pointerId);
          controls.press(event.pointerId, PIN_ACTIONS[pin], event.timeStamp);
        },
        onpointerup: lift,
        onpointercancel: lift,
        // A long touch is a soft drop at work, not a request for a menu.
        oncontextmenu: (event: Event) => event.preventDefault(),
        // A click that no pointer made comes from a key, a pad or a screen reader.
        onclick({ detail, timeStamp }: MouseEvent): void {
          if (detail > 0) return;
          controls.press("click", PIN_ACTIONS[pin], timeStamp);
          controls.release("click", timeStamp);
        },
      },
      h("span", { className: "cap" }, h("span", { className: "face" }, picture && icon(picture))),
      PIN_LABELS[pin],
    );
    return element;
  }
}
