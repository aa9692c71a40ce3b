// `#/battle` chooses an opponent, and a longer address plays the match.

import { botTitle } from "../../../play/names.ts";
import { PLAYER_NAMES } from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { keyHelp } from "../../input/key-labels.ts";
import { BadAddress } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { type BattlePlan, choose, lastChoice, parsePlan, routeOf } from "../../versus/battle-plan.ts";
import { defaultPreset, presetChoice, winsChoice } from "../../versus/choices.ts";
import { h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { actions, button, muted, page } from "../../widgets/widgets.ts";
import { whyNoBot } from "../../workers/bot.ts";
import { LadderChoice } from "./ladder.ts";
import { playMatch } from "./local-match.ts";

function showSetup({ root, settings }: Shell): Unmount {
  let preset = defaultPreset(settings.current);
  const start = (kind: BattlePlan["kind"]) => (): void =>
    location.assign(routeOf({ ...choose({ kind }), preset }));
  const absence = whyNoBot();
  const play = button("Play", start("bot"), true);
  const ladder = new LadderChoice((rung) => {
    play.textContent = `Play ${botTitle(rung)}`;
  });
  const friends = h("section", { className: "group" });

  function offerFriends(offered: boolean): void {
    const { leftKeys, rightKeys } = settings.current;
    const advice = offered
      ? "Share a keyboard, or take a gamepad each."
      : "Two players need a keyboard or gamepads: press a key or a button on one. With two phones, use Rooms.";
    setChildren(friends, h("h2", {}, "Two players"), muted(advice));
    if (!offered) return;
    friends.append(
      keyHelp(leftKeys, PLAYER_NAMES.leftKeys),
      keyHelp(rightKeys, PLAYER_NAMES.rightKeys),
      actions(button("Play a friend", start("friend"))),
    );
  }

  // A browser cannot tell of a keyboard or a pad until it is used.
  function onOtherInput(): boolean {
    if (!friends.querySelector("button")) offerFriends(true);
    return false;
  }

  offerFriends(!matchMedia("(pointer: coarse)").matches);
  root.append(
    page(
      "Battle",
      h(
        "p",
        { className: "muted intro" },
        "Clear several lines at once, spin and chain clears to send garbage. The last field standing wins the round.",
      ),
      group(
        "The ladder of bots",
        absence && h("p", { className: "problem" }, absence),
        !absence && ladder.element,
        !absence && actions(play, button("Watch it play", start("watch"))),
      ),
      h(
        "div",
        { className: "group" },
        winsChoice(lastChoice.read().wins, (wins) => choose({ wins })),
        presetChoice(preset, (chosen) => {
          preset = chosen;
        }),
      ),
      friends,
    ),
  );
  play.focus({ preventScroll: true });
  return stopAll(
    listen(window, "keydown", onOtherInput),
    onPadEdge(onOtherInput),
    listen(window, "storage", () => ladder.show()),
  );
}

function planAt(path: string[]): BattlePlan {
  try {
    return parsePlan(path);
  } catch (error) {
    throw new BadAddress(messageOf(error));
  }
}

export async function mount(shell: Shell, path: string[]): Promise<Unmount> {
  return path[0] ? playMatch(shell, planAt(path)) : showSetup(shell);
}
