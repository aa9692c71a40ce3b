// The ladder on the page: choosing a rung, and what a match against one changes.

import "./ladder.css";
import {
  botLevel,
  LADDER,
  nextRung,
  type Rung,
  type RungId,
  type RungTally,
  rungAbove,
  tallyOf,
} from "../../../bot/levels.ts";
import { botTitle } from "../../../play/names.ts";
import { countMatch, ladderTallies } from "../../store/ladder.ts";
import { askToKeepData } from "../../store/persistence.ts";
import { choose, lastChoice } from "../../versus/battle-plan.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";

function winsOfAll({ wins, losses }: RungTally): string {
  return `${formatCount(wins)} of ${formatCount(wins + losses)}`;
}

/** For the results of a match. */
export function standingAgainst(id: RungId, won: boolean): HTMLElement {
  const rung = botLevel(id);
  const place =
    won && !rungAbove(id)
      ? "You have beaten the top of the ladder."
      : `${botTitle(rung)} is bot ${LADDER.indexOf(rung) + 1} of ${LADDER.length}.`;
  const matches = `Your wins against it: ${winsOfAll(tallyOf(ladderTallies.read(), id))}.`;
  return h("p", { className: "muted ladder-standing" }, place, h("br"), matches);
}

/** After a win, the Battle screen starts on the rung that the results offer. */
export function keepResult(id: RungId, won: boolean): void {
  countMatch(id, won ? "wins" : "losses");
  if (!won) return;
  choose({ level: rungAbove(id)?.id ?? id });
  askToKeepData();
}

/** Every rung as a button, over a line on the chosen one. */
export class LadderChoice {
  readonly element: HTMLElement;
  private readonly about: HTMLElement = h("p", { className: "muted", role: "status" });
  private readonly buttons: HTMLElement[];

  constructor(private readonly onShow: (chosen: Rung) => void) {
    this.buttons = LADDER.map(({ id }, index) => {
      const onclick = (): void => {
        choose({ level: id });
        this.show();
      };
      const rung = h("button", { type: "button", className: "rung", onclick });
      rung.style.setProperty("--strength", `${(100 * (index + 1)) / LADDER.length}%`);
      return rung;
    });
    const rungs = h(
      "div",
      { className: "rungs", role: "group", "aria-label": "Bots, from the weakest" },
      ...this.buttons,
    );
    this.element = h("div", { className: "ladder" }, rungs, this.about);
    this.show();
  }

  /** Brings it up to date with what is stored. */
  show(): void {
    const tallies = ladderTallies.read();
    const next = nextRung(tallies);
    const chosen = botLevel(lastChoice.read().level);
    for (const [index, rung] of LADDER.entries()) {
      const tally = tallyOf(tallies, rung.id);
      const button = this.buttons[index];
      button.setAttribute("aria-pressed", String(rung === chosen));
      button.classList.toggle("beaten", tally.wins > 0);
      setChildren(
        button,
        h("b", {}, botTitle(rung)),
        " ",
        h("small", {}, rung.id in tallies ? `Won ${winsOfAll(tally)}` : "Not played"),
        rung === next && h("small", { className: "next-rung" }, " Next"),
      );
    }
    const level = typeof chosen.id === "number" ? `, level ${chosen.id},` : "";
    this.about.textContent = `${botTitle(chosen)}${level} attacks with about ${chosen.attackPerMinute} lines a minute.`;
    this.onShow(chosen);
  }
}
