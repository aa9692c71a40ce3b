import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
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
  it.each([
    ["dark, on a laptop", { colorScheme: "dark" }],
    ["light, on a phone", { ...PHONE, colorScheme: "light" }],
  ])("finds nothing wrong with any screen in %s", async (_, context) => {
    const page = await site.open("", { ...context, reducedMotion: "reduce" });
    const found = [];
    for (const route of ROUTES) {
      await page.goto(`${site.url}#/${route}`);
      await page.reload();
      await page.waitForSelector("h1");
      found.push(...(await violations(page)));
    }

    for (const route of ["play/marathon", "battle/friend/1"]) {
      await page.goto(`${site.url}#/${route}`);
      await page.reload();
      await page.getByRole("button", { name: "Pause" }).click();
      found.push(...(await violations(page)));
      await page.getByRole("button", { name: "Resume" }).click();
      while ((await page.getByRole("dialog").count()) === 0)
        await page.keyboard.press(route.startsWith("play") ? "Space" : "KeyW");
      await page.getByRole("link", { name: "Replay" }).waitFor();
      found.push(...(await violations(page)));
    }
    expect(found).toEqual([]);
  });
});
