import { t } from "../../language/t.ts";
import { Sound } from "../audio/sound.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import { icon, setChildren } from "../widgets/dom.ts";
import { ICONS, iconButton } from "../widgets/widgets.ts";

let isFollowing = false;

function show(element: HTMLElement, { current: { muted } }: LiveSettings): void {
  element.setAttribute("aria-pressed", String(muted));
  setChildren(element, icon(muted ? ICONS.muted : ICONS.sound));
}

/** One listener finds the buttons that are in the page. A listener for each would keep its whole screen in memory. */
function follow(settings: LiveSettings): void {
  isFollowing = true;
  settings.onChange(() => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-mute]")) show(element, settings);
  });
}

export function muteButton(settings: LiveSettings): HTMLButtonElement {
  const element = iconButton(t("Mute"), ICONS.sound, () =>
    settings.change({ muted: !settings.current.muted }),
  );
  element.dataset.mute = "";
  element.title = Sound.absence() ?? element.title;
  show(element, settings);
  if (!isFollowing) follow(settings);
  return element;
}
