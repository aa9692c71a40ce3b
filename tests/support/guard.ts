import { expect } from "vitest";
import { GUARD_MS } from "../../src/web/input/guard.ts";
import { pass } from "./page.ts";

/** Timers of the guard's length then follow the test's clock, however slow the machine. */
function windGuard(guardMs) {
  const timers = new Map();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (run, ms, ...values) => {
    const id = set(ms === guardMs ? () => {} : run, ms, ...values);
    if (ms === guardMs) timers.set(id, { run, at: performance.now() + ms });
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id) || clear(id);
  const { wait } = clock;
  clock.wait = (ms) => {
    wait(ms);
    for (const [id, { run, at }] of timers) if (at <= performance.now() && timers.delete(id)) run();
  };
}

/** Call before whatever starts a guard. */
export const windGuards = (page) => page.evaluate(windGuard, GUARD_MS);

/** Loses the page's game, and checks that `press` starts another only once the player has left off. */
export async function expectResultsToWaitFor(page, press, dropKey = "Space") {
  await windGuards(page);
  await page.evaluate((code) => {
    for (let drop = 0; drop < 30; drop++)
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    clock.frame();
  }, dropKey);
  const results = page.getByRole("dialog", { name: "Game over" });
  await results.getByRole("link", { name: "Replay" }).waitFor();
  for (let presses = 0; presses < 4; presses++) {
    await pass(page, GUARD_MS / 2);
    await press();
    expect(await results.count()).toBe(1);
  }
  await pass(page, GUARD_MS);
  await press();
  await results.waitFor({ state: "detached" });
}
