import { describe, expect, it } from "vitest";
import { botLevel, LADDER, nextRung, rungAbove } from "../../src/bot/levels.ts";
import { levelIn } from "../../src/bot/players/kinds.ts";
import { botTitle } from "../../src/play/names.ts";
import { currentBackup, formatBackup, parseBackup, restoreBackup } from "../../src/web/backup/backup.ts";
import { countMatch, ladderTallies } from "../../src/web/store/ladder.ts";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from "../../src/web/store/settings.ts";
import { Stored, unwrap } from "../../src/web/store/stored.ts";
import { lastChoice } from "../../src/web/versus/battle-plan.ts";
import { damagedBy, stubStorage } from "../support/storage.ts";

const items = stubStorage();
const tally = (wins, losses) => ({ wins, losses });

describe("the ladder", () => {
  it.each([
    [1, "Beginner", 1, 1100, 260, 0.4, false],
    [2, "Casual", 1, 700, 170, 0.05, true],
    [3, "Skilled", 1000, 480, 110, 0.025, true],
    [4, "Expert", 8000, 300, 65, 0, true],
    [5, "Master", 30_000, 160, 35, 0, true],
  ])("keeps level %i as it was first released", (level, title, nodes, reaction, gap, slips, attacks) => {
    expect(botTitle(botLevel(level))).toBe(title);
    expect(botLevel(level)).toMatchObject({ nodes, reaction, gap, slips, attacks });
  });

  it("has no rung that is slower, blinder or clumsier than the one below", () => {
    for (const [index, above] of LADDER.slice(1).entries()) {
      const below = LADDER[index];
      expect(above.reaction).toBeLessThanOrEqual(below.reaction);
      expect(above.gap).toBeLessThan(below.gap);
      // The network sees more than the hand weights do with many times its nodes.
      if (above.learned === below.learned) expect(above.nodes).toBeGreaterThanOrEqual(below.nodes);
      else expect(above.learned).toBe(true);
      expect(above.slips).toBeLessThanOrEqual(below.slips);
    }
  });

  it("is named in commands by a level's number or by any rung's title", () => {
    const typed = ["level:3", "level 3", "level:Skilled", " LEVEL: novice", "./level-bot"];
    expect(typed.map((text) => levelIn("--a", text)?.id)).toEqual([3, 3, 3, "novice", undefined]);
    for (const text of ["level:6", "level:0", "level:", "level:wizard"])
      expect(() => levelIn("--a", text)).toThrow(
        "the level of --a must be 1 to 5, or a name (beginner, novice",
      );
  });

  it.each([
    [{}, "Beginner"],
    [{ 1: tally(0, 3) }, "Beginner"],
    [{ 1: tally(1, 3) }, "Novice"],
    [{ 1: tally(5, 0), amateur: tally(1, 0), 4: tally(0, 2) }, "Casual"],
    [{ 5: tally(1, 0) }, "Virtuoso"],
    [{ legend: tally(1, 0) }, undefined],
  ])("after %j suggests %s", (tallies, title) => {
    expect(nextRung(tallies) && botTitle(nextRung(tallies))).toBe(title);
  });

  it("ends at the Legend", () => {
    expect([rungAbove("virtuoso")?.id, rungAbove("legend")]).toEqual(["legend", undefined]);
  });
});

describe("the ladder's results", () => {
  it("join a backup's, and count no match twice", () => {
    items.set(
      ladderTallies.key,
      '{"version":1,"data":{"2":{"wins":3,"losses":0},"novice":{"wins":1,"losses":1}}}',
    );
    const file = formatBackup(currentBackup(DEFAULT_SETTINGS));
    items.clear();
    countMatch(2, "wins");
    countMatch(2, "losses");
    countMatch(5, "losses");
    for (let times = 0; times < 2; times++) restoreBackup(parseBackup(file), new Stored(SETTINGS_FORMAT));
    expect(ladderTallies.read()).toEqual({ 2: tally(3, 1), novice: tally(1, 1), 5: tally(0, 1) });
  });

  it.each([
    [[], "the ladder must be an object"],
    [{ wizard: tally(1, 0) }, 'got "wizard"'],
    [{ 1: tally(-1, 0) }, "wins must be a whole number"],
    [{ 1: null }, "wins must be a whole number"],
  ])("are refused as %j", (data, cause) => {
    expect(() => unwrap(ladderTallies.format, () => ({ version: 1, data }))).toThrow(damagedBy(cause));
  });
});

it("the Battle screen starts a newcomer on the Beginner, and keeps a level chosen in the first release", () => {
  expect(lastChoice.read().level).toBe(1);
  items.set(lastChoice.key, '{"version":1,"data":{"kind":"bot","wins":3,"level":4}}');
  expect(lastChoice.read()).toEqual({ kind: "bot", wins: 3, level: 4 });
});
