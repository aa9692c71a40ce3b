import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, pass, startGame, type } from "../support/page.ts";
import { playSprint } from "../support/sprint.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs in the page: notes the text of each canvas, and gives it a share sheet that ends in `refusal`, if any. */
function withSheet(refusal) {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    written.push(text);
    fillText.call(this, text, ...place);
  };
  navigator.canShare = ({ files }) => refusal !== "no files" && files.length > 0;
  navigator.share = async ({ files: [{ name, type }], text }) => {
    window.shared = { name, type, text };
    if (refusal) throw new DOMException("", refusal);
  };
}

describeInBrowser("the card of a best", (site) => {
  async function lose(page) {
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await page.getByRole("link", { name: "Replay" }).waitFor();
  }

  async function openCard(refusal) {
    const prepare = (page) => page.addInitScript(withSheet, refusal);
    const page = await startGame(site, { route: "#/play/marathon", context: PHONE, prepare });
    await playSprint(page, 10, 1);
    await lose(page);
    const score = await page.locator(".headline").innerText();
    await button(page, "Share").tap();
    return { page, score };
  }

  it("has the mode, the result, the date and the address, and goes to the share sheet as a file", async () => {
    const { page, score } = await openCard();
    await button(page, "Send…").tap();
    const today = new Date().toLocaleDateString("en", { dateStyle: "long" });
    expect(await page.evaluate("written")).toEqual([
      "Marathon",
      score,
      "New best",
      today,
      new URL(site.url).host,
    ]);
    expect(await page.evaluate("shared")).toEqual({
      name: "bitfall-marathon.png",
      type: "image/png",
      text: `My new best in Bitfall. Marathon: ${score}\n${site.url}#/play/marathon`,
    });

    // A lower score is no best.
    await button(page, "Close").tap();
    await button(page, "Play again").tap();
    await pass(page, 1000);
    await lose(page);
    expect(await button(page, "Share").count()).toBe(0);
  });

  it("is not offered for a game with no line cleared, which is not celebrated", async () => {
    const page = await startGame(site, { route: "#/play/marathon" });
    await lose(page);
    expect(await page.getByRole("dialog").innerText()).not.toMatch(/New best|Share/);
    expect(await page.locator(".results.won").count()).toBe(0);
  });

  it.each([
    ["takes no files", "no files", "Save picture"],
    ["fails", "NotAllowedError", "Send…"],
  ])("is saved as a PNG where the sheet %s", async (_, refusal, main) => {
    const { page } = await openCard(refusal);
    const saved = page.waitForEvent("download");
    await page.locator(".share-panel .primary", { hasText: main }).tap();
    const png = readFileSync(await (await saved).path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      1080,
      1080,
    ]);
  });
});
