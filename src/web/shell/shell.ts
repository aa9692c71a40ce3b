import type { CoreEngine } from "../../engine/engine.ts";
import type { Sound } from "../audio/sound.ts";
import type { LiveSettings } from "../store/live-settings.ts";

/** What every screen is given. */
export interface Shell {
  /** Empty when the screen mounts. */
  root: HTMLElement;
  engine: CoreEngine;
  settings: LiveSettings;
  sound: Sound;
  /** Opens a screen as a detour, and keeps this one alive until Back returns to it. */
  openOver(route: string, onReturn: () => void): void;
}

/** Undoes whatever a screen started. The router removes the root itself. */
export type Unmount = () => void;

/** `src/web/screens/<name>/screen.ts` answers `#/<name>/<path…>`. The parts of the path are not percent-decoded. */
export interface Screen {
  mount(shell: Shell, path: string[]): Unmount | undefined | Promise<Unmount | undefined>;
}
