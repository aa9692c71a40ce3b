// Steps through a menu, for keys and pads alike.

import { isTyping, listen } from "../widgets/dom.ts";
import { goBack, isGuarded, isUnclaimed, menu } from "./menu-navigation.ts";

type Direction = readonly [x: number, y: number];

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";
// biome-ignore format: left, right, up, down
const DIRECTIONS: readonly Direction[] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** How much more a step aside costs than a step ahead. */
const SIDEWAYS_COST = 3;

function distance(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
  const onward = (to.left - from.left) * x + (to.top - from.top) * y > 0;
  // Up and down go to the next row, however far aside it lies, so that no row is skipped.
  const cost = x === 0 ? 1 / 100 : SIDEWAYS_COST;
  return onward && ahead > -1 ? ahead + cost * Math.max(aside, 0) : Infinity;
}

function move(direction: Direction): boolean {
  const candidates = [...menu().querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.offsetParent !== null && !element.matches(":disabled, [tabindex='-1']"),
  );
  const current = document.activeElement as HTMLElement;
  let nearest = candidates.includes(current) ? undefined : candidates[0];
  let least = nearest ? 0 : Infinity;
  for (const candidate of candidates) {
    const away = distance(current.getBoundingClientRect(), candidate.getBoundingClientRect(), direction);
    if (away < least) [nearest, least] = [candidate, away];
  }
  nearest?.focus();
  return nearest !== undefined;
}

export function stepByArrowKeys(): void {
  listen<KeyboardEvent>(window, "keydown", (event) => {
    const direction = DIRECTIONS[KEYS.indexOf(event.code)];
    if (!direction || !isUnclaimed(event) || isTyping(event.target)) return;
    if (isGuarded() || move(direction)) event.preventDefault();
  });
}

// In the order of DIRECTIONS.
const D_PAD = ["B14", "B15", "B12", "B13"];
const STICK = ["A0-", "A0+", "A1-", "A1+"];
const PAD_CHOOSE = "B0";
const PAD_BACK = "B1";

/** A pad has no other way to change a list or a number. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /number|range/.test(control.type)) {
    control.stepUp(step);
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** For a pad's press that nothing else has taken. */
export function pressInMenu(input: string): void {
  if (isGuarded()) return;
  // Browsers show the focus ring only after a key.
  document.documentElement.dataset.pad = "";
  const focused = document.activeElement as HTMLElement;
  const direction = DIRECTIONS[Math.max(D_PAD.indexOf(input), STICK.indexOf(input))];
  if (input === PAD_BACK) goBack();
  else if (input === PAD_CHOOSE && !(focused instanceof HTMLSelectElement && adjust(focused, 1)))
    focused.click();
  else if (direction && !(direction[0] !== 0 && adjust(focused, direction[0]))) move(direction);
}
