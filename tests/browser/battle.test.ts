import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { gameOn, PHONE, pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";

const topOut = async (page, key) => {
  await type(page, Array(16).fill(key).join(" "));
  await pass(page, 2);
};

describeInBrowser("a battle", (site) => {
  it("is played by two on one keyboard, to the chosen number of wins", async () => {
    const page = await site.open("#/battle/here", {}, withClock());
    await page.getByLabel("First to").selectOption("2 wins");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (const [key, title] of [
      ["KeyW", "Right wins the round"],
      ["ArrowUp", "Left wins the round"],
    ]) {
      await skipCountdown(page);
      await topOut(page, key);
      await page.getByRole("dialog", { name: title }).getByRole("button", { name: "Next round" }).click();
    }
    await skipCountdown(page);
    await topOut(page, "ArrowUp");
    const results = page.getByRole("dialog", { name: "Left wins the match" });
    await results.getByRole("link", { name: "Replay" }).waitFor();
    expect(await results.innerText()).toMatch(
      /2 – 1[\s\S]*Attack a minute[\s\S]*Pieces a second[\s\S]*Attack a piece/,
    );
  });

  it("is played by the chosen rules, which its address keeps", async () => {
    const page = await site.open("#/battle/here", {}, withClock());
    await page.getByLabel("Rules").selectOption("League");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await skipCountdown(page);
    expect(new URL(page.url()).hash).toBe("#/battle/friend/2/league");
    expect((await gameOn(page)).map((game) => game.state.rules().preset)).toEqual(["league", "league"]);
  });

  it("comes back after a reload, with its score", async () => {
    const page = await startGame(site, { route: "#/battle/friend/2" });
    await topOut(page, "KeyW");
    await page.getByRole("button", { name: "Next round" }).click();
    await skipCountdown(page);
    await type(page, "KeyA KeyW ArrowUp ArrowUp");
    const before = (await gameOn(page)).map((game) => game.view().board);
    await page.reload();
    await page.getByRole("button", { name: "Resume" }).click();
    await skipCountdown(page);
    await pass(page, 10);
    expect((await gameOn(page)).map((game) => game.view().board)).toEqual(before);
    expect(await page.getByRole("img", { name: "1 of 2 wins" }).count()).toBe(1);
  });

  it("is won by the bot, thinking in its worker, against a player who does nothing", async () => {
    const page = await startGame(site, { route: "#/battle/bot/1/5" });
    const results = page.getByRole("dialog", { name: "Master bot wins the match" });
    await page.evaluate(async () => {
      while (!document.querySelector("[role=dialog]")) {
        clock.wait(30);
        clock.frame();
        await new Promise((later) => setTimeout(later, 4));
      }
    });
    const attack = await results
      .getByRole("row", { name: /Attack a piece/ })
      .getByRole("cell")
      .allInnerTexts();
    expect(attack.map((figure) => Number(figure) > 0)).toEqual([false, true]);
    expect(page.workers()).toHaveLength(1);
  });
});

describeInBrowser("around a battle", (site) => {
  it("one screen offers a bot, a friend here and online, and its tabs add no steps for Back", async () => {
    const page = await site.open("#/", PHONE, withClock());
    const hash = () => new URL(page.url()).hash;
    await page.getByRole("button", { name: /^Battle/ }).tap();
    await page.getByRole("tab", { name: "A friend here" }).tap();
    expect(hash()).toBe("#/battle/here");
    await page.getByRole("tab", { name: "Online" }).tap();
    await page.getByRole("button", { name: "Open a room" }).waitFor();
    expect(hash()).toBe("#/rooms");
    await page.reload();
    await page.getByRole("tab", { name: "Online", selected: true }).waitFor();
    await page.getByRole("tab", { name: "Online" }).press("ArrowLeft");
    await page.locator("[role=tab]:focus", { hasText: "A friend here" }).waitFor();
    await page
      .getByRole("button", { name: "Play", exact: true })
      .or(page.getByText("Two players need"))
      .waitFor();
    await page.goBack();
    await page.getByRole("button", { name: /^Battle/ }).tap();
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await page.getByRole("img", { name: "Board of Beginner bot" }).waitFor();
  });

  async function afterOneRound(wins) {
    const page = await startGame(site, { route: `#/battle/friend/${wins}` });
    await topOut(page, "KeyW");
    return page;
  }

  it("a reload between rounds keeps the tally, and says that the match is an old one", async () => {
    const page = await afterOneRound(2);
    await page.reload();
    const standing = page.getByRole("dialog", { name: "Right wins the round" });
    expect(await standing.innerText()).toMatch(/0 – 1[\s\S]*left unfinished/);
    await standing.getByRole("button", { name: "Next round" }).click();
    await skipCountdown(page);
    await topOut(page, "KeyW");
    expect(await page.getByRole("dialog").innerText()).toMatch(/Right wins the match[\s\S]*0 – 2/);
  });

  it("Restart between rounds asks, then starts a new match and keeps the old one's replay", async () => {
    const page = await afterOneRound(2);
    await page.locator(".bar").getByRole("button", { name: "Restart" }).dispatchEvent("click");
    await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    expect(await page.getByRole("img", { name: "0 of 2 wins" }).count()).toBe(2);
    await page.evaluate(() => location.assign("#/replays"));
    await page.getByText("Right won 1–0").waitFor();
  });

  it.each([
    ["the browser's", (page) => page.goBack()],
    ["the viewer's", (page) => page.getByRole("link", { name: "Back" }).click()],
  ])("%s Back leads from the replay to the results", async (_, goBack) => {
    const page = await afterOneRound(1);
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("slider").waitFor();
    await page.getByLabel("Board of Right", { exact: true }).waitFor();
    await goBack(page);
    expect(await page.getByRole("dialog").innerText()).toMatch(/Right wins the match[\s\S]*0 – 1/);
  });

  it("a phone offers two players only once it has shown a keyboard", async () => {
    const page = await site.open("#/battle/here", PHONE);
    const offer = page.getByRole("button", { name: "Play", exact: true });
    await page.getByText("Two players need a keyboard").waitFor();
    expect(await offer.count()).toBe(0);
    await type(page, "KeyA");
    expect(await offer.count()).toBe(1);
  });
});
