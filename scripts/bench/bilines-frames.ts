// Frame times of the BiLines console, in Chromium at a phone's size with the CPU slowed six times.
// Build first, then run `npx tsx scripts/bench/bilines-frames.ts`.

import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, serveBuild } from "../browser.ts";
import { installProbe } from "./phone-probe.ts";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const PIECES = 14;
const KEY_GAP_MS = 120;
/** Columns to the right, in turn, so that the stack stays low. */
const SHIFTS = [-4, 4, -2, 2, 0];

const server = await serveBuild();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  // tsx wraps named functions in this helper.
  await page.addInitScript("window.__name = (named) => named");
  await page.goto(`${server.url}#/bilines`);
  await page.waitForSelector("[data-status=ready]");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.keyboard.press("Enter");
  await sleep(2000);
  await page.evaluate(installProbe);
  for (let piece = 0; piece < PIECES; piece++) {
    const shift = SHIFTS[piece % SHIFTS.length];
    const moves = Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", ...moves, "Space", "ArrowUp"]) {
      await page.keyboard.press(key, { delay: KEY_GAP_MS });
    }
  }
  const { script, gaps } = await page.evaluate(() => window.probe);
  script.sort((a, b) => a - b);
  const [median, worst] = [0.5, 0.99].map((share) => script[Math.floor(share * script.length)].toFixed(1));
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  console.log(`${script.length} frames at ${rate.toFixed(1)} a second`);
  console.log(`script a frame: median ${median} ms, 99th percentile ${worst} ms`);
} finally {
  await browser.close();
  server.stop();
}
