// The analysis board on a slow phone: from opening the review of a 200-piece game to the frame that shows the board,
// and to the one that shows every grade. The board waits for no worker, so its figure needs no correction.
// Build first, then run `npx tsx scripts/bench/review-page.ts [--rate 6] [--rounds 5]`.

import { CoreEngine } from "../../src/engine/engine.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { linkRoute, reviewRoute } from "../../src/web/widgets/routes.ts";
import { timedGame } from "./review-game.ts";
import { timeWorkerWait } from "./worker-wait.ts";

const engine = await CoreEngine.load();

/** Runs in the page. Marks the review's arrival, and the ends of the frames that show the board and the grades. */
function markReview(): void {
  const awaited = new Map([
    ["board", ".board-marks .placed"],
    ["graded", ".review-advice > *"],
  ]);
  new MutationObserver(() => {
    for (const [name, selector] of awaited) {
      if (!document.querySelector(selector)) continue;
      awaited.delete(name);
      requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
    }
  }).observe(document, { childList: true, subtree: true });
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => data.result?.grades && performance.mark("result"));
    }
  };
}

/** Runs in the worker. Its first act is to fetch a module: until then it waits for the page, which is slowed already. */
function workerStart(): number {
  return performance.timeOrigin + performance.getEntriesByType("resource")[0].startTime;
}

await timeWorkerWait("all graded, ms", async ({ page, url, round, slowDown }) => {
  // With no move named, a phone would show the summary, and not draw the board.
  const route = reviewRoute(linkRoute(encodeReplay(timedGame(engine, round))), 0, 0, 0);
  await page.addInitScript(markReview);
  await page.goto(url, { waitUntil: "networkidle" });
  await slowDown();
  await page.evaluate((hash) => {
    performance.mark("opened");
    location.hash = hash;
  }, route);
  await page.waitForFunction(() => performance.getEntriesByName("graded").length > 0, null, { polling: 250 });
  const [opened, board, result, graded] = await page.evaluate(() =>
    ["opened", "board", "result", "graded"].map(
      (name) => performance.timeOrigin + performance.getEntriesByName(name)[0].startTime,
    ),
  );
  const started = await page.workers()[0].evaluate(workerStart);
  return [graded - opened, result - started, { "the board, ms": Math.round(board - opened) }];
});
