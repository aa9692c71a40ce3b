// The groups behind the menu: `#/menu/modes`, `#/menu/learn` and `#/menu/progress`.

import "./menu.css";
import type { Piece } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { modeTitle } from "../../../play/words.ts";
import { deviceOffers } from "../../guide/device-offers.ts";
import { pictureOf } from "../../shell/card-pictures.ts";
import { card, cards } from "../../shell/cards.ts";
import { BadAddress } from "../../shell/failure.ts";
import type { Shell } from "../../shell/shell.ts";
import { actions, linkButton, page } from "../../widgets/widgets.ts";
import { modeCards } from "./mode-cards.ts";

interface Group {
  title: string;
  cards(): HTMLElement[];
  /** A link under the cards, for what few players need. */
  aside?: [label: string, route: string];
}

function screenCard(screen: string, hue: Piece, title: string, about: string): HTMLElement {
  return card(`#/${screen}`, hue, title, about, undefined, pictureOf(screen));
}

const GROUPS = new Map<string, Group>(
  Object.entries<Group>({
    modes: { title: t("Modes"), cards: modeCards, aside: [modeTitle("custom"), "#/custom"] },
    learn: {
      title: t("Learn"),
      cards: () => [
        screenCard(
          "puzzles",
          "S",
          t("Lessons and puzzles"),
          t("Five short lessons, then puzzles at your level"),
        ),
        screenCard("openers", "S", t("Openers"), t("Learn known ways to start a battle")),
        screenCard("practice", "S", t("Practice"), t("Free play, with undo and hints")),
        screenCard("drill", "S", t("Finesse drill"), t("Place each piece with the fewest presses")),
        screenCard("solver", "S", t("Solver"), t("Find perfect clears and setups")),
      ],
    },
    progress: {
      title: t("Your games"),
      cards: () => [
        screenCard("replays", "T", t("Replays"), t("Review your games, also from TETR.IO and Jstris")),
        screenCard("insights", "T", t("Insights"), t("How you improve, and the habits that cost you most")),
        screenCard("records", "T", t("Records"), t("Your bests and medals")),
      ],
      aside: [t("Benchmark"), "#/bench"],
    },
  }),
);

function footer({ aside }: Group): HTMLElement {
  const row = actions(aside && linkButton(...aside), ...deviceOffers());
  for (const link of row.querySelectorAll(".button")) link.classList.add("quiet");
  return row;
}

export function mount({ root }: Shell, [typed = ""]: string[]): undefined {
  const name = typed.toLowerCase();
  if (!name) return void location.replace("#/");
  const group = GROUPS.get(name);
  if (!group) throw new BadAddress(t("There is no screen called “{name}”.", { name: typed }));
  const screen = page(group.title, cards(...group.cards()), footer(group));
  screen.classList.add("menu-group", `${name}-group`);
  root.append(screen);
  screen.querySelector<HTMLElement>(".card")?.focus({ preventScroll: true });
}
