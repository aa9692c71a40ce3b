// Driving the page with a clock that the test winds, so that no test depends on the machine's speed.

import { CoreEngine } from "../../src/engine/engine.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { COUNTDOWN_MS } from "../../src/web/stage/stage.ts";

export const engine = await CoreEngine.load();
export const SEED = 2 ** 31;
export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export function installClock() {
  let now = 0;
  let requests = new Map();
  let lastId = 0;
  const realFrame = requestAnimationFrame.bind(window);
  Math.random = () => 0.5;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.clock = {
    realFrame: () => new Promise((drawn) => realFrame(() => realFrame(drawn))),
    wantsFrame: () => requests.size > 0,
    wait(ms) {
      now += ms;
    },
    frame() {
      const due = requests;
      requests = new Map();
      for (const callback of due.values()) callback(now);
    },
  };
}

/** For `site.open`: every game gets `SEED`, time stands still until `pass`, and `settings` are stored. */
export const withClock =
  (settings = undefined) =>
  async (page) => {
    await page.addInitScript(installClock);
    if (!settings) return;
    await page.addInitScript((data) => {
      localStorage["bitfall.settings"] ??= JSON.stringify({ version: 1, data });
    }, settings);
  };

/** Lets time pass, and then draws a frame unless told not to. */
export const pass = (page, ms, frame = true) =>
  page.evaluate(
    ([ms, frame]) => {
      clock.wait(ms);
      if (frame) clock.frame();
    },
    [ms, frame],
  );

export async function skipCountdown(page) {
  await page.waitForSelector(".stage");
  await pass(page, COUNTDOWN_MS);
}

export async function startGame(site, { route = "#/play/sprint", context = {}, settings, prepare } = {}) {
  const page = await site.open(route, context, async (page) => {
    await withClock(settings)(page);
    await prepare?.(page);
  });
  await skipCountdown(page);
  return page;
}

/** The text beside a field changes in the next frame. */
export async function settleText(page) {
  await pass(page, 0);
}

export async function figure(page, name) {
  await settleText(page);
  return page.locator(`[data-figure="${name}"] dd`).first().textContent();
}

/** Presses keys named in a string. */
export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** What the page has saved of the game at a route, if anything. */
export const savedAt = (page, route) =>
  page.evaluate(
    (route) =>
      new Promise((resolve) => {
        indexedDB.open("keyval-store").onsuccess = ({ target }) => {
          const request = target.result.transaction("keyval").objectStore("keyval").get(route);
          const plain = (_, value) => (value instanceof Int32Array ? [...value] : value);
          request.onsuccess = () =>
            resolve(request.result && JSON.parse(JSON.stringify(request.result.data, plain)));
        };
      }),
    route,
  );

/** Pauses the page, and plays what it then saved again here. At least one piece must have locked. */
export async function gameOn(page) {
  await pass(page, 1, false);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const saved = await savedAt(page, new URL(page.url()).hash);
  const rebuild = (recording) => RecordedGame.from(engine, recording).game;
  return Array.isArray(saved) ? saved.at(-1).map(rebuild) : rebuild(saved);
}

/** A game with the page's seed, to play the expected moves on. */
export const sameGame = (options = {}) => engine.createGame({ seed: SEED, gravity: 1, ...options });

/** With the test's clock, and these stored before the first visit. */
export const having = (name, version, data) => async (page) => {
  await withClock()(page);
  await page.addInitScript(
    ([key, text]) => {
      localStorage[key] ??= text;
    },
    [`bitfall.${name}`, JSON.stringify({ version, data })],
  );
};
