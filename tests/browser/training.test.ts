import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { pass, withClock } from "../support/page.ts";

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

describeInBrowser("training", (site) => {
  test("the drill takes a wasteful placement back and shows the short way", async () => {
    const page = await site.open("#/drill", {}, withClock());
    await page.locator("canvas").waitFor();
    for (const key of ["Space", "ArrowLeft", "ArrowRight", "ArrowLeft", "Space"]) {
      await page.keyboard.down(key);
      await pass(page, 5);
      await page.keyboard.up(key);
    }
    await page.getByText("Taken back: 3 presses, where 1 would do.").waitFor();
    expect(await page.locator(".route li").allTextContents()).toEqual(["←Left", "SpaceHard drop"]);
    expect(await violations(page)).toEqual([]);

    for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
    expect(await page.locator(".route").count()).toBe(0);
    expect(await page.locator(".dock dd").allTextContents()).toEqual(["1", "1", "66%"]);
  });

  test("with gestures, one drag is clean, and the short way is given in gestures", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    const page = await site.open("#/drill", phone, (page) =>
      page.addInitScript(() =>
        localStorage.setItem("bitfall.settings", JSON.stringify({ version: 1, data: { touch: "gestures" } })),
      ),
    );
    const arena = page.locator("[data-gestures]");
    async function dragAndDrop(...stops) {
      const at = (clientX) => ({ pointerType: "touch", clientX, clientY: 300 });
      await arena.dispatchEvent("pointerdown", at(300));
      for (const x of stops) await arena.dispatchEvent("pointermove", at(x));
      await arena.dispatchEvent("pointercancel", at(0));
      await page.keyboard.press("Space");
    }
    await dragAndDrop(50);
    expect(await page.locator(".dock dd").allTextContents()).toEqual(["1", "1", "100%"]);
    await dragAndDrop(200, 320, 50);
    await page.getByText("Taken back: 3 moves, where 1 would do.").waitFor();
    expect(await page.locator(".route li").allTextContents()).toEqual(["Drag left", "Flick down"]);
  });
});
