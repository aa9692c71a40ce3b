import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { loadProfile } from "../release/profile.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, type } from "../support/page.ts";

const TWO_SQUARES = "v=1&goal=perfect-clear&board=GGGG....GG-GGGG....GG&queue=OO&way=O04000-O06000";
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const press = (page, name) => page.getByRole("button", { name }).last().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["bitfall.puzzles"]).data);

describeInBrowser("puzzles", (site) => {
  test("a newcomer plays the course's first lessons by keys, and Back leads to the list", async () => {
    const page = await site.open("#/");
    await press(page, "Learn");
    await press(page, /puzzles/i);
    await sees(page, "Lesson 1 of 5");
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await sees(page, "1 piece left");
    expect(await violations(page)).toEqual([]);
    await type(page, "Space");
    await sees(page, "Not solved");
    await type(page, "KeyH");
    await sees(page, "Hint: hold, then put the I in columns 4–7.");
    await type(page, "KeyC Space");
    await page.locator(".primary:focus", { hasText: "Next" }).press("Enter");
    await sees(page, "Clear four lines at once");
    await page.goBack();
    await page.getByRole("button", { name: "The quad Lesson 2 of 5" }).waitFor();
    await page.getByRole("link", { name: "Lesson 1 of 5 Hold Solved" }).waitFor();
  });

  test("lessons that are skipped or shown are not done", async () => {
    const page = await site.open("#/puzzles/course/1");
    for (const number of [2, 3, 4, 5]) {
      await press(page, "Skip");
      await page.getByRole("heading", { name: `Lesson ${number}` }).waitFor();
    }
    await press(page, "Show solution");
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("button", { name: "Hold Lesson 1 of 5" }).waitFor();
    expect([await page.locator(".course a").count(), await page.getByText("✓").count()]).toEqual([5, 0]);
  });

  test("a verdict leaves the field in view, and leaving a failed puzzle counts once", async () => {
    const page = await site.open(`#/puzzles/perfect-clear/${TWO_SQUARES}`, PHONE);
    await sees(page, "Level 1 of 6");
    await type(page, "Space Space");
    const verdict = await page.getByRole("dialog", { name: "Not solved" }).boundingBox();
    const field = await page.locator("canvas").boundingBox();
    expect(verdict.y).toBeGreaterThanOrEqual(field.y + field.height);
    await page.getByRole("link", { name: "All puzzles" }).click();
    await sees(page, "Puzzles get harder");
    await page.goBack();
    await page.getByRole("link", { name: "All puzzles" }).click();
    await sees(page, "Puzzles get harder");
    expect((await stored(page)).kinds["perfect-clear"].run).toEqual(["missed"]);
  });

  test("a mistake shows the move that was played, and leads to its moment in its game", async () => {
    const page = await site.open("#/");
    await loadProfile(page, 2);
    await page.goto(`${site.url}#/review/1/1/kept/tr08ds-cy6wwr`);
    await page.waitForFunction(() => localStorage["bitfall.puzzles"].includes("origin"));
    const { origin } = (await stored(page)).mistakes[0];
    await page.goto(`${site.url}#/puzzles/habit/${origin.habit}`);
    await page.getByRole("img", { name: "The move that you played" }).waitFor();
    expect(await violations(page)).toEqual([]);
    expect(await page.getByRole("link", { name: /^Marathon, move \d+ \(.*\)$/ }).getAttribute("href")).toBe(
      `#/review/1/1/move-${origin.move + 1}/kept/tr08ds-cy6wwr`,
    );
    await page.goto(`${site.url}#/puzzles/habit/keys`);
    await sees(page, "No such mistakes are waiting.");
  });

  test("a puzzle outlasts a reload, counts once, and opens from its link", async () => {
    const page = await site.open(`#/puzzles/perfect-clear/${TWO_SQUARES}`);
    await sees(page, "2 pieces left");
    await type(page, "ArrowRight ArrowRight Space");
    await page.reload();
    await sees(page, "1 piece left");
    await type(page, "Space");
    await page.getByRole("dialog", { name: "Solved" }).waitFor();
    await page.reload();
    await page.getByRole("dialog", { name: "Solved" }).waitFor();
    expect((await stored(page)).kinds["perfect-clear"]).toEqual({ rating: 2, solved: 1, run: ["clean"] });
    await press(page, "Share link");
    const link = await page.locator(".panel textarea").inputValue();
    expect(link).toBe(`${site.url}#/puzzles/shared/${TWO_SQUARES}`);
    await page.goto(link);
    await sees(page, "2 pieces left");
    await page.goto(link.slice(0, -"-O06000".length));
    await sees(page, "This link is cut off or changed");
  });

  test("on a phone, a made puzzle shows its solution, and the next is another", async () => {
    const page = await site.open("#/puzzles/t-spin", PHONE);
    await sees(page, "Make a T-spin double");
    const first = page.url();
    await press(page, "Show solution");
    await sees(page, "That is one way");
    expect(await violations(page)).toEqual([]);
    await press(page, "Next");
    await page.waitForURL((url) => url.hash.includes("way=") && url.href !== first);
    expect((await stored(page)).kinds["t-spin"].solved).toBe(0);
  });

  test("a mistake leaves the list when a good move is found", async () => {
    const page = await site.open(`#/puzzles/dig/${TWO_SQUARES}`);
    await press(page, "Show solution");
    const mistakes = ["v=1&goal=good-move-clean&board=GGG....GGG&queue=IOOO&way=I03000"];
    const data = { ...(await stored(page)), mistakes };
    await page.evaluate(
      (data) => localStorage.setItem("bitfall.puzzles", JSON.stringify({ version: 1, data })),
      data,
    );
    await page.goto(`${site.url}#/puzzles`);
    await press(page, "Your mistakes");
    await sees(page, "keeps the stack clean");
    await type(page, "Space");
    await sees(page, "This mistake is off your list.");
    expect((await stored(page)).mistakes).toEqual([]);
  });
});
