// Seeking in a one-hour replay on the built page, drawing and layout included, in Chromium:
// `npx tsx scripts/bench/replay-seek-page.ts`.

import { median } from "../../src/bench/statistics.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { soloReplay } from "../../src/replay/replay.ts";
import { launchChromium, serveBuild } from "../../tests/support/chromium.ts";
import { ImitationPlayer } from "../../tests/support/imitation-player.ts";

const HOUR = 3_600_000;
const SEEKS = 200;

/** Times each move of the seek bar and the frame that it asks for, leaving out the wait between them. */
const SEEK_ALL_OVER = `(async () => {
  const bar = document.querySelector("[type=range]");
  const nextFrame = (work) => new Promise((resolve) => requestAnimationFrame(() => resolve(work())));
  const costs = [];
  for (let seek = 1; seek <= ${SEEKS}; seek++) {
    const frameStart = nextFrame(() => performance.now());
    const start = performance.now();
    bar.value = Math.floor(((seek * 0.618034) % 1) * bar.max);
    bar.dispatchEvent(new Event("input"));
    const seeking = performance.now() - start;
    const frameEnd = await nextFrame(() => bar.offsetWidth && performance.now());
    costs.push(seeking + frameEnd - (await frameStart));
  }
  return costs;
})()`;

const recorded = new RecordedGame(await CoreEngine.load(), { seed: 1, gravity: 1 });
new ImitationPlayer({ seed: 1, pace: 60, waste: 0 }).play(recorded, HOUR);
const buffer = Buffer.from(encodeReplay(soloReplay(recorded.recording(), "endless")));

const server = await serveBuild();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(`${server.url}#/replays`);
  await page.locator("[type=file]").setInputFiles({ name: "hour.bitfall", mimeType: "", buffer });
  await page.getByRole("button", { name: "Next piece" }).click();
  const costs = await page.evaluate<number[]>(SEEK_ALL_OVER);
  console.log(
    `${SEEKS} seeks: median ${median(costs).toFixed(1)} ms, worst ${Math.max(...costs).toFixed(1)} ms`,
  );
} finally {
  await browser.close();
  server.stop();
}
