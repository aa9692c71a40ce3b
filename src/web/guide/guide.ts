// What helps a player around a game, and can wait for its own download: what opens the first game,
// and all of Pause but its bare buttons.

import "./guide.css";
import { t } from "../../language/t.ts";
import type { Shell } from "../shell/shell.ts";
import type { PauseChoices } from "../stage/pause.ts";
import type { Stage } from "../stage/stage.ts";
import { playerOptions } from "../store/settings.ts";
import { h } from "../widgets/dom.ts";
import { actions, button } from "../widgets/widgets.ts";
import { deviceOffers } from "./device-offers.ts";
import { showHowToPlay } from "./how-to-play.ts";

export { askToGiveUp } from "./give-up.ts";
export { showPrimer } from "./primer.ts";

const USUAL_EFFECTS: Record<keyof PauseChoices, string> = {
  restart: t("Ends this game and starts a new one"),
  quit: t("Ends this game and shows the results"),
  menu: t("Keeps this game, to continue later"),
};
const SETTINGS_WAIT = t("Your new handling and rules apply when you next open this screen.");

function explained(choices: PauseChoices, effects: typeof USUAL_EFFECTS): HTMLElement {
  for (const [name, choice] of Object.entries(choices))
    if (choice) choice.append(" ", h("small", {}, effects[name as keyof PauseChoices]));
  return h("div", { className: "pause-choices" }, ...Object.values(choices));
}

function visitSettings({ settings, openOver }: Shell, stage: Stage): void {
  const gameOptions = (): string => JSON.stringify(playerOptions(settings.current));
  const before = gameOptions();
  stage.standBy();
  openOver("#/settings", () => {
    stage.view.showHelp(settings.current);
    // A game with a note of its own says there what the change means for it.
    stage.showPaused(gameOptions() !== before && !stage.options.pauseNote && SETTINGS_WAIT);
  });
}

/** Shows what opens the first game, and calls `play` once it is dismissed. */
export function welcome({ settings, sound }: Shell, stage: Stage, play: () => void): void {
  showHowToPlay(stage, settings, t("Play"), () => {
    settings.change({ welcomed: true });
    sound.resumeMusic();
    play();
  });
}

/** Says what each choice does, and adds the buttons that do nothing to the game. */
export function furnishPause(shell: Shell, stage: Stage, panel: HTMLElement, choices: PauseChoices): void {
  const showCard = (): void => showHowToPlay(stage, shell.settings, t("Done"), () => stage.showPaused());
  const extras = actions(
    stage.players.length > 0 && button(t("How to play"), showCard),
    button(t("Settings"), () => visitSettings(shell, stage)),
    ...deviceOffers(),
  );
  extras.classList.add("pause-extras");
  panel.classList.add("paused");
  panel.append(explained(choices, { ...USUAL_EFFECTS, ...stage.options.effects }), extras);
}
