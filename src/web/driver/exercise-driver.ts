// The driver of a puzzle or an opener: a well cut to the problem, moves that are shown by their keys, and a verdict
// that leaves the field in view.

import type { Exercise } from "../../study/practice/exercise.ts";
import { tileArt } from "../widgets/art.ts";
import "./exercise.css";
import type { Move } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { NextKey } from "../../study/practice/key-play.ts";
import type { Technique } from "../../study/practice/technique.ts";
import { moveWords, routeSteps } from "../guide/route-steps.ts";
import { type Child, h, setChildren } from "../widgets/dom.ts";
import { actions, muted, panel } from "../widgets/widgets.ts";
import { DockedDriver } from "./docked-driver.ts";

/** The waits of a move that is shown: before its first key, before each later one, and while a key is held. */
const SHOWN_MS = { first: 800, key: 450, held: 60 };

/** How an exercise ended. A milestone, such as a new level or an opener learnt, is celebrated. */
type Ending = keyof typeof EMBLEMS;

const EMBLEMS = {
  milestone: "..A.. AAAAA .AAA. .AAA. AA.AA",
  solved: "....S ...SS S.SS. SSS.. .S...",
  failed: "Z.Z .Z. Z.Z",
  shown: ".I... .II.. .III. .II.. .I...",
};

export class ExerciseDriver extends DockedDriver {
  /** For the dock. See `showMove`. */
  readonly keys: HTMLElement = h("div", { className: "move-keys" });
  private showing: ReturnType<typeof setTimeout> | undefined = undefined;

  /** Whether a demonstration runs. */
  get isShowing(): boolean {
    return this.showing !== undefined;
  }

  /** Call before the field shows a game. */
  cutWell(rows: number, showsSent = false): void {
    Object.assign(this.field.shape, { wellRows: rows, showsSent });
    this.element.classList.add("exercise");
  }

  /** Gives the keys to the game. If it is over, the next frame says so. */
  playAttempt(attempt: Exercise): void {
    this.stop();
    attempt.takeOver();
    this.field.clearEffects();
    attempt.practice.releaseAll();
    this.carryOn({
      act: (time, edge) => attempt.act(time, edge),
      advanceTo: (time) => attempt.advanceTo(time),
      isOver: () => attempt.isOver,
    });
  }

  /** Outlines a move, and gives it in words and keys. `drags` says that its route is one for gestures. */
  showMove(lead: "next" | "hint", move: Move, technique: Technique, drags = false): void {
    this.field.marks = move.cells;
    const words = { move: moveWords(move, technique) };
    this.say(lead === "hint" ? t("Hint: {move}", words) : t("Next: {move}", words));
    setChildren(this.keys, routeSteps(technique.route, this.shell.settings.current, drags, move.hold));
  }

  hideMove(advice = ""): void {
    this.field.marks = [];
    this.say(advice);
    setChildren(this.keys);
  }

  /** Plays keys slowly, and lights each in the list as it acts. Any new play or panel ends it. */
  demonstrate(keys: Iterator<NextKey>, onDone: () => void): void {
    let acted = -1;
    const step = (): void => {
      const { done, value: next } = keys.next();
      const isNewMove = !done && next.key === 0 && !next.isHeld;
      for (const [key, item] of this.keys.querySelectorAll("li").entries())
        item.classList.toggle("pressed", key === acted && !isNewMove);
      acted = next?.key;
      const ms = done || isNewMove ? SHOWN_MS.first : next.isHeld ? SHOWN_MS.held : SHOWN_MS.key;
      this.showing = setTimeout(done ? onDone : step, ms);
      this.redraw();
    };
    this.stopAt();
    this.field.clearEffects();
    step();
  }

  /** A panel in place of the dock, so that the field and its banner stay in view. */
  showVerdict(ending: Ending, title: string, note: Child, ...buttons: Child[]): void {
    const emblem = h("div", { className: "emblem tile night drop-in" }, tileArt(EMBLEMS[ending]));
    this.showResults(panel(title, emblem, muted(note), actions(...buttons)));
    this.element.classList.add("concluded");
    if (ending !== "milestone") return;
    this.playEnding(true);
    void this.celebrate();
  }

  override stop(): void {
    this.stopShowing();
    this.element.classList.remove("concluded");
    super.stop();
  }

  override dispose(): void {
    this.stopShowing();
    super.dispose();
  }

  private stopShowing(): void {
    clearTimeout(this.showing);
    this.showing = undefined;
  }
}
