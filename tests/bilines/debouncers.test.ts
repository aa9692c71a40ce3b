import fc from "fast-check";
import { expect, test } from "vitest";
import { Debouncers } from "../../src/bilines/debouncers.ts";
import { State } from "../../src/bilines/state.ts";
import { engines } from "../support/engines.ts";
import { started, tap } from "./console.ts";

/** "v" samples the pin down and "^" up. Gives the state after each, from 1, with "!" where it acts. */
function trace(pin, samples) {
  const debouncers = new Debouncers(new State().regs);
  return Array.from(samples, (level) => {
    debouncers.setPin(pin, level === "v");
    const acting = debouncers.sample();
    expect(acting & ~(1 << pin)).toBe(0);
    return `${debouncers.stateOf(pin) + 1}${acting ? "!" : ""}`;
  }).join(" ");
}

test.each([
  ["a clean press acts once, in state two", "^vvvv^^^", "1 2 3! 3 3 4 1 1"],
  ["a glitch does not act", "v^v^", "2 1 2 1"],
  ["a bounce on release does not act again", "vv^v^v^^", "2 3! 4 3 4 3 4 1"],
  ["a second press acts after two samples up", "vv^^vv", "2 3! 4 1 2 3!"],
])("%s", (_, samples, states) => {
  for (let pin = 0; pin < 7; pin++) expect(trace(pin, samples)).toBe(states);
});

test("a contact that bounces for under 30 ms at each end moves the piece one column", () => {
  const bounces = fc.array(fc.integer({ min: 0, max: 3 }), { maxLength: 9 });
  fc.assert(
    fc.property(
      fc.nat(29),
      bounces,
      fc.integer({ min: 60, max: 900 }),
      bounces,
      (phase, make, hold, breaks) => {
        const machine = started(engines[0], 1);
        const chatter = (gaps) =>
          gaps.forEach((ms, index) => {
            machine[index % 2 ? "release" : "press"]("left");
            machine.advance(ms);
          });
        machine.advance(phase);
        chatter(make);
        machine.press("left");
        machine.advance(hold);
        chatter(breaks);
        machine.release("left");
        expect(tap(machine, "200").index).toBe(5);
        machine.dispose();
      },
    ),
  );
});

test("a press that one sample sees does nothing", () => {
  const machine = started(engines[0], 1);
  machine.press("left");
  machine.advance(59);
  machine.release("left");
  expect(tap(machine, "200").index).toBe(6);
});

test("buttons are debounced apart, so two can act at one sample", () => {
  const machine = started(engines[0], 2);
  machine.press("left");
  machine.press("rotate");
  expect(tap(machine, "60").cells).toEqual([
    [3, 17],
    [3, 18],
  ]);
});
