import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { expect, it, onTestFinished } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { figure, pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";

/** A copy of the page on a plain static host, under a path of its own, and visited once. */
async function install(site) {
  const root = mkdtempSync(join(tmpdir(), "bitfall-"));
  const folder = join(root, "games", "bitfall");
  cpSync("dist/page", folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  const url = `http://127.0.0.1:${server.address().port}/games/bitfall/`;
  const page = await site.open("", { serviceWorkers: "allow" }, withClock());
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  return { page, url, folder, stop };
}

const withoutWasm = (page) => page.addInitScript(() => delete window.WebAssembly);

describeInBrowser("offline", (site) => {
  it("opens every mode but rooms after one visit", async () => {
    const { page, url, stop } = await install(site);
    stop();
    await page.reload();
    for (const route of ["play/sprint", "battle/bot/1/1", "practice", "drill", "bilines", "puzzles/daily"]) {
      await page.goto(`${url}#/${route}`);
      await page.reload();
      await page.waitForSelector("canvas");
    }
    await page.goto(`${url}#/play/ultra`);
    await page.getByRole("heading", { name: "Ultra" }).waitFor();
    await skipCountdown(page);
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
  });

  it("is set up when the network returns after a first visit that lost it", async () => {
    const page = await site.open("", { serviceWorkers: "allow" }, (page) =>
      page.addInitScript(() => {
        const { register } = ServiceWorkerContainer.prototype;
        // The first attempt is made to meet no network, whenever it comes.
        ServiceWorkerContainer.prototype.register = function (url) {
          if (window.attempted) return register.call(this, url);
          window.attempted = true;
          return Promise.reject(new TypeError("Failed to fetch"));
        };
      }),
    );
    await page.waitForFunction(() => window.attempted);
    await page.context().setOffline(true);
    await page.context().setOffline(false);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto(`${site.url}#/records`);
    await page.reload();
    await page.getByRole("heading", { name: "Personal bests" }).waitFor();
  });

  it("keeps an update waiting until the game is left", async () => {
    const { page, url, folder } = await install(site);
    await page.goto(`${url}#/play/sprint`);
    await skipCountdown(page);
    await type(page, "Space");
    await pass(page, 100);

    const rewrite = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    rewrite("index.html", "<body>", '<body id="updated">');
    rewrite("sw.js", /"revision":"\w+","url":"index.html"/, '"revision":"2","url":"index.html"');
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
    });
    expect(await figure(page, "score")).toBe("38");
    expect(await page.locator("#updated").count()).toBe(0);

    const cdp = await page.context().newCDPSession(page);
    await cdp.send("ServiceWorker.enable");
    await page.getByRole("link", { name: "Back" }).click();
    // Chromium may hand over only once the old worker stops, and it keeps a worker under test running.
    await page
      .waitForSelector("#updated", { timeout: 8000 })
      .catch(() => cdp.send("ServiceWorker.stopAllWorkers"));
    await page
      .locator("#updated")
      .getByRole("button", { name: /Continue/ })
      .waitFor();
  });
});

describeInBrowser("loading", (site) => {
  it.each([
    ["the core", "", /core-.*\.wasm$/, /assets\/core-[\w-]+\.wasm/],
    ["the app", "", /index-.*\.js$/, /assets\/index-[\w-]+\.js/],
    ["a screen", "#/settings", /screen-.*\.js$/, /A part of Bitfall could not be downloaded/],
  ])("says what happened when %s fails, and retries", async (_, route, file, words) => {
    const page = await site.open(route, {}, (page) =>
      page.route(file, (request) => request.fulfill({ status: 503 })),
    );
    const retry = page.getByRole("button", { name: "Retry" });
    await retry.waitFor();
    expect(await page.locator("main").innerText()).toMatch(words);
    await page.unrouteAll();
    await retry.click();
    await page.waitForSelector(route ? ".trial" : ".card");
  });

  it("plays on the twin without WebAssembly, and says why there is no bot", async () => {
    const page = await startGame(site, { prepare: withoutWasm, settings: { meter: true } });
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
    expect(await page.locator(".meter").innerText()).toMatch(/^ts/);
    await page.goto(`${site.url}#/battle`);
    await page.getByText("The bot needs WebAssembly").waitFor();
  });

  it("plays on the scalar build without SIMD", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        WebAssembly.validate = () => false;
      });
    const page = await startGame(site, { prepare, settings: { meter: true } });
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
    expect(await page.locator(".meter").innerText()).toMatch(/^scalar/);
  });
});
