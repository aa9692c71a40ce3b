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
import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import { botTitle } from "../../../play/names.ts";
import { countMatch, ladderTallies } from "../../store/ladder.ts";
import { askToKeepData } from "../../store/persistence.ts";
import { choose, lastChoice } from "../../versus/battle-plan.ts";
import { botFace } from "../../versus/faces.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { actions, button, muted } from "../../widgets/widgets.ts";
import { MANNERS } from "./manners.ts";

/** A narrow screen has the stairs in flights of so many steps. */
const FLIGHT = 7;
const NEXT = t("Next | tag on the first bot that is still to be beaten");

function record({ wins, losses }: RungTally): string {
  const matches = wins + losses;
  return matches === 0
    ? t("Not played yet | no match against this bot")
    : t("Matches won: {wins, number} of {matches, number} | against one bot", { wins, matches });
}

function placeOf(rung: Rung): string {
  return t("Bot {place, number} of {count, number}", {
    place: LADDER.indexOf(rung) + 1,
    count: LADDER.length,
  });
}

/** For the results of a match. */
export function standingAgainst(id: RungId, won: boolean): HTMLElement {
  const place = won && !rungAbove(id) ? t("You have beaten the top of the ladder") : placeOf(botLevel(id));
  return h(
    "p",
    { className: "muted ladder-standing" },
    `${place} · ${record(tallyOf(ladderTallies.read(), id))}`,
  );
}

/** After a win, the Battle screen starts on the rung that the results offer. */
export function keepResult(id: RungId, won: boolean): void {
  countMatch(id, won ? "wins" : "losses");
  if (!won) return;
  choose({ level: rungAbove(id)?.id ?? id });
  askToKeepData();
}

/** The chosen bot with its Play button, and every rung as a step of a staircase. */
export class LadderChoice {
  readonly element: HTMLElement;
  private readonly portrait: HTMLElement = h("div", { className: "opponent-portrait tile night" });
  private readonly about: HTMLElement = h("div", { className: "opponent-words", role: "status" });
  private readonly buttons: HTMLElement[];

  constructor(start: (kind: "bot" | "watch") => void) {
    this.buttons = LADDER.map((rung, index) => {
      const onclick = (): void => {
        choose({ level: rung.id });
        this.show();
      };
      const step = h("b", {}, formatNumber(index + 1));
      const properties = { type: "button", className: "rung", title: botTitle(rung), onclick } as const;
      const element = h("button", properties, botFace(rung.name), step);
      element.style.setProperty("--step", String(index));
      element.style.setProperty("--step-in-flight", String(index % FLIGHT));
      return element;
    });
    const play = button(t("Play"), () => start("bot"), true);
    const watch = button(t("Watch it play | button: the bot plays against itself"), () => start("watch"));
    play.classList.add("big");
    watch.classList.add("quiet");
    this.element = h(
      "div",
      { className: "ladder" },
      h("section", { className: "group opponent" }, this.portrait, this.about, actions(play, watch)),
      h(
        "div",
        { className: "rungs", role: "group", "aria-label": t("Bots, from the weakest") },
        ...this.buttons,
      ),
    );
    this.show();
  }

  /** Brings it up to date with what is stored. */
  show(): void {
    const tallies = ladderTallies.read();
    const next = nextRung(tallies);
    const chosen = botLevel(lastChoice.read().level);
    for (const [index, rung] of LADDER.entries()) {
      const tally = tallyOf(tallies, rung.id);
      const label = [botTitle(rung), placeOf(rung), record(tally), rung === next && NEXT];
      const button = this.buttons[index];
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
      button.setAttribute("aria-pressed", String(rung === chosen));
      button.dataset.state = rung === next ? "next" : tally.wins > 0 ? "beaten" : "";
    }
    const face = botFace(chosen.name);
    face.classList.add("drop-in");
    setChildren(this.portrait, face);
    const attack = t("Attack: {count, plural, one {# line} other {# lines}} a minute", {
      count: chosen.attackPerMinute,
    });
    setChildren(
      this.about,
      h("h2", {}, botTitle(chosen), " ", chosen === next && h("span", { className: "tag" }, NEXT)),
      h("p", {}, MANNERS[chosen.name]),
      muted(attack, h("br"), record(tallyOf(tallies, chosen.id))),
    );
  }
}
