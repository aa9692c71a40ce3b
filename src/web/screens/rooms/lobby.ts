import type { RoomAddress } from "../../../rooms/address.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, setText } from "../../widgets/dom.ts";
import { actions, button, muted, page, problemLine } from "../../widgets/widgets.ts";
import { hostControls, startButton } from "./host-controls.ts";
import { invitation } from "./invitation.ts";
import { memberLists } from "./member-list.ts";
import {
  leaveButton,
  nameField,
  type RoomView,
  readyButton,
  roleButton,
  secondsLeft,
  setHidden,
  soundNote,
} from "./parts.ts";
import { connectionTrouble, describeSetup } from "./presence.ts";

/** What the next match waits for. */
function describeWait({ room, you, isHost }: RoomClient): string {
  const players = room?.members.filter(({ spectator }) => !spectator) ?? [];
  if (players.length < 2) return "A match needs two players. Send the link to someone.";
  const ready = players.filter((player) => player.ready).length;
  const starter = isHost ? "you start" : "the host starts";
  const role = !you?.spectator
    ? ""
    : you.spectator === "waiting"
      ? " You are waiting for a seat."
      : " You will watch.";
  return `${ready} of ${players.length} are ready. The match starts when all are, or when ${starter} it.${role}`;
}

/** The room between matches: who is in it, how to invite others, and getting ready. */
export function lobby(shell: Shell, client: RoomClient, address: RoomAddress): RoomView {
  const trouble = problemLine();
  const wait = h("p", { role: "status" });
  const setup = muted();
  const ready = readyButton(shell, client, "Ready");
  const role = roleButton(client);
  const start = startButton(client);
  const dismiss = button("Free the seats of those away", () => {
    client.dismiss();
    ready.element.focus();
  });
  const sections = [hostControls(shell, client), ...memberLists(client)];
  const element = page(
    "Room",
    h(
      "section",
      { className: "group" },
      trouble,
      wait,
      setup,
      nameField((name) => client.rename(name)),
      // Those that come and go are last, so that they move no other from under a finger.
      actions(ready.element, role.element, leaveButton(client), start.element, dismiss),
    ),
    invitation(address),
    ...sections.map(({ element }) => element),
    soundNote(),
  );
  let described: RoomClient["room"];
  return {
    element,
    update() {
      const { room } = client;
      if (!room) return;
      if (room !== described) setText(setup, `${describeSetup(room)}${room.locked ? " · Locked" : ""}`);
      described = room;
      setText(trouble, connectionTrouble(client));
      setHidden(trouble, trouble.textContent === "");
      setText(wait, describeWait(client));
      setHidden(dismiss, !room.members.some((member) => secondsLeft(client, member) === 0));
      for (const part of [ready, role, start, ...sections]) part.update();
    },
  };
}
