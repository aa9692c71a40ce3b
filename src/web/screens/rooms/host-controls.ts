// What only the host may do. Each part shows while this member is the host.

import { parseRules } from "../../../engine/rules.ts";
import { t } from "../../../language/t.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { Message } from "../../../rooms/protocol.ts";
import type { Shell } from "../../shell/shell.ts";
import { presetChoice, rulesFor, winsChoice } from "../../versus/choices.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { toggle } from "../../widgets/form.ts";
import { button } from "../../widgets/widgets.ts";
import { type RoomPart, setHidden } from "./parts.ts";

/** The room, if this member can give it orders. One given with no connection would be lost. */
export function hostedRoom({ isHost, connected, room }: RoomClient): Message<"room"> | undefined {
  return isHost && connected ? room : undefined;
}

/** Fills `element` with the room's choices as they change. It leaves them alone while the host is using them. */
function whileHosting(
  client: RoomClient,
  element: HTMLElement,
  controls: (room: Message<"room">) => HTMLElement[],
): RoomPart {
  let shown: RoomClient["facts"];
  return {
    element,
    update() {
      const room = hostedRoom(client);
      const facts = room && client.facts;
      const inUse = facts?.opened === shown?.opened && element.contains(document.activeElement);
      if (room && facts !== shown && !inUse) setChildren(element, ...controls(room));
      shown = facts;
      setHidden(element, !room);
    },
  };
}

function lockToggle(client: RoomClient, locked: boolean): HTMLElement {
  return toggle(t("Lock the room"), locked, (wanted) => client.setLocked(wanted));
}

/** The wins, the rules and the lock, for the lobby. */
export function hostControls({ settings }: Shell, client: RoomClient): RoomPart {
  return whileHosting(client, h("section", { className: "group" }), ({ wins, rules, locked }) => {
    const setup = { wins, rules };
    return [
      h("h2", {}, t("You are the host")),
      winsChoice(wins, (chosen) => client.changeSetup(Object.assign(setup, { wins: chosen }))),
      presetChoice(parseRules(rules).preset, (preset) =>
        client.changeSetup(Object.assign(setup, { rules: rulesFor(preset, settings.current) })),
      ),
      lockToggle(client, locked),
    ];
  });
}

/** The lock alone, as a match in play keeps its wins and rules. */
export function lockControl(client: RoomClient): RoomPart {
  return whileHosting(client, h("div"), ({ locked }) => [lockToggle(client, locked)]);
}

/** Starts a match without the idle. It shows once two are ready. */
export function startButton(client: RoomClient): RoomPart {
  const element = button("", () => client.start());
  return {
    element,
    update() {
      const members = hostedRoom(client)?.members ?? [];
      const ready = members.filter(({ ready, spectator, away }) => ready && !spectator && away !== "dropped");
      setHidden(element, ready.length < 2);
      setText(
        element,
        t("{count, plural, one {Start with # player} other {Start with # players}}", { count: ready.length }),
      );
    },
  };
}
