import { describe, expect, it } from "vitest";
import { formatBackup, parseBackup } from "../../src/web/backup/backup.ts";
import { DEFAULT_SETTINGS, playerOptions } from "../../src/web/store/settings.ts";

const file = (settings, records = { version: 1, data: {} }) =>
  JSON.stringify({ version: 1, data: { settings, records } });

describe("a backup", () => {
  it("round-trips, with an infinite soft drop and a best's splits", () => {
    const backup = {
      settings: { ...DEFAULT_SETTINGS, softDrop: "Infinity" },
      records: { sprint: [{ ranking: 61_250, date: 5, splits: [900, 61_250] }] },
    };
    const read = parseBackup(formatBackup(backup));
    expect(read).toEqual(backup);
    expect(playerOptions(read.settings).handling.softDrop).toBe(Infinity);
  });

  it("of version 1 opens, taking defaults for what it leaves out", () => {
    const text =
      '{"version":1,"data":{"settings":{"version":1,"data":{"das":83,"hand":"left"}},"records":{"version":1,"data":{"ultra":[{"ranking":9,"date":1}]}}}}';
    expect(parseBackup(text)).toEqual({
      settings: { ...DEFAULT_SETTINGS, das: 83, hand: "left", touch: "buttons", welcomed: true },
      records: { ultra: [{ ranking: 9, date: 1 }] },
    });
  });

  it.each([
    ["", "Backup: the data is cut off, or Bitfall did not write it."],
    ['{"version":1,"da', "Backup: the data is cut off, or Bitfall did not write it."],
    ["[1]", "Backup: the data is damaged."],
    ['{"version":3}', "Backup: the data is from a newer Bitfall."],
    [file({ version: 99, data: {} }), "Settings: the data is from a newer Bitfall."],
    [file({ version: 1, data: { das: -1 } }), "Settings: the data is damaged.", /^das must be/],
    [
      file({ version: 1, data: { keys: { left: "a" } } }),
      "Settings: the data is damaged.",
      /keys.left must be a list/,
    ],
    [
      file({ version: 1, data: {} }, { version: 1, data: { sprint: [null] } }),
      "Records: the data is damaged.",
      /^ranking must be/,
    ],
  ])("%s is refused with its cause", (text, message, detail = undefined) => {
    const cause = detail && expect.objectContaining({ message: expect.stringMatching(detail) });
    expect(() => parseBackup(text)).toThrow(expect.objectContaining({ message, cause }));
  });

  it.each([
    ['{"version":1,"da', "not-json", "backup"],
    ["[1]", "unversioned", "backup"],
    [file({ version: 99, data: {} }), "newer", "settings"],
    [file({ version: 1, data: {} }, { version: 1, data: [] }), "damaged", "records"],
  ])("%s is refused with a code, and the name of the part at fault", (text, code, format) => {
    expect(() => parseBackup(text)).toThrow(expect.objectContaining({ code, format }));
  });
});
