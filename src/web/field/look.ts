// The theme and the palette: set on the page as attributes, and read back by canvases.

import { PIECES } from "../../engine/names.ts";
import type { Settings } from "../store/settings.ts";

/** Fired on `window` after the look changes, so that canvases can read their colours again. */
export const LOOK_CHANGED = "bitfall-look";

function prefers(preference: string): boolean {
  return matchMedia(`(prefers-${preference})`).matches;
}

export function isMotionReduced(settings: Settings): boolean {
  return settings.reducedMotion || prefers("reduced-motion: reduce");
}

/** Sets the attributes by which style/theme.css picks its colours. */
export function applyLook(root: HTMLElement, settings: Settings): void {
  const systemTheme = prefers("color-scheme: light") ? "light" : "dark";
  Object.assign(root.dataset, {
    theme: settings.theme === "system" ? systemTheme : settings.theme,
    palette: settings.palette,
    patterns: settings.patterns,
    contrast: settings.highContrast || prefers("contrast: more"),
    still: isMotionReduced(settings),
  });
  dispatchEvent(new Event(LOOK_CHANGED));
}

/** A cell glows at a level from 1 up to this. */
export const BRIGHTEST = 8;

export interface Look {
  /** By colour. */
  tiles: string[];
  /** By level: the colour laid over a glowing cell. */
  glows: string[];
  well: string;
  line: string;
  text: string;
  accent: string;
  danger: string;
  patterns: boolean;
  contrast: boolean;
  still: boolean;
}

export function readLook(element: Element): Look {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    tiles: ["G", ...PIECES].map(read),
    glows: Array.from(
      { length: BRIGHTEST + 1 },
      (_, level) => `rgba(${read("glow")},${level / (BRIGHTEST + 1)})`,
    ),
    well: read("well"),
    line: read("line"),
    text: read("text"),
    accent: read("accent"),
    danger: read("danger"),
    patterns: read("patterns") === "1",
    contrast: read("contrast") === "1",
    still: read("still") === "1",
  };
}
