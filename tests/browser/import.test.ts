import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { createBatch } from "../../src/api/batch.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { JSTRIS_ACTIONS, jstrisFile, leagueGame, matchFile, soloFile } from "../import/made.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, pass, type, withClock } from "../support/page.ts";
import { scriptedSolo } from "../support/replays.ts";

const STRANGER = "<img src=x>";
const lost = leagueGame(1, 8).replay;
const { replay: longer } = leagueGame(2, 12);
const won = { ...longer, results: { ...longer.results, gameoverreason: "winner" } };
const untrue = { ...lost, results: { ...lost.results, stats: { ...lost.results.stats, piecesplaced: 9 } } };
const round = { [STRANGER]: lost, ann: won };
const match = matchFile(round, round);
const rematch = matchFile({ bo: lost, ann: won });
const jstris = jstrisFile([100, 200, 300].map((ms) => [ms, JSTRIS_ACTIONS.hardDrop]));

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content.length === undefined ? JSON.stringify(content) : content),
});
const pick = (page, ...files) => page.locator("[type=file]").setInputFiles(files);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const back = (page) => page.getByRole("link", { name: "Back" }).click();
const problems = (page) => page.locator(".opener [role=alert] p").allTextContents();
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

/** The name on the left, once the viewer plays. */
async function followed(page) {
  await page.getByRole("button", { name: "Pause" }).waitFor();
  return page.locator(".name-tag:has(:checked)").textContent();
}

/** Tells whether the page took the event. */
const send = (page, type, content, name) =>
  page.evaluate(
    ([type, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const how = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      return !document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, how));
    },
    [type, typeof content === "string" ? content : JSON.stringify(content), name],
  );

describeInBrowser("importing replays", (site) => {
  const openList = (context = {}) => site.open("#/replays", context, withClock());

  it("opens a batch's list of moves in the viewer", async () => {
    const batch = await createBatch({ games: 2, seed: 1, pairs: true, garbage: 0.5, replays: true });
    while (!batch.done[0]) batch.step([0, 9]);
    const page = await openList();
    await pick(page, file("game.json", batch.replay(0, { ended: true })));
    await page.getByRole("button", { name: "Pause" }).waitFor();
    expect(await problems(page)).toEqual([]);
  });

  it("asks once who the player is, opens the viewer, review and practice on that seat, and uploads nothing", async () => {
    const page = await openList(PHONE);
    const sent = [];
    page.on("request", (request) => sent.push([request.method(), new URL(request.url()).origin]));
    expect(await page.locator("[type=file]").getAttribute("accept")).toBeNull();
    await pick(page, file("match.txt", match));
    await page.getByRole("dialog", { name: "Which player is you?" }).waitFor();
    expect(await violations(page)).toEqual([]);
    expect(await page.locator("img").count()).toBe(0);
    await press(page, "ann");
    expect(await followed(page)).toBe("ann");

    await press(page, "Review");
    await page.locator(".review-graph").waitFor();
    expect(await page.getByLabel("Player").inputValue()).toBe("ann");
    await back(page);
    await press(page, "Next piece");
    await press(page, "Play from here");
    await page.getByRole("heading", { name: "Practice" }).waitFor();

    await page.goto(`${site.url}#/replays`);
    await page.reload();
    await pick(page, file("rematch.ttrm", rematch));
    expect(await followed(page)).toBe("ann");
    await back(page);
    await page.getByLabel("In imported games you are").selectOption("bo");
    expect(await violations(page)).toEqual([]);
    await page.getByRole("link", { name: "bo against ann" }).click();
    expect(await followed(page)).toBe("bo");
    expect(new Set(sent.map(String))).toEqual(new Set([`GET,${new URL(site.url).origin}`]));
  });

  it("asks again after Escape, but not after None of them", async () => {
    const page = await openList();
    await pick(page, file("match.ttrm", match));
    await page.getByRole("dialog").waitFor();
    await type(page, "Escape");
    expect(await followed(page)).toBe(STRANGER);
    await page.reload();
    await press(page, "None of them");
    await page.reload();
    expect(await followed(page)).toBe(STRANGER);
  });

  it("takes many files, keeps each game once and never as a best, and names what it refuses", async () => {
    const page = await openList();
    await pick(
      page,
      file("match.ttrm", match),
      file(`${STRANGER}.ttr`, "hello"),
      file("copy.json", `\ufeff${JSON.stringify(match, null, 2).replaceAll("\n", "\r\n")}`),
      file("sprint.ttr", soloFile(won, "40l")),
      file("part.ttrm", matchFile({ ann: won, bo: untrue }, { ann: won, bo: lost })),
      file("tower.ttr", soloFile({ ...won, options: { ...won.options, zenith: true } })),
      file("ours.bitfall", encodeReplay(scriptedSolo({ seed: 1 }, [[100, 3]], 200))),
    );
    await page.getByText("3 replays imported. Already here: 1. To watch below: 1. Refused: 2.").waitFor();
    expect(await problems(page)).toEqual([
      expect.stringMatching(/^<img src=x>\.ttr: This is not a/),
      expect.stringMatching(/^part\.ttrm: Round 1 is left out.* did not end as its file says/),
      expect.stringMatching(/^tower\.ttr: Bitfall cannot follow Quick Play \(zenith: true\)/),
    ]);
    await page.getByText("3 replays:").waitFor();
    expect(await page.locator(".replay-list a", { hasText: /TETR\.IO.*Imported, played/ }).count()).toBe(3);
    expect(await page.locator("img, h2:text('Personal bests')").count()).toBe(0);
    expect(await page.evaluate(() => localStorage["bitfall.records"])).toBeUndefined();

    await page.getByRole("link", { name: "ours.bitfall" }).click();
    await page.waitForSelector(".viewer");
    await back(page);
    await page.getByRole("link", { name: "ann against bo" }).click();
    await press(page, "bo");
    expect(await page.getByRole("alert").textContent()).toMatch("Round 1 is left out");
    expect(await page.getByLabel("Round").inputValue()).toBe("Round 2");
    expect(await page.locator(".name-tag:has([aria-label=Winner])").textContent()).toBe("ann");
  });

  it("opens a pasted Jstris replay, offers no race, and explains a link to another site", async () => {
    const page = await openList();
    await page.waitForSelector(".opener");
    await send(page, "paste", "https://jstris.jezevec10.com/replay/1");
    await page.getByText("That link does not hold the replay").waitFor();
    await send(page, "paste", jstris);
    expect(await page.locator(".viewer h1").textContent()).toMatch("Jstris");
    await pass(page, 1000);
    await page.getByText("Pieces 3 / 3").waitFor();
    await press(page, "Share link");
    await page.getByRole("button", { name: "Copy link" }).waitFor();
    expect(await page.getByRole("button", { name: "Challenge a friend" }).count()).toBe(0);
  });

  it("takes a file that is dropped on the menu, but not on a game", async () => {
    const page = await site.open("#/practice", {}, withClock());
    await page.getByRole("heading", { name: "Practice" }).waitFor();
    expect(await send(page, "drop", jstris, "game.txt")).toBe(false);
    await page.goto(`${site.url}#/`);
    expect(await send(page, "drop", jstris, "game.txt")).toBe(true);
    expect(await page.locator(".viewer h1").textContent()).toMatch("Jstris");
  });

  it("shows progress, and stops with what it has", async () => {
    const page = await openList();
    await page.waitForSelector(".opener");
    // The second file is not read until the test says so.
    await page.evaluate(() => {
      const { arrayBuffer } = Response.prototype;
      let reads = 0;
      Response.prototype.arrayBuffer = async function () {
        if (++reads === 2) await new Promise((resume) => Object.assign(window, { resume }));
        return arrayBuffer.call(this);
      };
    });
    await pick(page, file("a", match), file("b", rematch), file("c", jstris), file("d", jstris));
    await page.getByText("Opening 2 of 4").waitFor();
    expect(await page.getByRole("progressbar").evaluate(({ value }) => value)).toBe(0.25);
    await press(page, "Stop");
    await page.evaluate(() => resume());
    await page.getByText("1 replay imported. Stopped, with 3 not read.").waitFor();
    await page.getByText("1 replay:").waitFor();
  });

  it("still shows a replay that storage does not take, and says so", async () => {
    const page = await openList();
    await page.waitForSelector(".opener");
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("no", "QuotaExceededError");
      };
    });
    await pick(page, file("game.txt", jstris));
    await page.waitForSelector(".viewer");
    await page.getByText("This replay was not saved").waitFor();
  });
});
