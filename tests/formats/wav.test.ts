import { expect, test } from "vitest";
import { encodeWav } from "../../src/formats/wav.ts";

test("three samples make a RIFF file with a pad byte", () => {
  const expected = [
    "52494646 28000000 57415645",
    "666d7420 10000000 0100 0100 44ac0000 44ac0000 0100 0800",
    "64617461 03000000 0080ff 00",
  ];
  const file = encodeWav(Uint8Array.of(0, 128, 255), 44100);
  expect(Buffer.from(file).toString("hex")).toBe(expected.join("").replaceAll(" ", ""));
});
