// What a visitor downloads, and what a device stores, in bytes with Brotli.

import { existsSync, readFileSync, statSync } from "node:fs";
import { languageFiles } from "../../src/language/files.ts";
import { isSavedOn } from "../../src/web/shell/offline-files.ts";

const PAGE = "dist/page";
export const FIRST_DOWNLOAD_BUDGET = 48_000;
export const OFFLINE_BUDGET = 700_000;

function builtFiles(): string[] {
  return Array.from(readFileSync(`${PAGE}/sw.js`, "utf8").matchAll(/"url":"([^"]+)"/g), ([, file]) => file);
}

function filesOf(language: string): string[] {
  const version = builtFiles()
    .find((file) => file.endsWith(".json"))
    ?.split(".")[2] as string;
  return languageFiles(language, version);
}

export function firstDownload(language = "en"): string[] {
  return ["index.html", ...filesOf(language).slice(0, 1)];
}

/** The browser keeps the service worker's own script too. */
export function offlineStore(language: string, backend: "simd" | "scalar" | "ts"): string[] {
  return ["sw.js", ...builtFiles().filter((file) => isSavedOn(backend, file)), ...filesOf(language)];
}

export function bytesOf(files: string[]): number {
  const sizeOf = (path: string): number => statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size;
  return files.reduce((sum, file) => sum + sizeOf(`${PAGE}/${file}`), 0);
}
