import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { findChromium, launchChromium, serveBuild } from "../../scripts/browser.ts";

const found = findChromium() !== undefined;
if (!found) {
  if (process.env.REQUIRE_BROWSER) throw new Error("REQUIRE_BROWSER is set, but Chromium was not found.");
  console.warn("Skipping browser tests: put chromium on PATH, or its path in CHROMIUM.");
}

/**
 * A suite in real Chromium against the built page. `body` gets `{ url, browser, open }`, filled in once the
 * tests run. `open(hash, contextOptions, prepare)` returns a page in a fresh profile, and any uncaught
 * error on it fails the test.
 */
export function describeInBrowser(name, body) {
  describe.skipIf(!found)(name, () => {
    let server;
    let errors = [];
    const site = {
      async open(hash = "", options = {}, prepare = async () => {}) {
        const context = await site.browser.newContext({ serviceWorkers: "block", ...options });
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.message));
        await prepare(page);
        await page.goto(site.url + hash);
        return page;
      },
    };
    beforeAll(async () => {
      server = await serveBuild();
      site.url = server.url;
      site.browser = await launchChromium();
    });
    afterEach(async () => {
      for (const context of site.browser.contexts()) await context.close();
      const seen = errors;
      errors = [];
      expect(seen).toEqual([]);
    });
    afterAll(async () => {
      await site.browser?.close();
      server?.stop();
    });
    body(site);
  });
}
