// The running table of a match of more than two, and the words for how each player stands.

import { t } from "../../../language/t.ts";
import { memberName } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView, MemberView } from "../../../rooms/protocol.ts";
import { ordinal } from "../../versus/results.ts";
import { h } from "../../widgets/dom.ts";

const COLUMNS = [
  t("Rank | column; at most 6 letters"),
  t("Player"),
  t("Wins | column; at most 6 letters"),
  t("KOs | column: knockouts; at most 4 letters"),
  t("Round | column: the place in this round; at most 6 letters"),
];

/** The member who plays a side, unless they have left the room. */
export function memberAt({ room }: RoomClient, side: number): MemberView | undefined {
  return room?.members.find(({ id }) => id === room.match?.ids[side]);
}

/** A side's place in the newest round, or else why it is not playing. It is empty for one who plays on. */
export function standingOf(client: RoomClient, side: number): string {
  const place = client.round?.placeOf(side);
  const member = memberAt(client, side);
  if (place !== undefined) return ordinal(place);
  if (!member) return t("left | this player has left the room; one short word");
  if (member.away) return t("away | this player is not there just now; one short word");
  return client.round?.entrants.includes(side) ? "" : "–";
}

export function matchTable(client: RoomClient, { names }: MatchView): HTMLElement {
  const rows = client.table().map(({ player, rank, wins, knockouts }) => {
    const isOwn = player === client.side;
    const name = memberName(names[player]);
    return h(
      "tr",
      { className: isOwn ? "own-row" : "" },
      h("td", {}, String(rank)),
      h("th", { scope: "row", translate: false }, isOwn ? t("{name} (you)", { name }) : name),
      ...[wins, knockouts, standingOf(client, player)].map((figure) => h("td", {}, String(figure))),
    );
  });
  const head = h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, name)));
  return h("table", { className: "match-table" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** A box in which a long table scrolls, by keys too. */
export function tableBox(...children: HTMLElement[]): HTMLElement {
  return h(
    "div",
    {
      className: "table-box",
      role: "group",
      "aria-label": t("Standings | the table of players by rank; at most 12 letters"),
      tabIndex: 0,
    },
    ...children,
  );
}
