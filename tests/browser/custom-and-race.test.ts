import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { Edge } from "../../src/play/edges.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { replayFromText, replayToText } from "../../src/replay/codec/link.ts";
import { COUNTDOWN_MS, QUICK_COUNTDOWN_MS } from "../../src/web/stage/stage.ts";
import { describeInBrowser } from "../support/browser.ts";
import { bitfall } from "../support/cli.ts";
import { gameOn, pass, SEED, sameGame, skipCountdown, startGame, type, withClock } from "../support/page.ts";
import { playedSolo, scriptedSolo } from "../support/replays.ts";
import { playSprint } from "../support/sprint.ts";

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const storedRecords = (page) => page.evaluate(() => localStorage["bitfall.records"]);
const raceRoute = (replay) => `#/race/${replayToText(encodeReplay(replay))}`;

async function topOut(page) {
  await type(page, Array(16).fill("Space").join(" "));
  await pass(page, 1);
}

async function linkFrom(page, button) {
  await press(page, button);
  return page.locator(".link-text").inputValue();
}

describeInBrowser("custom games and races", (site) => {
  it("the form starts a game that its address describes, and that is no record", async () => {
    const page = await site.open("#/custom", {}, withClock());
    const note = page.locator("form [role=status]");
    await textOf(note).toMatch("This game counts for your records");
    await page.getByLabel("Lines").fill("lots");
    await press(page, "Play");
    await textOf(note).toBe("Lines: use a whole number from 1 to 1,000.");
    await page.getByLabel("Lines").fill(" 30 ");
    await page.getByLabel("Starting level").selectOption("5");
    await page.getByLabel("Same pieces each time").check();
    await page.getByRole("textbox", { name: "Seed" }).fill("https://example.com/#/custom/sprint?seed=7");
    await textOf(note).toMatch(/Clear 30 lines.*does not count for your records/);
    expect(await violations(page)).toEqual([]);
    await press(page, "Play");
    await page.waitForURL(/#\/custom\/marathon-30\?level=5&seed=7$/);
    await skipCountdown(page);
    await type(page, "Space");
    const expected = sameGame({ seed: 7, level: 5 });
    expected.press("hardDrop");
    const { board, next } = expected.view();
    expect((await gameOn(page)).view()).toMatchObject({ board, next, level: 5 });

    await page.reload();
    await press(page, "Resume");
    await pass(page, COUNTDOWN_MS);
    await topOut(page);
    await textOf(page.getByRole("dialog")).toMatch("does not count for your records");
    expect(await storedRecords(page)).toBeUndefined();
    await follow(page, "Change");
    expect(await page.getByLabel("Lines").inputValue()).toBe("30");
  });

  it("a standard game leads to its mode, and from its results to the same pieces", async () => {
    const page = await startGame(site, { route: "#/custom/Marathon-150" });
    expect(page.url()).toMatch(/#\/play\/marathon$/);
    await topOut(page);
    await follow(page, "Same pieces");
    await page.getByRole("heading", { name: "Custom" }).waitFor();
    expect(page.url()).toMatch(`#/custom/marathon?seed=${SEED}`);
  });

  it("a link races the sender's run, through a reload, and gives one to send back", async () => {
    const sender = await startGame(site, { route: "#/custom/sprint-4" });
    const { pieces } = await playSprint(sender, 1000, 4);
    const link = await linkFrom(sender, "Challenge a friend");
    await sender.keyboard.press("Escape");
    await sender.getByRole("button", { name: "Play again" }).waitFor();

    const page = await site.open(new URL(link).hash, {}, withClock());
    const [dialog, rival] = [page.getByRole("dialog"), page.locator(".race-standing")];
    await textOf(dialog).toMatch(`Beat this run 0:${pieces}.000 Clear 4 lines as fast as you can`);
    expect(await violations(page)).toEqual([]);
    await press(page, "Race");
    await pass(page, COUNTDOWN_MS);
    await textOf(page.locator('.own [data-figure="best"]')).toBe(`To beat 0:${pieces}.000`);
    await type(page, "Space");
    await pass(page, 1000 * pieces - 500);
    const standing = await rival.innerText();
    expect(standing).toMatch(/^[123] left$/);
    await press(page, "Pause");
    await pass(page, 5000);
    expect(await rival.innerText()).toBe(standing);
    await page.goto(site.url);
    await page.getByRole("button", { name: /Continue/ }).click();
    await textOf(rival).toBe(standing);
    await press(page, "Resume");
    await pass(page, COUNTDOWN_MS);
    await pass(page, 500);
    await textOf(rival).toBe("Finished");
    await topOut(page);
    await textOf(dialog).toMatch(/^Your rival wins.*Your rival finished in/);

    await press(page, "Play again");
    await textOf(rival).toBe("4 left");
    await pass(page, QUICK_COUNTDOWN_MS);
    await playSprint(page, 900, 4);
    await textOf(dialog).toMatch(new RegExp(`^You win.* ${(pieces / 10).toFixed(3)} s faster`));
    expect(await page.locator(".race-gap").textContent()).toBe(`You −${(pieces / 10).toFixed(2)}`);
    expect(bitfall(["verify", link]).status).toBe(0);
    expect(await storedRecords(page)).toBeUndefined();
    const { game } = decodeReplay(replayFromText(await linkFrom(page, "Send yours back")));
    expect([game.options.seed, game.result.time]).toEqual([SEED, 900 * pieces]);
  });

  it("a bad address or link says what is wrong with it", async () => {
    const replay = playedSolo({ mode: "sprint-20" });
    const route = raceRoute(replay);
    const forged = { ...replay, game: { ...replay.game, result: { ...replay.game.result, lines: 99 } } };
    let random = 1;
    const taps = Array.from({ length: 90_000 }, (_, tap) => {
      random = (random * 48_271) % 0x7fffffff;
      return [tap * 500 + (random % 500), tap % 2 ? Edge.Release : Edge.Press];
    });
    const page = await site.open("#/");
    for (const [hash, message] of [
      ["#/custom/sprint?level=99", /Level: use a whole number from 1 to 19\.$/],
      [route.slice(0, -40), /cut off. Get the whole file or link again/],
      [`${route.slice(0, 60)}AAAA${route.slice(64)}`, /is damaged/],
      ["#/race/", /cut off/],
      [raceRoute(forged), /does not verify: its moves do not match/],
      [raceRoute(scriptedSolo({ gravity: 0 }, taps, 45_000_000)), /too long for a link/],
    ]) {
      await page.goto(site.url + hash);
      await textOf(page.getByRole("alert")).toMatch(message);
    }
  });

  it("Zen outlasts a full field, and its replay verifies and is reviewed", async () => {
    const page = await startGame(site, { route: "#/play/zen" });
    await topOut(page);
    await topOut(page);
    expect((await gameOn(page)).view()).toMatchObject({ status: "playing", pieces: 32 });
    await press(page, "Finish game");
    await follow(page, "Replay");
    await page.getByRole("heading", { name: /^Zen \d+ points/ }).waitFor();
    const { status, stderr } = bitfall(["verify", await linkFrom(page, "Share link")]);
    expect([status, stderr, await storedRecords(page)]).toEqual([0, "", undefined]);
    await press(page, "Close");
    await press(page, "Review");
    await page.locator(".review-words").waitFor();
  });
});
