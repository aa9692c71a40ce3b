// tests/browser checks that a browser fetches and stores just these files.

import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../src/language/languages.ts";
import {
  bytesOf,
  FIRST_DOWNLOAD_BUDGET,
  firstDownload,
  OFFLINE_BUDGET,
  offlineStore,
} from "../support/first-download.ts";

describe.each(LANGUAGES)("in %s, with Brotli", (language) => {
  it("everything fetched before the first game is within its budget", () => {
    expect(bytesOf(firstDownload(language))).toBeLessThanOrEqual(FIRST_DOWNLOAD_BUDGET);
  });

  it.each(["simd", "scalar"])(
    "everything that a %s device stores for offline play is within its budget",
    (backend) => {
      expect(bytesOf(offlineStore(language, backend))).toBeLessThanOrEqual(OFFLINE_BUDGET);
    },
  );
});
