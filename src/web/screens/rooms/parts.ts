// Pieces that several of the room's views share.

import { t } from "../../../language/t.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import { MAX_NAME_LENGTH } from "../../../rooms/limits.ts";
import type { MemberView } from "../../../rooms/protocol.ts";
import { Sound } from "../../audio/sound.ts";
import type { Shell } from "../../shell/shell.ts";
import { remember, remembered } from "../../store/rooms.ts";
import { playerOptions } from "../../store/settings.ts";
import { TAB_ROUTES } from "../../versus/battle-tabs.ts";
import { type Child, h, setText } from "../../widgets/dom.ts";
import { labelled } from "../../widgets/form.ts";
import { backLink, button, muted, page } from "../../widgets/widgets.ts";

/** One of the things that a room's screen can show. `update` is called often, and changes only what differs. */
export interface RoomView {
  element: HTMLElement;
  update?(): void;
  dispose?(): void;
}

/** A piece of a view that follows the room. */
export interface RoomPart {
  element: HTMLElement;
  update(): void;
}

/** A page from which Back leads to the Online tab. */
export function roomPage(...children: Child[]): HTMLElement {
  const element = page(t("Room"), ...children);
  element.querySelector("[data-back]")?.replaceWith(backLink(TAB_ROUTES.online));
  return element;
}

export function setHidden(element: HTMLElement, hidden: boolean): void {
  if (element.hidden !== hidden) element.hidden = hidden;
}

/** Whether this member plays in a match that is still going on. */
export function isInMatch({ room, side, you, ending }: RoomClient): boolean {
  return !ending && side !== undefined && !you?.spectator && !room?.match?.result;
}

/** How long a player who has dropped still has, or nothing for one who is there. */
export function secondsLeft(client: RoomClient, { awayUntil }: MemberView): number | undefined {
  if (awayUntil === undefined) return undefined;
  return Math.max(0, Math.ceil((awayUntil - client.serverTime(performance.now())) / 1000));
}

export function nameField(renamed?: (name: string) => void): HTMLElement {
  const input = h("input", {
    value: remembered.read().name,
    maxLength: MAX_NAME_LENGTH,
    size: 12,
    placeholder: t("Player"),
    translate: false,
    spellcheck: false,
    onchange() {
      const name = input.value.slice(0, MAX_NAME_LENGTH);
      remember({ name });
      renamed?.(name);
    },
  });
  return labelled(t("Your name"), input);
}

export function soundNote(): Child {
  const absence = Sound.absence();
  return absence && muted(absence);
}

export function getReady({ settings }: Shell, client: RoomClient): void {
  client.setReady(playerOptions(settings.current).handling);
}

/** Says `label` until the player is ready, and then offers to take that back. One who only watches has none. */
export function readyButton(shell: Shell, client: RoomClient, label: string): RoomPart {
  const press = (): void => (client.isReady ? client.setReady(undefined) : getReady(shell, client));
  const element = button(label, press, true);
  return {
    element,
    update() {
      setText(element, client.isReady ? t("Not yet | button: stop being ready") : label);
      setHidden(element, client.isWatching);
    },
  };
}

/** Gives up a seat to watch, or asks for one. */
export function roleButton(client: RoomClient): RoomPart {
  const element = button("", () => client.setWatching(!client.isWatching));
  return {
    element,
    update: () =>
      setText(
        element,
        client.isWatching ? t("Play | button: stop being a spectator") : t("Watch | button: be a spectator"),
      ),
  };
}

export function leaveButton(client: RoomClient): HTMLElement {
  return button(t("Leave | button: leave the room"), () => {
    client.leave();
    location.replace(TAB_ROUTES.online);
  });
}

export function commandText(text: string[]): HTMLElement {
  return h("code", { translate: false }, ...text);
}
