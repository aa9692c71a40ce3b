import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { toFumen } from "../../src/api/formats.ts";
import { loadSolver } from "../../src/api/solver.ts";
import { formatCount } from "../../src/formats/figures.ts";
import { EXAMPLES, PATTERNS } from "../../src/web/screens/solver/examples.ts";
import { queriesOf } from "../../src/web/screens/solver/problem.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, withClock } from "../support/page.ts";

// The figures are solution-finder's.
const STAIRS = "4\r\nXX________\r\nXXX_______\r\nXXXXX_____\r\nXXXXXX____\r\n";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).waitFor();
const chooseQueues = (page, name) => page.getByRole("combobox", { name: /^Queues/ }).selectOption(name);
async function typeQueues(page, pattern) {
  await chooseQueues(page, "Type your own");
  await page.getByLabel("Pattern", { exact: true }).fill(pattern);
}
const cell = (page, row, column) =>
  page.getByRole("checkbox", { name: `Row ${row}, column ${column}`, exact: true });
const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);

describeInBrowser("the solver", (site) => {
  it("answers an example, and comes back from practice and from a drill as it was", async () => {
    const page = await site.open("", { colorScheme: "dark" });
    await page.getByRole("button", { name: /^Learn/ }).click();
    await page.getByRole("button", { name: /^Solver/ }).click();
    await sees(page, "711 of 840 queues");
    await sees(page, "Solutions 63");
    expect(await page.locator(".diagram").count()).toBe(24);
    expect(await violations(page)).toEqual([]);
    await press(page, "Failing 129");
    await page.locator("summary", { hasText: "28 queues" }).click();
    await page.locator("summary", { hasText: "11 queues" }).click();
    await page.getByRole("img", { name: "IOZIS" }).waitFor();
    expect(await violations(page)).toEqual([]);

    await press(page, "To learn 24");
    await page.locator(".diagram").first().click();
    await sees(page, /^Perfect clear in \d/);
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("button", { name: "To learn 24", pressed: true }).waitFor();

    await press(page, "Drill these");
    await page.locator(".opener-page").waitFor();
    expect(new URLSearchParams(page.url().split("/drill/")[1]).getAll("fumen")).toHaveLength(24);
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("button", { name: "To learn 24", pressed: true }).waitFor();
  });

  it("reads a pasted field on a phone, and keeps the problem in the address", async () => {
    const page = await site.open("#/solver", { ...PHONE, colorScheme: "light" });
    await page.getByLabel("Paste a board").fill(STAIRS);
    await chooseQueues(page, "A whole bag");
    await press(page, "Solve");
    await sees(page, "4,240 of 5,040 queues");
    await page.reload();
    await sees(page, "Solutions 35");
    await cell(page, 1, 10).tap();
    await sees(page, "23 empty cells");
    expect(await violations(page)).toEqual([]);
  });

  it("paints by mouse and keys, and shows each error by its cause", async () => {
    const page = await site.open("#/solver/lines=2&pattern=OOQ");
    expect(await page.locator("#pattern-error:not(:empty)").textContent()).toMatch(/“Q”/);
    await typeQueues(page, "OOO");
    await cell(page, 2, 1).dragTo(cell(page, 2, 6));
    await press(page, "Solve");
    expect(await page.locator("#field-error:not(:empty)").textContent()).toMatch(/14/);
    await cell(page, 1, 1).focus();
    for (let column = 0; column < 6; column++)
      for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
    await press(page, "Solve");
    await sees(page, "This queue can clear this board");
  });

  it("lists the solutions of every preset, and under every switch", async () => {
    const solver = await loadSolver();
    const page = await site.open("#/solver");
    async function expectAnswer(query) {
      await press(page, "Solve");
      const { solved, total, solutions } = await solver.paths(query);
      await sees(
        page,
        total > 1 ? `${formatCount(solved)} of ${formatCount(total)} queues` : "This queue can",
      );
      await page
        .getByRole("button", { name: `Solutions ${formatCount(solutions.length)}`, exact: true })
        .waitFor();
    }
    await sees(page, "Solutions 63");
    for (const [title, problem] of [...EXAMPLES.clear].reverse()) {
      await page.getByLabel("Examples").selectOption(title);
      await expectAnswer(queriesOf(problem).clear);
    }
    const query = queriesOf(EXAMPLES.clear[0][1]).clear;
    for (const [pattern, name] of PATTERNS) {
      await chooseQueues(page, name);
      await expectAnswer({ ...query, pattern });
      if (pattern === "*p4") await sees(page, "Solutions 50");
    }
    await typeQueues(page, "IJTI");
    await expectAnswer({ ...query, pattern: "IJTI" });

    await chooseQueues(page, "Held I + 4 pieces");
    await page.getByText("Rules", { exact: true }).click();
    for (const [label, name] of [
      ["Hold", "hold"],
      ["Hard drops only", "hardDropsOnly"],
      ["180° rotation", "halfTurns"],
    ]) {
      await page.getByLabel(label, { exact: true }).click();
      await expectAnswer({ ...query, [name]: !query[name] });
      if (name !== "halfTurns") await page.getByLabel(label, { exact: true }).click();
    }
    await page.getByLabel("Kicks").selectOption("SRS+");
    await expectAnswer({ ...query, halfTurns: true, kicks: "srs+" });
    await press(page, "Erase");
    await page.getByLabel("Lines").selectOption("2");
    await typeQueues(page, "OOOOO");
    await expectAnswer({ pattern: "OOOOO", lines: 2 });
  });

  it("follows a paste: its lines, its pages and their comments", async () => {
    const page = await site.open("#/solver", PHONE);
    const paste = (text) => page.getByLabel("Paste a board").fill(text);
    const value = (label) => page.getByLabel(label, { exact: true }).inputValue();
    await paste("GGGGGG....\n".repeat(6));
    expect(await page.getByLabel("Lines").inputValue()).toBe("6");
    await paste("GGGGGG....\n".repeat(4));
    expect(await page.getByLabel("Lines").inputValue()).toBe("4");

    const board = Array(2).fill("GGGGGGGG..");
    await paste(toFumen(["2 -p *p2 -H no", "2", "-d tsoft"].map((comment) => ({ board, comment }))));
    await sees(page, "From the comment: lines 2");
    await press(page, "Solve");
    await sees(page, "1 of 7 queues");
    expect(await violations(page)).toEqual([]);
    await press(page, "Next page");
    expect([await value("Page"), await value("Pattern")]).toEqual(["2", "I,*p4"]);
    await press(page, "Solve");
    await sees(page, "1 of 7 queues");
    await press(page, "Next page");
    await sees(page, /Only the board is loaded.*“-d tsoft”/);
  });

  it("shares a link, which opens whatever a chat puts after it", async () => {
    const page = await site.open("#/solver");
    await chooseQueues(page, "Any 4 pieces");
    await press(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    for (const end of [").", "&fbclid=1"]) {
      await page.goto(`${site.url}#/menu/learn`);
      await page.getByRole("button", { name: /^Solver/ }).waitFor();
      await page.goto(link + end);
      await sees(page, "Solutions 50");
    }
  });

  it("keeps a solution and the way back through a reload of practice, and gives the keys of a spin", async () => {
    const page = await site.open("#/solver");
    await sees(page, "To learn");
    await page.locator(".diagram").nth(2).click();
    const hint = page.getByText(/^Perfect clear in 4/);
    const words = await hint.textContent();
    expect(words).toContain("spin the I into columns 4–7");
    expect(await page.getByRole("list", { name: "The short way" }).textContent()).toMatch(
      /Soft drop.*Hard drop/,
    );
    await page.reload();
    expect(await hint.textContent()).toBe(words);
    await page.getByRole("link", { name: "Back" }).click();
    await sees(page, "711 of 840 queues");
  });

  it("lists the ways to a wanted save, keeps it in the address, and saves a solution's picture", async () => {
    const page = await site.open("#/solver");
    await page.getByText("Keep a piece in hold").click();
    await page.getByRole("button", { name: /^T 14.64%/ }).click();
    await sees(page, "To learn 12");
    await expect.poll(() => page.url()).toContain("save=T");
    await page.reload();
    await sees(page, "14.64% of queues can clear the board and save T");
    await page.getByRole("button", { name: "Details" }).first().click();
    const saving = page.waitForEvent("download");
    await page.locator(".solver-details").getByRole("button", { name: "SVG" }).click();
    expect((await saving).suggestedFilename()).toBe("solution.svg");
  });

  it("counts pasted and painted setups with their mirrors, under a mode", async () => {
    const page = await site.open("#/solver", PHONE);
    await press(page, "Cover");
    await page.getByLabel("Paste a board").fill("v115@vhGRQJUGJKJJvMJTNJ+DJFKJ");
    await page.getByLabel("Mirrors too").uncheck();
    await page.getByRole("combobox", { name: /^Clears/ }).selectOption("Back-to-back");
    await press(page, "Solve");
    await sees(page, "2,184 of 5,040 queues can build this setup");

    await press(page, "Add a setup");
    await press(page, "O");
    for (const [row, column] of [
      [2, 1],
      [2, 2],
      [3, 1],
    ])
      await cell(page, row, column).tap();
    await press(page, "Solve");
    await sees(page, "do not make whole O pieces");
    await cell(page, 3, 2).tap();
    await press(page, "Solve");
    await page.reload();
    await sees(page, /The O at column 1, row . from the floor, floats/);
    expect(await violations(page)).toEqual([]);
  });

  it("finds the setups of a pasted shape", async () => {
    const page = await site.open("#/solver");
    await press(page, "Setups");
    await page.getByLabel("Paste a board").fill("v115@9gTpFeTpFeTpFezhPeAgH");
    await chooseQueues(page, "A whole bag");
    await page.getByRole("combobox", { name: /^Pieces/ }).selectOption("As many as fit");
    await press(page, "Solve");
    await sees(page, "Setups 15");
    expect(await violations(page)).toEqual([]);
  });

  it("shows solutions as they come, and Stop keeps them, pressed twice too; it names what is wrong with an address", async () => {
    // This search is far too long to end first. The page's clock stands still, so each second click is a quick one.
    const board = Array(4).fill("IIIIIIIIII").join("-");
    const page = await site.open(`#/solver/ask=setup&pattern=TILJSZOTIL,*&board=${board}`, {}, withClock());
    await page.locator(".solver-card").first().waitFor();
    await page.getByRole("button", { name: "Stop" }).dblclick();
    await sees(page, "Stopped.");
    await sees(page, "These are the ones found so far");
    expect(await page.locator(".solver-card").count()).toBeGreaterThan(0);
    await press(page, "Perfect clear");
    await page.getByLabel("Examples").selectOption("Grace system");
    await press(page, "Solve");
    await sees(page, "744 of 840 queues");
    await page.goto(`${site.url}#/solver/lines=99`);
    await sees(page, "This link cannot be read");
  });
});
