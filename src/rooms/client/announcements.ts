// The changes that a member is told of. They come from comparing views, so none is lost to a sleep or a reload.

import * as v from "valibot";
import type { Message, RoomSetup } from "../protocol.ts";

/** A page stores these between visits. */
export const roomFacts = v.object({
  opened: v.number(),
  host: v.number(),
  locked: v.boolean(),
  /** The wins and the rules, as JSON. */
  setup: v.string(),
  name: v.string(),
  waiting: v.boolean(),
});

export type RoomFacts = v.InferOutput<typeof roomFacts>;

export type Announcement =
  | { what: "reopened" }
  /** After a restart, a host who has yet to come back has no name. */
  | { what: "host"; isYou: boolean; name: string | undefined }
  | { what: "setup"; setup: RoomSetup }
  | { what: "lock"; locked: boolean }
  /** The member has another name than they asked for, most often because that one was taken. */
  | { what: "name"; name: string }
  | { what: "seat"; waiting: boolean };

export function factsOf({ opened, host, locked, wins, rules, members, you }: Message<"room">): RoomFacts {
  const own = members.find(({ id }) => id === you);
  const setup = JSON.stringify({ wins, rules });
  return { opened, host, locked, setup, name: own?.name ?? "", waiting: own?.spectator === "waiting" };
}

/** `now` is of `room`. `askedName` is the one that the member gave. */
export function changesBetween(
  before: RoomFacts | undefined,
  now: RoomFacts,
  { members, you, wins, rules }: Message<"room">,
  askedName: string,
): Announcement[] {
  const changes: Announcement[] = [];
  const asked = askedName.trim();
  if (now.name !== before?.name && asked !== "" && now.name !== asked)
    changes.push({ what: "name", name: now.name });
  if (!before) return changes;
  const { host, locked, waiting } = now;
  if (now.opened !== before.opened) changes.push({ what: "reopened" });
  if (host !== before.host)
    changes.push({ what: "host", isYou: host === you, name: members.find(({ id }) => id === host)?.name });
  if (now.setup !== before.setup) changes.push({ what: "setup", setup: { wins, rules } });
  if (locked !== before.locked) changes.push({ what: "lock", locked });
  const watches = members.some(({ id, spectator }) => id === you && spectator === "watching");
  if (waiting !== before.waiting && !watches) changes.push({ what: "seat", waiting });
  return changes;
}
