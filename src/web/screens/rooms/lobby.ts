import { t } from "../../../language/t.ts";
import type { RoomAddress } from "../../../rooms/address.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, setText } from "../../widgets/dom.ts";
import { actions, button, muted, problemLine } from "../../widgets/widgets.ts";
import { botControl } from "./bots.ts";
import type { RoomConnection } from "./connection.ts";
import { hostControls, startButton } from "./host-controls.ts";
import { invitation } from "./invitation.ts";
import { memberLists } from "./member-list.ts";
import {
  leaveButton,
  nameField,
  type RoomPart,
  type RoomView,
  readyButton,
  roleButton,
  roomPage,
  secondsLeft,
  setHidden,
  soundNote,
} from "./parts.ts";
import { connectionTrouble, describeSetup, readyCount } from "./presence.ts";

/** What the next match waits for. */
function describeWait({ room }: RoomClient): string {
  const players = room?.members.filter(({ spectator }) => !spectator) ?? [];
  if (players.length < 2) return t("A match needs two players. Invite someone.");
  return `${readyCount(players)} ${t("The match starts when all are. | all players are ready")}`;
}

/** The room between matches: who is in it, how to invite others, and getting ready. */
export function lobby(shell: Shell, { client, bots }: RoomConnection, address: RoomAddress): RoomView {
  const trouble = problemLine();
  const wait = h("p", { role: "status" });
  const setup = muted();
  const ready = readyButton(shell, client, t("Ready"));
  const role = roleButton(client);
  const start = startButton(client);
  const dismiss = button(t("Free the seats of those away"), () => {
    client.dismiss();
    ready.element.focus();
  });
  const invite = invitation(address, client);
  const lists = memberLists(client);
  const settings = [botControl(client, bots), hostControls(shell, client)];
  const column = (...parts: RoomPart[]): HTMLElement =>
    h("div", { className: "rows" }, ...parts.map(({ element }) => element));
  ready.element.classList.add("big");
  const element = roomPage(
    // The buttons stand above the players, who come and go, so that none moves from under a finger.
    h("div", { className: "room-go" }, actions(ready.element, role.element, start.element), trouble, wait),
    h(
      "div",
      { className: "room-columns" },
      h(
        "div",
        { className: "rows" },
        column(...lists),
        dismiss,
        h(
          "section",
          { className: "group" },
          nameField((name) => client.rename(name)),
          setup,
        ),
      ),
      column(invite, ...settings),
    ),
    soundNote(),
  );
  const leave = leaveButton(client);
  leave.classList.add("quiet");
  element.querySelector(".bar")?.append(leave, invite.shortcut);
  let described: RoomClient["room"];
  return {
    element,
    update() {
      const { room } = client;
      if (!room) return;
      if (room !== described)
        setText(
          setup,
          [describeSetup(room), room.locked && t("Locked | the room")].filter(Boolean).join(" · "),
        );
      described = room;
      setText(trouble, connectionTrouble(client));
      setHidden(trouble, trouble.textContent === "");
      setText(wait, describeWait(client));
      setHidden(dismiss, !room.members.some((member) => secondsLeft(client, member) === 0));
      for (const part of [ready, role, start, invite, ...lists, ...settings]) part.update();
    },
  };
}
