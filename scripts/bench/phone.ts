// The page's budgets, in Chromium at a phone's size with the CPU slowed six times. Build first, then run
// `npx tsx scripts/bench/phone.ts [open] [frames] [drawing] [heap]`. Frames and the heap each take over ten minutes.

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { launchChromium, serveBuild } from "../browser.ts";
import { firstDownload } from "../first-download.ts";
import {
  byKeys,
  byTouch,
  playBattle,
  playBilines,
  playSprint,
  routesFor,
  startPlaying,
} from "./phone-player.ts";
import { timeFrames, watchDrawing } from "./phone-probe.ts";
import { watchStolenTime } from "./stolen-time.ts";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const FRAME_MS = 1000 / 60;
const ROUNDS = 5;
const HEAP_MINUTES = 10;
const HEAP_PIECE_MS = 300;

const server = await serveBuild();
const browser = await launchChromium(["--disable-gpu"]);

async function onPhone<Result>(measure: (page: Page, cdp: CDPSession) => Promise<Result>): Promise<Result> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  // tsx wraps named functions in this helper.
  await page.addInitScript("window.__name = (named) => named");
  const result = await measure(page, cdp);
  await context.close();
  return result;
}

function percentile(values: number[], share: number): string {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);
}

async function open(): Promise<void> {
  console.log(`first download: ${firstDownload().reduce((sum, { bytes }) => sum + bytes, 0)} bytes gzipped`);
  const times: number[] = [];
  for (let visit = 0; visit < 5; visit++) {
    await onPhone(async (page, cdp) => {
      await cdp.send("Network.enable");
      await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      await page.addInitScript(() =>
        addEventListener(
          "focusin",
          () => requestAnimationFrame(() => setTimeout(() => performance.mark("playable"))),
          { once: true },
        ),
      );
      await page.goto(server.url);
      await sleep(2500);
      times.push(await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime));
    });
  }
  console.log(
    `first visit to playable: median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`,
  );
}

/** Each plays on the page, and returns its pieces a second. */
const PLAYS: Record<string, (page: Page, cdp: CDPSession) => Promise<number>> = {
  // The control: the same keys, on a page whose frames do nothing.
  async "empty frame loop"(page) {
    await page.goto(`${server.url}health`);
    await page.evaluate("(function frame() { requestAnimationFrame(frame); })()");
    await playSprint(await byKeys(page));
    return 0;
  },
  async "Sprint by keys"(page) {
    await startPlaying(page, `${server.url}#/play/sprint`);
    return playSprint(await byKeys(page));
  },
  async "Sprint by touch"(page, cdp) {
    await startPlaying(page, `${server.url}#/play/sprint`);
    return playSprint(await byTouch(page, cdp));
  },
  async "battle against level 3"(page) {
    await startPlaying(page, `${server.url}#/battle/bot/9/3`);
    return playBattle(page, await byKeys(page));
  },
  async BiLines(page) {
    await page.goto(`${server.url}#/bilines`);
    await page.waitForSelector("[data-status=ready]");
    await page.keyboard.press("Enter");
    await sleep(2000);
    await page.evaluate("frameTimes.script.length = frameTimes.gaps.length = 0");
    return playBilines(page);
  },
};

/** The plays take turns, so that a slow spell of the machine falls on the control too. */
async function frames(): Promise<void> {
  const rows: { play: string }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [play, run] of Object.entries(PLAYS)) {
      await onPhone(async (page, cdp) => {
        await page.addInitScript(timeFrames);
        const stolenTime = watchStolenTime();
        const pace = await run(page, cdp);
        const { script, gaps } = await page.evaluate(() => window.frameTimes);
        const missed = gaps.reduce((sum, gap) => sum + Math.max(Math.round(gap / FRAME_MS) - 1, 0), 0);
        const row = {
          play,
          "pieces/s": pace.toFixed(1),
          frames: gaps.length,
          "median ms": percentile(script, 0.5),
          "99th ms": percentile(script, 0.99),
          "dropped %": ((100 * missed) / (gaps.length + missed)).toFixed(2),
          "taken by the host": stolenTime(),
        };
        rows.push(row);
      });
    }
  }
  console.table(Object.keys(PLAYS).flatMap((name) => rows.filter(({ play }) => play === name)));
}

async function activityWhileStill(page: Page): Promise<number> {
  await sleep(500);
  const before = await page.evaluate(() => window.drawing.activity);
  await sleep(2000);
  return (await page.evaluate(() => window.drawing.activity)) - before;
}

async function drawing(): Promise<void> {
  for (const play of ["Sprint by keys", "Sprint by touch"]) {
    await onPhone(async (page, cdp) => {
      await page.addInitScript(watchDrawing);
      await PLAYS[play](page, cdp);
      await page.keyboard.press("Escape");
      const paused = await activityWhileStill(page);
      await page.getByRole("button", { name: "Quit" }).click();
      const inMenu = await activityWhileStill(page);
      const { drops, dropsDrawnNextFrame } = await page.evaluate(() => window.drawing);
      console.log(`${play}: ${dropsDrawnNextFrame} of ${drops} hard drops drawn in the next frame`);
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
const named = process.argv.slice(2);
try {
  for (const [name, measure] of Object.entries(MEASURES))
    if (named.length === 0 || named.includes(name)) await measure();
} finally {
  await browser.close();
  server.stop();
}
