// Why a connection ends. Code goes by the reason, and the sentences are only shown.

import {
  IDLE_EXPIRY,
  MAX_ADDRESS_ROOMS,
  MAX_HELLO_BYTES,
  MAX_MESSAGE_BYTES,
  MESSAGE_RATE,
} from "./limits.ts";

const SENTENCES = {
  version: "This page and the server are of different versions. Reload the page.",
  malformed: "The server could not read a message.",
  illegal: "A message broke the rules of the match.",
  size: `A message was longer than ${MAX_MESSAGE_BYTES} bytes, or a greeting longer than ${MAX_HELLO_BYTES}.`,
  rate: `More than ${MESSAGE_RATE.perSecond} messages a second were sent.`,
  edges: "You have sent more presses and releases than a match may have, so you are out of it.",
  code: "The address needs a room code, as in /rooms?code=0123456789.",
  unknown: "No room has that code. It may have closed.",
  taken: "Another room has that code.",
  full: "That room has no space for another player or spectator.",
  locked: "The host has locked that room.",
  removed: "The host has removed you from the room.",
  here: "You are already in this room, in another tab.",
  replaced: "Your seat is now in use in another tab.",
  rooms: "The server has no space for another room. Try again later.",
  addressRooms: `Your network already has ${MAX_ADDRESS_ROOMS} rooms open. Try again later.`,
  connections: "The server has no space for another player. Try again later.",
  addressConnections: "Too many players from your network are connected. Try again later.",
  arrivals: "Too many attempts to connect. Wait a moment and try again.",
  silent: "The server heard nothing for too long.",
  slow: "The connection is too slow to keep up.",
  expired: `The room closed after ${IDLE_EXPIRY / 60_000} minutes in which nothing happened.`,
  memory: "The server is short of memory, so it closed this room. Try again later.",
  shutdown: "The server has shut down.",
  // The client finds these for itself.
  unreachable: "No room server answered.",
  lost: "The connection was lost.",
  left: "You have left the room.",
};

export type Reason = keyof typeof SENTENCES;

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
