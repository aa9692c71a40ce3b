import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMachine } from "../../src/api/bilines.ts";
import { LcdDriver } from "../../src/bilines/firmware/lcd-driver.ts";
import { GameScreen } from "../../src/bilines/firmware/screen.ts";
import { LCD_BYTES, Sed1330 } from "../../src/bilines/lcd/sed1330.ts";
import { engines } from "../support/engines.ts";
import { boards, drop, edges, playEdges, sameBytes, started, tap, until } from "./console.ts";

const textOf = (machine) =>
  Buffer.from(machine.vram().subarray(0, 1000)).toString("latin1").trim().replace(/ +/g, " ");

function drawnFromScratch(machine) {
  const lcd = new Sed1330(new Uint8Array(LCD_BYTES).fill(0x55, 32, 32 + 1000));
  const screen = new GameScreen(new LcdDriver(lcd), machine.rules);
  screen.setUp();
  screen.drawStack();
  screen.drawPiece();
  screen.drawFigures(machine.view().hiscore);
  screen.drawMessage(machine.status);
  return lcd.vram;
}

/** The cells whose boxes are lit, read from the dots alone. */
function litCells(machine) {
  const pixels = machine.pixels();
  const lit = [];
  for (let y = 0; y < 17; y++) {
    for (let x = 0; x < 10; x++) if (pixels[(192 - 12 * y) * 320 + 48 + 16 * x + 8]) lit.push(`${x},${y}`);
  }
  return lit.sort();
}

function filledCells({ board, cells }) {
  const settled = [...board]
    .reverse()
    .flatMap((row, y) => [...row].flatMap((at, x) => (at === "G" ? [[x, y]] : [])));
  return [...settled, ...cells]
    .filter(([, y]) => y < 17)
    .map(String)
    .sort();
}

describe.each(engines)("the firmware on $backend", (engine) => {
  test("shows the five figures and the state as ASCII from address 0", () => {
    const machine = createMachine(engine, { hiscore: 2147483647 });
    expect(textOf(machine)).toBe("LEVEL 1 SCORE 0 PIECES 0 LINES 0 HISCORE 2147483647 READY PRESS START");
    const playing = started(engine, 1, { board: ["GGGG.GGGGG", "GGGGGGGGGG"] });
    drop(playing);
    tap(playing, "pause");
    expect(textOf(playing)).toBe("LEVEL 1 SCORE 101 PIECES 1 LINES 2 HISCORE 101 PAUSED PRESS PAUSE");
    tap(playing, "pause 1000000");
    expect(textOf(playing)).toContain("GAME OVER");
    tap(playing, "start");
    expect(textOf(playing)).not.toContain("GAME OVER");
  });

  test("draws only the lower half of a box in the top row, and a whole one two steps of 0xF0 below", () => {
    const machine = started(engine, 1);
    const blank = machine.vram();
    const changed = () =>
      [...machine.vram().entries()].filter(([at, byte]) => byte !== blank[at]).map(([at]) => at);
    const box = 0x3c0 + 2 * 7;
    until(machine, (view) => view.current === 19);
    expect([changed()[0], changed().at(-1)]).toEqual([box + 0xf0, box + 10 * 40 + 1]);
    until(machine, (view) => view.current === 18);
    expect([changed()[0], changed().length]).toEqual([box + 2 * 0xf0, 22]);
  });

  test("moves a piece box by box, with the cursor stepping down, and writes text stepping right", () => {
    const machine = started(engine, 1);
    until(machine, (view) => view.current === 18);
    let commands = [];
    machine.lcd.probe = { command: (byte) => commands.push(byte), data() {} };
    tap(machine, "left");
    expect(commands).toEqual(Array(4).fill([0x4f, 0x46, 0x42]).flat());
    commands = [];
    tap(machine, "pause");
    expect(commands).toEqual(Array(2).fill([0x4c, 0x46, 0x42]).flat());
  });

  test("after any play, the screen drawn box by box equals one drawn from scratch", () => {
    const seen = { lines: 0, lost: 0 };
    fc.assert(
      fc.property(boards, edges, (board, list) => {
        const machine = started(engine, list.length % 8, { board });
        for (let from = 0; from < list.length; from += 10) {
          playEdges(machine, list.slice(from, from + 10));
          const view = machine.view();
          expect(sameBytes(machine.vram(), drawnFromScratch(machine))).toBe(true);
          expect(litCells(machine)).toEqual(filledCells(view));
          if (view.lines > 0) seen.lines++;
          if (view.status === "lost") seen.lost++;
        }
        machine.dispose();
      }),
      { numRuns: 40 },
    );
    expect(Math.min(seen.lines, seen.lost)).toBeGreaterThan(0);
  });
});
