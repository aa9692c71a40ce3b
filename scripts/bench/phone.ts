// The page on a slow phone: Chromium at a phone's size, with the CPU slowed six times. Build first, then run
// `npx tsx scripts/bench/phone.ts [open] [frames] [drawing] [heap] [--steady] [--rate 6] [--rounds 5] [--seconds 45]`.
// Frames and the heap each take over ten minutes. `--against DIR` takes about six: it compares the first visit, and the
// frames dropped in a Sprint and a battle, with those of another built checkout. `--languages en,ja` shortens it.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { CDPSession, Page } from "playwright-core";
import { LANGUAGES } from "../../src/language/languages.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { launchChromium, serveBuild } from "../../tests/support/chromium.ts";
import { framesOf, onSlowPhone } from "./phone-frames.ts";
import { ENTRANCES, type Opening, openingTable, timeOpening } from "./phone-opening.ts";
import {
  byKeys,
  byTouch,
  playBattle,
  playBilines,
  playSprint,
  routesFor,
  startPlaying,
} from "./phone-player.ts";
import { watchDrawing } from "./phone-probe.ts";

const HEAP_MINUTES = 10;
const HEAP_PIECE_MS = 300;

const { values: flags, positionals: named } = parseArgs({
  allowPositionals: true,
  options: {
    steady: { type: "boolean" },
    rate: { type: "string", default: "6" },
    rounds: { type: "string" },
    seconds: { type: "string" },
    against: { type: "string" },
    languages: { type: "string", default: LANGUAGES.join() },
  },
});
const rounds = Number(flags.rounds ?? (flags.against ? 2 : 5));
const playMs = 1000 * Number(flags.seconds ?? (flags.against ? 10 : 45));

async function serveCheckout(folder: string): ReturnType<typeof serveBuild> {
  const here = process.cwd();
  process.chdir(folder);
  return serveBuild().finally(() => process.chdir(here));
}

const other = flags.against ? await serveCheckout(flags.against) : undefined;
const server = await serveBuild();
const browser = await launchChromium(["--disable-gpu"]);

function onPhone<Result>(
  measure: (page: Page, cdp: CDPSession) => Promise<Result>,
  locale?: string,
): Promise<Result> {
  return onSlowPhone(browser, Number(flags.rate), measure, locale);
}

/** The builds and the languages take turns, each in a fresh profile. */
async function open(): Promise<void> {
  const visitors = flags.languages.split(",").map((locale) => ({ name: locale, locale, url: server.url }));
  if (other) visitors.unshift({ name: "other", locale: "en", url: other.url });
  for (const [entrance, [route, selector]] of Object.entries(ENTRANCES)) {
    const runs = new Map(visitors.map(({ name }) => [name, [] as Opening[]]));
    for (let round = 0; round < Number(flags.rounds ?? 5); round++)
      for (const { name, locale, url } of round % 2 ? [...visitors].reverse() : visitors)
        runs
          .get(name)
          ?.push(await onPhone((page, cdp) => timeOpening(page, cdp, url + route, selector), locale));
    console.log(`First visit: ${entrance}`);
    console.table(openingTable(runs));
  }
}

/** Opens its page, and returns what plays on it and gives the pieces a second. */
type Play = (page: Page, cdp: CDPSession, url: string) => Promise<() => Promise<number>>;

const PLAYS: Record<string, Play> = {
  // The control: the same keys, on a page whose frames do nothing.
  async "empty frame loop"(page, _, url) {
    await page.goto(`${url}health`);
    await page.evaluate("(function frame() { requestAnimationFrame(frame); })()");
    return () => playSprint(byKeys(page), playMs).then(() => 0);
  },
  async "Sprint by keys"(page, _, url) {
    await startPlaying(page, `${url}#/play/sprint`);
    return () => playSprint(byKeys(page), playMs);
  },
  async "Sprint by touch"(page, cdp, url) {
    await startPlaying(page, `${url}#/play/sprint`);
    const tap = await byTouch(page, cdp);
    return () => playSprint(tap, playMs);
  },
  async "battle against level 3"(page, _, url) {
    await startPlaying(page, `${url}#/battle/bot/9/3`);
    return () => playBattle(page, byKeys(page), playMs);
  },
  async BiLines(page, _, url) {
    await page.goto(`${url}#/bilines`);
    await page.waitForSelector("[data-status=ready]");
    await page.keyboard.press("Enter");
    await sleep(2000);
    return () => playBilines(page);
  },
};

function timePlay(openPlay: Play, url: string): Promise<Record<string, string | number>> {
  return onPhone((page, cdp) =>
    framesOf(page, cdp, () => openPlay(page, cdp, url), flags.steady ? browser : undefined),
  );
}

/** The plays and the builds take turns, so that a slow spell of the machine falls on them all. */
async function frames(): Promise<void> {
  const plays = other ? ["Sprint by keys", "battle against level 3"] : Object.keys(PLAYS);
  const builds = Object.entries({ this: server.url, ...(other && { other: other.url }) });
  const rows: { play: string; build: string }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const play of plays)
      for (const [build, url] of builds) rows.push({ play, build, ...(await timePlay(PLAYS[play], url)) });
    builds.reverse();
  }
  console.table(
    rows.sort((a, b) => plays.indexOf(a.play) - plays.indexOf(b.play) || b.build.localeCompare(a.build)),
  );
}

async function activityWhileStill(page: Page): Promise<number> {
  await sleep(500);
  const before = await page.evaluate(() => window.drawing.activity);
  await sleep(2000);
  return (await page.evaluate(() => window.drawing.activity)) - before;
}

async function drawing(): Promise<void> {
  for (const name of ["Sprint by keys", "Sprint by touch"]) {
    await onPhone(async (page, cdp) => {
      await page.addInitScript(watchDrawing);
      const play = await PLAYS[name](page, cdp, server.url);
      await play();
      await page.keyboard.press("Escape");
      const paused = await activityWhileStill(page);
      await page.getByRole("button", { name: "Quit" }).click();
      const inMenu = await activityWhileStill(page);
      const { drops, dropsDrawnNextFrame } = await page.evaluate(() => window.drawing);
      console.log(`${name}: ${dropsDrawnNextFrame} of ${drops} hard drops drawn in the next frame`);
      console.log(`  frames and draws in 2 s: ${paused} paused, ${inMenu} in the menu`);
    });
  }
}

function heap(): Promise<void> {
  return onPhone(async (page, cdp) => {
    const routes = routesFor({}, (HEAP_MINUTES * 60_000) / HEAP_PIECE_MS + 100, HEAP_PIECE_MS);
    const keys = routes.map((route) => route.map((button) => DEFAULT_BINDINGS.keys[button][0]));
    await startPlaying(page, `${server.url}#/play/endless`);
    await page.evaluate(
      ([keys, ms]) => {
        let at = 0;
        setInterval(() => {
          if (document.querySelector(".count span")) return;
          const over = document.querySelector("[role=dialog]") !== null;
          for (const code of over ? ["KeyR"] : (keys[at++] ?? ["Space"])) {
            for (const type of ["keydown", "keyup"])
              dispatchEvent(new KeyboardEvent(type, { code, key: code }));
          }
          if (over) at = 0;
        }, ms);
      },
      [keys, HEAP_PIECE_MS] as const,
    );
    for (let minute = 1; minute <= HEAP_MINUTES; minute++) {
      await sleep(60_000);
      await cdp.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
      const time = await page.evaluate(() => document.querySelector("[data-figure=time] dd")?.textContent);
      console.log(
        `minute ${minute} (game at ${time}): heap ${(usedSize / 1e6).toFixed(2)} MB, buffers ${(backingStorageSize / 1e6).toFixed(2)} MB`,
      );
    }
  });
}

const MEASURES = { open, frames, drawing, heap };
const wanted = other && named.length === 0 ? ["open", "frames"] : named;
try {
  for (const [name, measure] of Object.entries(MEASURES))
    if (wanted.length === 0 || wanted.includes(name)) await measure();
} finally {
  await browser.close();
  server.stop();
  other?.stop();
}
