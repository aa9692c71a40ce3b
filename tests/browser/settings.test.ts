import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import {
  figure,
  gameOn,
  PHONE,
  pass,
  savedAt,
  skipCountdown,
  startGame,
  type,
  withClock,
} from "../support/page.ts";

const stored = (page, name) => page.evaluate((name) => localStorage.getItem(`bitfall.${name}`), name);

const openTab = (page, name) => page.getByRole("tab", { name }).click();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function lose(page) {
  await type(page, Array(16).fill("Space").join(" "));
  await pass(page, 1);
  await page.getByRole("dialog", { name: "Game over" }).waitFor();
}

async function importText(page, text) {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

describeInBrowser("settings", (site) => {
  it.each([
    ["a phone", PHONE, "Touch"],
    ["a computer", {}, "Keyboard"],
  ])("open on the languages, and offer first the controls of %s", async (_, context, device) => {
    const page = await site.open("#/settings/no-such-tab", context);
    const { y } = await page.getByRole("button", { name: "简体中文" }).boundingBox();
    expect(y).toBeLessThan(page.viewportSize().height - 100);
    await openTab(page, "Controls");
    expect(await page.getByRole("button", { pressed: true }).first().textContent()).toBe(device);
  });

  it("keep their tab through a reload, and are left in one step", async () => {
    const page = await site.open("#/records");
    await page.goto(`${site.url}#/settings`);
    for (const name of ["Game", "Backup"]) await openTab(page, name);
    await page.reload();
    expect(await page.getByRole("tab", { selected: true }).textContent()).toBe("Backup");
    await page.goBack();
    expect(page.url()).toMatch(/#\/records$/);
  });

  it("keep the language that was in use if another cannot be downloaded", async () => {
    const page = await site.open("#/settings");
    await page.route("**/assets/languages/*", (route) => route.abort());
    await press(page, "Español");
    await page.getByText("could not be downloaded").waitFor();
    expect(await page.locator(".languages [aria-pressed=true]:focus").textContent()).toBe("As the browser");
    expect(await stored(page, "language")).toBe(null);
  });

  it("show a change from another tab", async () => {
    const page = await site.open("#/settings");
    await page.getByLabel("Music").waitFor();
    const other = await page.context().newPage();
    await other.goto(`${site.url}#/settings`);
    await other.getByLabel("Music").fill("15");
    await expect.poll(() => page.getByLabel("Music").inputValue()).toBe("15");
  });

  it("take handling in frames, rules and a new key into the next game", async () => {
    const page = await site.open("#/settings/game", {}, withClock());
    await press(page, "Frames");
    await page.getByLabel("DAS").fill("6");
    await press(page, "SRS+");
    await openTab(page, "Controls");
    await page.getByRole("button", { name: "Add to Hard drop" }).click();
    await type(page, "KeyK");
    await page.goto(`${site.url}#/play/sprint`);
    await skipCountdown(page);
    await type(page, "KeyK");
    expect((await gameOn(page)).view().pieces).toBe(1);
    expect((await savedAt(page, "#/play/sprint")).options).toMatchObject({
      handling: { das: 100 },
      kicks: "srs+",
    });
  });

  it("take a preset with its kicks and spins, and leave the rest of it out of a solo game", async () => {
    const page = await site.open("#/settings/game", {}, withClock());
    await press(page, "League");
    expect(await page.getByLabel("Kicks").locator("[aria-pressed=true]").textContent()).toBe("SRS+");
    await page.getByLabel("Spins").selectOption("T, immobile");
    await page.getByLabel("Fall before moving").check();
    expect(JSON.parse(await stored(page, "settings"))).toMatchObject({
      version: 2,
      data: { fallFirst: true, rules: { preset: "league", spins: "immobile" } },
    });
    await page.goto(`${site.url}#/play/sprint`);
    await skipCountdown(page);
    await type(page, "Space");
    const { options } = await gameOn(page).then(() => savedAt(page, "#/play/sprint"));
    expect(options).toMatchObject({ handling: { fallFirst: true }, kicks: "srs+", spins: "immobile" });
    expect(options.rules).toBeUndefined();
  });

  it("have a field to try them on, which takes keys only once started", async () => {
    const page = await site.open("#/settings/game", {}, withClock());
    await page.getByLabel("DAS").fill("120");
    await page.getByRole("button", { name: "Play" }).click();
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
  });

  it("refuse a delay out of range, and keep the old one", async () => {
    const page = await site.open("#/settings/game");
    await page.getByLabel("ARR").fill("-4");
    await type(page, "Tab");
    expect(await page.getByText(/^Enter a number/).innerText()).toBe(
      "Enter a number from 0 to 60,000. It is still 33.",
    );
  });

  it("show a clash on both actions", async () => {
    const page = await site.open("#/settings/controls");
    await page.getByRole("button", { name: "Add to Hold" }).click();
    await type(page, "KeyZ");
    expect(await page.getByText(/is also used/).allInnerTexts()).toEqual([
      "Z is also used for “Hold”.",
      "Z is also used for “Rotate left”.",
    ]);
  });

  it("stop waiting for a key at Escape, or when the player moves on", async () => {
    const page = await site.open("#/settings/controls");
    const add = page.getByRole("button", { name: "Add to Hold" });
    await add.click();
    await type(page, "Escape");
    await add.click();
    await openTab(page, "Game");
    await page.getByLabel("DAS").click({ clickCount: 3 });
    await type(page, "9 0 Tab");
    const { das, keys } = JSON.parse(await stored(page, "settings")).data;
    expect([das, keys.hold]).toEqual([90, ["KeyC", "ShiftLeft", "ShiftRight"]]);
  });

  it("give Escape back to Pause", async () => {
    const page = await site.open("#/settings/controls");
    await page.getByRole("button", { name: "Remove Esc from Pause" }).click();
    await page.getByRole("button", { name: "Add to Pause" }).click();
    await type(page, "Escape");
    expect(JSON.parse(await stored(page, "settings")).data.keys.pause).toEqual(["Escape"]);
  });

  it("refuse the Command key, and say why", async () => {
    const page = await site.open("#/settings/controls", { newcomer: true });
    await page.getByRole("button", { name: "Add to Hold" }).click();
    await type(page, "Meta");
    await page.getByText("belongs to the system").waitFor();
    expect(await stored(page, "settings")).toBe(null);
  });

  it("go to another device with the records, even if the file gains a BOM and CRLF", async () => {
    const page = await startGame(site, {
      route: "#/play/marathon",
      settings: { das: 90, softDrop: "Infinity" },
    });
    await lose(page);
    await page.goto(`${site.url}#/settings/data`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Export" }).click(),
    ]);
    const file = JSON.stringify(JSON.parse(readFileSync(await download.path(), "utf8")), null, 1);

    const other = await site.open("#/settings/data");
    await importText(other, `\ufeff${file.replaceAll("\n", "\r\n")}\r\n`);
    await other.getByText(/^Imported/).waitFor();
    await openTab(other, "Game");
    expect(await other.getByLabel("DAS").inputValue()).toBe("90");
    expect(await stored(other, "records")).toBe(await stored(page, "records"));
  });

  it("are unchanged by a damaged file", async () => {
    const page = await site.open("#/settings/data", { newcomer: true });
    await importText(page, '{"version":1,"data":{"settings":');
    await page.getByText(/Backup: the data is cut off.*Nothing was changed/).waitFor();
    expect(await stored(page, "settings")).toBe(null);
  });
});

describeInBrowser("storage", (site) => {
  const route = "#/play/marathon";

  /** Runs in the page. On a busy machine, a notice would go before the game is lost. */
  function keepNotices() {
    const { remove } = Element.prototype;
    Element.prototype.remove = function () {
      if (!this.matches(".notice")) remove.call(this);
    };
  }

  it.each([
    ["cut off", '{"version":1,"da'],
    ["from a newer Bitfall", '{"version":99,"data":[]}'],
  ])("that is %s is reported once and left alone", async (cause, text) => {
    async function prepare(page) {
      await page.addInitScript(keepNotices);
      await page.addInitScript((text) => localStorage.setItem("bitfall.records", text), text);
    }
    const page = await startGame(site, { route, prepare });
    await lose(page);
    expect(await page.locator(".notice").allInnerTexts()).toEqual([
      expect.stringContaining(`Records: the data is ${cause}`),
    ]);
    expect(await stored(page, "records")).toBe(text);
  });

  it.each(["full", "blocked"])("that is %s is reported once, and the game plays", async (fault) => {
    async function prepare(page) {
      await page.addInitScript(keepNotices);
      await page.addInitScript((fault) => {
        const refuse = () => {
          throw new DOMException("no", "SecurityError");
        };
        if (fault === "full") Storage.prototype.setItem = refuse;
        else
          for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, { get: refuse });
      }, fault);
    }
    const page = await startGame(site, { route, context: { newcomer: true }, prepare });
    await lose(page);
    expect(await page.locator(".notice").allInnerTexts()).toEqual([
      expect.stringContaining("Storage is full or blocked"),
    ]);
  });

  it("keeps the records of two tabs", async () => {
    const first = await startGame(site, { route });
    const second = await first.context().newPage();
    await withClock()(second);
    await second.goto(`${site.url}#/play/endless`);
    await skipCountdown(second);
    await lose(first);
    await second.waitForFunction(() => localStorage["bitfall.records"], null, { polling: 50 });
    await lose(second);
    expect(Object.keys(JSON.parse(await stored(second, "records")).data)).toEqual(["marathon", "endless"]);
  });
});
