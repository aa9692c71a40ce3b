// The card that gives the goal and names the controls.

import { t } from "../../language/t.ts";
import { onPadEdge } from "../input/gamepads.ts";
import type { Stage, StageOptions } from "../stage/stage.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import { h, isTyping, listen, setChildren, stopAll } from "../widgets/dom.ts";
import { actions, button, panel } from "../widgets/widgets.ts";
import { aimOf } from "./aims.ts";
import { keyLists, padList, touchList } from "./control-lists.ts";
import { isAsking } from "./give-up.ts";

const GOAL = t("Fill a line from wall to wall to clear it.");
/** A piece over the gap that it fits, and the row that it completes. Letters are colours. */
const PICTURE = ["...TTT....", "....T.....", "JJL...OOSS", "JLLZ.ZOOIS"];
/** These move the focus, or begin a shortcut of the browser's. */
const PASSED_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

function picture(): HTMLElement {
  const cells = [...PICTURE.join("")].map((letter) => {
    const cell = h("i", { className: letter === "T" ? "falling" : "" });
    if (letter !== ".") cell.style.background = `var(--${letter})`;
    return cell;
  });
  return h("div", { className: "row-picture night", "aria-hidden": "true" }, ...cells);
}

/** A card has room for the whole of it. */
export function theGoal(aim: StageOptions["aim"], isWhole = false): HTMLElement {
  const task = typeof aim === "object" ? aimOf(aim) : aim;
  return h(
    "div",
    { className: "the-goal" },
    isWhole && picture(),
    h("p", {}, GOAL, " ", isWhole && t("Keep the stack from reaching the top.")),
    task && h("b", {}, task),
  );
}

/** The choice of buttons or gestures, over the list of whichever is chosen. */
function touchChoice(stage: HTMLElement, settings: LiveSettings): HTMLElement[] {
  const list = h("div");
  const { touch } = settings.current;
  const ways = [
    [t("Buttons | touch controls"), touch === "gestures" ? "simple" : touch],
    [t("Gestures"), "gestures"],
  ] as const;
  const choices = ways.map(([label, way]) =>
    button(label, () => {
      settings.change({ touch: way });
      show();
    }),
  );
  function show(): void {
    for (const [index, [, way]] of ways.entries())
      choices[index].setAttribute("aria-pressed", String(way === settings.current.touch));
    setChildren(list, touchList(stage.dataset.touch));
  }
  show();
  return [
    h("div", { className: "touch-choice", role: "group", "aria-label": t("Controls") }, ...choices),
    list,
  ];
}

/** A pad has worked the menus. */
export function isPadInUse(): boolean {
  return "pad" in document.documentElement.dataset;
}

function controls(stage: Stage, settings: LiveSettings): HTMLElement[] {
  const { players, element } = stage;
  const isAlone = players.length === 1;
  if (isAlone && isPadInUse()) return [padList(settings.current.pad)];
  return isAlone && element.dataset.touch
    ? touchChoice(element, settings)
    : keyLists(players, settings.current);
}

/** Calls `done` at the first key, tap or pad button, other than one that works the choice of controls. */
function awaitDismissal(stage: Stage, card: HTMLElement, done: () => void): void {
  /** Tells whether the card was still there, as a restart or another screen may have taken its place. */
  function dismiss(): boolean {
    // Retry may have put its question in the card's place, and a no brings the card back.
    if (isAsking(stage.view)) return false;
    stop();
    if (!card.isConnected) return false;
    done();
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey, metaKey, target } = event;
    if (PASSED_KEYS.test(key) || ctrlKey || altKey || metaKey || isTyping(target)) return;
    const isElsewhere = (target as Element).closest("a, button:not(.primary)") !== null;
    if (isElsewhere && (key === "Enter" || key === " ")) return;
    // The key that opened the game may still be down.
    if (event.repeat ? card.isConnected : dismiss()) event.preventDefault();
  }

  function onClick(event: Event): void {
    const target = event.target as Element;
    // The click that asked for the card is still on its way up, from a button that has gone.
    if (target.isConnected && !target.closest(".touch-choice")) dismiss();
  }

  const stop = stopAll(
    listen(window, "keydown", onKey, { capture: true }),
    listen(card.parentElement as HTMLElement, "click", onClick),
    onPadEdge(({ down }) => down && dismiss()),
  );
}

/** `onward` names the card's one button. */
export function showHowToPlay(stage: Stage, settings: LiveSettings, onward: string, done: () => void): void {
  const card = panel(
    t("How to play"),
    theGoal(stage.options.aim, true),
    h("div", { className: "the-controls" }, ...controls(stage, settings)),
    // A click on it reaches the cover, like any other.
    actions(h("button", { type: "button", className: "button primary" }, onward)),
  );
  card.classList.add("how-to-play");
  card.classList.toggle("for-two", stage.players.length > 1);
  stage.standBy(card);
  awaitDismissal(stage, card, done);
}
