// One puzzle on the stage: its goal, its help, and the panels that end it.

import { techniqueOf } from "../../../study/practice/technique.ts";
import { Attempt, type AttemptState } from "../../../study/puzzles/attempt.ts";
import { FieldView } from "../../field/field-view.ts";
import { forgiveChords } from "../../input/chords.ts";
import { commandOf } from "../../input/shortcuts.ts";
import type { Shell } from "../../shell/shell.ts";
import { Stage } from "../../stage/stage.ts";
import { playerOptions } from "../../store/settings.ts";
import { type Child, h, listen } from "../../widgets/dom.ts";
import { linkControls } from "../../widgets/link-controls.ts";
import { moveWords } from "../../widgets/move-words.ts";
import { actions, backLink, button, ICONS, iconButton, panel } from "../../widgets/widgets.ts";
import { type Home, LIST_ROUTE, type Sitting, sharedRoute } from "./series.ts";
import { failureWords, goalWords, tallyWords } from "./words.ts";

/** How long each move of a solution is outlined before it is played. */
const SHOWN_MOVE_MS = 1100;
const SHARE_ICON = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";

/** The attempt is kept in the browser's history, so a reload, or Back and Forward, finds it as it was. */
interface Kept {
  route?: string;
  attempt?: AttemptState;
}

export class PuzzleView {
  private readonly field: FieldView = new FieldView(undefined, "none");
  private readonly tally: HTMLElement = h("span");
  private readonly status: HTMLElement = h("p", { className: "status", role: "status" });
  private readonly home: Home;
  private readonly attempt: Attempt;
  private readonly stage: Stage;
  private readonly stops: (() => void)[];
  /** The count of pieces placed for which a hint was asked. */
  private hintedAt = -1;
  private showing: ReturnType<typeof setTimeout> | undefined = undefined;
  private news: string | undefined = undefined;

  constructor(
    private readonly shell: Shell,
    private readonly sitting: Sitting,
  ) {
    const { table, puzzle, route, title } = sitting;
    const kept: Kept = history.state ?? {};
    const { handling } = playerOptions(shell.settings.current);
    const attempt = new Attempt(table, puzzle, handling, kept.route === route ? kept.attempt : undefined);
    this.home = sitting.home ?? { label: "All puzzles", route: LIST_ROUTE };
    this.attempt = attempt;
    this.stops = [forgiveChords(attempt.practice)];
    this.field.show(attempt.practice.game, shell.sound);
    this.stage = new Stage(shell, {
      title,
      aim: goalWords(puzzle),
      effects: { restart: "Sets this puzzle up again", menu: "Leaves this puzzle unsolved" },
      fields: [this.field],
      needsEveryTurn: true,
      lead: backLink(this.home.route),
      tools: [
        iconButton("Undo", ICONS.undo, () => this.undo()),
        iconButton("Hint", ICONS.hint, () => this.hint()),
        iconButton("Share link", SHARE_ICON, () => this.share()),
      ],
      resumeMs: 0,
      // A pad has no other way to these.
      pauseActions: () => [
        button("Undo", () => this.undo()),
        button("Hint", () => this.hint()),
        ...this.waysOut(),
      ],
      onRetry: () => this.restart(),
      onOver: () => this.conclude(),
    });
    const goal = h("p", { className: "goal" }, h("b", {}, goalWords(puzzle)), " ", this.tally);
    this.stage.element.classList.add("docked", "puzzle");
    this.stage.element.append(h("div", { className: "dock" }, goal, this.status, actions(...this.waysOut())));
    shell.root.append(this.stage.element);
    this.stops.push(listen<KeyboardEvent>(window, "keydown", (event) => this.keyDown(event)));
    attempt.onChange = () => this.present();
    attempt.onResult = (result) => {
      this.news = sitting.record(result);
    };
    this.play();
  }

  dispose(): void {
    this.stopShowing();
    for (const stop of this.stops) stop();
    this.stage.dispose();
    this.attempt.dispose();
  }

  private waysOut(): HTMLElement[] {
    const skip = this.sitting.next() ? [button("Skip", () => this.next())] : [];
    return [button("Show solution", () => this.showSolution()), ...skip];
  }

  private keyDown(event: KeyboardEvent): void {
    const { keys } = this.shell.settings.current;
    const command = commandOf(event, keys);
    if (this.stage.isStandingBy || (command !== "undo" && command !== "hint")) return;
    event.preventDefault();
    this[command]();
  }

  /** Gives the keys to the game. If the puzzle is over, the next frame says so. */
  private play(): void {
    const { attempt, stage } = this;
    this.stopShowing();
    attempt.takeOver();
    this.field.clearEffects();
    attempt.practice.releaseAll();
    const isOver = (): boolean => attempt.verdict !== "playing";
    stage.start({ sinks: [attempt], advanceTo: (time) => attempt.advanceTo(time), isOver }, 0, stage.time);
    this.present();
  }

  private undo(): void {
    this.hintedAt = -1;
    this.attempt.undo();
    this.play();
  }

  private restart(): void {
    this.hintedAt = -1;
    this.attempt.restart();
    this.play();
  }

  private hint(): void {
    const wentBack = this.attempt.hint();
    this.hintedAt = this.attempt.judge.turns.length;
    this.play();
    if (wentBack) this.status.prepend("Taken back to a way that works. ");
  }

  private next(): void {
    this.attempt.giveUp();
    // In place of this one, so that Back leads to the list.
    location.replace(this.sitting.next() ?? this.home.route);
  }

  private share(): void {
    this.stopShowing();
    this.stage.stop();
    const url = location.href.split(/[?#]/)[0] + sharedRoute(this.sitting.puzzle);
    const about = "The whole puzzle is in this link. Nothing is uploaded.";
    this.stage.view.showPanel(
      panel("Share", ...linkControls(url, "A Bitfall puzzle", about, () => this.play())),
    );
  }

  private showSolution(): void {
    const { attempt, stage } = this;
    const outlineNext = (): void => {
      const move = attempt.nextMove;
      this.hintedAt = attempt.judge.turns.length;
      this.showing = setTimeout(() => {
        if (!move) return this.conclude(true);
        attempt.showMove(move);
        outlineNext();
      }, SHOWN_MOVE_MS);
      this.present();
    };
    this.stopShowing();
    stage.stop();
    stage.view.showPanel(undefined);
    attempt.showSolution();
    this.field.clearEffects();
    outlineNext();
  }

  private stopShowing(): void {
    clearTimeout(this.showing);
    this.showing = undefined;
  }

  private conclude(wasShown = false): void {
    const { attempt, sitting, news, home } = this;
    const isOnward = attempt.verdict === "solved" && !wasShown;
    const onward = button(sitting.next() ? "Next" : home.label, () => this.next(), isOnward);
    const again = button("Try again", () => this.restart(), !isOnward);
    const back = h(
      "a",
      { className: "button", href: home.route, "data-back": "", hidden: !sitting.next() },
      home.label,
    );
    const end = (title: string, note: string | undefined, ...buttons: Child[]): void =>
      this.stage.view.showResults(
        panel(title, note && h("p", { className: "muted" }, note), actions(...buttons, back)),
      );
    this.stopShowing();
    if (wasShown) end("That is one way", "Now try it yourself.", again, onward);
    else if (isOnward)
      end(
        "Solved",
        sitting.solved?.() ?? news,
        onward,
        again,
        button("Share", () => this.share()),
      );
    else
      end(
        "Not solved",
        failureWords(attempt),
        again,
        button("Undo", () => this.undo()),
        ...this.waysOut(),
      );
    this.news = undefined;
  }

  /** Brings the field, the words under it and the browser's history up to date. */
  private present(): void {
    const { attempt, sitting, status } = this;
    const move = this.hintedAt === attempt.judge.turns.length ? attempt.nextMove : undefined;
    const words = move && moveWords(move, techniqueOf(attempt.table, attempt.practice.position, move));
    const text = words ? `${this.showing ? "Next" : "Hint"}: ${words}` : (sitting.advice ?? "");
    this.field.marks = move?.cells ?? [];
    this.tally.textContent = attempt.verdict === "solved" ? "Done" : tallyWords(attempt);
    if (status.textContent !== text) status.textContent = text;
    this.stage.redraw();
    const kept: Kept = { ...history.state, route: sitting.route, attempt: attempt.state };
    if (JSON.stringify(kept) !== JSON.stringify(history.state)) history.replaceState(kept, "", sitting.route);
  }
}
