// An opener on the stage, one deal after another, with less help as the player learns it.

import { Field } from "#spec/game.ts";
import { formatQueue, parseQueue } from "../../../engine/arguments.ts";
import { Board } from "../../../engine/board.ts";
import { t } from "../../../language/t.ts";
import { OpenerAttempt } from "../../../study/openers/attempt.ts";
import { deal } from "../../../study/openers/deal.ts";
import { dueAgain, dueNow, type Help, helpFor, LEARNT_STEP } from "../../../study/openers/schedule.ts";
import { faultWords, HELP_WORDS, STAGE_WORDS } from "../../../study/openers/words.ts";
import { ExerciseDriver } from "../../driver/exercise-driver.ts";
import { diagram } from "../../field/diagram.ts";
import type { Shell } from "../../shell/shell.ts";
import { addBuild, cardOf, openerProgress } from "../../store/openers.ts";
import { playerOptions } from "../../store/settings.ts";
import { type Child, h, setChildren, setText } from "../../widgets/dom.ts";
import { openerRoute } from "../../widgets/routes.ts";
import { actions, backLink, button } from "../../widgets/widgets.ts";
import { progressPips, type Subject, titleOf, trainRoute } from "./subject.ts";

export class Trainer {
  private readonly stage: ExerciseDriver;
  private readonly heading: HTMLElement = h("b");
  private readonly tally: HTMLElement = h("span");
  private readonly mirrored: HTMLElement = h(
    "small",
    { className: "tag" },
    t("Mirrored | tag: the opener is built as its mirror image"),
  );
  private readonly about: HTMLElement = h("p", { className: "opener-help" });
  /** The pieces that are still to come, faint in the well. */
  private readonly shape: HTMLElement = h("div", { className: "opener-shape", "aria-hidden": "true" });
  /** The lines that had cleared when the shape was drawn. */
  private shapeLines = 0;
  private attempt: OpenerAttempt;
  private help: Help = "keys";
  private wasLearnt = false;
  private wasBuilt = false;

  constructor(
    private readonly shell: Shell,
    private readonly subject: Subject,
    firstBag?: readonly number[],
    isMirrored?: boolean,
  ) {
    this.stage = new ExerciseDriver(shell, {
      title: subject.title,
      aim: t("Build the shape that the board shows"),
      effects: { restart: t("Deals the same pieces again"), menu: t("Leaves this opener unfinished") },
      lead: backLink(openerRoute(subject.key)),
      practice: { checkpoint: () => this.attempt.checkpoint() },
      commands: { undo: () => this.goBack("undo"), hint: () => this.hint() },
      pauseActions: () => this.waysOut(),
      onRetry: () => this.goBack("restart"),
      onOver: () => this.conclude(),
    });
    const { stage } = this;
    stage.field.frame.prepend(this.shape);
    const advice = h("div", { className: "advice" }, this.about, stage.status, stage.keys);
    stage.dock(
      h("p", { className: "goal" }, this.heading, " ", this.tally, " ", this.mirrored),
      advice,
      actions(...this.waysOut()),
    );
    // A first try is of the picture that the player chose.
    const isFirstTry = !firstBag && cardOf(subject.key).playedAt === 0;
    this.attempt = this.newAttempt(firstBag ?? this.missedQueue(), isFirstTry ? false : isMirrored);
    this.play();
  }

  dispose(): void {
    this.stage.dispose();
    this.attempt.dispose();
  }

  private waysOut(): HTMLElement[] {
    return [button(t("Show me"), () => this.showRest()), button(t("Another bag"), () => this.next())];
  }

  private missedQueue(): number[] {
    return parseQueue("queue", dueAgain(cardOf(this.subject.key)) ?? "");
  }

  private newAttempt(wanted: readonly number[], isMirrored?: boolean): OpenerAttempt {
    const { shell, subject, stage } = this;
    const { planner, key } = subject;
    // A rare pattern's search may find nothing this time, so the last queue serves again.
    const dealt =
      deal(planner, Math.random, wanted, isMirrored) ?? deal(planner, Math.random, this.attempt?.queue);
    if (!dealt) throw new Error(t("No queue of this pattern builds it."));
    const { handling } = playerOptions(shell.settings.current);
    const attempt = new OpenerAttempt(planner, dealt, handling);
    this.help = helpFor(cardOf(key));
    this.wasLearnt = cardOf(key).step >= LEARNT_STEP;
    this.wasBuilt = false;
    attempt.onChange = () => this.present();
    attempt.onResult = (result) => addBuild(key, result, formatQueue(attempt.queue));
    stage.cutWell(attempt.wellRows);
    stage.field.show(attempt.practice.game, shell.sound);
    return attempt;
  }

  private next(): void {
    const last = this.attempt;
    // To pass over a bag that has come back must not bring it again.
    this.attempt = this.newAttempt(last.result ? this.missedQueue() : []);
    last.dispose();
    this.play();
  }

  private play(): void {
    this.stage.playAttempt(this.attempt);
    this.present();
  }

  private goBack(how: "undo" | "restart"): void {
    const hadFault = this.attempt.fault !== undefined;
    this.attempt[how]();
    // After a fault, the right move shows.
    if (hadFault && how === "undo") this.attempt.hint();
    this.play();
  }

  private hint(): void {
    this.attempt.hint();
    this.play();
  }

  private showRest(): void {
    const { stage } = this;
    const keys = this.attempt.showRest((move, technique) => stage.showMove("next", move, technique));
    stage.demonstrate(keys, () =>
      stage.showVerdict(
        "shown",
        t("That is one way | after a solution was shown"),
        t("Now try it yourself."),
        button(t("Try again"), () => this.goBack("restart"), true),
        button(t("Another bag"), () => this.next()),
      ),
    );
    this.present();
  }

  private conclude(): void {
    const { attempt, stage, subject } = this;
    const { result } = attempt;
    const again = button(t("Try again"), () => this.goBack("restart"));
    if (attempt.fault) {
      const takeBack = button(t("Undo"), () => this.goBack("undo"), true);
      stage.showVerdict(
        "failed",
        t("It cannot be built now"),
        faultWords(attempt.fault),
        takeBack,
        again,
        button(t("Another bag"), () => this.next()),
      );
      return;
    }
    const card = cardOf(subject.key);
    const help = helpFor(card);
    const news = {
      clean:
        help === this.help ? t("You made no wrong move.") : t("Well done! From now on, you get less help."),
      helped: t("With a hint or an undo, the help stays as it is."),
      missed: t("A move went wrong, so this bag will come back."),
      again: t("Only the first build of a bag counts."),
    }[this.wasBuilt || !result ? "again" : result];
    const isLearnt = !this.wasLearnt && !this.wasBuilt && card.step >= LEARNT_STEP;
    this.wasBuilt = true;
    const due = dueNow(openerProgress.read().cards, Date.now()).find((key) => key !== subject.key);
    stage.showVerdict(
      isLearnt ? "milestone" : "solved",
      isLearnt ? t("Opener learnt!") : t("Built | the opener is complete"),
      h(
        "span",
        {},
        isLearnt ? t("You built it from memory. It will come back now and then, so that you keep it.") : news,
        progressPips(subject.key),
      ),
      button(t("Next bag"), () => this.next(), true),
      due !== undefined &&
        button(t("Train {name} | name: of an opener", { name: titleOf(due) }), () =>
          location.replace(trainRoute(due)),
        ),
      again,
    );
  }

  private picture(): Child {
    const { outline, practice } = this.attempt;
    const cells = outline.pieces.flat();
    const board = cells.reduce(
      (drawn, cell) => drawn.painted([cell], outline.board.at(...cell)),
      Board.of(practice.game.state).inGrey(),
    );
    return diagram(board.toText(), t("The shape to build"), Math.max(board.height, 6), outline.pieces);
  }

  /** Brings the field and the words under it up to date. */
  private present(): void {
    const { attempt, stage, help, subject } = this;
    const { outline, nextMove: move, plan, isHinted } = attempt;
    const hasKeys = help === "keys" || isHinted || stage.isShowing;
    const drags = stage.usesGestures;
    if (stage.isShowing) {
      if (!move) stage.hideMove();
    } else if (move && hasKeys)
      stage.showMove(help === "keys" ? "next" : "hint", move, attempt.techniqueFor(move, drags), drags);
    else stage.hideMove();
    const hasShape = hasKeys || help === "outline";
    const lines = attempt.practice.game.state.field(Field.Lines);
    // After a fault the last shape stays, to compare with, unless a clear has moved the stack.
    if (plan || lines !== this.shapeLines)
      setChildren(
        this.shape,
        hasShape && diagram(outline.board.toText(), "", attempt.wellRows, outline.pieces),
      );
    this.shapeLines = lines;
    setChildren(
      this.about,
      help === "picture" && plan && this.picture(),
      h("span", {}, HELP_WORDS[help], progressPips(subject.key)),
    );
    this.about.hidden = hasKeys;
    if (plan) {
      this.mirrored.hidden = !plan.way.isMirrored;
      setText(this.heading, subject.opener ? STAGE_WORDS[outline.stage] : t("Build the setup"));
      setText(
        this.tally,
        attempt.isBuilt
          ? t("Done | the goal is met")
          : t("Piece {number, number} of {count, number}", {
              number: attempt.placed + 1,
              count: plan.way.parts.length,
            }),
      );
    }
    stage.redraw();
  }
}
