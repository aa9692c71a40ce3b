// From choosing a replay's file to the first frame of the viewer, on a slow phone, in a new profile each time.
// Build first, then run `npx tsx scripts/bench/import-page.ts FILE... [--steady] [--rate 6] [--rounds 5]`.

import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { CDPSession, Page } from "playwright-core";
import { median } from "../../src/bench/statistics.ts";
import { launchChromium, serveBuild } from "../../tests/support/chromium.ts";
import { onSlowPhone } from "./phone-frames.ts";
import { endThrottle, steadyThrottle } from "./throttle.ts";

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    steady: { type: "boolean" },
    rate: { type: "string", default: "6" },
    rounds: { type: "string", default: "5" },
  },
});
if (paths.length === 0) throw new Error("Name at least one replay's file.");
const rate = Number(flags.rate);

interface Opening {
  ms: number;
  /** 0 if no task took 50 ms. */
  longestTask: number;
}

/** Runs in the page. Resolves after the frame that shows the viewer. */
function watchOpening(): { opening: Promise<Opening> } {
  const opening = new Promise<Opening>((resolve, reject) => {
    let start = 0;
    let longestTask = 0;
    addEventListener("change", () => (start = performance.now()), { capture: true });
    new PerformanceObserver((tasks) => {
      longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    // Chromium does not slow a worker, so one would make the figure too good.
    Object.assign(window, {
      Worker: new Proxy(Worker, { construct: () => reject(new Error("a worker started")) as never }),
    });
    new MutationObserver((_, observer) => {
      const refusal = document.querySelector(".opener:has(.working[hidden]) [role=alert]")?.textContent;
      if (refusal && location.hash === "#/replays") reject(new Error(refusal));
      if (!document.querySelector(".viewer canvas")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now() - start, longestTask })));
    }).observe(document.body, { childList: true, subtree: true });
  });
  return { opening };
}

async function threadMs(cdp: CDPSession): Promise<number> {
  const { metrics } = await cdp.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
}

async function open(
  page: Page,
  cdp: CDPSession,
  path: string,
  slowed: number,
): Promise<Opening & { work: number; slowedBy: number }> {
  await page.goto(`${server.url}#/replays`, { waitUntil: "networkidle" });
  const watch = await page.evaluateHandle(watchOpening);
  const input = await page.waitForSelector("[type=file]", { state: "attached" });
  await cdp.send("Performance.enable");
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: slowed });
  const freeCores = flags.steady && slowed > 1 ? await steadyThrottle(browser) : undefined;
  const before = await threadMs(cdp);
  await input.setInputFiles(path);
  const opening = await watch.evaluate(({ opening }) => opening);
  const work = (await threadMs(cdp)) - before;
  // The viewer's frames would take time from the check of the throttle.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }) && undefined);
  const slowedBy = slowed > 1 ? await endThrottle(page, cdp) : 1;
  await freeCores?.();
  return { ...opening, work, slowedBy };
}

const server = await serveBuild();
const browser = await launchChromium(["--disable-gpu"]);
try {
  const rows: Record<string, Record<string, number>> = {};
  for (const path of paths) {
    const visit = (slowed: number): ReturnType<typeof open> =>
      onSlowPhone(browser, 1, (page, cdp) => open(page, cdp, path, slowed));
    const runs = [];
    for (let round = 0; round < Number(flags.rounds); round++)
      runs.push({ ...(await visit(rate)), work: (await visit(1)).work });
    const times = runs.map(({ ms }) => ms);
    rows[basename(path)] = {
      "median ms": Math.round(median(times)),
      "worst ms": Math.round(Math.max(...times)),
      "longest task, ms": Math.round(median(runs.map(({ longestTask }) => longestTask))),
      "really slowed by": Number(median(runs.map(({ slowedBy }) => slowedBy)).toFixed(1)),
      // A busy machine changes this far less than it changes the others.
      "main thread's processor ms, not slowed": Math.round(median(runs.map(({ work }) => work))),
    };
  }
  console.table(rows);
} finally {
  await browser.close();
  server.stop();
}
