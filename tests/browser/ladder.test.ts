import { expect, it } from "vitest";
import { FALSE_START_MS } from "../../src/web/stage/pause.ts";
import { describeInBrowser } from "../support/browser.ts";
import { figure, PHONE, pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";
import { openSavedMatch, wonMatch } from "../support/won-match.ts";

const press = (page, name) => page.getByRole("button", { name }).last().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const rung = (page, name, pressed = undefined) => page.getByRole("button", { name, exact: true, pressed });
const hashOf = (page) => new URL(page.url()).hash;
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["bitfall.ladder results"] ?? "{}").data);

/** The battle's clock waits for the bot's worker. */
async function playUntil(page, ms) {
  while (1000 * Number((await figure(page, "time")).split(":")[1]) < ms) await pass(page, ms);
}

async function beat(page, level) {
  await page.evaluate(openSavedMatch, wonMatch(`#/battle/bot/1/${level}`));
  await page.getByRole("link", { name: "Replay" }).waitFor();
}

describeInBrowser("the ladder of bots", (site) => {
  it("starts a newcomer on the Beginner, and plays any bot that is chosen", async () => {
    const page = await site.open("#/battle", PHONE, withClock());
    await rung(page, "Beginner, Bot 1 of 14, Not played yet, Next", true).waitFor();
    await press(page, "Learner");
    await sees(page, "Misplaces one piece in four.");
    await sees(page, "Attack: 6 lines a minute");
    await page.reload();
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await sees(page, "Learner bot");
    expect(hashOf(page)).toBe("#/battle/bot/2/learner");
  });

  it("gives each bot a face of its own, which it keeps in the battle and its results", async () => {
    const page = await site.open("#/battle", {}, withClock());
    await page.waitForSelector(".rung");
    const faces = (within) =>
      page.$$eval(`${within} .player-face`, (all) => all.map((face) => face.innerHTML));
    const onLadder = await faces(".rung");
    expect(new Set(onLadder).size).toBe(14);
    await beat(page, "learner");
    expect([await faces(".rival"), await faces("[data-fate=lost]")]).toEqual([[onLadder[2]], [onLadder[2]]]);
  });

  it("offers the next bot after a win, which it counts once", async () => {
    const page = await site.open("#/battle", {}, withClock());
    await beat(page, 1);
    await sees(page, "Bot 1 of 14 · Matches won: 1 of 1");
    await page.getByRole("link", { name: "Replay" }).click();
    await page.waitForSelector(".viewer");
    await page.goBack();
    await page.getByRole("dialog").locator(".primary", { hasText: "Next: Novice" }).click();
    await sees(page, "Novice bot");
    await page.goBack();
    await rung(page, "Novice, Bot 2 of 14, Not played yet, Next", true).waitFor();
    expect(await stored(page)).toEqual({ 1: { wins: 1, losses: 0 } });
  });

  it("has no next bot after the Legend", async () => {
    const page = await site.open("#/battle", {}, withClock());
    await beat(page, "legend");
    expect(await page.getByRole("dialog").locator(".primary").textContent()).toBe("Rematch");
    await sees(page, "You have beaten the top of the ladder");
  });

  it("counts a loss, and offers the same bot again", async () => {
    const page = await startGame(site, { route: "#/battle/bot/1/novice" });
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 2);
    await sees(page, "Matches won: 0 of 1");
    expect(await page.getByRole("dialog").locator(".primary").textContent()).toBe("Rematch");
  });

  it("counts a match that is given up as lost, but not a false start", async () => {
    const page = await startGame(site, { route: "#/battle/bot/1/2" });
    await type(page, "Space");
    await pass(page, 100);
    await press(page, "Restart");
    expect(await stored(page)).toBeUndefined();
    await skipCountdown(page);
    await playUntil(page, FALSE_START_MS + 1000);
    await press(page, "Restart");
    expect(await stored(page)).toEqual({ 2: { wins: 0, losses: 1 } });
  });

  it("waits for a bot that is slow to answer, and loses none of the player's moves", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { postMessage } = Worker.prototype;
        const held = [];
        Worker.prototype.postMessage = function (request) {
          if (request.name === "plan") held.push(() => postMessage.call(this, request));
          else postMessage.call(this, request);
        };
        window.letItThink = () => {
          Worker.prototype.postMessage = postMessage;
          for (const send of held) send();
        };
      });
    const page = await startGame(site, { route: "#/battle/bot/1/5", prepare });
    await pass(page, 10_000);
    await type(page, "Space");
    expect([await figure(page, "time"), await figure(page, "score")]).toEqual(["0:00", "0"]);
    await page.evaluate("letItThink()");
    await expect.poll(() => figure(page, "score")).toBe("38");
    expect(await figure(page, "time")).toBe("0:00");
  });

  it("shows a win from another tab", async () => {
    const page = await site.open("#/battle", {}, withClock());
    const other = await page.context().newPage();
    await other.goto(page.url());
    await rung(other, "Casual, Bot 5 of 14, Not played yet").waitFor();
    await beat(page, 2);
    await rung(other, "Regular, Bot 6 of 14, Not played yet, Next").waitFor();
    await other.getByRole("button", { name: /Casual.*Matches won: 1 of 1/ }).waitFor();
  });
});
