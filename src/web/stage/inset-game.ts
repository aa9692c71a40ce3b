import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { GameOptions } from "../../engine/types.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import { FieldView } from "../field/field-view.ts";
import { listen } from "../widgets/dom.ts";
import { formatCount, formatTime } from "../widgets/format.ts";
import { actions, button, figures, panel } from "../widgets/widgets.ts";
import { soloSession } from "./session.ts";
import type { StageHost } from "./stage.ts";
import { Stage } from "./stage.ts";

export interface InsetOptions {
  title: string;
  gameOptions(): GameOptions;
  countdownMs: number;
  /** On a phone on its side it will be as wide as the page, with room for thumb buttons beside the field. */
  spread?: boolean;
  onNewGame?(game: CoreGame): void;
  onOver?(game: CoreGame): void;
}

/** With the focus in a game, Space presses a button or does nothing. It never scrolls the page around it. */
export function holdOnToSpace(stage: HTMLElement): void {
  const isOnButton = ({ target }: Event): boolean => (target as Element).closest("button") !== null;
  listen<KeyboardEvent>(stage, "keydown", (event) => {
    if (event.code === "Space" && !isOnButton(event)) event.preventDefault();
  });
  // A click that misses a panel's button would leave the focus outside the game, or on Retry.
  listen(stage, "click", (event) => {
    if (isOnButton(event)) return;
    stage.querySelector<HTMLElement>(".cover:not(.guarded) .primary")?.focus({ preventScroll: true });
  });
}

/** A solo game set among other things. It waits to be started, and takes keys only while it has the focus. */
export class InsetGame {
  private readonly field: FieldView = new FieldView();
  private readonly stage: Stage;
  private recorded: RecordedGame;
  private offering = false;

  /** The game fills `host.focusScope`. */
  constructor(
    private readonly engine: CoreEngine,
    host: StageHost & { focusScope: HTMLElement },
    private readonly options: InsetOptions,
  ) {
    this.recorded = this.deal();
    this.stage = new Stage(host, {
      title: options.title,
      fields: [this.field],
      resumeMs: options.countdownMs,
      onRetry: () => this.restart(),
      onOver: () => this.showResults(),
    });
    this.stage.element.classList.toggle("spread", options.spread === true);
    holdOnToSpace(this.stage.element);
    host.focusScope.append(this.stage.element);
    this.offerStart();
  }

  /** Deals a new game from the present options, and waits to be started. */
  reset(): void {
    this.redeal();
    this.stage.stop();
    // A click on Play may be what committed the change, and must still find the button.
    if (!this.offering) this.offerStart();
  }

  dispose(): void {
    this.stage.dispose();
    this.stage.element.remove();
    this.recorded.game.dispose();
  }

  private deal(): RecordedGame {
    const recorded = new RecordedGame(this.engine, this.options.gameOptions());
    this.field.show(recorded.game);
    this.options.onNewGame?.(recorded.game);
    return recorded;
  }

  private redeal(): void {
    this.recorded.game.dispose();
    this.recorded = this.deal();
  }

  private start(): void {
    this.offering = false;
    this.stage.start(soloSession(this.recorded), this.options.countdownMs);
  }

  private restart(): void {
    this.redeal();
    this.start();
  }

  private offerStart(): void {
    this.offering = true;
    this.stage.view.showPanel(panel(this.options.title, actions(button("Play", () => this.start(), true))));
  }

  private showResults(): void {
    const { status, score, lines, time } = this.recorded.game.view();
    const results = figures([
      ["Score", formatCount(score)],
      ["Lines", formatCount(lines)],
      ["Time", formatTime(time)],
    ]);
    const again = actions(button("Play again", () => this.restart(), true));
    this.stage.view.showResults(panel(status === "won" ? "Complete" : "Game over", results, again));
    this.options.onOver?.(this.recorded.game);
  }
}
