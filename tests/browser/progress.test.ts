import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { COUNTDOWN_MS } from "../../src/web/stage/stage.ts";
import { describeInBrowser } from "../support/browser.ts";
import { firstDownload } from "../support/first-download.ts";
import { pass, savedAt, startGame, type } from "../support/page.ts";
import { playSprint } from "../support/sprint.ts";

const DAY = 86_400_000;
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const storedRecords = (page) => page.evaluate(() => JSON.parse(localStorage["bitfall.records"]).data);
const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));

describeInBrowser("progress", (site) => {
  it("a race gives a medal and splits, against a best whose splits came from its replay", async () => {
    const page = await startGame(site, { route: "#/play/sprint-20" });
    const { pieces } = await playSprint(page, 1000, 20);
    const results = page.getByRole("dialog");
    await textOf(results).toMatch(`New medal: Silver Gold: ${pieces - 50} s faster`);
    await textOf(results).toMatch(/Keys\/piece \d\.\d\d Finesse \d+%.*Splits 10 lines 0:\d\d\.0 20 lines/);
    await results.getByRole("link", { name: "Replay" }).waitFor();
    const [{ splits, ...best }] = (await storedRecords(page))["sprint-20"];
    expect([splits.length, splits[19]]).toEqual([20, 1000 * pieces]);

    const forgetSplits = () =>
      page.evaluate((best) => {
        localStorage["bitfall.records"] = JSON.stringify({ version: 1, data: { "sprint-20": [best] } });
      }, best);
    await forgetSplits();
    await page.reload();
    await expect.poll(() => storedRecords(page)).toEqual({ "sprint-20": [{ ...best, splits }] });
    await pass(page, COUNTDOWN_MS);
    await playSprint(page, 1100, 20);
    await textOf(results).toMatch(/Your medal: Silver Gold: .* \(from your best\)/);
    const tenthLater = (time) => `+${(time / 10_000).toFixed(2)}`;
    expect(await page.locator(".splits .behind").allTextContents()).toEqual(
      [splits[9], splits[19]].map(tenthLater),
    );
    expect(await violations(page)).toEqual([]);

    await forgetSplits();
    await page.evaluate(() => location.assign("#/records/sprint-20"));
    await textOf(page.locator(".mode-history .splits")).toBe(
      `Splits of your best 10 lines 0:${splits[9] / 1000}.0 20 lines 0:${pieces}.0`,
    );
  });

  it("the result, the record and Play again need only the first download, and the replay waits", async () => {
    const first = firstDownload().map((file) => site.url + file);
    const isLater = ({ href, pathname }) => pathname !== "/" && !first.includes(href);
    const prepare = (page) => page.route(isLater, (route) => route.abort("internetdisconnected"));
    const page = await startGame(site, { route: "#/play/marathon", prepare });
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await page.getByText("The network failed").waitFor();
    const [{ ranking }] = (await storedRecords(page)).marathon;
    await textOf(page.getByRole("dialog")).toMatch(`Game over ${ranking} Play again`);
    await page.getByRole("button", { name: "Play again" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await page.unroute(isLater);
    await page.goto(`${site.url}#/replays`);
    await page.reload();
    await page
      .getByRole("link", { name: new RegExp(`Marathon.*${ranking} points`) })
      .first()
      .click();
    await page.getByRole("slider").waitFor();
  });

  it("a replay outlives a page that was still waiting for the code that writes it", async () => {
    const isDetails = ({ pathname }) => /\/details-[\w-]+\.js$/.test(pathname);
    const prepare = (page) => page.route(isDetails, () => {});
    const page = await startGame(site, { route: "#/play/marathon", prepare });
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
    // IndexedDB answers in order, so the replay is written once this is read.
    await savedAt(page, "#/play/marathon");
    expect(await page.getByRole("link", { name: "Replay" }).count()).toBe(0);
    await page.close();

    const later = await page.context().newPage();
    await later.goto(`${site.url}#/replays`);
    await later
      .getByRole("link", { name: /Marathon.*points/ })
      .first()
      .click();
    await later.getByRole("slider").waitFor();
  });

  it("the records give each mode's best, medal and chart, and follow another tab", async () => {
    const results = (...rankings) =>
      rankings.map((ranking, day) => ({ ranking, date: (20_000 + day) * DAY }));
    const data = {
      sprint: results(95_000, 61_250, 70_000),
      ultra: results(900, 12_000),
      bilines: results(77),
    };
    const other = await site.open("#/");
    const store = (data) =>
      other.evaluate(
        (data) => localStorage.setItem("bitfall.records", JSON.stringify({ version: 1, data })),
        data,
      );
    await store(data);
    const page = await other.context().newPage();
    await page.goto(`${site.url}#/records`);
    const row = (id) => page.locator(`[data-mode="${id}"] > summary`);
    await textOf(row("sprint")).toBe("Sprint 1:01.250 Gold → Platinum: 1.3 s faster");
    await textOf(row("ultra")).toBe("Ultra 12,000 Bronze → Silver: 3,000 more points");
    await textOf(row("bilines")).toBe("BiLines 77 Bronze: 323 more points");
    await textOf(row("dig-18")).toBe("Dig 18 Bronze: finish a game");
    await page.getByText("4 of 50 medals").waitFor();

    await row("ultra").click();
    await page.waitForURL(/records\/ultra$/);
    await page.reload();
    await page.getByText("Every result").click();
    await textOf(page.locator("tbody")).toMatch(/ 12,000 .* 900$/);
    expect(await violations(page)).toEqual([]);

    await store({ ...data, ultra: results(15_000) });
    await textOf(row("ultra")).toMatch("Ultra 15,000 Silver");
    await row("dig-18").click();
    await page.getByText("No result yet").waitFor();
    expect(await page.locator('[data-mode="dig-18"] .primary').getAttribute("href")).toBe("#/play/dig-18");

    await row("sprint").click();
    await page.locator('[data-mode="sprint"]').getByRole("link", { name: "Insights" }).click();
    const dots = await page.locator("path.games").getAttribute("d");
    // Hundredths of the height, from 1:40 at the top to 1:00 at the bottom.
    expect(Array.from(dots.matchAll(/M\S+ ([\d.]+)/g), ([, y]) => Math.round(y))).toEqual([13, 97, 75]);
    await page.getByLabel("Mode").selectOption("Ultra");
    await page.getByRole("img", { name: "Chart of 1 game: 15,000." }).waitFor();

    await page.goto(`${site.url}#/menu/modes`);
    await page.getByRole("button", { name: /^Ultra.*Best 15,000 Silver$/ }).waitFor();
  });
});
