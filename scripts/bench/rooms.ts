// Loads the built `bitfall serve` with matches over loopback, while rooms come and go.
// Flags: --matches 500, --seconds 120, --life 30 (of a room), --core N. docs/rooms.md has the whole command.

import { type ChildProcess, execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { rolldown } from "rolldown";
import { wholeNumber } from "../../src/engine/arguments.ts";
import type { CrowdReading, CrowdRequest } from "./rooms-crowd.ts";
import type { Usage } from "./rooms-usage.ts";
import { watchStolenTime } from "./stolen-time.ts";

const WARM_UP = 12_000;
const ROWS = 8;
const WITNESS_SHARE = 0.05;

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "500" },
    seconds: { type: "string", default: "120" },
    life: { type: "string", default: "30" },
    core: { type: "string" },
  },
});
const matches = wholeNumber("--matches", Number(values.matches), 2, 600);
const seconds = wholeNumber("--seconds", Number(values.seconds), ROWS, 600);
const life = wholeNumber("--life", Number(values.life), 10, 600) * 1000;

// As plain JavaScript, so that no compiler is counted in the server's memory.
const bundle = await rolldown({ input: "scripts/bench/rooms-server.ts", platform: "node" });
const probe = (await bundle.generate()).output[0].code;
const flags = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(probe)}`];
const server = spawn(process.execPath, [...flags, "dist/lib/cli.js", "serve", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit", "ipc"],
});
const [greeting] = await once(createInterface(server.stdout as Readable), "line");
const url: string = greeting.match(/http:\S+/)[0];
if (values.core)
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", values.core, `${server.pid}`]);

async function ask<Answer>(child: ChildProcess, request: boolean | CrowdRequest): Promise<Answer> {
  child.send(request);
  return (await once(child, "message"))[0];
}

function startCrowd(size: number): ChildProcess {
  const execArgv = [...process.execArgv, "--initial-old-space-size=1024"];
  return fork("scripts/bench/rooms-crowd.ts", [url, `${size}`, `${life}`], { execArgv });
}

const idle = await ask<Usage>(server, true);
// A thousand players in one process wait for each other, as real ones do not. So a few, in a process that
// never has to wait for the rest, witness the delay that the server alone causes.
const witnessed = Math.ceil(matches * WITNESS_SHARE);
const crowds = [startCrowd(witnessed), startCrowd(matches - witnessed)];
setPriority(crowds[1].pid as number, constants.priority.PRIORITY_LOW);

async function sample(request: CrowdRequest): Promise<{ at: number; server: Usage; crowds: CrowdReading[] }> {
  const readings = Promise.all(crowds.map((crowd) => ask<CrowdReading>(crowd, request)));
  return { at: performance.now(), server: await ask<Usage>(server, false), crowds: await readings };
}

function total(readings: CrowdReading[], key: Exclude<keyof CrowdReading, "relay">): number {
  return readings.reduce((sum, reading) => sum + reading[key], 0);
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

await sleep(WARM_UP);
const stolenTime = watchStolenTime();
const table = [];
let before = await sample("start timing");
for (let row = 1; row <= ROWS; row++) {
  await sleep((seconds * 1000) / ROWS);
  const after = await sample("read");
  const elapsed = after.at - before.at;
  const perSecond = (key: "pieces" | "messages" | "cpuMs"): number =>
    ((total(after.crowds, key) - total(before.crowds, key)) * 1000) / elapsed;
  table.push({
    "rooms opened": total(after.crowds, "opened"),
    playing: total(after.crowds, "playing"),
    "pieces/s": Math.round(perSecond("pieces")),
    "messages in/s": Math.round(perSecond("messages")),
    "server CPU %": Math.round((100 * (after.server.cpuMs - before.server.cpuMs)) / elapsed),
    "players' CPU %": Math.round(perSecond("cpuMs") / 10),
    "server's longest pause, ms": Math.round(after.server.pauseMs),
    "RSS MB": megabytes(after.server.rss),
  });
  before = after;
}
const stolen = stolenTime();
const loaded = await ask<Usage>(server, true);
const faults = total((await sample("leave")).crowds, "faults");
await sleep(1500);
const emptied = await ask<Usage>(server, true);
for (const child of [server, ...crowds]) child.disconnect();

console.table(table);
console.log("Relay delay, ms:");
console.table({ witnesses: before.crowds[0].relay, "the rest": before.crowds[1].relay });
console.log(`Peak RSS: ${megabytes(emptied.peakRss)} MB`);
console.log(
  `Held after a collection: ${megabytes(idle.held)} MB before, ${megabytes(loaded.held)} MB under load, ${megabytes(emptied.held)} MB after`,
);
console.log(`Time taken by the machine's host: ${stolen}`);
console.log(`Connections lost or refused: ${faults}`);
process.exitCode = faults > 0 ? 1 : 0;
