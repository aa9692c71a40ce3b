// The bots that this page has added to a room. Each is a member with a connection of its own. In a worker, their
// thinking delays no frame, and their timers keep time in a hidden tab.

import { botLevel, type RungId } from "../../bot/levels.ts";
import { levelPlayer } from "../../bot/players/kinds.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { roomCode } from "../../play/names.ts";
import { paceOf, RoomBot } from "../../rooms/client/room-bot.ts";
import { newKey } from "../../rooms/codes.ts";
import type { CoreSearch } from "../../search/search.ts";
import { dial } from "./dial.ts";

export interface Invitation {
  url: string;
  level: RungId;
}

const bots = new Set<RoomBot>();

/** Plays until the bot is out of the room, and gives the code of the reason. */
export function joinRoom(
  { engine, search }: { engine: CoreEngine; search: CoreSearch },
  { url, level }: Invitation,
  onArrival: () => void,
): Promise<string> {
  const rung = botLevel(level);
  let hasArrived = false;
  const bot: RoomBot = new RoomBot({
    engine,
    name: roomCode("bot", rung.name),
    mover: levelPlayer(rung, search),
    pps: paceOf(rung),
    key: newKey(),
    now: () => performance.now(),
    dial: (listener) => dial(url, listener),
    onChange() {
      if (!hasArrived && bot.client.you) onArrival();
      hasArrived ||= !!bot.client.you;
    },
  });
  bots.add(bot);
  return bot
    .run()
    .then(({ reason }) => reason)
    .finally(() => bots.delete(bot));
}

export function leaveRooms(): void {
  for (const { client } of bots) client.leave();
}
