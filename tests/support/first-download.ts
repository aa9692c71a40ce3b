import { readFileSync, statSync } from "node:fs";

const PAGE = "dist/page";
export const FIRST_DOWNLOAD_BUDGET = 48_000;

/** The built page and every file that it names, each with its size under Brotli. */
export function firstDownload(): { file: string; bytes: number }[] {
  const named = readFileSync(`${PAGE}/index.html`, "utf8").matchAll(/(?:src|href)="\.\/([^"]+)"/g);
  return ["index.html", ...Array.from(named, ([, file]) => file)].map((file) => ({
    file,
    bytes: statSync(`${PAGE}/${file}.br`).size,
  }));
}
