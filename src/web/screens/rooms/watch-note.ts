import { t } from "../../../language/t.ts";
import { memberName } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, setText } from "../../widgets/dom.ts";
import { button } from "../../widgets/widgets.ts";
import { ownPlaceWords } from "./match-results.ts";
import { getReady, type RoomPart, setHidden } from "./parts.ts";

function whyWatching({ room, round, side, you, isReady }: RoomClient): string {
  const out = round?.knockouts.find(({ player }) => player === side);
  if (round && out) {
    const place = ownPlaceWords(out.place, round.entrants.length);
    if (out.by === null || !room?.match) return place;
    return `${place} ${t("{name} knocked you out.", { name: memberName(room.match.names[out.by]) })}`;
  }
  if (side !== undefined && round?.entrants.includes(side)) return "";
  if (you?.spectator === "waiting") return t("You are watching until a seat is free.");
  if (you?.spectator) return t("You are watching.");
  return isReady || side !== undefined ? t("You play the next round.") : t("This round started without you.");
}

/** Tells a member who is not playing why, and lets one who was not ready join in. */
export function watchNote(shell: Shell, client: RoomClient): RoomPart {
  const why = h("span", { role: "status" });
  const join = button(
    t("Play the next | button: join from the next round"),
    () => getReady(shell, client),
    true,
  );
  const hint = h("span", { className: "follow-hint muted" }, t("Choose a board to follow its player."));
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
