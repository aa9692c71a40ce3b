// Loads the built `bitfall serve` with matches over loopback, while rooms come and go.
// Flags: --rooms 500, --players 2, --seconds 120, --warm-up 12, --life 30 (of a duel's room), --core N, and
// --against DIR, which then runs the same duels on another built checkout. docs/performance.md has the command.

import { type ChildProcess, execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { rolldown } from "rolldown";
import { refuse, wholeNumber } from "../../src/engine/arguments.ts";
import { SEATS } from "../../src/rooms/limits.ts";
import type { CrowdReading, CrowdRequest } from "./rooms-crowd.ts";
import type { Usage } from "./rooms-usage.ts";
import { watchStolenTime } from "./stolen-time.ts";

const MOST_PLAYERS = 1200;
const ROWS = 8;
const WITNESS_SHARE = 0.05;

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "500" },
    players: { type: "string", default: "2" },
    "warm-up": { type: "string", default: "12" },
    against: { type: "string" },
    seconds: { type: "string", default: "120" },
    life: { type: "string", default: "30" },
    core: { type: "string" },
  },
});
const players = wholeNumber("--players", Number(values.players), 2, SEATS);
const rooms = wholeNumber("--rooms", Number(values.rooms), 2, Math.floor(MOST_PLAYERS / players));
const warmUp = wholeNumber("--warm-up", Number(values["warm-up"]), 7, 600) * 1000;
const { against } = values;
if (against !== undefined && players > 2) refuse("--players", "2 with --against", players);
if (against !== undefined && !existsSync(`${against}/dist/lib/cli.js`))
  refuse("--against", "a built checkout", against);
const seconds = wholeNumber("--seconds", Number(values.seconds), ROWS, 600);
const life = wholeNumber("--life", Number(values.life), 10, 600) * 1000;

// As plain JavaScript, so that no compiler is counted in the server's memory.
const bundle = await rolldown({ input: "scripts/bench/rooms-server.ts", platform: "node" });
const probe = (await bundle.generate()).output[0].code;
const flags = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(probe)}`];

async function ask<Answer>(child: ChildProcess, request: boolean | CrowdRequest): Promise<Answer> {
  child.send(request);
  return (await once(child, "message"))[0];
}

type Count = Exclude<keyof CrowdReading, "relay" | "gathered">;

function total(readings: CrowdReading[], key: Count): number {
  return readings.reduce((sum, reading) => sum + reading[key], 0);
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

/** Loads a tree's server with that tree's own players, who speak its protocol, and prints the figures. */
async function measure(tree: string): Promise<{ cpuShare: number; cpuPerPiece: number }> {
  const server = spawn(
    process.execPath,
    [...flags, "dist/lib/cli.js", "serve", "--port", "0", "--behind-proxy"],
    {
      cwd: tree,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    },
  );
  const [greeting] = await once(createInterface(server.stdout as Readable), "line");
  const url: string = greeting.match(/http:\S+/)[0];
  if (values.core)
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", values.core, `${server.pid}`]);

  function startCrowd(size: number): ChildProcess {
    const execArgv = [...process.execArgv, "--initial-old-space-size=1024"];
    return fork("scripts/bench/rooms-crowd.ts", [url, `${size}`, `${life}`, `${players}`], {
      cwd: tree,
      execArgv,
    });
  }

  const idle = await ask<Usage>(server, true);
  // A thousand players in one process wait for each other, as real ones do not. So a few, in a process that
  // never has to wait for the rest, witness the delay that the server alone causes.
  const witnessed = Math.ceil(rooms * WITNESS_SHARE);
  const crowds = [startCrowd(witnessed), startCrowd(rooms - witnessed)];
  setPriority(crowds[1].pid as number, constants.priority.PRIORITY_LOW);

  async function sample(
    request: CrowdRequest,
  ): Promise<{ at: number; server: Usage; crowds: CrowdReading[] }> {
    const readings = Promise.all(crowds.map((crowd) => ask<CrowdReading>(crowd, request)));
    return { at: performance.now(), server: await ask<Usage>(server, false), crowds: await readings };
  }

  await sleep(warmUp);
  const stolenTime = watchStolenTime();
  const table = [];
  const first = await sample("start timing");
  let before = first;
  for (let row = 1; row <= ROWS; row++) {
    await sleep((seconds * 1000) / ROWS);
    const after = await sample("read");
    const elapsed = after.at - before.at;
    const perSecond = (key: Count): number =>
      ((total(after.crowds, key) - total(before.crowds, key)) * 1000) / elapsed;
    // An older tree's players may not count bytes.
    const received = Math.round(perSecond("bytes") / total(after.crowds, "clients"));
    table.push({
      "rooms opened": total(after.crowds, "opened"),
      playing: total(after.crowds, "playing"),
      "pieces/s": Math.round(perSecond("pieces")),
      "messages in/s": Math.round(perSecond("messages")),
      ...(received >= 0 && { "bytes/s to a client": received }),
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

  const [witnesses, rest] = before.crowds;
  const cpuMs = before.server.cpuMs - first.server.cpuMs;
  const cpuShare = cpuMs / (before.at - first.at);
  const cpuPerPiece = cpuMs / (total(before.crowds, "pieces") - total(first.crowds, "pieces"));
  console.log(`${rooms} rooms of ${players}, on the server in ${tree}`);
  console.table(table);
  console.log(players > 2 ? "Relay delay of attacks, ms:" : "Relay delay, ms:");
  console.table({ witnesses: witnesses.relay, "the rest": rest.relay });
  if (players > 2) {
    console.log("Relay delay of moves, which wait for the server's tick, ms:");
    console.table({ witnesses: witnesses.gathered, "the rest": rest.gathered });
  }
  console.log(`Server CPU: ${(100 * cpuShare).toFixed(1)}%, or ${cpuPerPiece.toFixed(3)} ms a piece`);
  console.log(`Peak RSS: ${megabytes(emptied.peakRss)} MB`);
  console.log(
    `Held after a collection: ${megabytes(idle.held)} MB before, ${megabytes(loaded.held)} MB under load, ${megabytes(emptied.held)} MB after`,
  );
  console.log(`Time taken by the machine's host: ${stolen}`);
  console.log(`Connections lost or refused: ${faults}`);
  if (faults > 0) process.exitCode = 1;
  return { cpuShare, cpuPerPiece };
}

const ours = await measure(".");
if (against !== undefined) {
  const theirs = await measure(against);
  const ratio = (key: keyof typeof ours): string => `${(ours[key] / theirs[key]).toFixed(2)}×`;
  console.log(
    `Server CPU against ${against}: ${ratio("cpuShare")} a second, ${ratio("cpuPerPiece")} a piece`,
  );
}
