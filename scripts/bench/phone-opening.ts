// A first visit from a slow phone, on a slow line.

import type { CDPSession, Page } from "playwright-core";
import { median } from "../../src/bench/statistics.ts";

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** The address of each way in, and what shows that it can be played. */
export const ENTRANCES = {
  "menu, with Play in focus": ["", ".primary:focus"],
  "a Sprint, on the screen": ["#/play/sprint", ".stage canvas"],
} as const;

export interface Opening {
  ms: number;
  /** Those that had ended by then, the document included. */
  requests: number;
  bytes: number;
}

/** Runs in the page, and reports once the frame with `selector` in it has been drawn. */
function watchOpening(selector: string): void {
  function report(): void {
    const ended = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const bytes = (ended as PerformanceResourceTiming[]).reduce((sum, each) => sum + each.encodedBodySize, 0);
    console.info(JSON.stringify({ ms: performance.now(), requests: ended.length, bytes }));
  }
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    // The core is at the end of the document, and no game starts without it.
    const afterFrame = (): void => void requestAnimationFrame(() => setTimeout(report));
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", afterFrame);
    else afterFrame();
  });
  observer.observe(document, { childList: true, subtree: true });
}

export async function timeOpening(
  page: Page,
  cdp: CDPSession,
  url: string,
  selector: string,
): Promise<Opening> {
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(watchOpening, selector);
  const report = page.waitForEvent("console", {
    predicate: (message) => message.type() === "info",
    timeout: 120_000,
  });
  await page.goto(url, { waitUntil: "commit" });
  return JSON.parse((await report).text());
}

/** A row for each visitor. Each is set against `en`, and against `other`, which is another build. */
export function openingTable(runs: Map<string, Opening[]>): Record<string, object> {
  const times = (visitor: string): number[] => runs.get(visitor)?.map(({ ms }) => ms) ?? [];
  const rows = Array.from(runs, ([visitor, openings]) => {
    const ms = median(times(visitor));
    const row = {
      "median ms": Math.round(ms),
      fastest: Math.round(Math.min(...times(visitor))),
      slowest: Math.round(Math.max(...times(visitor))),
      requests: median(openings.map(({ requests }) => requests)),
      bytes: median(openings.map(({ bytes }) => bytes)),
      "ms over English": Math.round(ms - median(times("en"))),
      ...(runs.has("other") && { "% of the other": Math.round((100 * ms) / median(times("other"))) }),
    };
    return [visitor, row];
  });
  return Object.fromEntries(rows);
}
