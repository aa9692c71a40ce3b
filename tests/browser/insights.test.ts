import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { battleReplay } from "../../src/replay/replay.ts";
import { describeInBrowser } from "../support/browser.ts";
import { putRows, SUMMARIES, storeReplays } from "../support/library.ts";
import { PHONE } from "../support/page.ts";
import { playedBilines, scriptedSolo } from "../support/replays.ts";

const HARD_DROP = 3;
/** Drops each piece where it comes in, which any coach scolds. With 10 pieces in `seconds`, PPS tells the games apart. */
function careless(seconds, pieces = 10) {
  const beat = (1000 * seconds) / pieces;
  const edges = Array.from({ length: pieces }, (_, at) => [
    [beat * (at + 1) - 9, HARD_DROP],
    [beat * (at + 1) - 1, HARD_DROP + 8],
  ]);
  return { ...scriptedSolo({ seed: 3, gravity: 0 }, edges.flat(), 1000 * seconds, "custom"), date: seconds };
}
const duel = (names) => ({ ...battleReplay(names, [[careless(5).game, careless(4).game]]), date: 9 });
const imported = (replay, source, mode) => ({ ...replay, imported: { source, mode, name: "", leftOut: [] } });

const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));
const tile = (page, name) => page.locator(".trend-tiles button", { hasText: name });
const modes = (page) => expect.poll(() => page.getByLabel("Mode").locator("option").allTextContents());
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
async function settled(page) {
  await page.locator(".insights > *").first().waitFor();
  await page.locator(".reviewing").waitFor({ state: "hidden" });
}

describeInBrowser("insights", (site) => {
  async function openWith(replays, prepare = async () => {}) {
    const page = await site.open("#/insights");
    await page.getByRole("heading", { name: "No games yet" }).waitFor();
    await storeReplays(
      page,
      replays.map(({ seat, ...replay }) => ({ bytes: encodeReplay(replay), seat })),
    );
    await prepare(page);
    await page.reload();
    return page;
  }

  it("count only the player's own side, and follow a change of name", async () => {
    const page = await openWith([
      { ...duel(["@bot:casual", "@you"]), seat: 1 },
      duel(["@left:casual", "@right:casual"]),
      imported(duel(["Ada", "Bo"]), "tetrio", "versus"),
      imported(careless(2), "jstris", "ultra"),
      playedBilines(),
      careless(1, 5),
    ]);
    await settled(page);
    await modes(page).toEqual(["All modes", "Battles against bots"]);
    await textOf(tile(page, "PPS")).toBe("PPS 2.50");
    await textOf(page.locator(".left-out")).toMatch(
      /fewer than 10 pieces: 1 .*has your name: 1 .*are mine \(1\)/,
    );
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.getByLabel("Imported games with no name are mine").check();
    await page.getByLabel("Mode").selectOption("Jstris Ultra");
    await textOf(tile(page, "PPS")).toBe("PPS 5.00");

    const other = await page.context().newPage();
    await other.goto(`${site.url}#/replays`);
    await other.getByLabel("In imported games you are").selectOption("Ada");
    await page.getByLabel("Mode").selectOption("TETR.IO match");
    await textOf(tile(page, "PPS")).toBe("PPS 2.00");
    await other.getByLabel("In imported games you are").selectOption("Bo");
    await textOf(tile(page, "PPS")).toBe("PPS 2.50");
  });

  it("lead from a habit to its moment and its puzzles, and back to the same chart", async () => {
    const page = await openWith([careless(5)]);
    await tile(page, "PPS").click();
    const habit = page.locator(".habit-list > li").first();
    const [id, moment] = [await habit.getAttribute("data-habit"), habit.getByRole("link").first()];
    const [, piece] = /move (\d+)/.exec(await moment.innerText());
    await moment.click();
    await page.waitForURL(new RegExp(`#/review/1/1/move-${piece}/kept/game-0$`));
    await page.getByRole("heading", { name: /^Review/ }).waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("img", { name: "Chart of 1 game: 2.00." }).waitFor();

    await page.evaluate(() => localStorage.removeItem("bitfall.puzzles"));
    await habit.getByRole("button", { name: "Puzzles" }).click();
    await page.waitForURL(new RegExp(`#/puzzles/habit/${id}`));
    await page.locator("canvas").waitFor();
  });

  it("name a moment's round and day as its puzzle does, and come back to the same place in the list", async () => {
    const rounds = [5, 4, 2, 1].map((seconds) => [careless(seconds).game, careless(4).game]);
    const match = imported(battleReplay(["Ada", "Bo"], rounds), "tetrio", "versus");
    match.imported.leftOut = [0];
    const page = await openWith([{ ...match, date: Date.UTC(2020, 5, 15) / 1000 }], async (page) => {
      await page.setViewportSize(PHONE.viewport);
      await page.goto(`${site.url}#/replays`);
      await page.getByLabel("In imported games you are").selectOption("Ada");
      await page.goto(`${site.url}#/insights`);
    });
    const habit = page.locator(".habit-list > li").first();
    await habit.getByRole("button", { name: "More moments" }).click();
    const moment = habit.getByRole("link", { name: /^TETR.IO match, round 5, move \d+ .*2020$/ });
    await moment.scrollIntoViewIfNeeded();
    const place = await moment.boundingBox();
    await moment.click();
    expect(await page.locator(".review-card h2").textContent()).toMatch(/^Round 5:/);
    await page.getByRole("link", { name: "Back" }).click();
    await moment.and(page.locator(":focus")).waitFor();
    expect([await moment.boundingBox(), await habit.getByRole("link").count()]).toEqual([place, 4]);

    await habit.getByRole("button", { name: "Puzzles" }).click();
    await textOf(page.locator(".advice .puzzle-origin a")).toMatch(/, round [2-5], move \d+ \(.*2020\)$/);
  });

  it("review a game once, again under another coach or if its summary is damaged, and forget it with its replay", async () => {
    const page = await openWith([careless(5), careless(4), careless(2)]);
    await page.getByRole("img", { name: "Chart of 3 games" }).waitFor();
    await settled(page);
    const made = await putRows(page, SUMMARIES);
    const [first, second, third] = made;
    // The coach's name is a hash of this file, so it changes with any file whose own hash is in there.
    const worker = await (await fetch(`${site.url}assets/${first.coach}`)).text();
    for (const file of [/network-[\w-]+\.bin/, /search-[\w-]+\.wasm/, /solver-[\w-]+\.wasm/])
      expect(worker).toMatch(file);
    const marked = (summary) => ({ ...summary, rounds: [{ ...summary.rounds[0], ms: 1234 }] });
    await putRows(page, SUMMARIES, [
      marked(first),
      { ...marked(second), coach: "earlier" },
      { ...third, rounds: [{}] },
    ]);
    await page.reload();
    await expect.poll(() => putRows(page, SUMMARIES)).toEqual([marked(first), second, third]);

    const other = await page.context().newPage();
    await other.goto(`${site.url}#/replays`);
    other.on("dialog", (dialog) => dialog.accept());
    await other
      .getByRole("button", { name: /^Delete/ })
      .first()
      .click();
    await expect.poll(() => putRows(page, SUMMARIES)).toHaveLength(2);
    await comeBack(page);
    await page.getByRole("img", { name: "Chart of 2 games" }).waitFor();
  });

  it("say so if storage is blocked, and do not claim that there are no games", async () => {
    const block = () => {
      indexedDB.open = () => {
        throw new DOMException("blocked", "SecurityError");
      };
    };
    const page = await site.open("#/insights", {}, (page) => page.addInitScript(block));
    await textOf(page.locator(".insights")).toMatch(/^Your replays cannot be read[^.]*\.$/);
  });

  it("keep what the review screen has found, and blame no game when the coach cannot load", async () => {
    const page = await openWith([careless(5), careless(4)], async (page) => {
      await page.goto(`${site.url}#/review/1/1/kept/game-0`);
      await expect.poll(() => putRows(page, SUMMARIES)).toHaveLength(1);
      await page.context().route(/network.*\.bin$/, (route) => route.abort());
      await page.goto(`${site.url}#/insights`);
    });
    await page.getByText("The coach could not review this.").waitFor();
    await page.getByRole("img", { name: "Chart of 1 game" }).waitFor();
    await page.context().unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByRole("img", { name: "Chart of 2 games" }).waitFor();
  });
});
