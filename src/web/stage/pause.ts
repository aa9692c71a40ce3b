// Pause, and the ways from it to give a game up.

import { t } from "../../language/t.ts";
import type { Child } from "../widgets/dom.ts";
import { actions, asExit, button, muted, panel } from "../widgets/widgets.ts";

/** After this much play, giving up takes a second press, as the first may be a slip. */
export const LONG_GAME_MS = 60_000;

/** A game that is restarted within this time is not kept, or false starts would crowd out the replays. */
export const FALSE_START_MS = 20_000;

export type GiveUp = "restart" | "quit";

/** The buttons of Pause that do something to the game, if it has them. */
export type PauseChoices = Record<GiveUp | "menu", HTMLElement | false | undefined>;

export function pausePanel(notes: Child[], resume: () => void, buttons: Child[]): HTMLElement {
  return panel(
    t("Paused"),
    ...notes.map((text) => text && muted(text)),
    actions(asExit(button(t("Resume"), resume, true)), ...buttons),
  );
}
