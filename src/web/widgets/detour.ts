// Where Back leads from a screen. That is the menu, or the group of the menu, from which it was opened.
// From a detour, such as from a game's results to its replay, it is the screen before, as that was.

/** The screens that each group of the menu leads to. */
const MENU_GROUPS = {
  modes: ["daily", "custom", "bilines"],
  learn: ["puzzles", "openers", "practice", "drill", "solver"],
  progress: ["replays", "insights", "records", "bench"],
} as const;

let lastMenu: string | undefined;
let back = "#/";

export function groupOf(screen: string): string | undefined {
  return Object.entries(MENU_GROUPS).find(([, screens]) => screens.some((each) => each === screen))?.[0];
}

/** The router calls this with the name of each screen that it opens. */
export function noteScreen(name: string): void {
  const group = groupOf(name);
  back = lastMenu ?? (group ? `#/menu/${group}` : "#/");
  if (name && name !== "menu") return;
  lastMenu = location.hash || "#/";
  back = "#/";
}

export function backRoute(): string {
  return back;
}

/** What a detour notes on the two entries of the browser's history. */
export interface Marks {
  leftAt?: number;
  isDetour?: boolean;
  /** The `leftAt` of the screen before, if that needs its memo. */
  needs?: number;
}

let last: { leftAt: number; memo: unknown } | undefined;

function marks(): Marks {
  return history.state ?? {};
}

/** `memo` is what the present screen will need to show itself again. */
export function beginDetour(memo: unknown): number {
  last = { leftAt: Date.now(), memo };
  history.replaceState({ leftAt: last.leftAt } satisfies Marks, "");
  return last.leftAt;
}

/** Makes Back on the present screen return to the one before it. `needs` is what `beginDetour` gave, if it was called. */
export function markDetour(needs?: number): void {
  history.replaceState({ isDetour: true, needs } satisfies Marks, "");
}

/** A reload forgets the memo, and the screen before would then start a new game. */
export function isOnDetour(): boolean {
  const { isDetour, needs } = marks();
  return isDetour === true && (needs === undefined || needs === last?.leftAt);
}

/** The memo of the detour from which the player has just come back, if that is how they got here. */
export function memoOnReturn<Memo>(): Memo | undefined {
  return last && last.leftAt === marks().leftAt ? (last.memo as Memo) : undefined;
}

/** Call when the screen has moved on, so that the memo no longer describes it. */
export function dropMemo(): void {
  last = undefined;
}
