import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { messageList } from "../../scripts/build/languages.ts";
import { describeInBrowser } from "../support/browser.ts";
import { firstDownload, offlineStore } from "../support/first-download.ts";
import { figure, pass, skipCountdown, type, withClock } from "../support/page.ts";
import { staticHost } from "../support/static-host.ts";

/** It stores many files, which takes long on a busy machine. */
const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100, timeout: 0 });

/** A copy of the page on a plain static host, visited once. */
async function install(site, options = {}) {
  const host = await staticHost();
  // A language counts as loaded once it has a message.
  writeFileSync(join(host.folder, firstDownload("ja")[1]), JSON.stringify(messageList({ Play: "プレイ" })));
  const page = await site.open("health", { serviceWorkers: "allow", ...options }, withClock());
  await page.goto(host.url);
  await installed(page);
  return { page, ...host };
}

const storedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    const fileOf = ({ url }) => new URL(url).pathname.replace(location.pathname, "");
    return ["sw.js", ...lists.flat().map(fileOf)].sort();
  });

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

  it("stores one language and this device's modules, and changes language only if it can", async () => {
    const { page, url, stop } = await install(site, { locale: "es-MX" });
    expect(await storedFiles(page)).toEqual(offlineStore("es", "simd").sort());
    const choose = (language) => page.locator(`.languages [lang=${language}]`).click();
    await page.goto(`${url}#/play/marathon`);
    await skipCountdown(page);
    await type(page, "Space");
    await pass(page, 100);
    await page.goto(`${url}#/settings`);
    await choose("ja");
    await page.waitForSelector("html[lang=ja] .languages");
    await expect.poll(() => storedFiles(page)).toEqual(offlineStore("ja", "simd").sort());

    stop();
    await choose("ko");
    await page.waitForSelector(".notice");
    await page.reload();
    await page.waitForSelector("html[lang=ja] .languages");
    await choose("en");
    await page.waitForSelector("html[lang=en] .languages");
    await page.goto(`${url}#/play/marathon`);
    await page.getByText("the game that you left unfinished").waitFor();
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
    await installed(page);
    await page.context().setOffline(true);
    await page.goto(`${site.url}#/records`);
    await page.reload();
    await page.getByRole("heading", { name: "Records" }).waitFor();
  });

  it("keeps an update waiting until the game is left", async () => {
    const { page, url, folder } = await install(site);
    await page.goto(`${url}#/play/marathon`);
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
