// The finesse drill: `#/drill`.

import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import "./drill.css";
import { Drill } from "../../../study/finesse/drill.ts";
import type { FinesseVerdict } from "../../../study/finesse/finesse.ts";
import { pressesIn } from "../../../study/finesse/finesse-route.ts";
import { DockedDriver } from "../../driver/docked-driver.ts";
import { routeSteps } from "../../guide/route-steps.ts";
import { muteButton } from "../../shell/mute-button.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { soloOptions } from "../../store/settings.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { figures, muted } from "../../widgets/widgets.ts";

const INTRODUCTION = t("Place each piece with the fewest presses. A wasteful one is taken back.");

function tally({ streak, bestStreak, clean, faults }: Drill): HTMLElement {
  return figures([
    [t("Streak | pieces in a row with good finesse"), formatCount(streak)],
    [t("Best"), formatCount(bestStreak)],
    [
      t("Finesse"),
      clean + faults > 0
        ? formatNumber(Math.floor((100 * clean) / (clean + faults)) / 100, { style: "percent" })
        : "–",
    ],
  ]);
}

export function mount(shell: Shell): Unmount {
  const { engine, settings, sound } = shell;
  const counts = h("div");
  const lesson = h("div", { className: "lesson", role: "status" });
  const stage = new DockedDriver(shell, {
    title: t("Finesse drill"),
    aim: t("Place each piece with the fewest presses"),
    effects: {
      restart: t("Clears the board and the counts"),
      menu: t("Ends the drill. Its counts are not kept"),
    },
    tools: [muteButton(settings)],
    onRetry() {
      drill.dispose();
      drill = start();
    },
  });
  const { field } = stage;

  function show({ lock, presses, wasted, route }: FinesseVerdict): void {
    setChildren(counts, tally(drill));
    field.marks = wasted > 0 ? lock.cells : [];
    if (wasted === 0) {
      setChildren(lesson);
      return;
    }
    field.clearEffects();
    const gestures = stage.usesGestures;
    const spent = { presses, fewest: pressesIn(route) };
    const words = gestures
      ? t(
          "Taken back: {presses, plural, one {# move} other {# moves}}, where {fewest, plural, =0 {none} other {#}} would do.",
          spent,
        )
      : t(
          "Taken back: {presses, plural, one {# press} other {# presses}}, where {fewest, plural, =0 {none} other {#}} would do.",
          spent,
        );
    setChildren(lesson, h("p", {}, words), routeSteps(route, settings.current, gestures));
  }

  function start(): Drill {
    const fresh = new Drill(engine, soloOptions(settings.current));
    fresh.onVerdict = show;
    field.marks = [];
    field.show(fresh.game, sound);
    setChildren(counts, tally(fresh));
    setChildren(lesson, muted(INTRODUCTION));
    stage.start(fresh, 0);
    return fresh;
  }

  stage.element.classList.add("drill");
  stage.dock(counts, lesson);
  let drill = start();
  stage.onDispose(() => drill.dispose());
  return () => stage.dispose();
}
