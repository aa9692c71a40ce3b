// The question before a long game is given up.

import { t } from "../../language/t.ts";
import type { GiveUp } from "../stage/pause.ts";
import type { StageView } from "../stage/stage-view.ts";
import { actions, asExit, button, muted, panel } from "../widgets/widgets.ts";

const LABELS: Record<GiveUp, string> = { restart: t("Restart"), quit: t("Quit") };

/** For each question, the panel that it has taken the place of. */
const covered = new WeakMap<Element, HTMLElement>();

export function isAsking({ cover }: StageView): boolean {
  return covered.has(cover.firstElementChild as Element);
}

/** The panel comes back if the answer is no. The question is guarded as results are. */
export function askToGiveUp(view: StageView, how: GiveUp, giveUp: () => void): void {
  const shown = view.cover.firstElementChild as HTMLElement;
  const under = covered.get(shown) ?? shown;
  const question = panel(
    t("Give up this game?"),
    muted(t("Its score and replay are kept, but you cannot go on with it.")),
    actions(asExit(button(t("Cancel"), () => view.showPanel(under), true)), button(LABELS[how], giveUp)),
  );
  covered.set(question, under);
  view.showGuarded(question);
}
