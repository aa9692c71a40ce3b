import { expect, test } from "vitest";
import { Forecast } from "../../src/cli/progress.ts";

test("even work is forecast by its pace", () => {
  const forecast = new Forecast();
  expect(forecast.describe(2000, 0.25, "9 nodes")).toBe("25.0%: 9 nodes, about 6 s to go");
  expect(forecast.describe(4000, 0.5)).toBe("50.0%: about 4 s to go");
});

test("work that has not ended is never at 100%, nor 0 s from its end", () => {
  expect(new Forecast().describe(2000, 0.99999)).toBe("99.9%: about 1 s to go");
  expect(new Forecast().describe(2000, 1)).toBe("99.9%: time left unknown");
});

test("work that slows down is forecast by its present pace, and work that stands still is not forecast", () => {
  const forecast = new Forecast();
  forecast.describe(1000, 0.5);
  expect(forecast.describe(7000, 0.625)).toBe("62.5%: about 18 s to go");
  expect(forecast.describe(13_000, 0.625)).toBe("62.5%: time left unknown");
});
