// The controls for a problem's settings. Those in `main` are always in view, and the others fold away.

import { SOLVER_MAX_PIECES } from "#spec/solver.ts";
import { t } from "../../../language/t.ts";
import type { Child } from "../../widgets/dom.ts";
import { choice, toggle } from "../../widgets/form.ts";
import { CHOICES, type Settings } from "./problem.ts";
import { modeName } from "./words.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

const PIECES_NAMES: Record<string, string> = { needed: t("Only those needed"), all: t("As many as fit") };
const HOLES_NAMES = {
  none: t("Allowed | holes"),
  "strict-holes": t("Not walled in | holes"),
  holes: t("None | no holes"),
};

export function settingControls(
  settings: Settings,
  change: (changes: Partial<Settings>) => void,
): { main: Child[]; folded: Child[] } {
  const flip = (label: string, name: Switch): HTMLElement =>
    toggle(label, settings[name], (value) => change({ [name]: value }));
  function pick<Name extends keyof Settings>(
    label: string,
    name: Name,
    nameOf: (value: Settings[Name]) => string = String,
  ): HTMLElement {
    const options = (CHOICES[name] as readonly Settings[Name][]).map(
      (value) => [value, nameOf(value)] as const,
    );
    return choice(label, options, settings[name], (value) => change({ [name]: value }));
  }
  const limit = (most: number): string => (most === SOLVER_MAX_PIECES ? t("Any | no limit") : String(most));
  const movement = [
    flip(t("Hold"), "hold"),
    flip(t("Hard drops only"), "hardDropsOnly"),
    flip(t("180° rotation"), "halfTurns"),
    pick(t("Kicks"), "kicks", (name) => name.toUpperCase()),
  ];
  if (settings.ask === "clear") return { main: [], folded: movement };
  if (settings.ask === "setup") {
    return {
      main: [pick(t("Pieces"), "pieces", (pieces) => PIECES_NAMES[pieces] ?? String(pieces))],
      folded: [
        pick(t("Holes"), "exclude", (exclude) => HOLES_NAMES[exclude]),
        flip(t("Pieces in any order"), "combination"),
        ...movement,
      ],
    };
  }
  return {
    main: [
      pick(t("Clears | which line clears a setup must make"), "mode", modeName),
      flip(t("Mirrors too"), "mirror"),
    ],
    folded: [
      ...movement,
      pick(t("Most soft drops | an upper limit"), "maxSoftDrops", limit),
      pick(t("Most clears | an upper limit"), "maxClears", limit),
      pick(t("Back-to-back clears first | how many of the first clears"), "startingB2b"),
      pick(t("Last pieces that may soft drop anyway"), "lastSoftDrops"),
      flip(t("Count a queue only for its first setup"), "priority"),
    ],
  };
}
