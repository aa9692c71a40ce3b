// What is printed on a gamepad's buttons.

import { t } from "../../language/t.ts";

/** The standard layout of a pad, by the number of each button. */
// biome-ignore format: a table
const PAD_BUTTONS = [
  // Not translated: these are printed on the pad.
  ...["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"],
  t("Left stick"), t("Right stick"),
  ...["↑", "↓", "←", "→"].map((arrow) => t("D-pad {arrow}", { arrow })),
];
const PAD_AXES: Record<string, string> = {
  "A0-": t("Stick {arrow}", { arrow: "←" }),
  "A0+": t("Stick {arrow}", { arrow: "→" }),
  "A1-": t("Stick {arrow}", { arrow: "↑" }),
  "A1+": t("Stick {arrow}", { arrow: "↓" }),
};

export function padLabel(input: string): string {
  const number = input.slice(1);
  return input.startsWith("B")
    ? (PAD_BUTTONS[Number(number)] ?? t("Button {number} | of a gamepad", { number }))
    : (PAD_AXES[input] ?? t("Axis {number} | of a gamepad", { number }));
}
