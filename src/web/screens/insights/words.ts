// The words of Insights.

import { t } from "../../../language/t.ts";
import { modeTitle } from "../../../play/words.ts";
import type { Origin } from "../../../replay/replay.ts";
import { importedTitle } from "../../../replay/words.ts";
import type { GradeGoal } from "../../../search/types.ts";
import type { Figure } from "../../../study/insights/insights.ts";
import type { Breakdown } from "../../../study/insights/summary.ts";

const KIND_TITLES: Record<string, string> = { bots: t("Battles against bots"), rooms: t("Battles in rooms") };
const GOAL_TITLES: Record<string, Record<GradeGoal, string>> = {
  daily: { clean: t("Daily Sprints"), dig: t("Daily Digs"), attack: t("Daily Ultras") },
  custom: { clean: t("Custom games for lines"), dig: t("Custom Digs"), attack: t("Custom games for points") },
};

export function kindTitle(kind: string): string {
  const [first, second] = kind.split(":");
  if (!second) return KIND_TITLES[kind] ?? modeTitle(kind);
  return (
    GOAL_TITLES[first]?.[second as GradeGoal] ?? importedTitle({ source: first, mode: second } as Origin)
  );
}

export interface FigureWords {
  name: string;
  about: string;
  decimals: number;
  unit?: "%";
}

// biome-ignore format: a table
export const FIGURE_WORDS: Record<Figure, FigureWords> = {
  accuracy: { name: t("Accuracy"), about: t("How near your moves are to the coach's"), decimals: 1, unit: "%" },
  pps:      { name: t("PPS | pieces per second"), about: t("Pieces a second"), decimals: 2 },
  apm:      { name: t("APM | attack per minute"), about: t("Lines of attack a minute"), decimals: 1 },
  app:      { name: t("APP | attack per piece"), about: t("Lines of attack a piece"), decimals: 2 },
  vs:       { name: t("VS | versus score"), about: t("Lines of attack and garbage rows cleared, in 100 seconds"), decimals: 1 },
  dpp:      { name: t("DS/piece | downstack per piece"), about: t("Garbage rows cleared a piece"), decimals: 2 },
  finesse:  { name: t("Finesse"), about: t("Pieces placed with no wasted press"), decimals: 1, unit: "%" },
};

const rows = (from: number, to: number): string => t("{from, number}–{to, number} rows", { from, to });
const seconds = (from: number, to: number): string => t("{from, number}–{to, number} s", { from, to });

/** The bands are those of `BREAKDOWNS`. */
export const BREAKDOWN_WORDS: Record<Breakdown, { title: string; bands: string[] }> = {
  height: { title: t("By stack height"), bands: [rows(0, 4), rows(5, 9), rows(10, 14), t("15+ rows")] },
  attack: { title: t("Under attack"), bands: [t("No"), t("Yes")] },
  speed: {
    title: t("By time for the piece"),
    bands: [t("Under 0.3 s"), seconds(0.3, 0.5), seconds(0.5, 1), seconds(1, 2), t("Over 2 s")],
  },
};
