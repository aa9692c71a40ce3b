// The names of the modes.

import { t } from "../language/t.ts";

const KIND_TITLES: Record<string, string> = {
  marathon: t("Marathon | mode"),
  endless: t("Endless | mode"),
  sprint: t("Sprint | mode"),
  ultra: t("Ultra | mode"),
  dig: t("Dig | mode: clear garbage"),
  zen: t("Zen | mode"),
  daily: t("Daily game"),
  custom: t("Custom game"),
  bilines: "BiLines",
};

/** "Dig 18" for "dig-18", and "Dig" for "dig". */
export function modeTitle(id: string): string {
  const [kind, ...size] = id.split("-");
  return [KIND_TITLES[kind], ...size].join(" ");
}
