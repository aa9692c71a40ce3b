import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { formatFumen } from "../../src/formats/fumen.ts";
import { ACTION_LABELS } from "../../src/web/input/bindings.ts";
import { openerDrillRoute } from "../../src/web/widgets/routes.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, pass, type, withClock } from "../support/page.ts";

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const press = (page, name) => page.getByRole("button", { name }).last().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["bitfall.openers"]).data);

const BUTTONS = Object.fromEntries(Object.entries(ACTION_LABELS).map(([name, label]) => [label, name]));
const touch = (page) => (_, label) => page.locator(`.thumbs [data-button="${BUTTONS[label]}"]`).tap();

/** Does what the list of keys says, until the opener is built. `tap` gets each key's cap and name. */
async function followKeys(page, tap, verdict = "Built") {
  for (;;) {
    const keys = await page
      .locator(".route li")
      .evaluateAll((items) => items.map((item) => [item.firstChild.textContent, item.lastChild.textContent]));
    if (keys.length === 0) break;
    for (const [cap, label] of keys)
      for (let times = label.endsWith(", long press") ? 5 : 1; times > 0; times--)
        await tap(cap, label.replace(", long press", ""));
  }
  await pass(page, 1);
  await page.getByRole("dialog", { name: verdict }).waitFor();
}

describeInBrowser("openers", (site) => {
  const open = (route, context = {}, settings = {}) =>
    site.open(route, context, withClock({ softDrop: "Infinity", welcomed: true, ...settings }));

  test("a player finds an opener, hears of a wrong move at once, and builds it by the keys that are shown", async () => {
    const page = await open("#/menu/learn");
    await press(page, "Openers");
    await press(page, /^DT Cannon/);
    await sees(page, "81% of first bags can build it as drawn, and 93% as drawn or in the mirror.");
    await page.goto(`${site.url}#/openers/tki/train/ILOSZJT`);
    await sees(page, "Next: put the I in columns 4–7.");
    const shape = await page.locator(".opener-shape").innerHTML();
    await type(page, "ArrowLeft Space");
    await pass(page, 1);
    await sees(page, "The I does not belong there.");
    expect(await page.locator(".opener-shape").innerHTML()).toBe(shape);
    await type(page, "KeyU");
    const codes = { "←": "ArrowLeft", "→": "ArrowRight", "↓": "ArrowDown", Space: "Space" };
    await followKeys(page, (cap) => page.keyboard.press(codes[cap] ?? `Key${cap}`));
    await sees(page, "this bag will come back");
    expect((await stored(page)).cards.tki).toMatchObject({
      run: ["missed"],
      missed: [expect.stringMatching(/^ILOSZJT/)],
    });
    await page.goto(`${site.url}#/openers`);
    expect(await page.locator(".card.primary").textContent()).toBe("TKI-3 Time to practise");
  });

  test.each([
    ["drawn", "ILOSZJT", false],
    ["mirrored", "IJOZSLT", true],
  ])("the trainer says whether a %s shape is mirrored", async (side, bag, isMirrored) => {
    const page = await open(`#/openers/tki/train/${bag}/${side}`);
    await sees(page, "Piece 1 of");
    expect(await page.getByText("Mirrored").isVisible()).toBe(isMirrored);
  });

  test("on a phone, a pasted fumen becomes a drill whose help fades", async () => {
    const page = await open("#/openers", PHONE, { touch: "buttons" });
    await page.getByText("Make your own drill").click();
    const box = page.getByRole("textbox", { name: /^Fumens/ });
    await box.fill("v115@vhAAgH");
    await press(page, "Make the drill");
    await sees(page, "no pieces to place");
    await box.fill(
      `https://example.org/?${formatFumen([{ board: ["OO........", "OOIIII...."], comment: "" }])}`,
    );
    await page.getByRole("textbox", { name: /^A pattern/ }).fill("[IO]!");
    await press(page, "Make the drill");
    await sees(page, "100% of the queues of [IO]! can build it.");
    await press(page, "Train");
    for (const news of ["You made no wrong move.", "From now on, you get less help."]) {
      await sees(page, "Piece 1 of 2");
      await followKeys(page, touch(page));
      await sees(page, news);
      await press(page, "Next bag");
    }
    await sees(page, "Only the outline is shown");
    expect(await page.locator(".route").count()).toBe(0);
    await page.goto(`${site.url}#/openers`);
    await press(page, /^Your drill/);
    await press(page, "Remove this drill");
    await sees(page, "Make your own drill");
    expect((await stored(page)).cards).toEqual({});
  });

  test("a newcomer on a phone goes from the list into an opener, and each step shows its button's picture", async () => {
    const page = await site.open("#/openers", { ...PHONE, newcomer: true }, withClock());
    await page.getByRole("button", { name: "TKI-3 Start here" }).tap();
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await sees(page, "Piece 1 of");
    const pathOf = (selector) => page.locator(`${selector} svg:visible path`).getAttribute("d");
    expect(await pathOf(".route li:last-child")).toBe(await pathOf('.thumbs [data-button="hardDrop"]'));
  });

  test("the first build from memory is celebrated once", async () => {
    const fumen = formatFumen([{ board: ["...IIII..."], comment: "" }]);
    const route = openerDrillRoute([fumen], "I");
    const page = await open(route);
    await page.evaluate((key) => {
      const cards = { [key]: { step: 6, playedAt: 1, due: 1, run: [], missed: [] } };
      const data = { cards, quiz: { playedAt: 0, run: [], missed: [] } };
      localStorage["bitfall.openers"] = JSON.stringify({ version: 1, data });
    }, route.slice("#/openers/".length));
    await page.reload();
    await press(page, "Train");
    for (const verdict of ["Opener learnt!", "Built"]) {
      await sees(page, "Piece 1 of 1");
      await type(page, "Space");
      await followKeys(page, undefined, verdict);
      await page.getByRole("button", { name: "Next bag" }).dispatchEvent("click");
    }
  });

  test("the quiz marks each choice, and a shape that fits can be built from that bag", async () => {
    const page = await site.open("#/openers/quiz");
    const bag = (await page.getByRole("img", { name: /^The bag/ }).getAttribute("aria-label"))
      .slice(8)
      .replace(/\W/g, "");
    await page.getByRole("button", { name: "Check" }).dblclick();
    await sees(page, "Not quite.");
    expect((await stored(page)).quiz.missed).toMatchObject([{ bag }]);
    await page.getByRole("link", { name: "Build it" }).first().click();
    await sees(page, "Piece 1 of");
    expect([page.url().split("/").at(-2), await violations(page)]).toEqual([bag, []]);
  });

  test.each([
    ["openers/tki/train/ZSTLJOI", "The bag ZSTLJOI cannot build this opener."],
    ["openers/drill/fumen=v115@vhAAg", "The fumen is cut off"],
  ])("#/%s names its fault", async (route, fault) => sees(await site.open(`#/${route}`), fault));
});
