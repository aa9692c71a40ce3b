import type { RoomClient } from "../../../rooms/client/client.ts";
import type { Shell } from "../../shell/shell.ts";
import { ordinal } from "../../versus/results.ts";
import { h, setText } from "../../widgets/dom.ts";
import { button } from "../../widgets/widgets.ts";
import { getReady, type RoomPart, setHidden } from "./parts.ts";

function whyWatching({ room, round, side, you, isReady }: RoomClient): string {
  const out = round?.knockouts.find(({ player }) => player === side);
  if (round && out) {
    const cause = out.by === null ? "" : `, knocked out by ${room?.match?.names[out.by]}`;
    return `You came ${ordinal(out.place)} of ${round.entrants.length}${cause}.`;
  }
  if (side !== undefined && round?.entrants.includes(side)) return "";
  if (you?.spectator === "waiting") return "You are watching until a seat is free.";
  if (you?.spectator) return "You are watching.";
  return isReady || side !== undefined ? "You play the next round." : "This round started without you.";
}

/** Tells a member who is not playing why, and lets one who was not ready join in. */
export function watchNote(shell: Shell, client: RoomClient): RoomPart {
  const why = h("span", { role: "status" });
  const join = button("Play the next", () => getReady(shell, client), true);
  const hint = h("span", { className: "follow-hint muted" }, "Choose a field to follow its player.");
  return {
    element: h("p", { className: "watch-note" }, why, " ", hint, join),
    update() {
      const { you, side } = client;
      const isLeftOut = side === undefined && !you?.spectator && !client.isReady;
      setText(why, whyWatching(client));
      setHidden(join, !isLeftOut);
      setHidden(hint, isLeftOut);
    },
  };
}
