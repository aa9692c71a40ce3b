// Loads the built `bitfall serve` with matches over loopback, while rooms come and go.
// npx tsx scripts/bench/rooms.ts [--matches 500] [--seconds 60] [--life 30] [--core N]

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
import { CLIENT_TICK } from "../../src/match/rooms/limits.ts";
import { LoadRoom, type Tally } from "./rooms-load.ts";
import type { Usage } from "./rooms-server.ts";

const WARM_UP = 8000;
const OPENING = 3000;
const ROWS = 6;

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "500" },
    seconds: { type: "string", default: "60" },
    life: { type: "string", default: "30" },
    core: { type: "string" },
  },
});
const matches = wholeNumber("--matches", Number(values.matches), 1, 900);
const seconds = wholeNumber("--seconds", Number(values.seconds), 6, 600);
const life = wholeNumber("--life", Number(values.life), 5, 600) * 1000;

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
let openNow = 0;

/**
 * A room is replaced only once its successor is playing, so that the count in play never dips. The rooms take
 * their turns evenly through a tick, as the timers of separate devices would.
 */
async function drive(): Promise<void> {
  const slots = matches + Math.ceil((matches * 4000) / life);
  const queue: number[] = [];
  while (running) {
    const elapsed = performance.now() - began;
    const due = matches * (Math.min(elapsed / OPENING, 1) + Math.max(elapsed - OPENING, 0) / life);
    for (let slot = 0; slot < slots && opened < due; slot++) {
      if (rooms[slot]) continue;
      rooms[slot] = new LoadRoom(url, engine, tally);
      queue.push(slot);
      opened++;
    }
    while (queue.length > matches && rooms[queue[matches]].playing) {
      const oldest = queue.shift() as number;
      rooms[oldest].leave();
      delete rooms[oldest];
    }
    const turnsDue = Math.floor((elapsed / CLIENT_TICK) * slots);
    for (turns = Math.max(turns, turnsDue - slots); turns < turnsDue; turns++) rooms[turns % slots]?.tick();
    openNow = queue.length;
    await sleep(1);
  }
  for (const room of rooms) room?.leave();
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;
const relayMs = (percentile: number): number => Math.round(tally.relay.percentile(percentile) / 100) / 10;

const idle = await usage(true);
const driving = drive();
await sleep(WARM_UP);
tally.relay.reset();
const table = [];
let before = { ...tally, ...(await usage(false)), at: performance.now() };
for (let row = 1; row <= ROWS; row++) {
  await sleep((seconds * 1000) / ROWS);
  const after = { ...tally, ...(await usage(false)), at: performance.now() };
  const perSecond = (key: "pieces" | "messages" | "cpuMs"): number =>
    ((after[key] - before[key]) * 1000) / (after.at - before.at);
  const playing = rooms.filter((room) => room.playing).length;
  table.push({
    "rooms opened": opened,
    open: openNow,
    playing,
    "pieces/s": Math.round(perSecond("pieces")),
    "messages in/s": Math.round(perSecond("messages")),
    "server CPU %": Math.round(perSecond("cpuMs") / 10),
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
