import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";

const FILES = { "bare.html": "docs/examples/bare.html", "core.wasm": "dist/wasm/core.wasm" };

describeInBrowser("the bare HTML example", (site) => {
  test("plays to the end and starts again, with no file but core.wasm", async () => {
    const fetched = [];
    const page = await site.open("example/bare.html", {}, (page) =>
      page.route("**/example/*", (route) => {
        fetched.push(route.request().url().split("/").at(-1));
        return route.fulfill({ path: FILES[fetched.at(-1)] });
      }),
    );
    const says = (pattern) => page.locator("output", { hasText: pattern }).waitFor();
    await says("Score 0, lines 0");

    for (let taps = 0; taps < 5; taps++) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
    await says(/^Score [1-9]/);
    // The red of the two lowest cells of the left column: one at least is a locked cell's.
    const corner = await page.evaluate(() => {
      const pen = document.querySelector("canvas").getContext("2d");
      return [516, 492].map((y) => pen.getImageData(12, y, 1, 1).data[0]);
    });
    expect(corner).toContain(0x9f);

    for (let drops = 0; drops < 25; drops++) await page.keyboard.press("Space");
    await says("Game over");
    await page.keyboard.press("Enter");
    await says(/^Score 0, lines 0/);
    expect(fetched).toEqual(Object.keys(FILES));
  });
});
