// The running table of a match of more than two, and the words for how each player stands.

import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView, MemberView } from "../../../rooms/protocol.ts";
import { ordinal } from "../../versus/results.ts";
import { h } from "../../widgets/dom.ts";

const COLUMNS = ["Rank", "Player", "Wins", "KOs", "Round"];

/** The member who plays a side, unless they have left the room. */
export function memberAt({ room }: RoomClient, side: number): MemberView | undefined {
  return room?.members.find(({ id }) => id === room.match?.ids[side]);
}

/** A side's place in the newest round, or else why it is not playing. It is empty for one who plays on. */
export function standingOf(client: RoomClient, side: number): string {
  const place = client.round?.placeOf(side);
  const member = memberAt(client, side);
  if (place !== undefined) return ordinal(place);
  if (!member) return "left";
  if (member.away) return "away";
  return client.round?.entrants.includes(side) ? "" : "–";
}

export function matchTable(client: RoomClient, { names, bots }: MatchView): HTMLElement {
  const rows = client.table().map(({ player, rank, wins, knockouts }) => {
    const isOwn = player === client.side;
    const marks = [isOwn && "you", bots.includes(player) && "bot"].filter(Boolean).join(", ");
    return h(
      "tr",
      { className: isOwn ? "own-row" : "" },
      h("td", {}, String(rank)),
      h("th", { scope: "row" }, names[player], marks && h("small", {}, ` (${marks})`)),
      ...[wins, knockouts, standingOf(client, player)].map((figure) => h("td", {}, String(figure))),
    );
  });
  const head = h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, name)));
  return h("table", { className: "match-table" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** A box in which a long table scrolls, by keys too. */
export function tableBox(...children: HTMLElement[]): HTMLElement {
  return h("div", { className: "table-box", role: "group", "aria-label": "Table", tabIndex: 0 }, ...children);
}
