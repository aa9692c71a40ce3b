// One page in a room with classmates, against the real server and so on the real clock.

import AxeBuilder from "@axe-core/playwright";
import { expect, it, onTestFinished, vi } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { Classmates } from "../support/classmates.ts";
import { hold, plug, simulatePads } from "../support/pads.ts";
import { engine, PHONE } from "../support/page.ts";

const PATIENT = { timeout: 60_000 };

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const shows = (page, name) => page.getByRole("img", { name: `Board of ${name}`, exact: true }).waitFor();
const fieldSize = (page) => page.$eval(".field canvas", ({ width }) => width);
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

async function dropUntil(page, locator) {
  while (!(await locator.isVisible())) await page.keyboard.press("Space", { delay: 30 });
}

async function tapPad(page, button) {
  await hold(page, [button]);
  await hold(page, []);
}

describeInBrowser("a round in a room", (site) => {
  async function classOf(count, wins = 1) {
    const mates = new Classmates(engine, site.url, 1500);
    onTestFinished(() => mates.dispose());
    await mates.seat(count, wins);
    return mates;
  }

  it("is played at a duel's size on a phone, watched once out, and kept as a replay", async () => {
    const page = await site.open("#/battle/bot/1/1", { ...PHONE, reducedMotion: "reduce" });
    await page.waitForSelector(".field-frame[data-figures]");
    const duelSize = await fieldSize(page);
    const mates = await classOf(4);
    const [first, second, third, fourth] = mates.clients;
    await page.goto(`${site.url}#/rooms/${mates.code}`);
    await click(page, "Ready");
    mates.getReady();
    await sees(page, "5 left");
    await expect.poll(() => fieldSize(page), PATIENT).toBeGreaterThanOrEqual(duelSize);
    const rivals = await page.$$eval(".mini", (minis) => minis.map((mini) => mini.clientWidth));
    expect(rivals.map((width) => width >= 40)).toEqual([true, true, true, true]);

    await page.getByRole("button", { name: "Target Random" }).tap();
    await sees(page, "Attacker");
    await page.keyboard.press("Digit3");
    await sees(page, "Weakest");
    await expect.poll(() => first.round.recording(4).aims?.at(-1).aim, PATIENT).toBe("weakest");

    await dropUntil(page, page.getByText("You came 5th of 5"));
    await page.getByRole("button", { name: "Follow Pupil 3" }).tap();
    await shows(page, "Pupil 3");
    await page.keyboard.press("ArrowRight");
    await shows(page, "Pupil 4");
    await page.keyboard.press("ArrowRight");
    await shows(page, "Pupil 1");
    second.setHidden(true);
    await page.getByRole("button", { name: "Follow Pupil 2, away" }).waitFor();
    expect(await page.locator(".mini.away").getAttribute("title")).toBe("Pupil 2");
    second.setHidden(false);
    mates.topOut(fourth);
    await page.getByRole("button", { name: "Follow Pupil 4, 4th" }).waitFor();
    await page.getByRole("button", { name: "Standings" }).tap();
    await page.getByRole("row", { name: /^4 Pupil 4 0 \d$/ }).waitFor();
    expect(await violations(page)).toEqual([]);

    mates.topOut(first, third);
    const results = page.getByRole("dialog", { name: "Pupil 2 wins the match" });
    await results.getByRole("row", { name: /^1 Pupil 2 1 \d$/ }).waitFor();
    const podium = await results.getByRole("listitem").allTextContents();
    expect(podium).toEqual([
      "Pupil 21st",
      expect.stringMatching(/2nd$/),
      expect.stringMatching(/(2nd|3rd)$/),
    ]);
    await results.getByRole("link", { name: "Replay" }).click();
    const follow = page.getByRole("combobox", { name: "Follow" });
    // The page sat in the last seat, and both the viewer and the review open on it.
    expect(await follow.locator(":checked").textContent()).toBe("5th · Player 5");
    await follow.selectOption("4th · Pupil 4");
    await shows(page, "Pupil 4");
    expect(await page.getByText("does not verify").count()).toBe(0);
    await page.getByLabel("Seek").press("Escape");
    await results.getByRole("link", { name: "Review" }).click();
    await page.getByRole("heading", { name: "Review" }).waitFor();
    expect(page.url()).toContain("#/review/1/5/");
    await page.getByRole("link", { name: "Back" }).click();
    await results.waitFor();
    await page.goto(`${site.url}#/replays`);
    await sees(page, "5 players, 1 round");
  });

  it("shows a player on a phone six rivals of many, and all of them to one who is out", async () => {
    const mates = await classOf(8);
    const page = await site.open(`#/rooms/${mates.code}`, PHONE);
    await click(page, "Ready");
    mates.getReady();
    await sees(page, "9 left");
    expect(await page.locator(".mini").count()).toBe(6);
    await dropUntil(page, page.getByText("You came"));
    await expect.poll(() => page.locator(".mini").count(), PATIENT).toBe(8);
  });

  it("is watched by someone who arrives during a duel, and who then chooses to play the next", async () => {
    const mates = await classOf(2, 3);
    const page = await site.open("#/rooms");
    mates.getReady();
    await expect.poll(() => mates.clients[0].round, PATIENT).toBeDefined();
    await page.goto(`${site.url}#/rooms/${mates.code}`);
    await shows(page, "Pupil 1");
    await shows(page, "Pupil 2");
    await click(page, "Play the next");
    await sees(page, "You play the next round.");
    await click(page, "People");
    await page.getByLabel("Your name").fill("Late");
    await click(page, "Close");
    await expect.poll(() => mates.clients[0].room.members[2].name, PATIENT).toBe("Late");
    mates.topOut(mates.clients[0]);
    await shows(page, "Late");
    await sees(page, "3 left");
    await page.getByRole("button", { name: /^Target Random/ }).waitFor();
  });

  it("lets one who was idle at the start play the next round", async () => {
    const mates = await classOf(2, 3);
    const page = await site.open(`#/rooms/${mates.code}`, PHONE);
    await sees(page, "Players: 3");
    mates.getReady();
    await sees(page, "2 of 3 are ready");
    mates.clients[0].start();
    await sees(page, "This round started without you.");
    await click(page, "Play the next");
    await sees(page, "You play the next round.");
    mates.topOut(mates.clients[0]);
    await shows(page, "Player 3");
  });

  it("lets the host start without the idle, and lock and remove during a match and from its results", async () => {
    const mates = await classOf(1);
    const page = await site.open(`#/rooms/${mates.code}`, PHONE, (page) => page.addInitScript(simulatePads));
    await sees(page, "Players: 2");
    mates.clients[0].leave();
    await mates.seat(3);
    const [, second, third, idle] = mates.clients;
    for (const client of [second, third]) client.setReady({});
    await click(page, "Ready");
    await click(page, "Start with 3 players");
    await sees(page, "3 left");

    const [B, LEFT_TRIGGER, START] = [1, 6, 9];
    await plug(page);
    await tapPad(page, LEFT_TRIGGER);
    await sees(page, "Weakest");
    await tapPad(page, START);
    const people = page.getByRole("dialog", { name: "People" });
    await people.getByLabel("Lock the room").check();
    await expect.poll(() => idle.room.locked, PATIENT).toBe(true);
    await click(page, "Remove Pupil 2");
    await click(page, "Remove");
    await sees(page, "2 left");
    expect(await violations(page)).toEqual([]);
    await tapPad(page, B);
    await people.waitFor({ state: "detached" });

    mates.topOut(third);
    await sees(page, "You win the match");
    await click(page, "People");
    await click(page, "Remove Pupil 4");
    await click(page, "Remove");
    await expect.poll(() => idle.ending?.reason, PATIENT).toBe("removed");
    await page.keyboard.press("Escape");
    await people.waitFor({ state: "detached" });
  });

  it("leads its results with a forfeit that comes as it ends, and keeps one replay", async () => {
    const mates = await classOf(1, 2);
    const [rival] = mates.clients;
    const page = await site.open(`#/rooms/${mates.code}`);
    await click(page, "Ready");
    mates.getReady();
    const results = page.getByRole("dialog", { name: "You win by forfeit" });
    const ended = vi.waitUntil(() => rival.rounds[0]?.end, { ...PATIENT, interval: 1 });
    await page.waitForSelector(".stage");
    await Promise.all([ended.then(() => rival.leave()), dropUntil(page, results)]);
    await results.getByText("Pupil 1 forfeited.").waitFor();
    await results.getByText("0 – 1").waitFor();
    await results.getByRole("link", { name: "Replay" }).waitFor();
    await page.goto(`${site.url}#/replays`);
    await expect.poll(() => page.locator('[href^="#/replays/kept"]').count(), PATIENT).toBe(1);
  });
});
