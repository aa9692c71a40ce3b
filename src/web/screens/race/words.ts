// What a race says: before it, what is to be beaten, and after it, who won.

import type { GameOptions } from "../../../engine/options.ts";
import { differingRules, rulePresets, rulesIn } from "../../../engine/rules.ts";
import { t } from "../../../language/t.ts";
import type { Mode } from "../../../play/modes.ts";
import { leadOver, type RunResult } from "../../../replay/rival.ts";
import { aimOf } from "../../guide/aims.ts";
import type { ResultExtras } from "../../solo/plan.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatTime } from "../../widgets/format.ts";
import { detourLink } from "../../widgets/link-controls.ts";
import { actions, button, menuButton, muted, panel } from "../../widgets/widgets.ts";

function inWords({ measure, amount: count }: RunResult): string {
  if (measure === "time") return formatTime(count);
  return measure === "lines"
    ? t("{count, plural, one {# line} other {# lines}}", { count })
    : t("{count, plural, one {# point} other {# points}}", { count });
}

/** What a player of the usual game would not expect. */
function unusualIn(options: GameOptions): Child[] {
  const { level = 1, board = [] } = options;
  const rules = rulesIn(options);
  const changed = differingRules(rules, rulePresets[rules.preset]);
  return [
    level > 1 && muted(t("It starts at level {level, number}.", { level })),
    board.length > 0 && muted(t("It starts with cells on the board.")),
    rules.preset === "league" && muted(t("It has league rules.")),
    changed.length > 0 &&
      muted(
        t("These rules are not the usual ones:"),
        " ",
        h("code", { translate: false }, changed.join(", ")),
      ),
  ];
}

export function invitation(
  mode: Mode,
  options: GameOptions,
  target: RunResult,
  replayRoute: string,
  start: () => void,
): HTMLElement {
  const card = panel(
    t("Beat this run"),
    h("p", { className: "headline" }, inWords(target)),
    h("p", {}, aimOf(mode)),
    ...unusualIn(options),
    target.measure === "lines" && muted(t("Your rival did not finish.")),
    muted(t("You get the same pieces and rules as your rival, whose run plays beside yours.")),
    actions(
      button(t("Race | button: start it"), start, true),
      detourLink(t("Watch it | a replay"), replayRoute, undefined),
      menuButton(),
    ),
  );
  card.classList.add("results");
  return card;
}

function margin(own: RunResult, target: RunResult, lead: number): string {
  const theirs = inWords(target);
  if (lead === 0) return t("The same as your rival's {theirs}", { theirs });
  if (own.measure !== target.measure)
    return lead > 0
      ? t("Your rival stopped at {theirs}", { theirs })
      : t("Your rival finished in {theirs}", { theirs });
  const gap = Math.abs(lead);
  if (own.measure === "time") {
    const seconds = gap / 1000;
    return lead > 0
      ? t("{seconds, number, ::.000} s faster than your rival's {theirs}", { seconds, theirs })
      : t("{seconds, number, ::.000} s slower than your rival's {theirs}", { seconds, theirs });
  }
  return lead > 0
    ? t("{gap, number} more than your rival's {theirs}", { gap, theirs })
    : t("{gap, number} fewer than your rival's {theirs}", { gap, theirs });
}

export function verdictOf(own: RunResult, target: RunResult): ResultExtras {
  const lead = leadOver(own, target);
  return {
    heading: lead === 0 ? t("A draw") : lead > 0 ? t("You win") : t("Your rival wins"),
    won: lead > 0,
    lines: [h("p", { className: lead > 0 ? "badge" : "" }, margin(own, target, lead))],
  };
}
