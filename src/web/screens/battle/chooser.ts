// The Battle screen's tabs for a match on this device.

import { t } from "../../../language/t.ts";
import { PLAYER_NAMES } from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { keyHelp } from "../../input/key-labels.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import type { Settings } from "../../store/settings.ts";
import { type BattlePlan, choose, lastChoice, routeOf } from "../../versus/battle-plan.ts";
import { showBattleTab } from "../../versus/battle-tabs.ts";
import { defaultPreset, presetChoice, winsChoice } from "../../versus/choices.ts";
import { personFace } from "../../versus/faces.ts";
import { h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { button, muted, problemLine } from "../../widgets/widgets.ts";
import { whyNoBot } from "../../workers/bot.ts";
import { LadderChoice } from "./ladder.ts";

/** The choice of wins and rules, and the way to start a match with them. */
function matchOptions(settings: Settings): { options: HTMLElement; start(kind: BattlePlan["kind"]): void } {
  let preset = defaultPreset(settings);
  return {
    options: h(
      "div",
      { className: "group" },
      winsChoice(lastChoice.read().wins, (wins) => choose({ wins })),
      presetChoice(preset, (chosen) => {
        preset = chosen;
      }),
    ),
    start: (kind) => location.assign(routeOf({ ...choose({ kind }), preset })),
  };
}

export function showBots({ root, settings }: Shell): Unmount {
  const { options, start } = matchOptions(settings.current);
  const ladder = new LadderChoice(start);
  const absence = whyNoBot();
  showBattleTab(root, "bot", ...(absence ? [problemLine(absence)] : [ladder.element, options]));
  return listen(window, "storage", () => ladder.show());
}

export function showFriends({ root, settings }: Shell): Unmount {
  const { options, start } = matchOptions(settings.current);
  const offer = h("section", { className: "group" });
  const play = button(t("Play"), () => start("friend"), true);
  play.classList.add("big");

  function show(hasKeys: boolean): void {
    const sides = (["leftKeys", "rightKeys"] as const).map((keys, side) =>
      h("div", {}, personFace(side), hasKeys && keyHelp(settings.current[keys], PLAYER_NAMES[keys])),
    );
    const friends = h("div", { className: "friends" }, ...sides);
    options.hidden = !hasKeys;
    if (hasKeys) {
      setChildren(offer, h("p", {}, t("Share a keyboard, or take a gamepad each.")), play, friends);
    } else {
      const need = t("Two players need a keyboard or gamepads: press a key or a button on one.");
      setChildren(offer, friends, h("p", {}, need), muted(t("With a phone each, play online.")));
    }
  }

  // A browser cannot tell of a keyboard or a pad until it is used.
  function onOtherInput(): boolean {
    if (options.hidden) show(true);
    return false;
  }

  show(!matchMedia("(pointer: coarse)").matches);
  showBattleTab(root, "friend", offer, options);
  return stopAll(listen(window, "keydown", onOtherInput), onPadEdge(onOtherInput));
}
