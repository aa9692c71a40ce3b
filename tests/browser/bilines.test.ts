import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { MACHINE_BUTTONS } from "../../src/bilines/buttons.ts";
import { RecordedMachine } from "../../src/bilines/recorded-machine.ts";
import { describeInBrowser } from "../support/browser.ts";
import { engines } from "../support/engines.ts";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const PATIENT = { timeout: 20_000 };

const reaches = (page, status) => page.waitForSelector(`.bilines[data-status=${status}]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function keys(page, codes) {
  for (const code of codes.split(" ")) await page.keyboard.press(code);
}

/** The game that the page has saved, run again here, once it is paused. */
async function savedGame(page) {
  await reaches(page, "paused");
  const read = () =>
    new Promise((resolve) => {
      indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        const request = target.result.transaction("keyval").objectStore("keyval").get("#/bilines");
        request.onsuccess = () => {
          const { data } = request.result;
          resolve({ ...data, times: [...data.times], edges: [...data.edges] });
        };
      };
    });
  const { machine, edges } = RecordedMachine.from(engines[0], await page.evaluate(read));
  const all = Array.from({ length: edges.length }, (_, index) => MACHINE_BUTTONS[edges.edgeAt(index)]);
  return { machine, presses: all.filter(Boolean).join(" ") };
}

/** Waits until the canvas shows exactly the machine's dots. */
async function expectGlassToShow(page, machine) {
  const read = (canvas) => {
    const scale = canvas.width / 320;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const alphaOf = (dot) => data[4 * scale * (Math.floor(dot / 320) * canvas.width + (dot % 320)) + 3];
    return Array.from({ length: 320 * 200 }, (_, dot) => Number(alphaOf(dot) > 128)).join("");
  };
  const dots = machine.pixels().join("");
  await expect.poll(async () => (await page.$eval(".lcd", read)) === dots, PATIENT).toBe(true);
}

describeInBrowser("the BiLines console", (site) => {
  async function open(options, prepare) {
    const page = await site.open("#/bilines", options, prepare);
    await reaches(page, "ready");
    return page;
  }

  test("every key tap acts, in order, and the glass shows the controller's dots", async () => {
    const page = await open();
    await keys(page, "Enter ArrowLeft ArrowLeft ArrowLeft ArrowRight ArrowUp KeyZ ArrowDown Escape");
    const { machine, presses } = await savedGame(page);
    expect(presses).toBe("start left left left right rotate rotate fastDown pause");
    expect(machine.view().index).toBe(4);
    await expectGlassToShow(page, machine);
  });

  test("the mouse works each of the seven buttons, once a click", async () => {
    const page = await open();
    for (const name of ["Start", "Left", "Right", "Rotate", "Soft drop", "Hard drop", "Pause"]) {
      await button(page, name).click();
    }
    expect((await savedGame(page)).presses).toBe("start left right rotate fastDown drop pause");
  });

  test("two fingers work at once, and a cancelled touch lets go", async () => {
    const page = await open(PHONE);
    const cdp = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = async (name, id) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    const [left, rotate] = [await finger("Left", 0), await finger("Rotate", 1)];
    await button(page, "Start").tap();
    await touch("touchStart", left);
    await touch("touchStart", left, rotate);
    await expect.poll(() => page.locator(".console .down").count(), PATIENT).toBe(2);
    await touch("touchCancel");
    await button(page, "Left").tap();
    await button(page, "Pause").tap();
    expect((await savedGame(page)).presses).toBe("start left rotate left pause");
  });

  test("a pad's Start button starts and pauses, and its others play", async () => {
    const page = await open();
    await page.evaluate(async () => {
      const pad = { index: 0, axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      let polled;
      navigator.getGamepads = () => {
        polled?.();
        return [pad];
      };
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
      for (const index of [9, 15, 0, 13, 12, 9]) {
        for (const pressed of [true, false]) {
          pad.buttons[index].pressed = pressed;
          await new Promise((resolve) => {
            polled = resolve;
          });
        }
      }
    });
    expect((await savedGame(page)).presses).toBe("start right rotate fastDown drop pause");
  });

  test("losing the focus pauses with nothing held, and then no frame is drawn", async () => {
    const page = await open();
    await keys(page, "Enter");
    await page.keyboard.down("ArrowDown");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const { machine, presses } = await savedGame(page);
    expect([presses, machine.quiet, machine.debouncers.isPinDown(5)]).toEqual([
      "start fastDown pause",
      true,
      false,
    ]);
    const framesAskedFor = () =>
      new Promise((resolve) => {
        const original = requestAnimationFrame;
        let asked = 0;
        window.requestAnimationFrame = (callback) => ++asked && original(callback);
        original(() => original(() => original(() => resolve(asked))));
      });
    await expect.poll(() => page.evaluate(framesAskedFor), PATIENT).toBe(0);
  });

  test("a game survives its tab, and the menu offers it", async () => {
    const first = await open();
    await keys(first, "Enter ArrowLeft Space ArrowRight ArrowRight ArrowRight Escape");
    const { machine } = await savedGame(first);
    expect(machine.view().pieces).toBe(1);
    const page = await first.context().newPage();
    await first.close();
    await page.goto(site.url);
    await page.getByRole("button", { name: /Continue/ }).click();
    await reaches(page, "paused");
    await expectGlassToShow(page, machine);
    await keys(page, "Enter");
    await reaches(page, "playing");
  });

  test("a lost game leaves its hiscore and a replay", async () => {
    const page = await open();
    await keys(page, "Enter");
    while ((await page.getAttribute(".bilines", "data-status")) !== "lost") {
      await page.keyboard.press("Space", { delay: 130 });
    }
    const link = page.getByRole("link", { name: "Watch the replay" });
    await link.waitFor();
    const [, score] = (await page.textContent(".message")).match(
      /score (\d+).*New best! No medal yet · Bronze: \d+ more points/,
    );
    await link.click();
    await page.locator(".bilines").waitFor({ state: "detached" });
    await page.locator(".lcd").waitFor();
    await page.goto(`${site.url}#/bilines`);
    await page.reload();
    await reaches(page, "ready");
    await expectGlassToShow(page, new RecordedMachine(engines[0], { hiscore: Number(score) }).machine);
  });

  test("Inside is closed at first, and then shows each part at work", async () => {
    const page = await open();
    expect(await page.getByRole("heading", { name: "Timers" }).isVisible()).toBe(false);
    await page.click("summary");
    await page.getByText("2,734 = 700 ms").waitFor();
    await keys(page, "Enter");
    await page.keyboard.down("ArrowLeft");
    await page.locator(".inside .row", { hasText: "Left" }).getByRole("img", { name: "3" }).waitFor();
    await page.getByText("1 Für Elise").waitFor();
    await page.getByText(/4F CSRDIR down\s+46 CSRW/).waitFor();
    const inkAboveSilence = (scope) =>
      scope.getContext("2d").getImageData(0, 0, scope.width, 120).data.some(Boolean);
    await expect.poll(() => page.$eval(".scope", inkAboveSilence), PATIENT).toBe(true);
  });

  test.each([
    ["light", 320, 568],
    ["dark", 740, 360],
    ["light", 1366, 768],
  ])(
    "in %s at %i×%i the console fits the window, and axe finds nothing",
    async (colorScheme, width, height) => {
      const page = await open({ colorScheme, viewport: { width, height } });
      const box = await page.locator(".console").boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
      await page.click("summary");
      await page.getByText("2,734 = 700 ms").waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    },
  );
});
