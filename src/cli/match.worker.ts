// Plays the games that `bitfall match` hands it, one at a time.

import { MessageChannel, type MessagePort, parentPort, workerData } from "node:worker_threads";
import { playGame } from "../bot/match/game.ts";
import { moverOf } from "../bot/players/kinds.ts";
import type { Launch } from "../bot/players/link.ts";
import { CoreEngine } from "../engine/engine.ts";
import { CoreSearch } from "../search/search.ts";
import type { Report, Work } from "./match-threads.ts";

const parent = parentPort as MessagePort;
const { players: given, settings, replays } = workerData as Work;

/** The main thread starts the process, as only it hears of Ctrl+C and can end them all. */
function linkTo(command: string): Launch {
  return (hear) => {
    const { port1: port, port2 } = new MessageChannel();
    parent.postMessage({ command, port: port2 } satisfies Report, [port2]);
    port.on("message", hear);
    return { send: (message) => port.postMessage(message), close: async () => port.close() };
  };
}

const [engine, search] = await Promise.all([CoreEngine.load(), CoreSearch.load()]);
const players = given.map((player) => moverOf("a player", player, search, settings, linkTo));

parent.on("message", async (game: number | null) => {
  if (game === null) {
    await Promise.all(players.map((player) => player.close?.()));
    parent.close();
  } else {
    parent.postMessage({
      result: await playGame({ engine, players, settings, replays }, game),
    } satisfies Report);
  }
});
