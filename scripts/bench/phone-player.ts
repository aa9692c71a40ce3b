// Plays the page through the browser's own input, as the phone benchmark's player.

import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { CoreEngine } from "../../src/engine/engine.ts";
import type { GameOptions } from "../../src/engine/options.ts";
import type { Button } from "../../src/engine/types.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { playPiece } from "../../tests/support/simple-player.ts";

/** What the page deals when `Math.random` gives a half. */
const SEED = 2 ** 31;
const HELD_MS = 30;
const TAP_EVERY_MS = 60;
const POLL_MS = 50;
const COUNTDOWN_LIMIT_MS = 30_000;
const BILINES_PIECES = 14;
/** Columns to the right, in turn, so that the stack stays low. */
const BILINES_SHIFTS = [-4, 4, -2, 2, 0];

/** Stored settings for a player who turns both ways, and needs no welcome. Every release reads version 1. */
const SETTINGS = JSON.stringify({ version: 1, data: { touch: "buttons" } });

const engine = await CoreEngine.load();

export type Tap = (button: Button) => Promise<void>;

export function routesFor(options: GameOptions, pieces: number, msAPiece: number): Button[][] {
  const game = engine.createGame({ seed: SEED, ...options });
  const routes: Button[][] = [];
  while (game.state.playing && routes.length < pieces) {
    game.advance(msAPiece);
    routes.push(playPiece(game));
  }
  game.dispose();
  return routes;
}

/** Playwright's own selectors would add listeners to the page, which every touch would then pay for. */
async function untilCounting(page: Page, counting: boolean): Promise<void> {
  for (const end = performance.now() + COUNTDOWN_LIMIT_MS; performance.now() < end; await sleep(POLL_MS))
    if (counting === (await page.evaluate(() => document.querySelector(".count span") !== null))) return;
  throw new Error(`the countdown did not ${counting ? "start" : "end"}`);
}

/** Opens a game, allows its sound, and waits out the countdown. */
export async function startPlaying(page: Page, url: string): Promise<void> {
  await page.addInitScript(`localStorage["bitfall.settings"] = ${JSON.stringify(SETTINGS)}`);
  await page.addInitScript("Math.random = () => 0.5");
  await page.goto(url);
  await untilCounting(page, true);
  await page.keyboard.press("KeyQ");
  await untilCounting(page, false);
}

export function byKeys(page: Page): Tap {
  return (button) => page.keyboard.press(DEFAULT_BINDINGS.keys[button][0], { delay: HELD_MS });
}

export async function byTouch(page: Page, cdp: CDPSession): Promise<Tap> {
  const boxes = await page.evaluate(() =>
    Object.fromEntries(
      Array.from(document.querySelectorAll<HTMLElement>("[data-button]"), (button) => [
        button.dataset.button,
        button.getBoundingClientRect().toJSON(),
      ]),
    ),
  );
  return async (button) => {
    const touchPoints = [{ x: boxes[button].x + 20, y: boxes[button].y + 20 }];
    await Promise.all([
      cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
      sleep(HELD_MS),
    ]);
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** Plays until the time is up or a Sprint is nearly over, and returns its pieces a second. */
export async function playSprint(tap: Tap, ms: number): Promise<number> {
  const routes = routesFor({ gravity: 1 }, 95, 200);
  const start = performance.now();
  let pieces = 0;
  for (; pieces < routes.length && performance.now() - start < ms; pieces++)
    for (const button of routes[pieces]) await Promise.all([tap(button), sleep(TAP_EVERY_MS)]);
  return (1000 * pieces) / (performance.now() - start);
}

/** Plays at half that pace, and returns its pieces a second. */
export async function playBattle(
  page: Page,
  tap: Tap,
  ms: number,
  options: GameOptions = {},
): Promise<number> {
  const buttons = routesFor(options, 200, 500).flat();
  let pieces = 0;
  for (let at = 0, end = performance.now() + ms; performance.now() < end; at++) {
    await Promise.all([tap(buttons[at]), sleep(2 * TAP_EVERY_MS)]);
    if (buttons[at] === "hardDrop") pieces++;
    // Once a round is over, this starts the next.
    if (at % 10 === 0) await page.keyboard.press("Enter");
  }
  const sounding = await page.evaluate(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("/audio-")),
  );
  if (!sounding) throw new Error("the battle had no sound");
  return (1000 * pieces) / ms;
}

/** Holds each key long enough for the console's debouncers, and returns its pieces a second. */
export async function playBilines(page: Page): Promise<number> {
  const start = performance.now();
  for (let piece = 0; piece < BILINES_PIECES; piece++) {
    const shift = BILINES_SHIFTS[piece % BILINES_SHIFTS.length];
    const moves = Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", ...moves, "Space", "ArrowUp"])
      await page.keyboard.press(key, { delay: 2 * TAP_EVERY_MS });
  }
  return (1000 * BILINES_PIECES) / (performance.now() - start);
}
