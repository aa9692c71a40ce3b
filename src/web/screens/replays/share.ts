// Getting a replay out of the page: as a file, as a link to watch it, or as a link to race it.

import { t } from "../../../language/t.ts";
import { FILE_EXTENSION } from "../../../replay/codec/file.ts";
import type { Replay } from "../../../replay/replay.ts";
import { whyNoRace } from "../../../replay/rival.ts";
import type { PlayedReplay } from "../../../replay/verify.ts";
import { raceOffer } from "../../solo/race-link.ts";
import { saveFile } from "../../widgets/form.ts";
import { type LinkOffer, showLinkPanel } from "../../widgets/link-panel.ts";
import { LIBRARY_ROUTE } from "../../widgets/routes.ts";
import { button } from "../../widgets/widgets.ts";

export function saveReplay(replay: Replay, title: string, bytes: Uint8Array): void {
  const when = new Date(replay.date * 1000).toISOString().replace(/T(..):(..):(..).*/, "-$1$2$3");
  const name = `${title.toLowerCase().replace(/[\s:]+/g, "-")}-${when}`;
  saveFile(name + FILE_EXTENSION, bytes.slice(), "application/octet-stream");
}

export function showSharePanel(
  cover: HTMLElement,
  { replay, mismatches }: PlayedReplay,
  title: string,
  close: () => void,
): void {
  const canBeRaced = mismatches.length === 0 && !whyNoRace(replay);
  const offer: LinkOffer = {
    replay,
    route: LIBRARY_ROUTE,
    heading: t("Share"),
    title,
    about: t("The whole replay is in this link. Nothing is uploaded."),
    advice: { long: t("A saved file is safer."), failed: t("Save it as a file instead. | a replay") },
    more: canBeRaced && button(t("Challenge a friend"), () => showLinkPanel(cover, raceOffer(replay), close)),
  };
  showLinkPanel(cover, offer, close);
}
