import { t } from "../../../language/t.ts";
import { AIMS, type Aim } from "../../../play/targets.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { actionOf } from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, isTyping, listen, stopAll } from "../../widgets/dom.ts";

const AIM_WORDS: Record<Aim, [name: string, meaning: string]> = {
  random: [t("Random | whom to attack; at most 10 letters"), t("Attack anyone")],
  attacker: [t("Attacker | whom to attack; at most 10 letters"), t("Attack whoever last attacked you")],
  weakest: [t("Weakest | whom to attack; at most 10 letters"), t("Attack whoever is nearest to losing")],
};

/** A pad's left and right triggers. */
const PAD_STEPS: Partial<Record<string, number>> = { B6: -1, B7: 1 };

export interface AimChoice {
  element: HTMLElement;
  /** Call once the stage is made, to hear the pad ahead of its game. Returns the function that stops it. */
  takeInput(): () => void;
}

/** Chooses whom attacks go to. A press or a trigger steps through the aims, and the keys from 1 take one each. */
export function aimChoice({ settings }: Shell, client: RoomClient): AimChoice {
  const name = h("b");
  const keys = h("span", { className: "aim-keys" }, ...AIMS.map((_, at) => h("kbd", {}, String(at + 1))));
  const element = h(
    "button",
    { type: "button", className: "aim-choice" },
    h("small", {}, t("Target | label: whom to attack; at most 10 letters")),
    " ",
    name,
    keys,
  );

  function show(): void {
    [name.textContent, element.title] = AIM_WORDS[client.aim];
  }

  function choose(aim: Aim): void {
    client.setAim(aim);
    show();
  }

  function step(by: number): void {
    choose(AIMS[(AIMS.indexOf(client.aim) + by + AIMS.length) % AIMS.length]);
  }

  // A digit or a trigger that the player has bound to a move is left to the game.
  function pressKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.repeat || isTyping(event.target)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const aim = event.code.startsWith("Digit") && AIMS[Number(event.code.slice(-1)) - 1];
    if (aim) choose(aim);
  }

  function pressPad(input: string): boolean {
    const by = actionOf(settings.current.pad, input) < 0 && PAD_STEPS[input];
    if (by) step(by);
    return !!by;
  }

  element.onclick = () => step(1);
  // A second finger makes no click.
  element.onpointerup = ({ isPrimary }) => isPrimary || step(1);
  show();
  return {
    element,
    takeInput: () =>
      stopAll(
        listen(window, "keydown", pressKey),
        onPadEdge(({ input, down }) => down && pressPad(input)),
      ),
  };
}
