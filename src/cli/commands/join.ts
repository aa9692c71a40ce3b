import type { Command } from "commander";
import { WebSocket } from "ws";
import { botLevel } from "../../bot/levels.ts";
import { levelIn, moverOf } from "../../bot/players/kinds.ts";
import { Forfeit } from "../../bot/players/player.ts";
import { refuse } from "../../engine/arguments.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { parseInvitation, type RoomAddress, socketUrlOf } from "../../rooms/address.ts";
import type { ChannelEnd, ClientWire, WireListener } from "../../rooms/client/channel.ts";
import type { RoomClient } from "../../rooms/client/client.ts";
import { RoomBot } from "../../rooms/client/room-bot.ts";
import { formatCode, newKey } from "../../rooms/codes.ts";
import { MAX_NAME_LENGTH } from "../../rooms/limits.ts";
import { CoreSearch } from "../../search/search.ts";
import { playerFlag, thinkFlag, timeLimitsOf, timeoutFlag } from "../player-flags.ts";
import { printable } from "../terminal.ts";

type Flags = Record<"bot" | "think" | "timeout", string> & { pps?: string; name?: string };

const PPS = { least: 0.25, most: 10 };
/** The level whose pace an outside bot gets. */
const USUAL_LEVEL = 3;
/** The average, from which a level's reaction and gap give its pace. */
const GAPS_PER_PIECE = 3.5;
/** The endings that are no fault of the bot's or of its user's. */
const ORDINARY_ENDINGS = ["left", "removed", "expired", "shutdown"];
/** Milliseconds that a server has to answer our goodbye. */
const CLOSE_WITHIN_MS = 1000;

function parseLink(link: string): RoomAddress {
  try {
    const address = parseInvitation(link, "");
    if (address.server) return address;
  } catch {
    // The page's own messages are about its form, which also takes a code alone.
  }
  return refuse(
    "the link",
    "a room's whole link, such as http://192.168.1.20:8400/#/rooms/7K2MQ-9XD4T",
    link,
  );
}

function paceOf(text: string | undefined, { reaction, gap } = botLevel(USUAL_LEVEL)): number {
  if (text === undefined) return 1000 / (reaction + GAPS_PER_PIECE * gap);
  const pps = Number(text);
  return pps >= PPS.least && pps <= PPS.most
    ? pps
    : refuse("--pps", `a number from ${PPS.least} to ${PPS.most}`, text);
}

function dial(url: string, listener: WireListener, failed: (error: Error) => void): ClientWire {
  const socket = new WebSocket(url);
  socket.on("open", listener.opened).on("close", listener.closed).on("error", failed);
  socket.on("message", (data) => listener.received(data.toString()));
  return {
    send: (text) => socket.send(text),
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSE_WITHIN_MS).unref();
    },
  };
}

function statusOf({ connection, setback, room, you, side }: RoomClient): string | undefined {
  if (connection === "reconnecting") {
    // A server that has restarted does not know the room until its host is back.
    if (setback?.reason === "unknown")
      return "The server is back. Waiting for the host to open the room again.";
    return `${setback?.message ?? "The connection is lost."} Trying again.`;
  }
  if (connection === "ended" || !room) return undefined;
  if (you?.spectator) return "Every seat is taken. Waiting for one.";
  if (!room.match || side === undefined) return "Waiting for a match.";
  const { result } = room.match;
  if (!result) return "Playing a match.";
  const verb = result.outcome === "draw" ? "Drew" : result.outcome === side ? "Won" : "Lost";
  return `${verb} the match. Waiting for the next.`;
}

function describeEnding(
  { reason, message }: ChannelEnd,
  { server }: RoomAddress,
  cause: Error | undefined,
): string {
  if (reason === "version") return `${server} runs another version of Bitfall. Use the same version on both.`;
  if (reason === "unreachable")
    return `No room server answered at ${server}${cause?.message ? ` (${cause.message})` : ""}`;
  return message;
}

async function join(link: string, flags: Flags): Promise<void> {
  const address = parseLink(link);
  const pps = paceOf(flags.pps, levelIn("--bot", flags.bot));
  if (flags.name !== undefined && flags.name.length > MAX_NAME_LENGTH)
    refuse("--name", `at most ${MAX_NAME_LENGTH} characters`, flags.name);
  const limits = timeLimitsOf(flags);
  const [engine, search] = await Promise.all([CoreEngine.load(), CoreSearch.load()]);
  const mover = moverOf("--bot", flags.bot, search, limits);
  try {
    // A bot that cannot start takes no seat. One that can gives its name.
    await mover.begin?.(0);
    const name = flags.name ?? mover.name.slice(0, MAX_NAME_LENGTH);
    let cause: Error | undefined;
    let told: string | undefined;
    const bot: RoomBot = new RoomBot({
      engine,
      mover,
      pps,
      name,
      key: newKey(),
      now: () => performance.now(),
      dial: (listener) =>
        dial(socketUrlOf(address), listener, (error) => {
          cause ??= error;
        }),
      onForfeit: ({ message }) => console.error(`The bot ${message}. It gives up this round.`),
      onChange() {
        const status = statusOf(bot.client);
        if (status === undefined || status === told) return;
        if (!told)
          console.log(printable(`${name} is in room ${formatCode(address.code)}. Press Ctrl+C to leave.`));
        console.log(printable(status));
        told = status;
      },
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(signal, () => {
        bot.client.leave();
        // This also ends any wait for its move.
        mover.close?.();
      });
    }
    const ending = await bot.run();
    if (!ORDINARY_ENDINGS.includes(ending.reason))
      throw new Error(printable(describeEnding(ending, address, cause)));
    console.log(printable(ending.message));
  } catch (error) {
    throw error instanceof Forfeit ? new Error(`the bot ${error.message}`) : error;
  } finally {
    await mover.close?.();
  }
}

export function define(command: Command): void {
  command
    .argument("<link>", "the room's link, as its lobby shows it")
    .addOption(playerFlag("--bot"))
    .option("--pps <rate>", "pieces a second (default: a level's own pace, and level 3's for a command)")
    .option("--name <name>", "its name in the room (default: the bot's own)")
    .addOption(thinkFlag())
    .addOption(timeoutFlag())
    .action(join);
}
