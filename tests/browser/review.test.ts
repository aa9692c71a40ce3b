import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { Button } from "#spec/rules.ts";
import { finish } from "../../src/engine/job.ts";
import { Edge } from "../../src/play/edges.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { Coach } from "../../src/study/review/coach.ts";
import { reviewJob } from "../../src/study/review/review.ts";
import { linkRoute, reviewRoute } from "../../src/web/widgets/routes.ts";
import { describeInBrowser } from "../support/browser.ts";
import { hold, plug, simulatePads } from "../support/pads.ts";
import { PHONE, pass, skipCountdown, type, withClock } from "../support/page.ts";
import { playedBattle, scriptedSolo } from "../support/replays.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const back = (page) => page.getByRole("link", { name: "Back" }).click();
const says = (page, words) => page.locator(".review-words").filter({ hasText: words }).waitFor();
const graded = (page) => page.waitForSelector('.review[aria-busy="false"]');
const boardOn = (page) => page.locator(".review > .field > * > canvas").getAttribute("aria-label");
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);
const routeOf = (replay, ...place) => reviewRoute(linkRoute(encodeReplay(replay)), ...place);

/** Each number is how far a piece goes to the right before it drops. */
function gameOf(options, shifts) {
  const buttons = shifts.flatMap((shift) => [
    ...Array(Math.abs(shift)).fill(shift < 0 ? Button.Left : Button.Right),
    Button.HardDrop,
  ]);
  const pairs = buttons.flatMap((button, at) => [
    [200 * at + 100, Edge.Press + button],
    [200 * at + 150, Edge.Release + button],
  ]);
  return scriptedSolo({ goal: { lines: 40 }, ...options }, pairs, 200 * buttons.length + 100, "custom");
}

// An O four columns to the right clears two rows. The second O stops one short, and hangs over the gap.
const GAP = { board: ["GGGGGGGG..", "GGGGGGGG..", "GGGGGGGG..", "GGGGGGGG..", "GGGGGGGGG."] };
const MISDROP = gameOf({ ...GAP, queue: "OOIJLTSZIJLT", rules: { hold: false } }, [4, 3]);
const toGap = "ArrowRight ".repeat(4).concat("Space");

describeInBrowser("the analysis board", (site) => {
  const open = (route, context = {}) => site.open(route, context, withClock());

  it("opens from the results, and keeps its place over Back and a reload", async () => {
    const page = await open("#/play/marathon");
    await skipCountdown(page);
    while (!(await page.getByRole("dialog", { name: "Game over" }).isVisible())) {
      await type(page, "Space");
      await pass(page, 100);
    }
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByRole("link", { name: /Your mistakes: [1-5] from this game/ }).waitFor();
    expect(await violations(page)).toEqual([]);
    await type(page, "ArrowRight ArrowRight ArrowRight ArrowLeft");
    await says(page, "Move 3,");
    await back(page);
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
    await page.goForward();
    await page.reload();
    await says(page, "Move 3,");

    // The results are gone, and no new game may start in their place.
    await page.goBack();
    await page.waitForSelector(".card.primary");
    await page.goForward();
    await says(page, "Move 3,");
    await back(page);
    await page.waitForSelector(".viewer");
  });

  it("shows the board before any grade, and says so if none can come", async () => {
    let fail;
    const asked = new Promise((resolve) => {
      fail = resolve;
    });
    const page = await site.open(routeOf(MISDROP, 0, 0, 1), {}, (page) =>
      page.route("**/review.worker*", fail),
    );
    await says(page, "not graded yet");
    expect(await boardOn(page)).toBe("Board. The O from column 8, row 4");
    await (await asked).abort();
    await page.getByRole("alert").filter({ hasText: "The coach could not review this" }).waitFor();
    await type(page, "Home");
    expect(await boardOn(page)).toBe("Board. The O from column 9, row 2");
    expect(await page.locator(".board-marks .cleared").count()).toBe(2);
  });

  it("draws a mistake with its reason, the best moves and both lines, by keys and by a pad", async () => {
    const page = await site.open(routeOf(MISDROP), {}, (page) => page.addInitScript(simulatePads));
    await graded(page);
    await type(page, "ArrowDown");
    await says(page, /(Mistake|Blunder) Move 2,.*The O /);
    expect(await page.locator(".board-marks text").allTextContents()).toEqual(["1", "2", "3"]);
    await type(page, "Digit1");
    expect(await boardOn(page)).toBe("Board. The O from column 9, row 2");
    await type(page, "Digit1");
    expect(await boardOn(page)).toBe("Board. The O from column 8, row 4");
    await page.getByRole("group", { name: "After this move" }).waitFor();
    await page.getByRole("group", { name: "After the better move" }).getByRole("button").nth(1).click();
    expect(await boardOn(page)).toMatch(/The I /);

    await plug(page);
    await hold(page, [4]);
    await says(page, "Move 1,");
    await hold(page, [7]);
    await says(page, "Move 2,");
  });

  it("grades the player's own moves, goes on with the game's pieces, and returns", async () => {
    const page = await open(routeOf(MISDROP, 0, 0, 1));
    await says(page, "Move 2,");
    await type(page, `KeyT ${toGap}`);
    await says(page, "Best Your own move 2");
    await type(page, "Enter Space");
    await says(page, "Your own move 3");
    expect(await boardOn(page)).toBe("Board. The I from column 4, row 2");
    await press(page, "Undo");
    await type(page, "ArrowLeft Space");
    expect(await boardOn(page)).toBe("Board. The I from column 3, row 2");
    await type(page, "Escape");
    await says(page, "Move 2,");
    expect(await boardOn(page)).toBe("Board. The O from column 8, row 4");
  });

  it("takes a first hold under rules with no previews", async () => {
    const page = await open(routeOf(gameOf({ queue: "OIT", rules: { previews: 0 } }, [0, 0, 0])));
    await graded(page);
    await type(page, "KeyT KeyC Space");
    await says(page, /(Best|Good|Inaccuracy|Mistake|Blunder) Your own move 1/);
    await type(page, "Enter Space");
    expect(await boardOn(page)).toMatch(/The T /);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("opens at the summary on a phone, and at the board once a move is chosen or named", async () => {
    const page = await open(routeOf(MISDROP), PHONE);
    const shown = () =>
      Promise.all([".review-card", ".review > .field"].map((part) => page.locator(part).isVisible()));
    await page.locator(".review-costly").waitFor();
    expect([await shown(), await violations(page)]).toEqual([[true, false], []]);
    await page.locator(".review-costly").first().press("Enter");
    await says(page, "Move 2,");
    expect(await shown()).toEqual([false, true]);
    expect(await page.locator(":focus").isVisible()).toBe(true);
    await press(page, "Summary");
    expect(await shown()).toEqual([true, false]);
    await page.goto(site.url + routeOf(MISDROP, 0, 0, 0));
    await says(page, "Move 1,");
    expect(await shown()).toEqual([false, true]);
  });

  it("walks through the mistakes on a phone, and says whether each try is better", async () => {
    const page = await open(routeOf(MISDROP), { ...PHONE, colorScheme: "light" });
    const tap = async (...names) => {
      for (const name of names) await page.locator(`.thumbs [data-button=${name}]`).tap();
    };
    await graded(page);
    await press(page, "Learn from your mistakes");
    await says(page, "1 of 1: move 2");
    await tap("right", "right", "right", "hardDrop");
    await says(page, "That is the move from the game.");
    expect(await page.locator(".review-best > *, .board-marks text").count()).toBe(0);
    await tap("right", "right", "right", "right", "hardDrop");
    await says(page, "Well done");
    expect(await violations(page)).toEqual([]);
    await press(page, "Next");
    await says(page, "You found a good move for 1 of 1.");
    await press(page, "Back to game");
    await says(page, "Move 2,");
  });

  it("lets a pad skip mistakes and see an answer, which counts for nothing", async () => {
    // Each O hangs over a gap that it could have filled.
    const board = Array(8).fill("..GGGGGG..");
    const game = gameOf({ board, queue: "OOOOOOOO", rules: { hold: false } }, [3, -3]);
    const page = await site.open(routeOf(game), {}, (page) => page.addInitScript(simulatePads));
    await graded(page);
    await plug(page);
    await type(page, "KeyL");
    await press(page, "Skip");
    await says(page, "2 of 2: move 2");
    await hold(page, [12]);
    await says(page, "That is");
    for (const button of [14, 0]) await hold(page, [button]);
    await page.getByRole("group", { name: "After the better move" }).waitFor();
    await type(page, "KeyR");
    await press(page, "Skip");
    await says(page, "You found a good move for 0 of 2.");
  });

  it("has every round and player of a battle, with the rival, and counts that agree", async () => {
    const battle = playedBattle();
    const { accuracy, grades, moves } = finish(
      reviewJob(await Coach.load(), battle, { round: 1, player: 1 }),
    );
    const page = await open(routeOf(battle));
    await page.getByLabel("Player").selectOption("Bo");
    await page.getByLabel("Round").selectOption({ index: 1 });
    await graded(page);
    const result = battle.rounds[1][1].result.status === "lost" ? "lost to" : "beat";
    expect(await page.locator(".review-card h2").textContent()).toBe(`Round 2: Bo ${result} Ada`);
    await page.getByRole("img", { name: "Board of Ada" }).waitFor();
    await page.getByText(`Accuracy ${accuracy.toFixed(1)}%`).waitFor();
    for (const grade of ["inaccuracy", "mistake", "blunder"]) {
      const dots = (await page.locator(`.dots[data-grade=${grade}]`).getAttribute("d")).split("M").length - 1;
      const count = Number(await page.locator(`.review-counts [data-grade=${grade}] b`).textContent());
      expect([dots, count]).toEqual([grades[grade], grades[grade]]);
    }
    await page.getByRole("listbox").press("End");
    expect(await page.locator("[aria-selected=true] > :first-child").textContent()).toBe(
      String(moves.length),
    );
    expect(await page.getByRole("link", { name: "Your mistakes" }).count()).toBe(0);
  });

  it("says when there is no mistake, no move, or no such place", async () => {
    const page = await open(routeOf(gameOf({ ...GAP, queue: "OO" }, [4])));
    await page.getByText("There is no mistake or blunder").waitFor();
    expect(await page.getByRole("button", { name: "Next mistake" }).isDisabled()).toBe(true);
    for (const [route, words] of [
      [routeOf(gameOf({}, [])), "No piece was placed"],
      [routeOf(MISDROP, 0, 8), "no round 1 with a player 9"],
      [routeOf(MISDROP, 0, 0, 2), "no move 3"],
    ]) {
      await page.goto(site.url + route);
      await page.getByText(words).waitFor();
    }
  });
});
