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
