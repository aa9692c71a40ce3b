// The Review screen on a slow phone: from opening the review of a 200-piece game to the frame that shows it.
// Build first, then run `npx tsx scripts/bench/review-page.ts [--rate 6] [--rounds 5]`.

import { CoreEngine } from "../../src/engine/engine.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { linkRoute, reviewRoute } from "../../src/web/widgets/routes.ts";
import { timedGame } from "./review-game.ts";
import { timeWorkerWait } from "./worker-wait.ts";

const engine = await CoreEngine.load();

/** Runs in the page. Marks the request, its result, and the frame after it. */
function markReview(): void {
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      performance.mark("asked");
      this.addEventListener("message", ({ data }) => {
        if (!data.result) return;
        performance.mark("result");
        requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
      });
    }
  };
}

await timeWorkerWait("open to review, ms", async ({ page, url, round, slowDown }) => {
  const route = reviewRoute(linkRoute(encodeReplay(timedGame(engine, round))));
  await page.addInitScript(markReview);
  await page.goto(url);
  await page.waitForSelector(".card.primary");
  await slowDown();
  await page.evaluate((hash) => {
    performance.mark("opened");
    location.hash = hash;
  }, route);
  await page.waitForFunction(() => performance.getEntriesByName("shown").length > 0, null, { polling: 250 });
  return page.evaluate(() => [
    performance.measure("all", "opened", "shown").duration,
    performance.measure("worker", "asked", "result").duration,
  ]);
});
