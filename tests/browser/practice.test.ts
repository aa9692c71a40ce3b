import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { formatFumen, fumenPosition, parseFumen } from "../../src/formats/fumen.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { describeInBrowser } from "../support/browser.ts";
import { engines } from "../support/engines.ts";
import { pass, settleText, withClock } from "../support/page.ts";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const MARKUP = '<img src="x" onerror="document.title = 1">';
const WELL = ["GGG....GGG"];
const fumenOf = (board, comment = "") => formatFumen([{ board, comment }]);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const status = (page) => page.locator(".dock .status");

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function unfold(page, title) {
  const shut = page.locator("details:not([open]) > summary", { hasText: title });
  await page.locator(".practice").waitFor();
  if (await shut.count()) await shut.click();
}

/** Exports through the tools, and gives the keys back to the game. */
async function exported(page, what) {
  if (await button(page, "Tools").isVisible()) await button(page, "Tools").click();
  await unfold(page, "Copy or save");
  await button(page, what).click();
  const pages = parseFumen(await page.getByLabel("Fumen", { exact: true }).inputValue());
  await keys(page, "Escape");
  return pages;
}

const position = async (page) => fumenPosition(await exported(page, "This board"));

async function pointAt(page, x, y) {
  const { x: left, y: top, width, height } = await page.locator("canvas").boundingBox();
  const cell = height / 22.1;
  return [left + width / 2 + (x - 4.5) * cell, top + (21.5 - y) * cell];
}

describeInBrowser("practice", (site) => {
  async function open(fumen = "", options = {}) {
    const page = await site.open(`#/practice/${fumen}`, options);
    await page.locator(".practice canvas").waitFor();
    return page;
  }

  test("saves pictures in the player's theme, and the browser draws the SVG and the GIF as the PNG", async () => {
    const comment = "</text><script>日本";
    const pages = [
      { board: ["LLLLGG.TTT", "LLLLGGG.TG"], comment },
      { board: WELL, comment: "" },
    ];
    const page = await open(formatFumen(pages), { colorScheme: "light" });
    await unfold(page, "Copy or save");
    async function saved(format) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
      expect(download.suggestedFilename()).toBe(`bitfall-practice.${format.toLowerCase()}`);
      return readFileSync(await download.path());
    }
    const pixelsOf = (bytes, type) =>
      page
        .evaluate(
          async ([bytes, type]) => {
            const image = new Image();
            image.src = `data:${type};base64,${bytes}`;
            await image.decode();
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, image.width, image.height).data.join();
          },
          [bytes.toString("base64"), type],
        )
        .then((text) => text.split(",").map(Number));

    const png = await saved("PNG");
    expect(decode(png).palette).toContainEqual([0xf4, 0x83, 0x2a]);
    const expected = await pixelsOf(png, "image/png");
    expect(String(await pixelsOf(await saved("GIF"), "image/gif"))).toBe(String(expected));
    // The browser smooths edges, and the PNG does not.
    const smooth = await pixelsOf(await saved("SVG"), "image/svg+xml");
    const far = smooth.filter((value, index) => Math.abs(value - expected[index]) > 110);
    expect([smooth.length, far.length < expected.length / 500]).toEqual([expected.length, true]);

    await page.getByLabel("Save as a picture").first().selectOption("Every page of the fumen");
    const text = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent.trim(),
      String(await saved("SVG")),
    );
    expect(text).toBe(comment);
    await saved("GIF");
    await page.getByText("The picture leaves out 1 comment").waitFor();
  });

  test("offers the presets, gives a hint under the one chosen, and undoes the choice", async () => {
    const page = await open();
    await unfold(page, "Rules and keys");
    const rules = page.getByRole("combobox", { name: "Rules" });
    await rules.selectOption("League");
    await button(page, "Hint").click();
    await expect.poll(() => status(page).textContent(), { timeout: 20_000 }).toMatch(/^Hint: /);
    expect(await rules.inputValue()).toBe("league");
    await button(page, "Undo").click();
    expect(await rules.inputValue()).toBe("standard");
  });

  test("calls out a quad that clears the board, for a moment", async () => {
    const page = await site.open(
      `#/practice/${fumenOf(Array(4).fill(".GGGGGGGGG"), "#Q=[](I)T")}`,
      {},
      withClock(),
    );
    await page.locator(".practice .callout").waitFor();
    await keys(page, "KeyZ", ...Array(5).fill("ArrowLeft"), "Space");
    await settleText(page);
    expect(await page.locator(".callout").textContent()).toBe("Quad Perfect clear");
    await pass(page, 2000);
    await settleText(page);
    expect(await page.locator(".callout").textContent()).toBe("");
  });

  test("undoes past the first hold to the start, and redoes, with Z bound to a turn", async () => {
    const page = await open();
    const start = await position(page);
    await keys(page, "KeyC", "Space", "ArrowLeft", "Space");
    const end = await position(page);
    expect(end.board.join("").replaceAll(".", "")).toHaveLength(8);
    await keys(page, ...Array(5).fill("Control+KeyZ"));
    expect(await position(page)).toEqual(start);
    await keys(page, "Control+Shift+KeyZ", "KeyY");
    await button(page, "Redo").click();
    expect(await position(page)).toEqual(end);
  });

  test("deals a typed queue by keyboard alone, and names a bad letter", async () => {
    const page = await open();
    await keys(page, "KeyQ");
    await page.keyboard.type("oxi\n");
    await page.getByText("“x” is not a piece.").waitFor();
    await keys(page, "Control+KeyA");
    await page.keyboard.type("o, i z\n");
    await keys(page, "Space");
    expect(await position(page)).toMatchObject({
      board: ["....OO....", "....OO...."],
      queue: expect.stringMatching(/^IZ/),
    });
  });

  test("gravity locks a piece only once it is on", async () => {
    const page = await site.open("#/practice", {}, (page) => page.clock.install());
    await page.locator(".practice canvas").waitFor();
    await page.clock.fastForward(25_000);
    expect((await position(page)).board).toEqual([]);
    await button(page, "Gravity").click();
    await page.clock.fastForward(25_000);
    await page.locator('[aria-label="Undo"][aria-disabled="false"]').waitFor();
  });

  test("paints by mouse, a stroke to a step, and by keys", async () => {
    const page = await open();
    await keys(page, "KeyP");
    for (const y of [0, 1]) {
      await page.mouse.move(...(await pointAt(page, 0, y)));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(page, 9, y)));
      await page.mouse.up();
    }
    await page.mouse.click(...(await pointAt(page, 4, 0)));
    await page.mouse.click(...(await pointAt(page, 5, 0)), { button: "right" });
    await keys(page, "Control+KeyZ", "KeyT", "ArrowUp", "Space", "KeyL", "ArrowUp", "Shift+ArrowRight");
    expect(await status(page).textContent()).toBe("Row 3, column 2: L");
    await keys(page, "Escape");
    expect(await status(page).textContent()).toContain("Full lines clear at your first move");
    const [{ board }] = await exported(page, "This board");
    expect(board).toEqual(["LL........", "TGGGGGGGGG", "GGGG.GGGGG"]);
  });

  test("paints, plays and undoes by touch", async () => {
    const page = await open(fumenOf([], "#Q=[](O)II"), PHONE);
    await button(page, "Paint").tap();
    await button(page, "S").tap();
    await page.touchscreen.tap(...(await pointAt(page, 9, 0)));
    await button(page, "Play").tap();
    await button(page, "Hard drop").tap();
    await button(page, "Hard drop").tap();
    await button(page, "Undo").tap();
    expect((await position(page)).board).toEqual(["....OO....", "....OO...S"]);
  });

  test("loads a pasted link, turns its pages, and shows a comment as text", async () => {
    const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
    const fumen = formatFumen([
      { board: ["L........."], comment: MARKUP },
      { board: WELL, comment: "#Q=[T](I)O" },
    ]);
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `https://example.org/?${fumen}#english.js`,
    );
    await keys(page, "Control+KeyV");
    await page.getByText(MARKUP).waitFor();
    expect(await page.locator(".practice img").count()).toBe(0);
    await button(page, "Next page").click();
    await keys(page, "Space");
    const pages = await exported(page, "Whole game");
    expect(pages.map(({ board, piece }) => [board, piece?.type])).toEqual([
      [WELL, "I"],
      [[], undefined],
    ]);
    expect(parseFumen(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(pages);
  });

  test("Shift holds nothing and keeps the redo when it starts Shift+Ctrl+Z or Shift+Tab", async () => {
    const page = await open(fumenOf([], "#Q=[](I)OT"));
    await keys(page, "Space", "KeyU", "Shift+Control+KeyZ");
    expect(await position(page)).toMatchObject({ board: ["...IIII..."], hold: null });
    await keys(page, "KeyU", "Shift+Tab");
    expect(await page.locator(".arena:focus").count()).toBe(0);
    expect(await button(page, "Redo").getAttribute("aria-disabled")).toBe("false");
    expect(await position(page)).toMatchObject({ board: [], hold: null });
    await keys(page, "Shift");
    expect((await position(page)).hold).toBe("I");
  });

  test("a fumen's pages follow undo, and survive a reload and a new game", async () => {
    const page = await open(
      formatFumen(["one", "two", "three"].map((comment) => ({ board: WELL, comment }))),
    );
    const shown = async () => [
      await page.getByLabel("Page", { exact: true }).inputValue(),
      await page.locator(".pager:visible").textContent(),
    ];
    await keys(page, "PageDown", "Space", "PageDown");
    await page.reload();
    expect(await shown()).toEqual(["3", expect.stringMatching(/3three$/)]);
    await keys(page, "KeyU");
    expect(await shown()).toEqual(["2", expect.stringMatching(/3two$/)]);
    await button(page, "New game").click();
    expect(await page.locator(".pager").isVisible()).toBe(false);
    await keys(page, "KeyU", "PageUp");
    expect(await shown()).toEqual(["1", expect.stringMatching(/3one$/)]);
  });

  test("a page's full rows are drawn until the first move", async () => {
    const page = await open(fumenOf(["IIIIIIIIII"], "#Q=[](O)"));
    const [x, y] = await pointAt(page, 0, 0);
    const corner = async () =>
      (await page.screenshot({ clip: { x, y, width: 2, height: 2 } })).toString("hex");
    await page.getByText("Full lines clear at your first move.").waitFor();
    const full = await corner();
    await keys(page, "ArrowRight");
    await expect.poll(corner).not.toBe(full);
    await keys(page, "KeyR");
    await expect.poll(corner).toBe(full);
  });

  test("the tools drop an export, a typed queue and its error once they are out of date", async () => {
    const page = await open(fumenOf([], "#Q=[](I)OTSZJL"));
    const queue = page.getByLabel("Queue, from the piece in play");
    await unfold(page, "Copy or save");
    await button(page, "This board").click();
    await queue.fill("x");
    await keys(page, "Enter", "Shift+Tab");
    expect(await queue.inputValue()).toBe("x");
    await keys(page, "Escape");
    expect(await queue.inputValue()).toBe("IOTSZJL");
    expect(await page.locator(".problem").allTextContents()).toEqual(["", ""]);
    expect(await page.getByLabel("Fumen", { exact: true }).isVisible()).toBe(false);
  });

  test("after a click on a swatch or on Previous page, the keys still paint", async () => {
    const page = await open(formatFumen(Array(3).fill({ board: [], comment: "" })));
    await keys(page, "PageDown", "PageDown", "KeyP");
    await button(page, "S").click();
    await keys(page, "KeyG");
    await button(page, "Previous page").click();
    await keys(page, "Space");
    expect(await page.getByLabel("Page", { exact: true }).inputValue()).toBe("2");
    expect(await button(page, "Gravity").getAttribute("aria-pressed")).toBe("false");
    expect((await position(page)).board).toEqual(["G........."]);
  });

  test("opens what the first release saved, with its undo", async () => {
    const snapshots = [WELL, ["GG........"]].map((board) => [...engines[0].createGame({ board }).snapshot()]);
    const page = await site.open("#/records");
    await page.evaluate(async (snapshots) => {
      const [start, edit] = snapshots.map((bytes) => new Uint8Array(bytes));
      const steps = [
        { kind: "start", snapshot: start },
        { kind: "edit", snapshot: edit, drawn: ["GG........", "GGGGGGGGGG"] },
      ];
      const opening = indexedDB.open("keyval-store");
      opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
      await new Promise((done) => opening.addEventListener("success", done));
      const writing = opening.result.transaction("keyval", "readwrite");
      writing.objectStore("keyval").put({ version: 1, data: { steps, at: 1, gravity: true } }, "#/practice");
      await new Promise((done) => writing.addEventListener("complete", done));
      location.hash = "#/practice";
    }, snapshots);
    expect(await button(page, "Gravity").getAttribute("aria-pressed")).toBe("true");
    expect((await exported(page, "This board"))[0].board).toEqual(["GG........", "GGGGGGGGGG"]);
    await keys(page, "KeyU");
    expect((await position(page)).board).toEqual(WELL);
  });

  test("its Back link returns to the moment of the replay that it was opened from", async () => {
    const replay = replayToText(readFileSync("tests/samples/v1-sprint.bitfall"));
    const page = await site.open(`#/replays/${replay}`, {}, withClock());
    const seek = page.getByRole("slider", { name: "Seek" });
    await seek.fill("300");
    await button(page, "Play from here").click();
    await page.locator(".practice").getByRole("link", { name: "Back" }).click();
    expect(await seek.inputValue()).toBe("300");
  });

  test("a paste that cannot load says why, and loses nothing", async () => {
    const page = await open(fumenOf(WELL));
    // As on coming back from the tab where the link was copied.
    await keys(page, "Escape");
    await unfold(page, "Load a board");
    const box = page.getByLabel("Fumen, link or text board");
    await box.fill("https://short.example/abc");
    await button(page, "Load").click();
    await page.getByText(/short link, open it in a browser/).waitFor();
    expect(await button(page, "Resume").isVisible()).toBe(false);
    expect(await box.inputValue()).toBe("https://short.example/abc");
    expect((await position(page)).board).toEqual(WELL);
  });

  test("fetches the search only when a hint needs it", async () => {
    const page = await open(fumenOf(Array(2).fill("GGGG..GGGG"), "#Q=[](O)"));
    const hasSearch = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => /search[^/]*\.wasm$/.test(name)),
      );
    expect(await hasSearch()).toBe(false);
    await keys(page, "KeyH");
    await page.getByText("Perfect clear in 1").waitFor();
    expect(await hasSearch()).toBe(true);
  });

  test("the bot's hint finds the quad, through a hold", async () => {
    // Too high for a perfect clear, and for the bot to wait.
    const page = await open(fumenOf(Array(19).fill("GGGGGGGGG."), "#Q=[I](S)ZSZSZ"));
    await keys(page, "KeyH");
    await page.getByText("Hint: hold, then put the I in column 10.").waitFor();
    await keys(page, "KeyC");
    expect(await status(page).textContent()).toBe("Hint: put the I in column 10.");
  });

  test("the hint leads to a perfect clear, through a hold, a wrong move and an undo", async () => {
    const page = await open(fumenOf(Array(2).fill("GGGG....GG"), "#Q=[](S)OOSSSSS"));
    const says = (text) => expect.poll(() => status(page).textContent(), { timeout: 20_000 }).toMatch(text);
    await keys(page, "KeyH");
    await says(/^Perfect clear in 2: hold, then put the O in columns (5–6|7–8)/);
    const startsLeft = (await status(page).textContent()).includes("5–6");
    await keys(page, "KeyC");
    await says(/^Perfect clear in 2: put the O/);
    await keys(page, "ArrowRight", "Space");
    await says(/^No perfect clear/);
    await keys(page, "KeyU");
    await says(/^Perfect clear in 2: put the O/);
    // The other side first is another way.
    await keys(page, ...(startsLeft ? ["ArrowRight", "ArrowRight"] : []), "Space");
    await says(`Perfect clear in 1: put the O in columns ${startsLeft ? "5–6" : "7–8"}.`);
    await keys(page, ...(startsLeft ? [] : ["ArrowRight", "ArrowRight"]), "Space");
    await says(/^$/);
    expect((await position(page)).board).toEqual([]);
  });

  test("the position and its undo survive the tab, and set no record", async () => {
    const page = await open(fumenOf(WELL, "#Q=[](I)OT"));
    await keys(page, "Space", "Space");
    const before = await position(page);
    await button(page, "Gravity").click();
    await page.getByRole("link", { name: "Back" }).click();
    // A read waits for the write before it.
    await page.getByRole("button", { name: /^Practice/ }).click();
    await page.locator(".practice canvas").waitFor();
    await page.close();

    const next = await page.context().newPage();
    await next.goto(`${site.url}#/practice`);
    expect(await button(next, "Gravity").getAttribute("aria-pressed")).toBe("true");
    await button(next, "Gravity").click();
    expect(await position(next)).toEqual(before);
    await button(next, "Rewind").click();
    expect((await position(next)).board).toEqual(WELL);
    expect(await next.evaluate(() => localStorage.getItem("bitfall.records"))).toBeNull();
  });

  test.each([
    ["wide and dark", { colorScheme: "dark" }],
    ["narrow and light", { ...PHONE, colorScheme: "light" }],
  ])("has no accessibility violations, %s", async (_, options) => {
    const page = await open(formatFumen(Array(2).fill({ board: WELL, comment: "A note" })), options);
    for (const key of ["KeyP", "KeyQ"]) {
      await keys(page, key);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
});
