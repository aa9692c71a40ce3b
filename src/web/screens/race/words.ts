// What a race says: before it, what is to be beaten, and after it, who won.

import type { GameOptions } from "../../../engine/options.ts";
import { differingRules, rulePresets, rulesIn } from "../../../engine/rules.ts";
import type { Mode } from "../../../play/modes.ts";
import { leadOver, type RunResult } from "../../../replay/rival.ts";
import { aimOf } from "../../guide/aims.ts";
import type { ResultExtras } from "../../solo/plan.ts";
import { h } from "../../widgets/dom.ts";
import { counted, formatCount, formatTime } from "../../widgets/format.ts";
import { detourLink } from "../../widgets/link-controls.ts";
import { actions, button, menuButton, muted, panel } from "../../widgets/widgets.ts";

function inWords({ measure, amount }: RunResult): string {
  if (measure === "time") return formatTime(amount);
  return counted(amount, measure === "lines" ? "line" : "point");
}

/** What a player of the usual game would not expect. */
function unusualIn(options: GameOptions): string[] {
  const { level = 1, board = [] } = options;
  const rules = rulesIn(options);
  const changed = differingRules(rules, rulePresets[rules.preset]).map((name) =>
    name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
  );
  return [
    level > 1 ? `It starts at level ${level}.` : "",
    board.length > 0 ? "It starts with cells on the field." : "",
    rules.preset === "standard" ? "" : `It has ${rules.preset} rules.`,
    changed.length > 0 ? `These rules are not the usual ones: ${changed.join(", ")}.` : "",
  ].filter(Boolean);
}

export function invitation(
  mode: Mode,
  options: GameOptions,
  target: RunResult,
  replayRoute: string,
  start: () => void,
): HTMLElement {
  const unfinished = target.measure === "lines" ? ["Your rival did not finish."] : [];
  return panel(
    "Beat this run",
    h("p", { className: "headline race-target" }, inWords(target)),
    h("p", {}, [`${aimOf(mode)}.`, ...unusualIn(options), ...unfinished].join(" ")),
    muted("You get the same pieces and rules as your rival, whose run plays beside yours."),
    actions(button("Race", start, true), detourLink("Watch it", replayRoute, undefined), menuButton()),
  );
}

function margin(own: RunResult, target: RunResult, lead: number): string {
  const theirs = inWords(target);
  if (lead === 0) return `The same as your rival's ${theirs}`;
  if (own.measure !== target.measure)
    return lead > 0 ? `Your rival stopped at ${theirs}` : `Your rival finished in ${theirs}`;
  const size = Math.abs(lead);
  if (own.measure === "time")
    return `${(size / 1000).toFixed(3)} s ${lead > 0 ? "faster" : "slower"} than your rival's ${theirs}`;
  return `${formatCount(size)} ${lead > 0 ? "more" : "fewer"} than your rival's ${theirs}`;
}

export function verdictOf(own: RunResult, target: RunResult): ResultExtras {
  const lead = leadOver(own, target);
  return {
    heading: lead === 0 ? "A draw" : lead > 0 ? "You win" : "Your rival wins",
    won: lead > 0,
    lines: [h("p", { className: lead > 0 ? "badge" : "" }, margin(own, target, lead))],
  };
}
