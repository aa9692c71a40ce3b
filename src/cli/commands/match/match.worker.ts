// Plays the games that `bitfall match` hands it, one at a time.

import { MessageChannel, parentPort, workerData } from "node:worker_threads";
import { playGame } from "../../../bot/match/game.ts";
import type { MatchSettings } from "../../../bot/match/settings.ts";
import { moverOf } from "../../../bot/players/kinds.ts";
import type { LaunchBot } from "../../../bot/players/protocol-player.ts";
import { CoreEngine } from "../../../engine/engine.ts";
import { serveJobs } from "../../../engine/worker.ts";
import { CoreSearch } from "../../../search/search.ts";

export interface MatchSetup {
  players: string[];
  settings: MatchSettings;
  replays: boolean;
}

/** The main thread starts the process, as only it hears of Ctrl+C and can end them all. */
function linkTo(command: string): LaunchBot {
  return (hear) => {
    const { port1: port, port2 } = new MessageChannel();
    parentPort?.postMessage({ command, port: port2 }, [port2]);
    port.on("message", hear);
    return { send: (message) => port.postMessage(message), close: async () => port.close() };
  };
}

const { players: given, settings, replays }: MatchSetup = workerData;
const [engine, search] = await Promise.all([CoreEngine.load(), CoreSearch.load()]);
const players = given.map((player) => moverOf("a player", player, search, settings, linkTo));

const jobs = {
  play: (game: number) => playGame({ engine, players, settings, replays }, game),
  close: () => Promise.all(players.map((player) => player.close?.())),
};
export type MatchJobs = typeof jobs;

serveJobs(parentPort, jobs);
