// Lists the dates whose first daily puzzle would be a repeat, with how many draws each must pass over.
// A later LAST_DAY only adds dates.

import { writeFileSync } from "node:fs";
import { formatDay, parseDay } from "../../src/study/daily/days.ts";
import { puzzleDrawer } from "../../src/study/daily/week.ts";

/** Before any daily puzzle was released. */
const FIRST_DAY = parseDay("2026-12-01");
const LAST_DAY = parseDay("2036-12-31");

const seen = new Set<string>();
const redraws: Record<string, number> = {};
for (let day = FIRST_DAY; day <= LAST_DAY; day++) {
  const draw = puzzleDrawer(day);
  for (let passed = 1; seen.size === seen.add(JSON.stringify(draw().position)).size; passed++)
    redraws[formatDay(day)] = passed;
}
writeFileSync("src/study/daily/redraws.json", `${JSON.stringify(redraws, null, 2)}\n`);
