// The finesse drill: `#/drill`.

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

const INTRODUCTION = "Place each piece with the fewest presses. A wasteful one is taken back.";

function tally({ streak, bestStreak, clean, faults }: Drill): HTMLElement {
  return figures([
    ["Streak", formatCount(streak)],
    ["Best", formatCount(bestStreak)],
    ["Clean", clean + faults > 0 ? `${Math.floor((100 * clean) / (clean + faults))}%` : "–"],
  ]);
}

export function mount(shell: Shell): Unmount {
  const { engine, settings, sound } = shell;
  const counts = h("div");
  const lesson = h("div", { className: "lesson", role: "status" });
  const stage = new DockedDriver(shell, {
    title: "Finesse drill",
    aim: "Place each piece with the fewest presses",
    effects: { restart: "Clears the board and the counts", menu: "Ends the drill. Its counts are not kept" },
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
    const [one, many] = gestures ? ["move", "moves"] : ["press", "presses"];
    const spent = `${presses} ${presses === 1 ? one : many}`;
    setChildren(
      lesson,
      h("p", {}, `Taken back: ${spent}, where ${pressesIn(route) || "none"} would do.`),
      routeSteps(route, settings.current, gestures),
    );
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
