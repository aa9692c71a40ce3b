import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { describeInBrowser } from "../support/browser.ts";
import { pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";
import { playedSolo } from "../support/replays.ts";

const sprint = readFileSync("tests/samples/v1-sprint.bitfall");
const link = `https://example.org/#/replays/${replayToText(sprint)}`;
const pick = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "game.bitfall", mimeType: "text/plain", buffer });
const viewerTitle = (page) => page.locator(".viewer h1").textContent();

/** Loses the game in play, and waits until it is kept. */
async function topOut(page) {
  await type(page, Array(14).fill("Space").join(" "));
  await pass(page, 0);
  await page.getByRole("link", { name: "Replay" }).waitFor();
}

async function shelves(page) {
  await page.evaluate(() => {
    location.hash = "#/replays";
  });
  await page.waitForSelector(".shelves > *");
  const count = (name) => page.locator("section", { hasText: name }).getByRole("link").count();
  return { bests: await count("Personal bests"), recent: await count("Recent games") };
}

/** Calls `change(store, entries)` in the page, on the library's own store. */
const tamper = (page, change) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("bitfall-replays").onsuccess = ({ target }) => {
      const store = target.result.transaction("replays", "readwrite").objectStore("replays");
      store.getAll().onsuccess = ({ target }) => (${change})(store, target.result);
      store.transaction.oncomplete = resolve;
    };
  })`);

describeInBrowser("the replay library", (site) => {
  const playEndless = (prepare) => startGame(site, { route: "#/play/endless", prepare });

  async function playInTabOf(first) {
    const page = await first.context().newPage();
    await withClock()(page);
    await page.goto(`${site.url}#/play/endless`);
    await skipCountdown(page);
    await pass(page, 100);
    return page;
  }

  it("keeps the games of two tabs, after a reload, and deletes on request", async () => {
    const first = await startGame(site, { route: "#/play/marathon" });
    const second = await playInTabOf(first);
    await Promise.all([topOut(first), topOut(second)]);
    await first.reload();
    expect(await shelves(first)).toEqual({ bests: 2, recent: 2 });
    expect((await new AxeBuilder({ page: first }).analyze()).violations).toEqual([]);

    first.once("dialog", (dialog) => dialog.accept());
    await first.getByRole("button", { name: "Delete" }).last().click();
    await expect.poll(async () => (await shelves(first)).recent, { timeout: 60_000 }).toBe(1);
    await first.locator(".replay-list a").last().click();
    expect(await viewerTitle(first)).toMatch(/^(Endless|Marathon) \d+ points$/);
  });

  it("says so before it deletes a recent game that is also a best", async () => {
    const page = await playEndless();
    await topOut(page);
    await tamper(page, (store, [real]) =>
      store.put({ ...real, id: "a", keptAt: 1, standing: undefined }, "a"),
    );
    expect(await shelves(page)).toEqual({ bests: 1, recent: 2 });
    const questions = [];
    page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    const recent = page.locator("section", { hasText: "Recent games" });
    for (const bin of await recent.getByRole("button").all()) await bin.click();
    expect(questions.map((text) => text.includes("personal best"))).toEqual([true, false]);
  });

  it("shows a game's replay, and opens links, when storage never answers", async () => {
    const page = await playEndless((page) => page.addInitScript("IDBFactory.prototype.open = () => ({})"));
    await topOut(page);
    await pass(page, 2000);
    await page.getByRole("link", { name: "Replay" }).click();
    expect(await viewerTitle(page)).toMatch("Endless");
    await page.goto(`${site.url}#/replays`);
    await page.getByText("Storage is blocked").waitFor();
    expect(await shelves(page)).toEqual({ bests: 1, recent: 1 });
    await pick(page, sprint);
    expect(await viewerTitle(page)).toBe("Sprint 2:11.442");
  });

  it("keeps every game, a page at a time, with those that it cannot read", async () => {
    const page = await playEndless();
    await topOut(page);
    await tamper(page, (store, [real]) => {
      const put = (id, change) => store.put({ ...real, id, standing: undefined, ...change }, id);
      for (let age = 1; age <= 35; age++) put(`old-${age}`, { keptAt: 1000 - age });
      put("best", { keptAt: 1, standing: { contest: "endless", merit: 1e6 } });
      put("damaged", { keptAt: 2, bytes: real.bytes.slice(0, 30) });
      put("newer", { keptAt: 3, version: 99 });
      put("july", { keptAt: new Date(2020, 6, 15, 12).getTime() });
      store.put(null, "null");
    });
    await topOut(await playInTabOf(page));
    expect(await shelves(page)).toEqual({ bests: 1, recent: 30 });
    const first = page.locator(".replay-list a").first();
    expect(await first.getAttribute("href")).toBe("#/replays/kept/best");

    await page.getByRole("button", { name: "Older" }).click();
    await page.getByText("31–41").waitFor();
    expect(await page.getByRole("link", { name: "Unreadable replay" }).count()).toBe(2);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.locator('[href$="old-35"]').click();
    expect(await viewerTitle(page)).toMatch("Endless");
    await page.goBack();
    await page.getByText("31–41").waitFor();

    await page.getByLabel("Day").fill("2020-07-15");
    await page.getByRole("button", { name: "Go" }).click();
    await expect.poll(() => first.getAttribute("href")).toBe("#/replays/kept/july");

    await page.goto(`${site.url}#/replays/kept/never`);
    await page.getByText("not in this browser's library").waitFor();
    await page.goto(`${site.url}#/replays/kept/damaged`);
    await page.getByText("This replay is cut off").waitFor();
  });

  it.each([
    ["blocked", "IDBFactory.prototype.open", "SecurityError"],
    ["full", "IDBObjectStore.prototype.put", "QuotaExceededError"],
  ])("keeps a game through a reload when IndexedDB is %s", async (_, method, name) => {
    const page = await playEndless((page) =>
      page.addInitScript(`${method} = () => { throw new DOMException("no", "${name}"); }`),
    );
    await topOut(page);
    await page.reload();
    expect(await shelves(page)).toEqual({ bests: 1, recent: 1 });
    await page.locator(".replay-list a").last().click();
    expect(await viewerTitle(page)).toMatch("Endless");
  });

  it("asks for room when there is little, and deletes only on request", async () => {
    const page = await playEndless((page) =>
      page.addInitScript("navigator.storage.estimate = async () => ({ usage: 95, quota: 100 })"),
    );
    await topOut(page);
    await page.getByText("Delete some in Replays").waitFor();
    for (const ms of [10, 20, 30]) {
      const tab = await playInTabOf(page);
      await pass(tab, ms);
      await topOut(tab);
    }
    expect(await shelves(page)).toEqual({ bests: 1, recent: 4 });
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Delete the older half" }).click();
    await expect.poll(() => shelves(page)).toEqual({ bests: 1, recent: 3 });
  });

  it("opens a picked file, a picked link, a pasted link and a dropped file", async () => {
    const page = await site.open("#/replays");
    const drop = (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game.bitfall"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    for (const open of [
      () => pick(page, sprint),
      () => pick(page, Buffer.from(`\ufeff${link}\r\n`)),
      () =>
        page
          .getByLabel("Replay link")
          .fill(` ${link} `)
          .then(() => type(page, "Enter")),
      () => page.evaluate(drop, [...sprint]),
    ]) {
      await page.getByText("No games yet").waitFor();
      await open();
      expect(await viewerTitle(page)).toBe("Sprint 2:11.442");
      await page.getByRole("link", { name: "Back" }).click();
    }
  });

  it("opens a file that is too large for the address", async () => {
    const page = await site.open("#/replays");
    await pick(
      page,
      Buffer.from(encodeReplay(playedSolo({ mode: "endless", pace: 60, options: { gravity: 1 } }))),
    );
    await page.getByText("/ 60:00").waitFor();
    await page.reload();
    await page.getByText("Open the file again").waitFor();
  });

  it("says what is wrong with a file or a link", async () => {
    const page = await site.open(new URL(link).hash.slice(0, 900));
    await page.getByText("This replay is cut off").waitFor();
    for (const [message, buffer] of [
      ["is damaged", sprint.map((byte, at) => (at === 99 ? ~byte : byte))],
      ["is cut off", sprint.subarray(0, 99)],
      ["is from a newer Bitfall", sprint.map((byte, at) => (at === 4 ? 9 : byte))],
      ["is too large. The limit is 8 MiB.", Buffer.alloc(2 ** 23 + 1)],
      ["is not a replay of TETR.IO, Jstris or Bitfall", Buffer.from("hello")],
    ]) {
      await pick(page, buffer);
      await expect.poll(() => page.getByRole("alert").textContent(), { timeout: 60_000 }).toMatch(message);
    }
  });
});
