// The English for the modes, their goals and the ladder's bots.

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

/** In English, a bot is shown by the name that commands give it. */
export function botTitle({ name }: { name: string }): string {
  return name.replace(/^./, (first) => first.toUpperCase());
}
