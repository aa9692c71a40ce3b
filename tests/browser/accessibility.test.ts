import AxeBuilder from "@axe-core/playwright";
import { describe, expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE } from "../support/page.ts";

// biome-ignore format: a list
const ROUTES = [
  "", "play/sprint", "battle", "battle/friend/1", "rooms", "practice", "drill", "bilines",
  "settings", "settings/controls", "settings/game", "settings/data", "replays", "records", "insights", "bench", "puzzles", "openers", "openers/tki", "openers/quiz", "daily", "no-such-screen", "menu/modes", "menu/learn", "menu/progress",
];

async function violations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${new URL(page.url()).hash} ${id}: ${target}`),
  );
}

describeInBrowser("axe", (site) => {
  describe.each([
    ["dark, on a laptop", { colorScheme: "dark" }],
    ["light, on a phone", { ...PHONE, colorScheme: "light" }],
  ])("in %s", (_, context) => {
    const open = (route) => site.open(`#/${route}`, { ...context, reducedMotion: "reduce" });

    it.each(ROUTES)("finds nothing wrong with #/%s", async (route) => {
      const page = await open(route);
      await page.waitForSelector("h1");
      expect(await violations(page)).toEqual([]);
    });

    it.each([
      ["play/marathon", "Space"],
      ["battle/friend/1", "KeyW"],
    ])("finds nothing wrong with the pause and the results of %s", async (route, hardDrop) => {
      const page = await open(route);
      await page.getByRole("button", { name: "Pause" }).click();
      expect(await violations(page)).toEqual([]);
      await page.getByRole("button", { name: "Resume" }).click();
      while ((await page.getByRole("dialog").count()) === 0) await page.keyboard.press(hardDrop);
      await page.getByRole("link", { name: "Replay" }).waitFor();
      expect(await violations(page)).toEqual([]);
    });
  });
});
