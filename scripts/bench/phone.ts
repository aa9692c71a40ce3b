// The page's budgets, in Chromium at a phone's size with the CPU slowed six times. Build first, then run
// `npx tsx scripts/bench/phone.ts [open] [blank] [play] [battle] [heap]`. The heap takes ten minutes.

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { CoreEngine } from "../../src/engine/engine.ts";
import type { Button, GameOptions } from "../../src/engine/types.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { launchChromium, serveBuild } from "../browser.ts";
import { firstDownload } from "../first-download.ts";
import { playPiece } from "../simple-player.ts";
import { installProbe, type Probe } from "./phone-probe.ts";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const FRAME_MS = 1000 / 60;
/** What the page deals when `Math.random` gives a half. */
const SEED = 2 ** 31;
const KEY_GAP_MS = 60;
const BATTLE_MS = 45_000;
const HEAP_MINUTES = 10;
const HEAP_PIECE_MS = 300;

const engine = await CoreEngine.load();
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

function routesFor(options: GameOptions, pieces: number, msAPiece: number): Button[][] {
  const game = engine.createGame({ seed: SEED, ...options });
  const routes: Button[][] = [];
  while (game.state.playing && routes.length < pieces) {
    game.advance(msAPiece);
    routes.push(playPiece(game));
  }
  return routes;
}

async function startPlaying(page: Page, route: string): Promise<void> {
  await page.goto(server.url + route);
  await page.waitForSelector(".count span");
  await page.keyboard.press("KeyQ");
  await page.waitForSelector(".count span", { state: "detached" });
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

function reportFrames(name: string, { script, gaps, drops, dropsDrawnNextFrame }: Probe): void {
  const missed = gaps.reduce((sum, gap) => sum + Math.max(Math.round(gap / FRAME_MS) - 1, 0), 0);
  console.log(
    `${name}: ${gaps.length} frames, ${((100 * missed) / (gaps.length + missed)).toFixed(2)}% dropped`,
  );
  console.log(
    `  script and canvas drawing: median ${percentile(script, 0.5)} ms, 99th ${percentile(script, 0.99)} ms`,
  );
  console.log(`  hard drops drawn in the next frame: ${dropsDrawnNextFrame} of ${drops}`);
}

async function framesWhileStill(page: Page): Promise<number> {
  await sleep(500);
  const before = await page.evaluate(() => window.probe.frames + window.probe.draws);
  await sleep(2000);
  return (await page.evaluate(() => window.probe.frames + window.probe.draws)) - before;
}

async function play(): Promise<void> {
  for (const by of ["keys", "touch"]) {
    await onPhone(async (page) => {
      await page.addInitScript(installProbe);
      await startPlaying(page, "#/play/sprint");
      const boxes = await page.$$eval("[data-button]", (buttons) =>
        Object.fromEntries(
          buttons.map((button) => [button.dataset.button, button.getBoundingClientRect().toJSON()]),
        ),
      );
      const routes = routesFor({ gravity: 1 }, 95, 200);
      const start = performance.now();
      for (const button of routes.flat()) {
        const gap = sleep(KEY_GAP_MS);
        if (by === "keys") await page.keyboard.press(DEFAULT_BINDINGS.keys[button][0]);
        else await page.touchscreen.tap(boxes[button].x + 20, boxes[button].y + 20);
        await gap;
      }
      const pace = (1000 * routes.length) / (performance.now() - start);
      reportFrames(
        `Sprint by ${by} at ${pace.toFixed(1)} pieces a second`,
        await page.evaluate(() => window.probe),
      );
      await page.keyboard.press("Escape");
      const paused = await framesWhileStill(page);
      await page.getByRole("button", { name: "Quit" }).click();
      console.log(`  frames and draws in 2 s: ${paused} paused, ${await framesWhileStill(page)} in the menu`);
    });
  }
}

function battle(): Promise<void> {
  return onPhone(async (page) => {
    await page.addInitScript(installProbe);
    await startPlaying(page, "#/battle/bot/9/3");
    const buttons = routesFor({}, 200, 500).flat();
    for (let at = 0, end = performance.now() + BATTLE_MS; performance.now() < end; at++) {
      await page.keyboard.press(DEFAULT_BINDINGS.keys[buttons[at]][0]);
      if (at % 10 === 0)
        await page.evaluate(() => document.querySelector<HTMLElement>(".panel .primary")?.click());
      await sleep(2 * KEY_GAP_MS);
    }
    const sounding = await page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("/audio-")),
    );
    reportFrames(
      `battle against level 3, ${sounding ? "with" : "WITHOUT"} sound`,
      await page.evaluate(() => window.probe),
    );
  });
}

function heap(): Promise<void> {
  return onPhone(async (page, cdp) => {
    const routes = routesFor({}, (HEAP_MINUTES * 60_000) / HEAP_PIECE_MS + 100, HEAP_PIECE_MS);
    const keys = routes.map((route) => route.map((button) => DEFAULT_BINDINGS.keys[button][0]));
    await page.addInitScript("Math.random = () => 0.5");
    await startPlaying(page, "#/play/endless");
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

/** What the throttled browser measures for a page whose frames do nothing. */
function blank(): Promise<void> {
  return onPhone(async (page) => {
    await page.addInitScript(installProbe);
    await page.goto(`${server.url}#/records`);
    await sleep(2000);
    await page.evaluate("(function frame() { requestAnimationFrame(frame); })()");
    for (let press = 0; press < 300; press++)
      await Promise.all([page.keyboard.press("KeyQ"), sleep(KEY_GAP_MS)]);
    reportFrames("an empty frame loop", await page.evaluate(() => window.probe));
  });
}

const MEASURES = { open, blank, play, battle, heap };
const named = process.argv.slice(2);
try {
  for (const [name, measure] of Object.entries(MEASURES))
    if (named.length === 0 || named.includes(name)) await measure();
} finally {
  await browser.close();
  server.stop();
}
