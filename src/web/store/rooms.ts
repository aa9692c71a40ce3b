// What the page remembers of rooms: a little for the browser, and a seat for each tab.

import * as v from "valibot";
import { MAX_WINS } from "../../play/match.ts";
import { roomFacts } from "../../rooms/client/announcements.ts";
import { KEY_PATTERN } from "../../rooms/codes.ts";
import { MAX_NAME_LENGTH } from "../../rooms/limits.ts";
import { Stored } from "./stored.ts";

const SEATS_KEPT = 50;
const TAB_VERSION = 1;

const key = v.pipe(v.string(), v.regex(KEY_PATTERN));
const seat = v.object({
  url: v.string(),
  key,
  charter: v.optional(v.string()),
  facts: v.optional(roomFacts),
});
const choices = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  wins: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_WINS)),
  /** Empty for the page's own. */
  server: v.union([v.literal(""), v.pipe(v.string(), v.url())]),
  /** By the socket's whole URL, so that a link to another server cannot draw a key out. */
  seats: v.array(seat),
});
const tabSeat = v.object({
  version: v.literal(TAB_VERSION),
  key,
  /** Whether the server has given this tab a place. */
  seated: v.optional(v.boolean()),
  /** Marks the extra history entry that Back uses up in a match. */
  guard: v.optional(v.boolean()),
  /** The last match whose replay has been kept. */
  kept: v.optional(v.object({ firstRound: v.number(), route: v.string(), removed: v.optional(v.string()) })),
});

export type KeptSeat = v.InferOutput<typeof seat>;
type TabSeat = v.InferOutput<typeof tabSeat>;

export const remembered = new Stored<v.InferOutput<typeof choices>>({
  name: "rooms",
  upgrades: [],
  empty: { name: "", wins: 2, server: "", seats: [] },
  parse: (data) => v.parse(choices, data),
});

export function remember(changes: Partial<v.InferOutput<typeof choices>>): void {
  remembered.update((all) => ({ ...all, ...changes }));
}

/** The history entry outlasts a reload, is the tab's own, and works where storage is blocked. */
export function readTabSeat(): TabSeat | undefined {
  return v.is(tabSeat, history.state) ? history.state : undefined;
}

export function writeTabSeat(seat: Omit<TabSeat, "version">): void {
  history.replaceState({ ...seat, version: TAB_VERSION }, "");
}

/** The seats that this browser's tabs have had in the room at `url`, oldest first. */
export function seatsAt(url: string): KeptSeat[] {
  return remembered.read().seats.filter((each) => each.url === url);
}

/** The room that was used last comes first. */
export function rememberSeat(seat: KeptSeat): void {
  const ofRoom = seatsAt(seat.url);
  const at = ofRoom.findIndex(({ key }) => key === seat.key);
  ofRoom[at < 0 ? ofRoom.length : at] = seat;
  const others = remembered.read().seats.filter(({ url }) => url !== seat.url);
  remember({ seats: [...ofRoom, ...others].slice(0, SEATS_KEPT) });
}
