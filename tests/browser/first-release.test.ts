// The expected figures are those that the first release's page showed for the same profile.

import { expect, it } from "vitest";
import { loadProfile } from "../release/profile.ts";
import { describeInBrowser } from "../support/browser.ts";
import { figure, settleText, skipCountdown, type, withClock } from "../support/page.ts";

describeInBrowser("a profile from the first release", (site) => {
  it("opens whole on every screen", async () => {
    const page = await site.open("#/", {}, withClock());
    await loadProfile(page, 1);
    async function visit(route) {
      await page.goto(`${site.url}#/`);
      await page.waitForSelector(".home");
      await page.goto(site.url + route);
    }
    const paused = () => page.getByRole("dialog", { name: "Paused" }).waitFor();

    await visit("#/menu/modes");
    await page.getByRole("button", { name: /Marathon.*Best 224/ }).waitFor();
    await visit("#/");
    await page.getByRole("button", { name: "Continue Marathon" }).click();
    await paused();
    expect([await figure(page, "score"), await figure(page, "time")]).toEqual(["92", "0:03.5"]);
    expect(await page.getByText("new settings").count()).toBe(0);
    await type(page, "Escape");
    await skipCountdown(page);
    await type(page, "KeyJ");
    expect(Number(await figure(page, "score"))).toBeGreaterThan(92);

    await visit("#/battle/friend/2");
    await paused();
    await settleText(page);
    expect(await page.locator('[data-figure="score"] dd').allTextContents()).toEqual(["38", "72"]);
    expect(await page.getByRole("img", { name: "1 of 2 wins" }).count()).toBe(1);

    await visit("#/bilines");
    await page.waitForSelector(".lcd");
    await page.evaluate(() => clock.realFrame());
    await settleText(page);
    expect(await page.getAttribute(".bilines", "data-status")).toBe("paused");

    await visit("#/practice");
    await page.waitForSelector(".practice canvas");
    const scores = [await figure(page, "score")];
    for (const key of ["KeyU", "KeyU", "KeyY", "KeyY", "KeyY"]) {
      await type(page, key);
      scores.push(await figure(page, "score"));
    }
    expect(scores).toEqual(["104", "72", "38", "72", "104", "134"]);

    await visit("#/records");
    await page.locator("summary", { hasText: "Marathon 224" }).waitFor();

    await visit("#/insights/marathon/pps");
    await page.getByRole("heading", { name: "Pieces a second" }).waitFor();

    await visit("#/settings/game");
    expect(await page.getByLabel("DAS").inputValue()).toBe("100");

    for (const name of [/Marathon.*224 points/, /Battle.*Right won 1–0/]) {
      await visit("#/replays");
      await page.getByRole("link", { name }).first().click();
      await page.locator("canvas").first().waitFor();
    }
    expect(await page.locator(".notice").allTextContents()).toEqual([]);
  });
});
