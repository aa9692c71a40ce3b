// The Battle screen: a bot, a friend here, or online.

import { t } from "../../../language/t.ts";
import { PLAYER_NAMES } from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { keyHelp } from "../../input/key-labels.ts";
import { showFailure } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { type BattlePlan, CHOOSER_ROUTES, choose, lastChoice, routeOf } from "../../versus/battle-plan.ts";
import { defaultPreset, presetChoice, winsChoice } from "../../versus/choices.ts";
import { personFace } from "../../versus/faces.ts";
import { tabs } from "../../widgets/choices.ts";
import { type Child, h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { button, muted, page, problemLine } from "../../widgets/widgets.ts";
import { whyNoBot } from "../../workers/bot.ts";
import { LadderChoice } from "./ladder.ts";

type Tab = keyof typeof CHOOSER_ROUTES;

const TABS: [Tab, string][] = [
  ["bot", t("A bot | tab: whom to battle; short")],
  ["friend", t("A friend here | tab: whom to battle, on the same device; short")],
  ["online", t("Online | tab: whom to battle; short")],
];

export function showChooser(shell: Shell, first: Tab): Unmount {
  const { root, settings } = shell;
  let preset = defaultPreset(settings.current);
  let hasKeys = !matchMedia("(pointer: coarse)").matches;
  /** Brings the tab that is showing up to date. */
  let refresh: (() => void) | undefined;
  let leaveOnline: Unmount | undefined;

  function start(kind: BattlePlan["kind"]): void {
    location.assign(routeOf({ ...choose({ kind }), preset }));
  }

  function matchOptions(): HTMLElement {
    return h(
      "div",
      { className: "group" },
      winsChoice(lastChoice.read().wins, (wins) => choose({ wins })),
      presetChoice(preset, (chosen) => {
        preset = chosen;
      }),
    );
  }

  function botTab(): Child[] {
    const absence = whyNoBot();
    if (absence) return [problemLine(absence)];
    const ladder = new LadderChoice(start);
    refresh = () => ladder.show();
    return [ladder.element, matchOptions()];
  }

  function friendTab(): Child[] {
    if (!hasKeys) {
      return [
        h(
          "section",
          { className: "group" },
          h("div", { className: "friends" }, ...[0, 1].map((side) => h("div", {}, personFace(side)))),
          h("p", {}, t("Two players need a keyboard or gamepads: press a key or a button on one.")),
          muted(t("With a phone each, play online.")),
        ),
      ];
    }
    const sides = (["leftKeys", "rightKeys"] as const).map((keys, side) =>
      h("div", {}, personFace(side), keyHelp(settings.current[keys], PLAYER_NAMES[keys])),
    );
    const play = button(t("Play"), () => start("friend"), true);
    play.classList.add("big");
    const advice = h("p", {}, t("Share a keyboard, or take a gamepad each."));
    const keys = h("div", { className: "friends" }, ...sides);
    return [h("section", { className: "group" }, advice, play, keys), matchOptions()];
  }

  /** The code for rooms is large, so only this tab loads it. */
  function onlineTab(): Child[] {
    const box = h("div", { className: "rows" });
    import("../rooms/entrance.ts").then(
      ({ showEntrance }) => {
        if (!box.isConnected) return;
        leaveOnline = showEntrance({ ...shell, root: box });
        if (!document.activeElement?.matches("[role=tab]")) focusMain();
      },
      (error) => showFailure(root, error),
    );
    return [box];
  }

  const friend = h("div", { className: "rows" });

  function show(tab: Tab): Child[] {
    leaveOnline?.();
    refresh = leaveOnline = undefined;
    // A tab is no step of its own, so Back leaves the screen.
    history.replaceState(history.state, "", CHOOSER_ROUTES[tab]);
    if (tab !== "friend") return tab === "bot" ? botTab() : onlineTab();
    setChildren(friend, ...friendTab());
    return [friend];
  }

  // A browser cannot tell of a keyboard or a pad until it is used.
  function onOtherInput(): boolean {
    if (hasKeys) return false;
    hasKeys = true;
    setChildren(friend, ...friendTab());
    return false;
  }

  function focusMain(): void {
    root.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  root.append(page(t("Battle"), tabs(t("Opponent"), TABS, first, show)));
  focusMain();
  return stopAll(
    // A phone's own keyboard sends keys too, to a text box.
    listen<KeyboardEvent>(
      window,
      "keydown",
      ({ target }) => target instanceof HTMLInputElement || onOtherInput(),
    ),
    onPadEdge(onOtherInput),
    listen(window, "storage", () => refresh?.()),
    () => leaveOnline?.(),
  );
}
