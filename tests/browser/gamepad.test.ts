import { expect, it } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { describeInBrowser } from "../support/browser.ts";
import { expectResultsToWaitFor } from "../support/guard.ts";
import { hold, plug, simulatePads } from "../support/pads.ts";
import { gameOn, pass, sameGame, skipCountdown, startGame, withClock } from "../support/page.ts";
import { play } from "../support/play.ts";

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];

const prepare = (page) => page.addInitScript(simulatePads);

async function tap(page, buttons, index = 0) {
  for (const button of buttons) {
    await hold(page, [button], index);
    await hold(page, [], index);
  }
}

describeInBrowser("a gamepad", (site) => {
  it("plays when plugged in mid-game, and drops once as the d-pad rolls through a diagonal", async () => {
    const page = await startGame(site, { prepare });
    await plug(page);
    await tap(page, [LEFT, B]);
    for (const buttons of [[UP], [UP, RIGHT], [UP], []]) await hold(page, buttons);
    expect((await gameOn(page)).view().board).toEqual(play(sameGame(), "left cw hardDrop").board);
  });

  it("shifts once for a stick that wavers at its threshold, and lets go when unplugged", async () => {
    const page = await startGame(site, { prepare });
    await plug(page);
    for (const x of [-0.6, -0.5, -0.6, -0.45, -0.9]) await hold(page, [], 0, [x, 0]);
    await plug(page, 0, false);
    await pass(page, 600);
    await page.keyboard.press("Space");
    expect((await gameOn(page)).view().board).toEqual(play(sameGame(), "left hardDrop").board);
  });

  it("works the menus, and pauses", async () => {
    const page = await site.open("", {}, async (page) => {
      await prepare(page);
      await withClock()(page);
    });
    await page.waitForSelector(".card");
    await plug(page);
    await tap(page, [DOWN, A]);
    await page.waitForSelector(".menu-group");
    // Down to the lengths of Marathon, then Endless, and up to its card.
    await tap(page, [DOWN, DOWN, RIGHT, A, UP, A]);
    await skipCountdown(page);
    expect(page.url()).toMatch(/endless$/);
    await tap(page, [START]);
    await page.getByRole("button", { name: "How to play" }).waitFor();
    await tap(page, [DOWN, DOWN, A]);
    await page.waitForSelector(".card");
  });

  it("that plays on after the end does not work the results", async () => {
    const page = await startGame(site, { prepare });
    await plug(page);
    await expectResultsToWaitFor(page, () => tap(page, [A]));
  });

  it("belongs to one player of two", async () => {
    const page = await startGame(site, { route: "#/battle/friend/1", prepare });
    await plug(page, 0);
    await plug(page, 1);
    await tap(page, [UP], 0);
    await tap(page, [UP, UP, UP], 1);
    expect((await gameOn(page)).map((game) => game.view().pieces)).toEqual([1, 3]);
  });

  it("can be rebound", async () => {
    const page = await site.open("#/settings/controls", {}, prepare);
    await page.getByRole("button", { name: "Gamepad" }).click();
    await plug(page);
    await page.getByRole("button", { name: "Add to Hard drop" }).click();
    await tap(page, [7]);
    expect(await page.getByRole("button", { name: "Remove RT from Hard drop" }).count()).toBe(1);
  });

  it("leaves the focus alone for an unbound direction in play", async () => {
    const pad = { ...DEFAULT_BINDINGS.pad, hardDrop: [] };
    const page = await startGame(site, { prepare, settings: { pad } });
    await plug(page);
    await tap(page, [UP]);
    expect(await page.locator(".arena:focus").count()).toBe(1);
  });
});

describeInBrowser("a gamepad with no standard mapping", (site) => {
  // A stick, a trigger that rests at −1, and a hat.
  const HAT = { up: -1, upRight: -5 / 7, right: -3 / 7, left: 5 / 7, rest: 9 / 7 };
  const axes = (hat, trigger = -1) => [0, 0, trigger, HAT[hat]];

  async function roll(page, positions) {
    for (const hat of positions.split(" ")) await hold(page, [], 0, axes(hat));
  }

  it("plays by its hat, and holds nothing at rest", async () => {
    const pad = { ...DEFAULT_BINDINGS.pad, right: ["B15", "A2-", "A3+"] };
    const page = await startGame(site, { prepare, settings: { pad } });
    await plug(page, 0, true, axes("rest"));
    await roll(page, "rest left rest left rest");
    await pass(page, 600);
    await roll(page, "up upRight right rest up rest");
    expect((await gameOn(page)).view().board).toEqual(
      play(sameGame(), "left left hardDrop right hardDrop").board,
    );
  });

  it("binds what is pressed, and not what rests", async () => {
    const page = await site.open("#/settings/controls", {}, prepare);
    await page.getByRole("button", { name: "Gamepad" }).click();
    const add = page.getByRole("button", { name: "Add to Restart" });
    await add.click();
    await plug(page, 0, true, axes("rest"));
    await roll(page, "rest left rest");
    await add.click();
    await hold(page, [], 0, axes("rest", 1));
    expect(await page.getByRole("button", { name: /from Restart/ }).allInnerTexts()).toEqual([
      "Select ×",
      "D-pad ← ×",
      "Axis 2+ ×",
    ]);
  });
});
