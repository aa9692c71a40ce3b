// The English for the modes and their goals.

const KIND_TITLES: Record<string, string> = {
  marathon: "Marathon",
  endless: "Endless",
  sprint: "Sprint",
  ultra: "Ultra",
  dig: "Dig",
  zen: "Zen",
  daily: "Daily game",
  custom: "Custom game",
  bilines: "BiLines",
};

/** "Dig 18" for "dig-18", and "Dig" for "dig". */
export function modeTitle(id: string): string {
  const [kind, ...size] = id.split("-");
  return [KIND_TITLES[kind], ...size].join(" ");
}

export const UNIT_NAMES = { lines: "lines", seconds: "seconds", greyRows: "grey rows" };
