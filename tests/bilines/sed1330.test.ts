import { describe, expect, test } from "vitest";
import { glyphLine } from "../../src/bilines/lcd/font.ts";
import { scanOut, unpackFrame } from "../../src/bilines/lcd/scan-out.ts";
import { LCD_BYTES, Sed1330 } from "../../src/bilines/lcd/sed1330.ts";

/** Text at 0 and graphics at 0x1000, ORed, with the cursor stepping right. */
const SET_UP = "40 30 87 07 27 2f c7 28 00, 44 00 00 c7 00 10 c7, 5b 00, 4c, 59 14";
const A = [...Array(8).keys()].map((y) => glyphLine(0x41, y));

/** Commands are separated by commas. Each is a command byte, then its data, in hex. */
function send(lcd, script) {
  for (const part of script.split(",")) {
    const [command, ...data] = part
      .trim()
      .split(" ")
      .map((hex) => Number.parseInt(hex, 16));
    lcd.command(command);
    for (const byte of data) lcd.write(byte);
  }
  return lcd;
}
const after = (script) => send(new Sed1330(new Uint8Array(LCD_BYTES)), `${SET_UP}, ${script}`);
const cursorOf = (lcd) => send(lcd, "47").read() | (lcd.read() << 8);
function frameOf(lcd) {
  const frame = new Uint8Array(8000).fill(0xff);
  scanOut(lcd, frame);
  return frame;
}
/** Eight scanlines of one byte's width. */
function cell(lcd, across = 0, top = 0) {
  const frame = frameOf(lcd);
  return A.map((_, y) => frame[(top + y) * 40 + across]);
}

describe("the bus", () => {
  test.each([
    ["4c", 1],
    ["4d", -1],
    ["4e", -40],
    ["4f", 40],
  ])("after CSRDIR %s the cursor steps by %i", (direction, step) => {
    const lcd = after(`${direction}, 46 34 12, 42 aa bb`);
    expect([lcd.vram[0x1234], lcd.vram[0x1234 + step]]).toEqual([0xaa, 0xbb]);
    expect(cursorOf(lcd)).toBe(0x1234 + 2 * step);
  });

  test("MREAD reads and steps", () => {
    const lcd = after("46 10 00, 42 01 02 03, 46 11 00, 43");
    expect([lcd.read(), lcd.read(), cursorOf(lcd)]).toEqual([2, 3, 0x13]);
  });

  test("a new command cuts parameters short, and those sent stay", () => {
    expect(cursorOf(after("46 34 12, 46 78"))).toBe(0x1278);
  });

  test("spare parameters and unknown commands change nothing", () => {
    const lcd = after("46 34 12 ff ff ff, 99 01 02");
    expect(cursorOf(lcd)).toBe(0x1234);
    expect(frameOf(lcd).some(Boolean)).toBe(false);
  });

  test("the cursor wraps at 16 bits, and the memory repeats", () => {
    const lcd = after("46 ff ff, 42 01 02");
    expect([lcd.vram[0x3fff], lcd.vram[0], cursorOf(lcd)]).toEqual([1, 2, 1]);
  });
});

describe("the picture", () => {
  test("in graphics the top bit is the leftmost dot", () => {
    const dots = unpackFrame(frameOf(after("46 29 10, 42 80")));
    expect([dots.indexOf(1), dots.lastIndexOf(1)]).toEqual([320 + 8, 320 + 8]);
  });

  test("text is 40 characters by 25 lines", () => {
    expect(cell(after("46 e7 03, 42 41"), 39, 192)).toEqual(A);
    expect(A).toEqual([0x38, 0x44, 0x44, 0x7c, 0x44, 0x44, 0x44, 0]);
  });

  test("the font has a different glyph for each printable character", () => {
    const glyphs = Array.from({ length: 95 }, (_, index) => A.map((_, y) => glyphLine(32 + index, y)).join());
    expect(new Set(glyphs).size).toBe(95);
  });

  test.each([
    ["00", 0xf8],
    ["01", 0xc8],
    ["02", 0x30],
    ["03", 0xf8],
  ])("OVLAY %s joins 0x38 and 0xf0 as %i", (mode, joined) => {
    expect(cell(after(`46 00 00, 42 41, 46 00 10, 42 f0, 5b ${mode}`))[0]).toBe(joined);
  });

  test.each([
    ["59 14", 0x39],
    ["59 04", 0x38],
    ["59 10", 0x01],
    ["58 14", 0],
  ])("%s shows %i", (display, shown) => {
    expect(cell(after(`46 00 00, 42 41, 46 00 10, 42 01, ${display}`))[0]).toBe(shown);
  });

  test("SCROLL moves each layer, and limits its lines", () => {
    expect(cell(after("46 28 00, 42 41, 44 28 00"))).toEqual(A);
    expect(cell(after("46 00 02, 42 41, 44 00 00 0f 00 10 c7 00 02"), 0, 16)).toEqual(A);
    expect(cell(after("4f, 46 00 20, 42 01 02 03, 44 00 00 c7 00 20 01"))).toEqual([1, 2, 0, 0, 0, 0, 0, 0]);
  });

  test("SYSTEM SET gives the line height, width, scanlines and pitch", () => {
    expect(cell(after("46 28 00, 42 41, 40 30 87 09"), 0, 10)).toEqual(A);
    expect([...frameOf(after("46 00 10, 42 01 02 03, 40 30 87 07 01")).subarray(0, 3)]).toEqual([1, 2, 0]);
    expect(cell(after("46 00 10, 42 01 02 03 04, 40 30 87 07 27 2f 02 01 00")).slice(0, 4)).toEqual([
      1, 2, 3, 0,
    ]);
  });

  test("HDOT SCR shifts the picture left", () => {
    expect([...frameOf(after("46 01 10, 42 ff, 5a 03")).subarray(0, 2)]).toEqual([0x07, 0xf8]);
  });

  test("CSRFORM makes the cursor a line or a block, shown only when on", () => {
    expect(cell(after("5d 03 06, 46 29 00, 59 15"), 1, 8)).toEqual([0, 0, 0, 0, 0, 0, 0xf0, 0]);
    expect(cell(after("5d 04 82, 46 00 00, 59 15"))).toEqual([0xf8, 0xf8, 0xf8, 0, 0, 0, 0, 0]);
    expect(cell(after("5d 04 82, 46 00 00")).some(Boolean)).toBe(false);
  });
});
