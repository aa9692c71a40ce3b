import { expect, it } from "vitest";
import { FIRST_DOWNLOAD_BUDGET, firstDownload } from "../support/first-download.ts";

it("keeps everything fetched before the first game within its budget, with Brotli", () => {
  const files = firstDownload();
  expect(files.map(({ file }) => file.split(".").at(-1))).toEqual(
    expect.arrayContaining(["html", "js", "css", "wasm"]),
  );
  expect(files.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(FIRST_DOWNLOAD_BUDGET);
});
