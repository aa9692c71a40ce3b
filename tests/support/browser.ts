import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { findHeadlessShell, launchChromium, serveBuild, skipWelcome } from "./chromium.ts";

/** `paths` holds where each program was found. A missing one is a warning, or with REQUIRE_BROWSER an error. */
export function hasPrograms(what, paths) {
  const missing = Object.keys(paths).filter((name) => paths[name] === undefined);
  if (missing.length === 0) return true;
  const reason = `${missing.join(" and ")} must be on PATH (see docs/browsers.md).`;
  if (process.env.REQUIRE_BROWSER) throw new Error(`REQUIRE_BROWSER is set, so ${reason}`);
  // The reporter drops the console's output from a file in which every test is skipped.
  process.stderr.write(`Skipping ${what}: ${reason}\n`);
  return false;
}

/**
 * A suite in real Chromium against the built page. `body` gets `{ url, browser, open }`, filled in once the
 * tests run. `open(hash, contextOptions, prepare)` returns a page in a fresh profile, and any uncaught
 * error on it fails the test. Its player has seen the first game's card, unless the options say `newcomer`.
 */
export function describeInBrowser(name, body) {
  describe.skipIf(!hasPrograms(`"${name}"`, { chromium: findHeadlessShell() }))(name, () => {
    let server;
    let errors = [];
    const site = {
      async open(hash = "", { newcomer = false, ...options } = {}, prepare = async () => {}) {
        const context = await site.browser.newContext({ serviceWorkers: "block", ...options });
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.message));
        await prepare(page);
        if (!newcomer) await page.addInitScript(skipWelcome);
        await page.goto(site.url + hash);
        return page;
      },
    };
    beforeAll(async () => {
      server = await serveBuild();
      site.url = server.url;
      site.browser = await launchChromium([], findHeadlessShell());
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
