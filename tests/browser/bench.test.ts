import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";

describeInBrowser("the benchmark page", (site) => {
  const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

  it("runs every workload on three backends, and exports the results", async () => {
    const page = await site.open("#/bench");
    await press(page, "Quick run");
    await page
      .getByRole("heading", { name: /WebAssembly is typically [\d.]+× as fast/ })
      .waitFor({ timeout: 100_000 });
    expect(await page.locator(".bench-ratio", { hasText: "×" }).count()).toBe(15 * 3);
    expect(await page.locator("table:visible").count()).toBe(0);
    await page.getByText("An agent's loop").click();
    const agent = page.locator("table:visible").first();
    expect(await agent.locator("thead th").allTextContents()).toEqual(["Build", "Rate", "Spread", "Ratio"]);
    expect(await agent.locator("tbody tr").last().innerText()).toMatch(/TypeScript\s+WebAssembly only/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export JSON")]);
    const { workloads } = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(workloads.map(({ agreed, results }) => agreed && results.length)).toEqual(Array(15).fill(3));
  });

  it("runs on after a double click, and ends its workers when stopped", async () => {
    const page = await site.open("#/bench");
    await page.getByRole("button", { name: "Run", exact: true }).dblclick();
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(3);
    await press(page, "Stop");
    await page.getByText("Stopped.").waitFor();
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  });
});
