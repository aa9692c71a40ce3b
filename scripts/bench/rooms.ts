// Loads the built `bitfall serve` with matches over loopback, while rooms come and go.
// Flags: --matches 500, --seconds 60, --life 30 (of a room), --core N. docs/rooms.md has the whole command.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createHistogram } from "node:perf_hooks";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { rolldown } from "rolldown";
import { wholeNumber } from "../../src/engine/arguments.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { CLIENT_TICK, COUNTDOWN } from "../../src/match/rooms/limits.ts";
import { LoadRoom, type Tally } from "./rooms-load.ts";
import type { Usage } from "./rooms-server.ts";

const WARM_UP = 8000;
const OPENING = 3000;
const STARTING = COUNTDOWN + 3 * CLIENT_TICK;
const ROWS = 6;

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "500" },
    seconds: { type: "string", default: "60" },
    life: { type: "string", default: "30" },
    core: { type: "string" },
  },
});
const matches = wholeNumber("--matches", Number(values.matches), 1, 600);
const seconds = wholeNumber("--seconds", Number(values.seconds), 6, 600);
const life = wholeNumber("--life", Number(values.life), 10, 600) * 1000;

// Some rooms are always starting or between rounds, so more are open than the matches that must be in play.
const slots = Math.ceil((1.04 * matches) / (1 - STARTING / life));

// As plain JavaScript, so that no compiler is counted in the server's memory.
const probe = (await (await rolldown({ input: "scripts/bench/rooms-server.ts" })).generate()).output[0].code;
const flags = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(probe)}`];
const server = spawn(process.execPath, [...flags, "dist/lib/cli.js", "serve", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit", "ipc"],
});
const [greeting] = await once(createInterface(server.stdout as Readable), "line");
const url: string = greeting.match(/http:\S+/)[0];
if (values.core)
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", values.core, `${server.pid}`]);

async function usage(collect: boolean): Promise<Usage> {
  server.send(collect);
  return (await once(server, "message"))[0];
}

const engine = await CoreEngine.load();
const tally: Tally = { relay: createHistogram(), pieces: 0, messages: 0, faults: 0 };
const rooms: LoadRoom[] = [];
const began = performance.now();
let opened = 0;
let turns = 0;
let running = true;

/** Replaces the oldest room at a steady rate. Rooms take turns evenly through a tick, as separate devices would. */
async function drive(): Promise<void> {
  while (running) {
    const elapsed = performance.now() - began;
    const due = slots * (Math.min(elapsed / OPENING, 1) + Math.max(elapsed - OPENING, 0) / life);
    for (; opened < due; opened++) {
      rooms[opened % slots]?.leave();
      rooms[opened % slots] = new LoadRoom(url, engine, tally);
    }
    const turnsDue = Math.floor((elapsed / CLIENT_TICK) * slots);
    for (turns = Math.max(turns, turnsDue - slots); turns < turnsDue; turns++) rooms[turns % slots]?.tick();
    await sleep(1);
  }
  for (const room of rooms) room.leave();
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;
const relayMs = (percentile: number): number => Math.round(tally.relay.percentile(percentile) / 100) / 10;

async function sample(): Promise<Tally & Usage & { at: number; ownCpuMs: number }> {
  const { user, system } = process.cpuUsage();
  return { ...tally, at: performance.now(), ownCpuMs: (user + system) / 1000, ...(await usage(false)) };
}

const idle = await usage(true);
const driving = drive();
await sleep(WARM_UP);
tally.relay.reset();
const table = [];
let before = await sample();
for (let row = 1; row <= ROWS; row++) {
  await sleep((seconds * 1000) / ROWS);
  const after = await sample();
  const perSecond = (key: "pieces" | "messages" | "cpuMs" | "ownCpuMs"): number =>
    ((after[key] - before[key]) * 1000) / (after.at - before.at);
  const playing = rooms.filter((room) => room.playing).length;
  table.push({
    "rooms opened": opened,
    playing,
    "pieces/s": Math.round(perSecond("pieces")),
    "messages in/s": Math.round(perSecond("messages")),
    "server CPU %": Math.round(perSecond("cpuMs") / 10),
    "players' CPU %": Math.round(perSecond("ownCpuMs") / 10),
    "RSS MB": megabytes(after.rss),
  });
  before = after;
}
const relay = `median ${relayMs(50)} ms, 99th percentile ${relayMs(99)} ms, longest ${relayMs(100)} ms`;
const { count } = tally.relay;
const loaded = await usage(true);
running = false;
await driving;
await sleep(1500);
const emptied = await usage(true);
server.disconnect();

console.table(table);
console.log(`Relay delay of ${count} reports: ${relay}`);
console.log(`Peak RSS: ${megabytes(emptied.peakRss)} MB`);
console.log(
  `Held after a collection: ${megabytes(idle.held)} MB before, ${megabytes(loaded.held)} MB under load, ${megabytes(emptied.held)} MB after`,
);
console.log(`Connections lost or refused: ${tally.faults}`);
process.exitCode = tally.faults > 0 ? 1 : 0;
