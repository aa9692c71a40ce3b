// tests/browser checks that a browser fetches and stores just these files.

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { messageList, readCatalogue } from "../../scripts/build/languages.ts";
import { findMessages } from "../../scripts/build/messages.ts";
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

it("has each message in the first download, or in the offline store, where its code is", () => {
  const read = (file) => readFileSync(`dist/page/${file}`, "utf8");
  const messages = [...findMessages().keys()];
  const spanish = messageList(readCatalogue("es"), undefined, messages);
  for (const files of [firstDownload("es"), offlineStore("es", "simd")]) {
    const code = files
      .filter((file) => /\.(html|js)$/.test(file))
      .map(read)
      .join();
    const lists = files.filter((file) => file.endsWith(".json")).map((file) => JSON.parse(read(file)));
    // A plain message is built as its number and its English.
    const used = Array.from(code.matchAll(/\((\d+),`([^`]+)`/g))
      .filter(([, number, english]) => messages[number]?.split(" | ")[0] === english)
      .map(([, number]) => number);
    expect(used.length).toBeGreaterThan(50);
    expect(used.map((number) => lists.map((list) => list[number]).find(Boolean) ?? 0)).toEqual(
      used.map((number) => spanish[number]),
    );
  }
});
