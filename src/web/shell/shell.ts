import type { CoreEngine } from "../../engine/engine.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import type { Sound } from "./sound.ts";

/** What every screen is given. */
export interface Shell {
  /** Empty when the screen mounts. */
  root: HTMLElement;
  engine: CoreEngine;
  settings: LiveSettings;
  sound: Sound;
}

/** Undoes whatever a screen started. The router empties the root itself. */
export type Unmount = () => void;

/** `src/web/<name>/screen.ts` answers `#/<name>/<path…>`. The parts of the path are not percent-decoded. */
export interface Screen {
  mount(shell: Shell, path: string[]): Unmount | undefined | Promise<Unmount | undefined>;
}
