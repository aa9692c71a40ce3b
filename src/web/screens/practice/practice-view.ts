// The practice screen's parts, and which of them has the keys.

import { Board } from "../../../engine/board.ts";
import { inputFault } from "../../../formats/input-error.ts";
import { t } from "../../../language/t.ts";
import { describeNotes } from "../../../study/solver/notes.ts";
import { DockedDriver } from "../../driver/docked-driver.ts";
import type { CommandActions } from "../../stage/commands.ts";
import "./practice.css";
import { type BoardPaste, leftOutOfGame, parseBoardPaste } from "../../../formats/board-paste.ts";
import type { FumenPage } from "../../../formats/fumen.ts";
import { startAtPage } from "../../../study/practice/fumen.ts";
import type { ClearPlan } from "../../../study/practice/perfect-clear.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { routeSteps } from "../../guide/route-steps.ts";
import type { Shell } from "../../shell/shell.ts";
import { h, isTyping, listen, setChildren } from "../../widgets/dom.ts";
import { notify } from "../../widgets/notice.ts";
import { Pager } from "../../widgets/pager.ts";
import { Hints } from "./hint.ts";
import { startPainting } from "./painter.ts";
import { Palette } from "./palette.ts";
import { PracticeScene } from "./scene.ts";
import { PracticeTools } from "./tools.ts";

/** The clock runs only in play. */
type Mode = "play" | "paint" | "tools";

const ADVICE = {
  paint: t("Drag to paint. Full lines clear in play."),
  tools: t("Paused. Press Esc or click the board to play."),
};

export class PracticeView {
  private readonly element: HTMLElement;
  private readonly route: HTMLElement = h("div");
  private readonly stage: DockedDriver;
  private readonly pager: Pager;
  private readonly palette: Palette;
  private readonly tools: PracticeTools;
  private readonly scene: PracticeScene;
  private readonly hints: Hints;
  private mode: Mode | undefined = undefined;
  private stopPainting: (() => void) | undefined = undefined;

  constructor(
    private readonly shell: Shell,
    private readonly practice: Practice,
    chosenPlan?: ClearPlan,
  ) {
    const { engine, settings } = shell;
    const play = (): void => this.enter("play");
    this.stage = new DockedDriver(shell, {
      title: t("Practice"),
      aim: t("Play freely, with Undo and Hint in the bar above"),
      effects: { restart: t("Goes back to the first move"), menu: t("Keeps this board for next time") },
      practice,
      commands: this.commands(),
      takesKey: (event) => this.takesKey(event),
      onRetry: () => {
        practice.rewind();
        play();
      },
    });
    const { stage } = this;
    stage.commands.buttons.tools?.classList.add("open-tools");
    this.scene = new PracticeScene(shell, practice, stage.field);
    this.hints = new Hints(
      engine,
      practice,
      () => this.present(),
      () => stage.usesGestures,
      chosenPlan,
    );
    this.pager = new Pager(
      (pages, index) => this.turnTo(pages, index),
      () => this.stage.view.arena.focus(),
    );
    this.palette = new Palette(() => practice.paint(Board.EMPTY), play);
    this.tools = new PracticeTools({
      engine,
      practice,
      load: (paste) => this.load(paste),
      newGame: () => practice.start({}),
      done: play,
      help: h(
        "ul",
        { className: "key-help", "aria-label": t("Practice keys") },
        ...stage.commands.keyHelp(settings.current.keys),
      ),
    });
    stage.dock(stage.status, this.route, this.pager.element, this.palette.element);
    practice.onBegin = () => this.present();
    this.element = h("div", { className: "practice" }, this.stage.element, this.tools.element);
    shell.root.append(this.element);
    stage.onDispose(
      listen<MouseEvent>(this.stage.element, "click", (event) => this.afterClick(event)),
      listen(this.tools.element, "focusin", () => this.enter("tools")),
      listen(this.stage.view.arena, "focusin", () => this.mode === "tools" && play()),
      listen<ClipboardEvent>(window, "paste", ({ target, clipboardData }) => {
        if (!isTyping(target) && !this.stage.isStandingBy)
          this.loadOrSayWhy(clipboardData?.getData("text") ?? "");
      }),
    );
    play();
    this.refresh();
  }

  /** Follows a change to the practice. */
  refresh(): void {
    const { practice } = this;
    const { undo, redo } = this.stage.commands.buttons;
    this.hints.refresh();
    undo?.setAttribute("aria-disabled", String(!practice.canUndo));
    redo?.setAttribute("aria-disabled", String(!practice.canRedo));
    this.pager.show(practice.step.page);
    this.tools.refresh();
  }

  loadOrSayWhy(paste: string): void {
    try {
      this.load(paste);
      if (this.mode !== "paint") this.enter("play");
    } catch (error) {
      notify(inputFault(error));
    }
  }

  dispose(): void {
    this.mode = undefined;
    this.hints.stop();
    this.stopPainting?.();
    this.stage.dispose();
    this.scene.dispose();
  }

  /** Entering play again ends a pause. */
  private enter(mode: Mode): void {
    const { practice, stage, palette } = this;
    if (mode === this.mode && mode !== "play") return;
    if (this.mode === "tools") this.tools.refresh();
    this.mode = mode;
    this.element.dataset.mode = mode;
    stage.commands.buttons.paint?.setAttribute("aria-pressed", String(mode === "paint"));
    palette.element.hidden = mode !== "paint";
    this.stopPainting?.();
    this.stopPainting = undefined;
    stage.stop();
    practice.releaseAll();
    if (mode === "paint") {
      const say = (text: string): void => stage.say(text);
      this.refresh();
      this.stopPainting = startPainting({
        practice,
        field: stage.field,
        surface: stage.view.arena,
        palette,
        say,
      });
      stage.view.showPanel(undefined);
    }
    if (mode === "play") stage.carryOn(practice);
    this.present();
  }

  /** A clicked button must not keep the keys, or Space would press it again. */
  private afterClick({ detail, target }: MouseEvent): void {
    const clicked = detail > 0 && (target as Element).closest(".dock button, .bar button");
    if (
      clicked &&
      clicked !== this.stage.commands.buttons.tools &&
      !this.stage.element.querySelector(".panel")
    )
      this.stage.view.arena.focus({ preventScroll: true });
  }

  private takesKey(event: KeyboardEvent): boolean {
    if (event.code !== "Escape") return this.mode === "paint" && this.palette.chooseByKey(event);
    if (this.mode !== "play") this.enter("play");
    event.preventDefault();
    return true;
  }

  private commands(): CommandActions {
    const { practice } = this;
    const step = (direction: "undo" | "redo") => (): void => {
      this.stage.field.clearEffects();
      practice[direction]();
    };
    const toggle = (mode: Mode): void => this.enter(this.mode === mode ? "play" : mode);
    return {
      undo: step("undo"),
      redo: step("redo"),
      previousPage: () => this.pager.turn(-1),
      nextPage: () => this.pager.turn(1),
      gravity: () => {
        practice.setGravity(!practice.gravity);
        this.stage.say(practice.gravity ? t("Gravity is on.") : t("Gravity is off."));
      },
      hint: () => {
        this.enter("play");
        if (practice.game.state.playing) this.hints.ask();
      },
      paint: () => toggle("paint"),
      tools: () => {
        toggle("tools");
        if (this.mode === "tools") this.tools.focus();
      },
    };
  }

  private load(paste: string): void {
    this.openPage(parseBoardPaste(paste), 0);
  }

  private turnTo(pages: readonly FumenPage[], index: number): void {
    try {
      this.openPage({ pages }, index);
    } catch (error) {
      notify(inputFault(error));
    }
  }

  private openPage(paste: BoardPaste, index: number): void {
    this.stage.field.clearEffects();
    startAtPage(this.practice, paste.pages, index);
    const notes = describeNotes(leftOutOfGame(paste, index));
    if (notes.length > 0) notify(notes.join(" "));
  }

  /** Brings the field and the line under it up to date. */
  private present(): void {
    this.scene.show(this.mode === "paint", this.hints.shown?.move?.cells);
    this.stage.say(this.advice());
    const route = this.mode === "play" ? this.hints.shown?.route : undefined;
    setChildren(this.route, route && routeSteps(route, this.shell.settings.current, this.stage.usesGestures));
    this.route.hidden = !route;
    this.stage.redraw();
  }

  private advice(): string {
    const { practice, hints, mode = "play" } = this;
    if (mode !== "play") return ADVICE[mode];
    if (hints.shown) return hints.shown.text;
    if (!practice.game.state.playing) return t("Topped out. Undo, or paint a way out.");
    if (this.scene.hasFullRows) return t("Full lines clear at your first move.");
    return practice.waiting && practice.gravity ? t("Gravity waits for your first move.") : "";
  }
}
