// A challenge on the stage: its goal in words, undo, and panels that leave the board in sight.

import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { View } from "../../engine/types.ts";
import { describeGoal } from "../../study/puzzles/goal.ts";
import { FieldView } from "../field/field-view.ts";
import { keyCap } from "../input/key-labels.ts";
import { holdOnToSpace } from "../stage/inset-game.ts";
import { QUICK_COUNTDOWN_MS, Stage } from "../stage/stage.ts";
import { h, listen } from "../widgets/dom.ts";
import { counted, formatCount } from "../widgets/format.ts";
import { actions, button, ICONS, iconButton, panel } from "../widgets/widgets.ts";
import type { Setup } from "./attributes.ts";
import { Challenge } from "./challenge.ts";

const UNDO_KEY = "KeyU";

interface Hooks {
  onNewGame(game: CoreGame): void;
  onOver(): void;
}

export class ChallengeView {
  private readonly field: FieldView = new FieldView(undefined, "none");
  private readonly tally: HTMLElement = h("span", { role: "status" });
  private readonly stage: Stage;
  private readonly countdownMs: number;
  private challenge: Challenge;

  constructor(
    private readonly engine: CoreEngine,
    frame: HTMLElement,
    private readonly setup: Setup,
    private readonly hooks: Hooks,
  ) {
    const { title, settings, options, goal, pieces, undo } = setup;
    // A piece that does not fall needs no warning.
    this.countdownMs = options.gravity === 0 ? 0 : QUICK_COUNTDOWN_MS;
    this.challenge = this.deal();
    this.stage = new Stage(
      { settings: { current: settings }, focusScope: frame },
      {
        title,
        fields: [this.field],
        tools: [undo && iconButton("Undo", ICONS.undo, () => this.undo())],
        resumeMs: this.countdownMs,
        // A pad has no other way to it.
        pauseActions: () => [undo && button("Undo", () => this.undo())],
        onRetry: () => this.retry(),
        onOver: () => this.conclude(),
      },
    );
    const { element } = this.stage;
    element.classList.add("challenge");
    if (undo) element.querySelector(".key-help")?.append(h("li", {}, keyCap(UNDO_KEY), "Undo"));
    listen<KeyboardEvent>(element, "keydown", (event) => this.keyDown(event));
    holdOnToSpace(element);
    if (goal || pieces)
      frame.append(h("p", { className: "goal" }, goal && h("b", {}, describeGoal(goal)), " ", this.tally));
    frame.append(element);
    this.offerStart();
  }

  view(): View {
    return this.challenge.view();
  }

  /** Deals a new game, and waits to be started. */
  reset(): void {
    this.redeal();
    this.stage.stop();
    this.offerStart();
  }

  dispose(): void {
    this.stage.dispose();
    this.challenge.game.dispose();
  }

  private deal(): Challenge {
    const challenge = new Challenge(this.engine, this.setup);
    this.field.show(challenge.game);
    this.hooks.onNewGame(challenge.game);
    challenge.game.onLock(() => this.showTally(challenge));
    this.showTally(challenge);
    return challenge;
  }

  private redeal(): void {
    this.challenge.game.dispose();
    this.challenge = this.deal();
  }

  private showTally({ piecesLeft }: Challenge): void {
    if (this.setup.pieces) this.tally.textContent = `${counted(piecesLeft, "piece")} left`;
  }

  private offerStart(): void {
    this.stage.view.showPanel(panel(this.setup.title, actions(button("Play", () => this.play(), true))));
  }

  private play(countdownMs: number = this.countdownMs): void {
    this.stage.start(this.challenge, countdownMs, this.challenge.game.state.time);
  }

  private retry(): void {
    this.redeal();
    this.play();
  }

  private undo(): void {
    this.challenge.undo();
    this.field.clearEffects();
    this.showTally(this.challenge);
    // Safari gives a button no focus when it is clicked.
    this.stage.view.arena.focus({ preventScroll: true });
    this.play(0);
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const isUndo = ctrlKey || metaKey ? key.toLowerCase() === "z" && !shiftKey : code === UNDO_KEY && !altKey;
    if (isUndo && this.setup.undo) {
      event.preventDefault();
      this.undo();
    }
  }

  private conclude(): void {
    const { goal, undo } = this.setup;
    const { status, score, lines } = this.view();
    const [won, lost] = goal ? ["Solved", "Not solved"] : ["Complete", "Game over"];
    this.stage.view.showResults(
      panel(
        status === "won" ? won : lost,
        !goal && h("p", { className: "muted" }, `${formatCount(score)} points, ${counted(lines, "line")}`),
        actions(
          button(status === "won" ? "Play again" : "Try again", () => this.retry(), true),
          undo && status === "lost" && button("Undo", () => this.undo()),
        ),
      ),
    );
    this.hooks.onOver();
  }
}
