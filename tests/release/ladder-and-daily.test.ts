// The ladder's and the dailies' data, as it was first stored, opens whole.

import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { nextRung } from "../../src/bot/levels.ts";
import { parseDay } from "../../src/study/daily/days.ts";
import { streaksOf } from "../../src/study/daily/streak.ts";
import { parseBackup } from "../../src/web/backup/backup.ts";
import { dailyResults } from "../../src/web/store/daily.ts";
import { ladderTallies } from "../../src/web/store/ladder.ts";
import { lastChoice } from "../../src/web/versus/battle-plan.ts";
import { stubStorage } from "../support/storage.ts";

const sample = JSON.parse(readFileSync("tests/samples/v2-ladder-and-daily.json", "utf8"));
const items = stubStorage();
beforeEach(() => {
  for (const [key, text] of Object.entries(sample.localStorage)) items.set(key, text);
});

test("the ladder keeps its matches, and the chosen bot", () => {
  expect(ladderTallies.read()).toEqual({
    1: { wins: 3, losses: 1 },
    novice: { wins: 12, losses: 10 },
    learner: { wins: 1, losses: 0 },
    2: { wins: 0, losses: 2 },
  });
  expect(nextRung(ladderTallies.read())?.name).toBe("amateur");
  expect(lastChoice.read()).toEqual({ kind: "bot", wins: 3, level: "amateur" });
});

test("the days keep their results, and their streak", () => {
  expect(dailyResults.read()).toEqual({
    "2027-01-04": { best: 61_250, solved: true },
    "2027-01-05": { solved: true },
    "2027-01-06": { best: 4200 },
    "2027-01-07": {},
  });
  expect(streaksOf(dailyResults.read(), parseDay("2027-01-07"))).toEqual({ current: 3, longest: 3 });
});

test("a backup holds the same matches and days", () => {
  expect(parseBackup(JSON.stringify(sample.backup))).toMatchObject({
    ladder: ladderTallies.read(),
    daily: dailyResults.read(),
  });
});
