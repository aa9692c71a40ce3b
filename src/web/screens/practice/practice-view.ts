// The practice screen's parts, and which of them has the keys.

import { Board } from "../../../engine/board.ts";
import "../../style/dock.css";
import "./practice.css";
import { type BoardPaste, leftOutOfGame, parseBoardPaste } from "../../../formats/board-paste.ts";
import type { FumenPage } from "../../../formats/fumen.ts";
import { startAtPage } from "../../../study/practice/fumen.ts";
import type { Way } from "../../../study/practice/perfect-clear.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { FieldView } from "../../field/field-view.ts";
import { routeSteps } from "../../guide/route-steps.ts";
import { forgiveChords } from "../../input/chords.ts";
import { type Command, commandOf, shortcutHelp } from "../../input/shortcuts.ts";
import type { Shell } from "../../shell/shell.ts";
import { Stage } from "../../stage/stage.ts";
import { h, isTyping, listen, setChildren } from "../../widgets/dom.ts";
import { notify } from "../../widgets/notice.ts";
import { Pager } from "../../widgets/pager.ts";
import { sentenceOf } from "../../widgets/sentence.ts";
import { button, ICONS, iconButton } from "../../widgets/widgets.ts";
import { Hints } from "./hint.ts";
import { startPainting } from "./painter.ts";
import { Palette } from "./palette.ts";
import { Scene } from "./scene.ts";
import { Tools } from "./tools.ts";

/** The clock runs only in play. */
type Mode = "play" | "paint" | "tools";

const BAR = [
  ["undo", "Undo", ICONS.undo],
  ["redo", "Redo", "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3"],
  ["hint", "Hint", ICONS.hint],
  ["paint", "Paint", "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"],
  ["tools", "Tools", "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6"],
] as const;

const ADVICE = {
  paint: "Drag to paint. Full rows clear in play.",
  tools: "Paused for the tools. Press Esc or click the field to play.",
};

export class PracticeView {
  private readonly element: HTMLElement;
  private readonly field: FieldView = new FieldView(undefined, "none");
  private readonly status: HTMLElement = h("p", { className: "status", role: "status" });
  private readonly route: HTMLElement = h("div");
  private readonly buttons: Map<Command, HTMLButtonElement> = new Map();
  private readonly stage: Stage;
  private readonly pager: Pager;
  private readonly palette: Palette;
  private readonly tools: Tools;
  private readonly scene: Scene;
  private readonly hints: Hints;
  private readonly stops: (() => void)[];
  private mode: Mode | undefined = undefined;
  private stopPainting: (() => void) | undefined = undefined;

  constructor(
    private readonly shell: Shell,
    private readonly practice: Practice,
    back: HTMLElement,
    chosenWay?: Way,
  ) {
    const { engine, settings } = shell;
    const play = (): void => this.enter("play");
    for (const [command, label, path] of BAR)
      this.buttons.set(
        command,
        iconButton(label, path, () => this.run(command)),
      );
    this.buttons.get("tools")?.classList.add("open-tools");
    this.scene = new Scene(shell, practice, this.field);
    this.hints = new Hints(
      engine,
      practice,
      () => this.present(),
      () => this.drags(),
      chosenWay,
    );
    this.stops = [forgiveChords(practice)];
    this.stage = new Stage(shell, {
      title: "Practice",
      aim: "Play freely, with Undo and Hint in the bar above",
      effects: {
        restart: "Goes back to the first move",
        menu: "Keeps this board for next time",
      },
      fields: [this.field],
      needsEveryTurn: true,
      lead: back,
      tools: [...this.buttons.values()],
      resumeMs: 0,
      // A pad has no other way to these.
      pauseActions: () => [button("Undo", () => this.run("undo")), button("Hint", () => this.run("hint"))],
      onRetry: () => {
        practice.rewind();
        play();
      },
      onOver() {},
    });
    this.pager = new Pager(
      (pages, index) => this.turnTo(pages, index),
      () => this.stage.view.arena.focus(),
    );
    this.palette = new Palette(() => practice.paint(Board.EMPTY), play);
    this.tools = new Tools({
      engine,
      practice,
      load: (paste) => this.load(paste),
      newGame: () => practice.start({}),
      done: play,
      help: shortcutHelp(settings.current.keys),
    });
    this.stage.element.append(
      h("div", { className: "dock" }, this.status, this.route, this.pager.element, this.palette.element),
    );
    practice.onBegin = () => this.present();
    this.stage.element.classList.add("docked");
    this.element = h("div", { className: "practice" }, this.stage.element, this.tools.element);
    shell.root.append(this.element);
    this.stops.push(
      listen<MouseEvent>(this.stage.element, "click", (event) => this.afterClick(event)),
      listen(this.tools.element, "focusin", () => this.enter("tools")),
      listen(this.stage.view.arena, "focusin", () => this.mode === "tools" && play()),
      listen<KeyboardEvent>(window, "keydown", (event) => this.keyDown(event)),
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
    this.hints.refresh();
    this.buttons.get("undo")?.setAttribute("aria-disabled", String(!practice.canUndo));
    this.buttons.get("redo")?.setAttribute("aria-disabled", String(!practice.canRedo));
    this.pager.show(practice.step.page);
    this.tools.refresh();
  }

  loadOrSayWhy(paste: string): void {
    try {
      this.load(paste);
      if (this.mode !== "paint") this.enter("play");
    } catch (error) {
      notify(sentenceOf(error));
    }
  }

  dispose(): void {
    this.mode = undefined;
    this.hints.stop();
    this.stopPainting?.();
    for (const stop of this.stops) stop();
    this.stage.dispose();
    this.scene.dispose();
  }

  /** Entering play again ends a pause. */
  private enter(mode: Mode): void {
    const { practice, stage, field, palette } = this;
    if (mode === this.mode && mode !== "play") return;
    if (this.mode === "tools") this.tools.refresh();
    this.mode = mode;
    this.element.dataset.mode = mode;
    this.buttons.get("paint")?.setAttribute("aria-pressed", String(mode === "paint"));
    palette.element.hidden = mode !== "paint";
    this.stopPainting?.();
    this.stopPainting = undefined;
    stage.stop();
    practice.releaseAll();
    if (mode === "paint") {
      const say = (text: string): void => this.say(text);
      this.refresh();
      this.stopPainting = startPainting({ practice, field, surface: stage.view.arena, palette, say });
      stage.view.showPanel(undefined);
    }
    const session = {
      sinks: [practice],
      advanceTo: (time: number) => practice.advanceTo(time),
      isOver: () => false,
    };
    if (mode === "play") stage.start(session, 0, stage.time);
    this.present();
  }

  /** A clicked button must not keep the keys, or Space would press it again. */
  private afterClick({ detail, target }: MouseEvent): void {
    const clicked = detail > 0 && (target as Element).closest(".dock button, .bar button");
    if (clicked && clicked !== this.buttons.get("tools") && !this.stage.element.querySelector(".panel"))
      this.stage.view.arena.focus({ preventScroll: true });
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.stage.isStandingBy) return;
    if (event.code === "Escape" && this.mode !== "play") this.enter("play");
    if (this.mode === "paint" && this.palette.chooseByKey(event)) return;
    const command = commandOf(event, this.shell.settings.current.keys);
    if (command || event.code === "Escape") event.preventDefault();
    if (command) this.run(command);
  }

  private run(command: Command): void {
    const { practice } = this;
    if (command === "undo" || command === "redo") {
      this.field.clearEffects();
      practice[command]();
    } else if (command === "previousPage" || command === "nextPage") {
      this.pager.turn(command === "nextPage" ? 1 : -1);
    } else if (command === "gravity") {
      practice.setGravity(!practice.gravity);
      this.say(`Gravity is ${practice.gravity ? "on" : "off"}.`);
    } else if (command === "hint") {
      this.enter("play");
      if (practice.game.state.playing) this.hints.ask();
    } else if (this.mode === command) {
      this.enter("play");
    } else {
      this.enter(command);
      if (command === "tools") this.tools.focus();
    }
  }

  private load(paste: string): void {
    this.openPage(parseBoardPaste(paste), 0);
  }

  private turnTo(pages: readonly FumenPage[], index: number): void {
    try {
      this.openPage({ pages: pages }, index);
    } catch (error) {
      notify(sentenceOf(error));
    }
  }

  private openPage(paste: BoardPaste, index: number): void {
    this.field.clearEffects();
    startAtPage(this.practice, paste.pages, index);
    const notes = leftOutOfGame(paste, index);
    if (notes.length > 0) notify(notes.join(" "));
  }

  private drags(): boolean {
    return this.stage.element.dataset.touch === "gestures";
  }

  /** Brings the field and the line under it up to date. */
  private present(): void {
    this.scene.show(this.mode === "paint", this.hints.shown?.move?.cells);
    this.say(this.advice());
    const route = this.mode === "play" ? this.hints.shown?.route : undefined;
    setChildren(this.route, route && routeSteps(route, this.shell.settings.current, this.drags()));
    this.route.hidden = !route;
    this.stage.redraw();
  }

  private advice(): string {
    const { practice, hints, mode = "play" } = this;
    if (mode !== "play") return ADVICE[mode];
    if (hints.shown) return hints.shown.text;
    if (!practice.game.state.playing) return "Topped out. Undo, or paint a way out.";
    if (this.scene.hasFullRows) return "Full rows clear at your first move.";
    return practice.waiting && practice.gravity ? "Gravity waits for your first move." : "";
  }

  private say(text: string): void {
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}
