// Chromium and a server for the built page, for browser tests and benchmarks.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium } from "playwright-core";

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** The path of the first of these programs that is on `PATH`. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

/** The same engine with no browser around it. A fresh profile costs about half as much there. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? findChromium();
}

export function launchChromium(flags: string[] = [], executablePath = findChromium()): Promise<Browser> {
  return chromium.launch({ executablePath, args: [...QUIET_CHROMIUM, ...flags] });
}

/** Runs the built `bitfall serve` on a free loopback port. */
export async function serveBuild(): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, ["dist/lib/cli.js", "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("bitfall serve ended before it printed a URL");
}

/** Runs in the page: unless settings are stored already, the first game starts without its card. */
export function skipWelcome(): void {
  try {
    localStorage["bitfall.settings"] ??= JSON.stringify({ version: 2, data: { welcomed: true } });
  } catch {
    // A blank page has no storage, and some tests block it.
  }
}
