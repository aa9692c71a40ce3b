// The buttons of the results that deal a game's pieces again: to the player, or by a link to someone else.

import { sameAgain } from "../../play/custom.ts";
import { type SoloReplay, soloReplay } from "../../replay/replay.ts";
import { whyNoRace } from "../../replay/rival.ts";
import { setChildren } from "../widgets/dom.ts";
import { showLinkPanel } from "../widgets/link-panel.ts";
import { customRoute } from "../widgets/routes.ts";
import { button, linkButton } from "../widgets/widgets.ts";
import type { KeptGame } from "./plan.ts";
import { raceOffer } from "./race-link.ts";

/** Its panel takes the place of the results until it is closed. */
function raceLinkButton(label: string, replay: SoloReplay): HTMLElement {
  const opener = button(label, () => {
    const results = opener.closest(".panel") as HTMLElement;
    const cover = results.parentElement as HTMLElement;
    showLinkPanel(cover, raceOffer(replay), () => {
      setChildren(cover, results);
      opener.focus();
    });
  });
  return opener;
}

/** Each label has two lines, so that a phone has room for these in one row with Replay and Review. */
export function againButtons({ plan, recording }: KeptGame): HTMLElement[] {
  const { mode } = plan;
  const replay = soloReplay(recording, mode.id);
  // Where the plan has a seed, Play again already deals the same pieces.
  const same = plan.options?.seed === undefined && sameAgain(mode, recording.options);
  const buttons: HTMLElement[] = [];
  if (same) buttons.push(linkButton("Same pieces\nagain", customRoute(same)));
  if (!whyNoRace(replay))
    buttons.push(raceLinkButton(plan.beside ? "Send yours\nback" : "Challenge\na friend", replay));
  for (const { classList } of buttons) classList.add("two-lines");
  return buttons;
}
