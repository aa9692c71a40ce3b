import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";

describeInBrowser("what the page says of trouble", (site) => {
  it.each([
    ["style", /\.css$/],
    ["code", /screen-[^/]*\.js$/],
  ])("is in plain words when a screen's %s cannot be fetched", async (_, files) => {
    const page = await site.open("#/");
    await page.getByRole("button", { name: /^Modes/ }).waitFor();
    await page.route(files, (request) => request.abort());
    await page.getByRole("button", { name: /^Modes/ }).click();
    expect(await page.getByRole("alert").textContent()).toBe("A part of Bitfall could not be downloaded.");
  });

  it("leaves no screen without its style once the network is back", async () => {
    const page = await site.open("#/menu/modes");
    const layout = () =>
      page.getByRole("button", { name: /^Zen/ }).evaluate((card) => [card.offsetTop, card.offsetHeight]);
    const styled = await layout();
    await page.goto(site.url);
    await page.reload();
    const modes = page.getByRole("button", { name: /^Modes/ });
    await modes.waitFor();
    await page.route(/\.css$/, (request) => request.abort());
    await modes.click();
    await page.getByRole("alert").waitFor();
    await page.unroute(/\.css$/);
    await page.goBack();
    await modes.click();
    await expect.poll(layout).toEqual(styled);
  });

  it("is shown once, however often it is said", async () => {
    const page = await site.open("#/daily/2020-01-01");
    await page.waitForSelector(".notice");
    await page.evaluate(() => {
      document.querySelector(".stage").dataset.old = "";
      dispatchEvent(new HashChangeEvent("hashchange"));
    });
    await page.waitForSelector(".stage:not([data-old])");
    expect(await page.locator(".notice").count()).toBe(1);
  });
});
