import { thumbButtons } from "../input/thumb-buttons.ts";
import type { Settings } from "../store/settings.ts";
import { listen } from "../widgets/dom.ts";
import type { TouchOptions } from "./touch-extras.ts";

let touched = false;

/** Gives a stage its touch controls, which show once there is a finger to use them. Returns their stop. */
export function addTouchControls(options: TouchOptions): () => void {
  const { stage, controls, settings, isActive, needsEveryTurn } = options;
  const hasOnlyFingers = matchMedia("(pointer: coarse)").matches;
  let extrasAsked = false;
  let lacksExtras = false;
  let arranged: Settings | undefined;

  /** Eight buttons need neither gestures nor the Hold box. */
  function fallBack(): void {
    lacksExtras = true;
    arranged = undefined;
    arrange();
  }

  function arrange(): void {
    touched ||= hasOnlyFingers;
    if (!touched || arranged === settings.current) return;
    arranged = settings.current;
    const { touch, hand, buttonSize } = arranged;
    const needsEight = lacksExtras || (needsEveryTurn && touch === "simple");
    Object.assign(stage.dataset, { touch: needsEight ? "buttons" : touch, hand });
    stage.style.setProperty("--button-size", `${buttonSize / 100}`);
    if (extrasAsked) return;
    extrasAsked = true;
    import("./touch-extras.ts").then(({ addTouchExtras }) => addTouchExtras(options)).catch(fallBack);
  }
  arrange();
  stage.append(...thumbButtons(controls));

  // A laptop's player may have touched the screen only in passing.
  if (!hasOnlyFingers) {
    listen(stage, "keydown", () => {
      if (!touched) return;
      touched = false;
      arranged = undefined;
      delete stage.dataset.touch;
    });
  }
  // A long press would open a menu.
  listen(stage, "contextmenu", (event) => touched && isActive() && event.preventDefault());
  listen<TouchEvent>(stage, "touchstart", (event) => {
    touched = true;
    arrange();
    // On iOS a quick second tap would zoom in spite of `touch-action`. This also spares the browser its
    // search for a tap, which costs more than the press.
    if (event.cancelable && isActive() && (event.target as Element).closest(".thumbs, .field"))
      event.preventDefault();
  });
  return settings.onChange?.(arrange) ?? (() => {});
}
