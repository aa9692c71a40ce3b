import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { pass, startGame } from "../support/page.ts";

const MATCH = "#/battle/bot/1/5";

describeInBrowser("the bot on the page", (site) => {
  test("wins a match against a player who only drops, thinking only in its worker", async () => {
    const page = await startGame(site, { route: MATCH });
    const result = page.getByRole("heading", { name: /the match/ });
    while ((await page.locator('.rival [data-figure="score"] dd').textContent()) === "0")
      await pass(page, 100);
    while (!(await result.isVisible())) {
      await page.keyboard.press("Space");
      await pass(page, 100);
    }
    expect(await result.textContent()).toBe("Master bot wins the match");
    const pace = page.getByRole("row", { name: /Pieces a second/ }).getByRole("cell");
    expect(Number(await pace.last().textContent())).toBeGreaterThan(0);

    const fetched = () =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join();
    expect(page.workers()).toHaveLength(1);
    expect(await page.workers()[0].evaluate(fetched)).toMatch(/search[^,]*\.wasm/);
    expect(await page.workers()[0].evaluate(fetched)).not.toMatch(/network/);
    expect(await page.evaluate(fetched)).not.toMatch(/search[^,]*\.wasm/);
  });

  test("says why it is absent without WebAssembly", async () => {
    const page = await site.open(MATCH, {}, (fresh) => fresh.addInitScript("delete window.WebAssembly"));
    const reason = page.getByText("The bot needs WebAssembly");
    expect(await reason.textContent()).toContain("switched off in this browser");
  });

  test.each([
    ["its worker", /bot\.worker[^/]*\.js/],
    ["its network", /network[^/]*\.bin/],
    ["its module", /search[^/]*\.wasm/],
  ])("names the file when %s is missing, and starts once it is back", async (_, file) => {
    const page = await site.open("#/battle/bot/1/legend", {}, (fresh) =>
      fresh.context().route(file, (route) => route.fulfill({ status: 404 })),
    );
    expect(
      await page.locator(".page", { hasText: "The bot could not start" }).locator(".detail").textContent(),
    ).toMatch(file);

    await page.context().unroute(file);
    await page.goto(`${site.url}#/battle/bot/1/1`);
    await page.getByText("Beginner bot").first().waitFor();
  });
});
