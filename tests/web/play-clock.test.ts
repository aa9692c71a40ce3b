import { expect, it } from "vitest";
import { CATCH_UP_MS, PlayClock } from "../../src/web/stage/play-clock.ts";

it.each([
  ["makes up a short wait", 1000 + CATCH_UP_MS, 1016 + CATCH_UP_MS],
  ["stands still through a long one", 9000, 1016 + CATCH_UP_MS],
])("the clock of a game that is held up at one second %s", (_, heldUntil, nextFrame) => {
  const clock = new PlayClock();
  clock.start(0, 0, 0);
  clock.timeAt(heldUntil);
  clock.waitFor(1000);
  expect(clock.timeAt(heldUntil + 16)).toBe(nextFrame);
});
