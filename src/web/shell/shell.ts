import type { CoreEngine } from "../../engine/engine.ts";
import type { Sound } from "../audio/sound.ts";
import type { StageGuide } from "../stage/stage.ts";
import type { LiveSettings } from "../store/live-settings.ts";

/** What every screen is given. */
export interface Shell {
  /** Empty when the screen mounts. */
  root: HTMLElement;
  engine: CoreEngine;
  settings: LiveSettings;
  sound: Sound;
  /** Whether the player has neither dismissed the first game's card nor finished a game. */
  isNewcomer(): boolean;
  /** Nothing, if its code could not be loaded. */
  guide: Promise<StageGuide | undefined>;
}

/** Undoes whatever a screen started. The router removes the root itself. */
export type Unmount = () => void;

/** `src/web/screens/<name>/screen.ts` answers `#/<name>/<path…>`. The parts of the path are not percent-decoded. */
export interface Screen {
  mount(shell: Shell, path: string[]): Unmount | undefined | Promise<Unmount | undefined>;
}
