import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { formatBackup } from "../../src/web/backup/backup.ts";
import { DEFAULT_SETTINGS } from "../../src/web/store/settings.ts";
import { loadProfile } from "../release/profile.ts";
import { describeInBrowser } from "../support/browser.ts";
import { figure, pass, startGame, type, withClock } from "../support/page.ts";

const backup = formatBackup({
  settings: { ...DEFAULT_SETTINGS, das: 90 },
  records: { sprint: [{ ranking: 61_250, date: 5 }] },
});
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const importBackup = (page, file = backup) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(file) });

async function dasOn(page) {
  await page.getByRole("tab", { name: "Game" }).click();
  return page.getByLabel("DAS").inputValue();
}

describeInBrowser("importing a backup", (site) => {
  it.each(["records", "settings"])(
    "is refused over unreadable %s, and works once they are downloaded",
    async (name) => {
      const page = await site.open("#/settings/data", { newcomer: true }, (page) =>
        page.addInitScript("delete Blob.prototype.text"),
      );
      await page.evaluate((name) => localStorage.setItem(`bitfall.${name}`, "{oops"), name);
      await page.reload();
      await importBackup(page);
      await page
        .getByText(new RegExp(`${name}: the data stored here cannot be read.*Nothing was changed`, "i"))
        .waitFor();
      expect(await stored(page)).toEqual({ [`bitfall.${name}`]: "{oops" });

      const download = page.waitForEvent("download");
      await page.getByRole("button", { name: new RegExp(`start afresh: ${name}`, "i") }).click();
      expect(readFileSync(await (await download).path(), "utf8")).toBe("{oops");
      await importBackup(page);
      await page.getByText(/^Imported/).waitFor();
      await page.reload();
      expect(await dasOn(page)).toBe("90");
      await page.goto(`${site.url}#/records`);
      await page.locator("summary", { hasText: "Sprint 1:01.250" }).waitFor();
    },
  );

  it.each([
    ["Use the file's", "90"],
    ["Keep mine", "120"],
  ])("asks before it replaces settings: %s", async (name, das) => {
    const page = await site.open("#/settings/data", {}, withClock({ das: 120 }));
    await importBackup(page);
    await page.getByText(/^Imported/).waitFor();
    expect(JSON.parse((await stored(page))["bitfall.settings"]).data.das).toBe(120);
    await page.getByRole("button", { name }).click();
    expect(await dasOn(page)).toBe(das);
  });

  it("changes nothing when storage has room for only a part of it", async () => {
    const page = await site.open("#/settings/data", { newcomer: true });
    await page.evaluate(() => {
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = filler + "x".repeat(size);
          filler = localStorage.filler;
        } catch {}
      }
      localStorage.filler = filler.slice(200);
    });
    await importBackup(page);
    await page.getByText(/Storage is full or blocked.*Nothing was changed/).waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["filler"]);
    expect(await dasOn(page)).toBe(String(DEFAULT_SETTINGS.das));
  });

  it("is refused when storage is blocked", async () => {
    const page = await site.open("#/settings/data", {}, (page) =>
      page.addInitScript(
        'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })',
      ),
    );
    await importBackup(page);
    await page.getByText(/Storage is full or blocked.*Nothing was changed/).waitFor();
  });
});

describeInBrowser("a profile from the second release", (site) => {
  async function visit(page, route) {
    await page.goto(`${site.url}#/`);
    await page.waitForSelector(".home");
    await page.goto(site.url + route);
  }

  async function expectWhole(page) {
    await visit(page, "#/replays");
    const recent = page.locator("section", { hasText: "Recent games" });
    await recent.waitFor();
    expect(await recent.locator("b").allTextContents()).toEqual(["Endless", "Battle", "Marathon"]);

    for (const [role, name, score] of [
      ["button", "Continue Zen", "102"],
      ["link", /30.*Level 5.*Seed 7/, "70"],
      ["link", "Battle with a friend, first to 2", "42"],
      ["link", "Race against a friend's run", "38"],
    ]) {
      await visit(page, "#/");
      await page.getByRole(role, { name }).click();
      await page.getByRole("dialog", { name: "Paused" }).waitFor();
      expect(await figure(page, "score")).toBe(score);
    }

    const practised = () => page.waitForSelector(".practice canvas").then(() => figure(page, "score"));
    await visit(page, "#/practice");
    const first = await practised();
    await visit(page, "#/");
    await page.getByRole("link", { name: "Your other practice" }).click();
    expect([first, await practised()]).toEqual(["42", "114"]);
    await visit(page, "#/settings/data");
    expect(await dasOn(page)).toBe("90");
  }

  it("opens whole, and so does its backup on another device", async () => {
    const page = await site.open("#/", {}, withClock());
    await loadProfile(page, 2);
    const download = page.waitForEvent("download");
    await visit(page, "#/settings/data");
    await page.getByRole("button", { name: "Export" }).click();
    const file = readFileSync(await (await download).path());
    await expectWhole(page);

    const other = await site.open("#/settings/data", {}, withClock());
    await importBackup(other, file);
    await other.getByText(/3 new replays and 7 unfinished games/).waitFor();
    await importBackup(other, file);
    await other.getByText(/0 new replays and 0 unfinished games/).waitFor();
    await expectWhole(other);
  });
});

describeInBrowser("keeping data", (site) => {
  const withResults = (count, granted) => (page) =>
    page.addInitScript(
      ([length, granted]) => {
        const sprint = Array.from({ length }, (_, date) => ({ ranking: 60_000, date }));
        localStorage["bitfall.records"] ??= JSON.stringify({ version: 1, data: { sprint } });
        localStorage["bitfall.bookmarks"] = JSON.stringify({ version: 2, data: ["#/play/zen", "#/bilines"] });
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked && granted;
        navigator.storage.persisted = async () => granted;
      },
      [count, granted],
    );

  /** The other unfinished games arrive with it. */
  async function adviceOnMenu(page) {
    await page.goto(`${site.url}#/`);
    await page.reload();
    await page.getByText("Also unfinished").waitFor();
    return page.getByText("install Bitfall").count();
  }

  it.each([
    [false, 1],
    [true, 0],
  ])("is asked for when a game ends; the answer %s brings %i pieces of advice", async (granted, count) => {
    const page = await startGame(site, { route: "#/play/marathon", prepare: withResults(4, granted) });
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await page.getByRole("link", { name: "Replay" }).waitFor();
    expect(await page.evaluate(() => window.asked)).toBe(1);
    expect(await adviceOnMenu(page)).toBe(count);
    await page.goto(`${site.url}#/records`);
    await page.getByRole("heading", { name: "Records" }).waitFor();
    expect(await page.locator(".records p:visible", { hasText: "install Bitfall" }).count()).toBe(count);
  });

  it.each(["Dismiss", "Export a backup"])("is advised at every visit, until %s", async (name) => {
    const page = await site.open("#/", {}, withResults(9, false));
    expect([await adviceOnMenu(page), await adviceOnMenu(page)]).toEqual([1, 1]);
    await page.getByRole("button", { name }).click();
    await page.getByText("install Bitfall").waitFor({ state: "detached" });
    expect(await adviceOnMenu(page)).toBe(0);
  });
});
