// The Solver screen on a slow phone: from the click on Solve to the frame that shows the share. Build first,
// then run `npx tsx scripts/bench/solver-page.ts [--rate 6] [--rounds 5]`.

import { timeWorkerWait } from "./worker-wait.ts";

const STAIRS = "XX________\nXXX_______\nXXXXX_____\nXXXXXX____";
const ANSWER = "4,240 of 5,040";

/** Runs in the page. Marks the click, each question and result, and the frame after it. */
function markAnswer(): void {
  addEventListener("click", ({ timeStamp }) => performance.mark("click", { startTime: timeStamp }), true);
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        if (!data.result) return;
        performance.mark("result");
        requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
      });
    }

    override postMessage(message: unknown): void {
      performance.mark("asked");
      super.postMessage(message);
    }
  };
}

// The screen opens on a problem that is refused at once, so that no search has warmed the solver.
await timeWorkerWait("click to share, ms", async ({ page, url, slowDown }) => {
  await slowDown();
  await page.addInitScript(markAnswer);
  await page.goto(`${url}#/solver/pattern=*p7`);
  await page.waitForSelector("#pattern-error:not(:empty)");
  await page.getByLabel("Paste a board").fill(STAIRS);
  await page.getByRole("button", { name: "Solve", exact: true }).tap();
  await page.getByText(ANSWER).waitFor();
  await page.waitForFunction(() => performance.getEntriesByName("shown").length > 0);
  return page.evaluate(() => {
    const click = performance.getEntriesByName("click")[0].startTime;
    const since = (name: string): number =>
      Math.min(
        ...performance
          .getEntriesByName(name)
          .map(({ startTime }) => startTime - click)
          .filter((ms) => ms >= 0),
      );
    return [since("shown"), since("result") - since("asked")];
  });
});
