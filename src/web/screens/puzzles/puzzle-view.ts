// One puzzle on the stage: its goal, its help, and the panels that end it.

import { t } from "../../../language/t.ts";
import { Attempt, type AttemptState } from "../../../study/puzzles/attempt.ts";
import { failureWords, goalWords, tallyWords } from "../../../study/puzzles/words.ts";
import { ExerciseDriver } from "../../driver/exercise-driver.ts";
import type { Shell } from "../../shell/shell.ts";
import { playerOptions } from "../../store/settings.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { linkControls } from "../../widgets/link-controls.ts";
import { actions, asExit, backLink, button, iconButton, linkButton, panel } from "../../widgets/widgets.ts";
import { LIST_ROUTE, type News, type OpenPuzzle, type SeriesHome, sharedRoute } from "./series.ts";

const SHARE_ICON = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";

/** The attempt is kept in the browser's history, so a reload, or Back and Forward, finds it as it was. */
interface Kept {
  route?: string;
  attempt?: AttemptState;
}

/** The addresses of puzzles that were given up by leaving. By then it is too late to note that in the history. */
const givenUp = new Set<string>();

export class PuzzleView {
  private readonly about: HTMLElement = h("p", { className: "puzzle-about" });
  private readonly tally: HTMLElement = h("span");
  private readonly home: SeriesHome;
  private readonly attempt: Attempt;
  private readonly stage: ExerciseDriver;
  private news: News | undefined = undefined;

  constructor(
    shell: Shell,
    private readonly opened: OpenPuzzle,
  ) {
    const { table, puzzle, route, title } = opened;
    const kept: Kept = history.state ?? {};
    const { handling } = playerOptions(shell.settings.current);
    const saved = kept.route === route ? kept.attempt : undefined;
    if (givenUp.delete(route) && saved) saved.result = "missed";
    const attempt = new Attempt(table, puzzle, handling, saved);
    this.home = opened.home ?? { label: t("All puzzles"), route: LIST_ROUTE };
    this.attempt = attempt;
    const share = iconButton(t("Share link"), SHARE_ICON, () => this.share());
    share.classList.add("share");
    this.stage = new ExerciseDriver(shell, {
      title,
      aim: goalWords(puzzle),
      effects: { restart: t("Sets this puzzle up again"), menu: t("Leaves this puzzle unsolved") },
      lead: backLink(this.home.route),
      practice: attempt,
      commands: { undo: () => this.undo(), hint: () => this.hint() },
      tools: [share],
      pauseActions: () => [...this.waysOut(), button(t("Share"), () => this.share())],
      onRetry: () => this.restart(),
      onOver: () => this.conclude(),
    });
    const goal = h("p", { className: "goal" }, h("b", {}, goalWords(puzzle)), " ", this.tally);
    this.stage.cutWell(attempt.wellRows, puzzle.goal === "attack");
    const advice = h("div", { className: "advice" }, this.about, this.stage.status, this.stage.keys);
    this.stage.dock(goal, advice, actions(...this.waysOut()));
    setChildren(this.about, ...(opened.about?.() ?? []));
    this.stage.field.show(attempt.practice.game, shell.sound);
    attempt.onChange = () => this.present();
    attempt.onResult = (result) => {
      this.news = opened.record(result);
      setChildren(this.about, ...(opened.about?.() ?? []));
    };
    this.play();
  }

  dispose(): void {
    this.attempt.leave();
    if (this.attempt.state.result === "missed") givenUp.add(this.opened.route);
    this.stage.dispose();
    this.attempt.dispose();
  }

  private waysOut(): HTMLElement[] {
    const skip = this.opened.next()
      ? [button(t("Skip | button: pass over this puzzle"), () => this.next())]
      : [];
    return [button(t("Show solution"), () => this.showSolution()), ...skip];
  }

  /** Gives the keys to the game. If the puzzle is over, the next frame says so. */
  private play(): void {
    this.stage.playAttempt(this.attempt);
    this.present();
  }

  private undo(): void {
    this.attempt.undo();
    this.play();
  }

  private restart(): void {
    this.attempt.restart();
    this.play();
  }

  private hint(): void {
    const wentBack = this.attempt.hint();
    this.play();
    if (wentBack) this.stage.status.prepend(t("Taken back to a way that works."), " ");
  }

  private next(): void {
    this.attempt.giveUp();
    // In place of this one, so that Back leads to the list.
    location.replace(this.opened.next() ?? this.home.route);
  }

  private share(): void {
    const url = location.href.split(/[?#]/)[0] + sharedRoute(this.opened.puzzle);
    const about = t("The whole puzzle is in this link. Nothing is uploaded.");
    this.stage.stopAt(
      panel(t("Share"), ...linkControls(url, t("A Bitfall puzzle"), about, () => this.play())),
    );
  }

  private showSolution(): void {
    const keys = this.attempt.showSolution((move, technique) => this.stage.showMove("next", move, technique));
    this.stage.demonstrate(keys, () => this.conclude(true));
    this.about.hidden = true;
  }

  private conclude(wasShown = false): void {
    const { attempt, opened, home, stage } = this;
    const isOnward = attempt.verdict === "solved" && !wasShown;
    const onward = button(
      opened.next() ? t("Next | button: the next puzzle") : home.label,
      () => this.next(),
      isOnward,
    );
    const again = button(t("Try again"), () => this.restart(), !isOnward);
    const back = asExit(linkButton(home.label, home.route));
    back.classList.add("quiet");
    back.hidden = !opened.next();
    if (wasShown) {
      stage.showVerdict(
        "shown",
        t("That is one way | after a solution was shown"),
        t("Now try it yourself."),
        again,
        onward,
        back,
      );
    } else if (isOnward) {
      const news = opened.solved?.() ?? this.news;
      const share = button(t("Share"), () => this.share());
      const about = h("span", { className: "puzzle-about" }, ...(opened.about?.() ?? []));
      if (news?.isMilestone) stage.showVerdict("milestone", news.words, about, onward, again, share, back);
      else
        stage.showVerdict(
          "solved",
          t("Solved"),
          h("span", {}, news?.words, about),
          onward,
          again,
          share,
          back,
        );
    } else {
      const undo = button(t("Undo"), () => this.undo());
      stage.showVerdict(
        "failed",
        t("Not solved"),
        failureWords(attempt),
        again,
        undo,
        ...this.waysOut(),
        back,
      );
    }
    this.news = undefined;
  }

  /** Brings the field, the words under it and the browser's history up to date. */
  private present(): void {
    const { attempt, opened, stage } = this;
    const move = attempt.isHinted ? attempt.nextMove : undefined;
    const drags = stage.usesGestures;
    if (move) stage.showMove("hint", move, attempt.techniqueFor(move, drags), drags);
    else if (!stage.isShowing) stage.hideMove(opened.advice);
    else if (attempt.practice.step.kind !== "hold") stage.hideMove();
    this.about.hidden = move !== undefined || stage.isShowing;
    this.tally.textContent = attempt.verdict === "solved" ? t("Done | the goal is met") : tallyWords(attempt);
    stage.redraw();
    const kept: Kept = { ...history.state, route: opened.route, attempt: attempt.state };
    if (JSON.stringify(kept) !== JSON.stringify(history.state)) history.replaceState(kept, "", opened.route);
  }
}
