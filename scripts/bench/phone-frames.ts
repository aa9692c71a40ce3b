// A slowed phone, and the frames that a page drops on it.

import type { Browser, CDPSession, Page } from "playwright-core";
import { quantile } from "../../src/bench/statistics.ts";
import { timeFrames } from "./phone-probe.ts";
import { watchStolenTime } from "./stolen-time.ts";
import { endThrottle, steadyThrottle } from "./throttle.ts";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const FRAME_MS = 1000 / 60;

export async function onSlowPhone<Result>(
  browser: Browser,
  rate: number,
  measure: (page: Page, cdp: CDPSession) => Promise<Result>,
  locale = "en",
): Promise<Result> {
  const context = await browser.newContext({ ...PHONE, locale, serviceWorkers: "block" });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate });
  // tsx wraps named functions in this helper.
  await page.addInitScript("window.__name = (named) => named");
  const result = await measure(page, cdp);
  await context.close();
  return result;
}

function percentile(values: number[], share: number): string {
  return quantile(values, share).toFixed(1);
}

/** `open` opens the page, and returns what plays on it and gives the pieces a second. Pass the browser to slow it evenly. */
export async function framesOf(
  page: Page,
  cdp: CDPSession,
  open: () => Promise<() => Promise<number>>,
  steadied?: Browser,
): Promise<Record<string, string | number>> {
  await page.addInitScript(timeFrames);
  const play = await open();
  const freeCores = steadied && (await steadyThrottle(steadied));
  await page.evaluate("frameTimes.script.length = frameTimes.gaps.length = 0");
  const stolenTime = watchStolenTime();
  const pace = await play();
  const { script, gaps } = await page.evaluate(() => window.frameTimes);
  const missed = gaps.reduce((sum, gap) => sum + Math.max(Math.round(gap / FRAME_MS) - 1, 0), 0);
  const row = {
    "pieces/s": pace.toFixed(1),
    frames: gaps.length,
    "median ms": percentile(script, 0.5),
    "99th ms": percentile(script, 0.99),
    "dropped %": ((100 * missed) / (gaps.length + missed)).toFixed(2),
    "taken by the host": stolenTime(),
    "slowed by": (await endThrottle(page, cdp)).toFixed(1),
  };
  await freeCores?.();
  return row;
}
