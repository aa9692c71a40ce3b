// A large replay library on the built page, in Chromium: `npx tsx scripts/bench/library.ts [REPLAYS]...`.
// It imports a backup, exports it, opens the list, and imports that export in a second profile.

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { median } from "../../src/bench/statistics.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { findMode, type Mode, optionsFor } from "../../src/play/modes.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { soloReplay } from "../../src/replay/replay.ts";
import { type ContestMerit, standingOf } from "../../src/replay/summary.ts";
import { findChromium, QUIET_CHROMIUM, serveBuild } from "../../tests/support/chromium.ts";
import { ImitationPlayer } from "../../tests/support/imitation-player.ts";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30, 2000, 30_000];
/** A larger library repeats these under other ids. */
const DISTINCT = 2000;
const MODES = ["sprint", "sprint", "ultra", "marathon"];
const OPENINGS = 7;
const HOUR = 3_600_000;

const engine = await CoreEngine.load();
const games = Array.from({ length: Math.min(DISTINCT, Math.max(...SIZES)) }, (_, seed) => {
  const mode = findMode(MODES[seed % MODES.length]) as Mode;
  const recorded = new RecordedGame(engine, { ...optionsFor(mode, {}), seed });
  new ImitationPlayer({ seed, pace: 180, waste: 1 }).play(recorded, HOUR);
  const replay = soloReplay(recorded.recording(), mode.id);
  recorded.game.dispose();
  return {
    bytes: replayToText(encodeReplay(replay)),
    standing: standingOf(replay),
    ms: replay.game.result.time,
  };
});
console.log(
  `A game lasts ${Math.round(games.reduce((sum, { ms }) => sum + ms, 0) / games.length / 1000)} s on average.`,
);

function backupOf(count: number): string {
  const bests = new Map<string, number>();
  const isBest = ({ contest, merit }: ContestMerit): boolean =>
    merit > (bests.get(contest) ?? -Infinity) && Boolean(bests.set(contest, merit));
  const lines = Array.from({ length: count }, (_, at) => {
    const { bytes, standing } = games[at % games.length];
    const keptAt = Date.now() - (count - at) * HOUR;
    const best = standing && isBest(standing) && { standing };
    return JSON.stringify({ replay: { version: 2, id: `game-${at}`, keptAt, ...best, bytes } });
  });
  const data = { settings: { version: 2, data: { welcomed: true } }, records: { version: 1, data: {} } };
  return `{"version":2,"data":${JSON.stringify(data)},"items":[\n${lines.join(",\n")}\n]}\n`;
}

/** From an action in the page to the first frame in which `selector` has `text`. */
function msUntil(page: Page, action: string, selector: string, text: string): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve) => {
    const start = performance.now();
    ${action};
    (function look() {
      const isThere = document.querySelector("${selector}")?.textContent.includes("${text}");
      requestAnimationFrame(isThere ? () => resolve(performance.now() - start) : look);
    })();
  })`);
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(1);
}

const folder = mkdtempSync(join(tmpdir(), "bitfall-library-"));
const server = await serveBuild();

/** On disk, as an ordinary profile is. A private one keeps IndexedDB in memory. */
async function inNewProfile<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const context = await chromium.launchPersistentContext(mkdtempSync(join(folder, "profile-")), {
    executablePath: findChromium(),
    args: QUIET_CHROMIUM,
    viewport: { width: 360, height: 640 },
    serviceWorkers: "block",
  });
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  await page.goto(`${server.url}#/settings/data`);
  await page.getByRole("button", { name: "Export" }).waitFor();
  return work(page).finally(() => context.close());
}

async function importFile(page: Page, path: string, count: number): Promise<void> {
  await page.locator("[type=file]").setInputFiles(path);
  await page.getByText(`${count.toLocaleString("en")} new replays`).waitFor();
}

async function listTimes(page: Page, count: number): Promise<Record<string, number | undefined>> {
  const openings = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.goto(`${server.url}#/menu/progress`);
    await page.reload();
    await page.waitForSelector(".card");
    openings.push(await msUntil(page, 'location.hash = "#/replays"', ".shelves", "Recent games"));
  }
  const toOldest = `const day = document.querySelector("[type=date]"); day.value = "1990-01-01"; day.form.requestSubmit()`;
  return {
    "list, ms": Math.round(median(openings)),
    "oldest day, ms":
      count > 30 ? Math.round(await msUntil(page, toOldest, ".shelves", "Earlier")) : undefined,
  };
}

try {
  const rows = [];
  for (const count of SIZES) {
    const [made, exported] = [join(folder, "made.json"), join(folder, "exported.json")];
    writeFileSync(made, backupOf(count));
    const first = await inNewProfile(async (page) => {
      await importFile(page, made, count);
      const exporting = await seconds(async () => {
        const download = page.waitForEvent("download");
        await page.getByRole("button", { name: "Export" }).click();
        await (await download).saveAs(exported);
      });
      return { "export, s": exporting, ...(await listTimes(page, count)) };
    });
    const importing = await inNewProfile((page) => seconds(() => importFile(page, exported, count)));
    const replaysIn = (path: string): string =>
      (readFileSync(path, "utf8").match(/"bytes":"[\w-]+"/g) ?? []).sort().join();
    if (replaysIn(made) !== replaysIn(exported))
      throw new Error("the export holds other replays than the import");
    rows.push({
      replays: count,
      MB: (statSync(exported).size / 1e6).toFixed(1),
      "import, s": importing,
      ...first,
    });
  }
  console.table(rows);
} finally {
  server.stop();
  rmSync(folder, { recursive: true });
}
