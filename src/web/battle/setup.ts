import { BOT_LEVELS } from "../../match/bot/levels.ts";
import { whyNoBot } from "../bot/client.ts";
import { keyHelp } from "../input/key-labels.ts";
import { h } from "../shell/dom.ts";
import { choice } from "../shell/form.ts";
import type { Shell } from "../shell/shell.ts";
import { actions, button, page } from "../shell/widgets.ts";
import { Stored } from "../store/stored.ts";
import { type BattlePlan, parsePlan, routeOf } from "./plan.ts";
import { winsChoice } from "./wins-choice.ts";

const lastChoice = new Stored<BattlePlan>({
  name: "battle",
  version: 1,
  empty: parsePlan(["bot"]),
  parse(data: unknown): BattlePlan {
    const { kind, wins, level } = data as BattlePlan;
    return parsePlan([kind, wins, level].map(String));
  },
});

export function showSetup({ root, settings }: Shell): void {
  const choose = (changes: Partial<BattlePlan>): BattlePlan =>
    lastChoice.update((plan) => ({ ...plan, ...changes }));
  const start = (kind: BattlePlan["kind"]) => (): void => location.assign(routeOf(choose({ kind })));
  const { wins, level } = lastChoice.read();
  const levels = BOT_LEVELS.map(({ title }, index) => [index + 1, `${index + 1} · ${title}`] as const);
  const absence = whyNoBot();
  const play = button("Play the bot", start("bot"), true);

  root.append(
    page(
      "Battle",
      h(
        "p",
        { className: "muted" },
        "Clear several lines at once, spin and chain clears to send garbage. The last field standing wins the round.",
      ),
      h(
        "div",
        { className: "group" },
        winsChoice(wins, (wins) => choose({ wins })),
      ),
      h(
        "section",
        { className: "group" },
        h("h2", {}, "Against the bot"),
        absence && h("p", { className: "problem" }, absence),
        !absence && choice("Level", levels, level, (level) => choose({ level })),
        !absence && actions(play, button("Watch it play itself", start("watch"))),
      ),
      h(
        "section",
        { className: "group" },
        h("h2", {}, "Two players"),
        h("p", { className: "muted" }, "Share a keyboard, or take a gamepad each."),
        keyHelp(settings.current.leftKeys, "Left player"),
        keyHelp(settings.current.rightKeys, "Right player"),
        actions(button("Play a friend", start("friend"))),
      ),
    ),
  );
  play.focus({ preventScroll: true });
}
