// Why a connection ends. Code goes by the reason, and the sentences are only shown.

import { t } from "../language/t.ts";
import { MAX_HELLO_BYTES, MAX_MESSAGE_BYTES, MESSAGE_RATE } from "./limits.ts";

/** Only a faulty client meets these, so they speak to its programmer. */
const FAULTS = {
  malformed: "The server could not read a message.",
  illegal: "A message broke the rules of the match.",
  size: `A message was longer than ${MAX_MESSAGE_BYTES} bytes, or a greeting longer than ${MAX_HELLO_BYTES}.`,
  rate: `More than ${MESSAGE_RATE.perSecond} messages a second were sent.`,
  code: "The address needs a room code, as in /rooms?code=0123456789.",
};

const SENTENCES = {
  ...FAULTS,
  version: t("This page and the server are of different versions. Reload the page."),
  edges: t("You have sent more presses and releases than a match may have, so you are out of it."),
  unknown: t("No room has that code. It may have closed."),
  taken: t("Another room has that code."),
  full: t("That room has no space for another player or spectator."),
  locked: t("The host has locked that room."),
  removed: t("The host has removed you from the room."),
  here: t("You are already in this room, in another tab."),
  replaced: t("Your seat is now in use in another tab."),
  rooms: t("The server has no space for another room. Try again later."),
  addressRooms: t("Your network has too many rooms open. Try again later."),
  connections: t("The server has no space for another player. Try again later."),
  addressConnections: t("Too many players from your network are connected. Try again later."),
  arrivals: t("Too many attempts to connect. Wait a moment and try again."),
  silent: t("The server heard nothing for too long."),
  slow: t("The connection is too slow to keep up."),
  expired: t("The room closed, as nothing had happened in it for a long time."),
  memory: t("The server is short of memory, so it closed this room. Try again later."),
  shutdown: t("The server has shut down."),
  // The client finds these for itself.
  unreachable: t("No room server answered."),
  lost: t("The connection was lost."),
  left: t("You have left the room."),
};

export type Reason = keyof typeof SENTENCES;

/** For a player, in their own language. The server's own sentence is in English. */
export function describeRefusal(reason: string): string {
  return Object.keys(SENTENCES).includes(reason) && !(reason in FAULTS)
    ? SENTENCES[reason as Reason]
    : t("The server ended the connection. Reload the page and try again.");
}

/** After these, a player who has a seat should connect again. */
const PASSING: readonly Reason[] = ["connections", "addressConnections", "arrivals", "silent", "slow"];

/** Thrown at whatever a client does wrong, and sent to it as its connection's last message. */
export class Refusal extends Error {
  readonly retry: boolean;

  constructor(
    readonly reason: Reason,
    detail?: string,
  ) {
    super(detail ? `${SENTENCES[reason]} (${detail})` : SENTENCES[reason]);
    this.retry = PASSING.includes(reason);
  }
}
