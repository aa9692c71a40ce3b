// The running table of a match of more than two, and the words for how each player stands.

import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import { memberName } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView, MemberView } from "../../../rooms/protocol.ts";
import { memberFace } from "../../versus/faces.ts";
import { ordinal } from "../../versus/results.ts";
import type { Contender } from "../../versus/versus.ts";
import { h } from "../../widgets/dom.ts";

const COLUMNS = [
  t("Player"),
  t("Wins | column; at most 6 letters"),
  t("KOs | column: knockouts; at most 4 letters"),
];

export function contenderAt({ ids, names, bots }: MatchView, side: number): Contender {
  const member = { id: ids[side], name: names[side], bot: bots.includes(side) };
  return { name: memberName(member.name), face: () => memberFace(member) };
}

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

export function matchTable(client: RoomClient, match: MatchView): HTMLElement {
  const rows = client.table().map(({ player, rank, wins, knockouts }) => {
    const isOwn = player === client.side;
    const { name, face } = contenderAt(match, player);
    const who = h(
      "span",
      { className: "ranked-name", translate: false },
      isOwn ? t("{name} (you)", { name }) : name,
    );
    const row = h(
      "tr",
      { className: isOwn ? "own-row" : "", "data-rank": wins > 0 ? String(rank) : "" },
      h("th", { scope: "row" }, h("div", {}, h("b", {}, formatNumber(rank)), " ", face(), who)),
      ...[wins, knockouts].map((count) => h("td", {}, formatNumber(count))),
    );
    row.classList.toggle("out-row", !client.round?.end && standingOf(client, player) !== "");
    return row;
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
