import { expect, it } from "vitest";
import { MODES } from "../../src/play/modes.ts";
import { describeInBrowser } from "../support/browser.ts";
import { figure, having, PHONE, skipCountdown, type, withClock } from "../support/page.ts";

const button = (page, name) => page.getByRole("button", { name });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();
const back = (page) => page.getByRole("link", { name: "Back" }).click();

describeInBrowser("the menu", (site) => {
  it("has five cards and two icons on one phone screen, and leads to each screen and back through its group", async () => {
    const page = await site.open("", PHONE, withClock());
    await button(page, /^Play Marathon/).waitFor();
    expect([await page.locator(".card").count(), await page.locator("a, button").count()]).toEqual([5, 7]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);

    // biome-ignore format: a table
    const groups = {
      "Modes": { "Daily": "Daily", "Zen": "Zen", "BiLines": "BiLines", "Custom": "Custom game" },
      "Learn": { "Lessons": /puzzles/i, "Openers": "Openers", "Practice": "Practice", "Finesse": "Finesse", "Solver": "Solver" },
      "Your games": { "Replays": "Replays", "Insights": "Insights", "Records": "Records", "Benchmark": "Benchmark" },
    };
    for (const [group, entries] of Object.entries(groups)) {
      await button(page, new RegExp(`^${group}`)).click();
      for (const [entry, title] of Object.entries(entries)) {
        await page.locator(".menu-group :is(.card, .quiet)", { hasText: new RegExp(`^${entry}`) }).click();
        await heading(page, title);
        await back(page);
        await heading(page, group);
      }
      expect(await page.locator(".card:not(:has(.art))").count()).toBe(0);
      await back(page);
    }
    await heading(page, "Bitfall");
  });

  it("gets its pictures after the first download, and nothing moves", async () => {
    let release;
    const isReleased = new Promise((resolve) => {
      release = resolve;
    });
    const page = await site.open("#/nowhere", PHONE, (page) =>
      page.route(/card-pictures.*\.js$/, (route) => isReleased.then(() => route.continue())),
    );
    await page.evaluate(() => location.assign("#/"));
    await page.waitForSelector(".card.primary:focus");
    const boxes = () =>
      page.$$eval(".card, .card b", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await boxes();
    expect(await page.locator(".art").count()).toBe(0);
    release();
    await expect.poll(() => page.locator(".card .art").count()).toBe(5);
    expect(await boxes()).toEqual(before);
  });

  it("reaches every mode by a card and its length, and keeps the length that was chosen", async () => {
    const page = await site.open("#/menu/modes", {}, withClock());
    // biome-ignore format: a table
    const ways = {
      "endless": ["Marathon", "Endless"], "marathon": ["Marathon", "150"],
      "sprint-20": ["Sprint", "20"], "sprint": ["Sprint", "40"], "sprint-100": ["Sprint", "100"],
      "dig-10": ["Dig", "10"], "dig-18": ["Dig", "18"], "dig-100": ["Dig", "100"], "ultra": ["Ultra"], "zen": ["Zen"],
    };
    expect(Object.keys(ways).sort()).toEqual(MODES.map(({ id }) => id).sort());
    for (const [id, [name, length]] of Object.entries(ways)) {
      const kind = page.getByRole("group", { name, exact: true });
      if (length) await kind.getByRole("button", { name: length, exact: true }).click();
      await (length ? kind.locator(".card") : button(page, new RegExp(`^${name}`))).click();
      await page.waitForSelector(".stage");
      expect(new URL(page.url()).hash).toBe(`#/play/${id}`);
      await page.goBack();
      if (length) expect(await kind.getByRole("button", { pressed: true }).textContent()).toBe(length);
    }
  });

  it("keeps its title when a screen that the player has left fails to load", async () => {
    const page = await site.open("#/menu/progress");
    await heading(page, "Your games");
    let address;
    let cutOff;
    const isCutOff = new Promise((resolve) => {
      cutOff = resolve;
    });
    await page.route(/screen-.*\.js$/, (route) => {
      address ??= route.request().url();
      return isCutOff.then(() => route.abort());
    });
    await page.getByRole("link", { name: "Benchmark" }).click();
    await expect.poll(() => address).toBeDefined();
    await page.evaluate(() => history.back());
    await heading(page, "Your games");

    cutOff();
    // The router asked first, so it has heard of the failure by the time that this has.
    await page.evaluate(`import("${address}").catch(() => new Promise((later) => setTimeout(later)))`);
    expect(await page.title()).toBe("Your games · Bitfall");
  });

  it("leads a player with a streak to the dailies", async () => {
    const days = { "2027-03-01": { solved: true }, "2027-03-02": { solved: true } };
    const page = await site.open("", {}, async (page) => {
      await page.clock.setFixedTime(new Date(2027, 2, 3, 12));
      await page.addInitScript(
        (data) => localStorage.setItem("bitfall.daily results", JSON.stringify({ version: 1, data })),
        days,
      );
    });
    await page.getByRole("link", { name: "Keep your 2-day streak" }).click();
    await heading(page, "Daily");
  });

  it("opens each mode at the length last played, and shows each length's own best and medal", async () => {
    const records = { sprint: [{ ranking: 1000, date: 5 }], "sprint-20": [{ ranking: 60_000, date: 9 }] };
    const page = await site.open("#/menu/modes", {}, having("records", 1, records));
    await button(page, /^Sprint Clear 20.*Best 1:00.000 Silver/).waitFor();
    await page.getByRole("button", { name: "40", exact: true }).click();
    await button(page, /^Sprint Clear 40.*Best 0:01.000 Diamond/).waitFor();
    expect(await page.locator(".best").count()).toBe(1);
  });

  it("starts a regular's last mode at one key, with no card", async () => {
    const records = { marathon: [{ ranking: 900, date: 5 }], sprint: [{ ranking: 61_250, date: 9 }] };
    const page = await site.open("", { newcomer: true }, having("records", 1, records));
    await button(page, "Play Sprint Best 1:01.250").waitFor();
    await type(page, "Enter");
    await skipCountdown(page);
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
  });
});

describeInBrowser("tabs", (site) => {
  it("follow the arrow keys, Home and End, and name their panel", async () => {
    const page = await site.open("#/settings/data");
    await page.getByRole("tab", { name: "Backup", selected: true }).focus();
    for (const [key, name] of [
      ["ArrowRight", "General"],
      ["ArrowLeft", "Backup"],
      ["Home", "General"],
      ["End", "Backup"],
    ]) {
      await type(page, key);
      expect(await page.locator("[role=tab][aria-selected=true]:focus").textContent()).toBe(name);
      await page.getByRole("tabpanel", { name }).waitFor();
    }
  });
});
