// A game set among other things, as in Settings or on another site. It waits to be started, and takes keys only
// while it has the focus.

import type { CoreGame } from "../../engine/game.ts";
import type { View } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import { FieldView } from "../field/field-view.ts";
import type { LeadFigure } from "../field/lead.ts";
import { listen } from "../widgets/dom.ts";
import { formatCount, formatTime } from "../widgets/format.ts";
import { actions, button, figures, panel } from "../widgets/widgets.ts";
import { type Session, Stage, type StageHost, type StageOptions } from "./stage.ts";

interface InsetOptions<Game> extends Pick<StageOptions, "title" | "tools" | "pauseActions"> {
  countdownMs: number;
  lead?: LeadFigure | undefined;
  deal(): Game;
  /** In place of the usual results. */
  results?(playAgain: () => void): HTMLElement;
  onOver?(): void;
}

function usualResults({ status, score, lines, time }: View, playAgain: () => void): HTMLElement {
  return panel(
    status === "won" ? t("Complete | the goal of a game was reached") : t("Game over"),
    figures([
      [t("Score | noun"), formatCount(score)],
      [t("Lines"), formatCount(lines)],
      [t("Time"), formatTime(time)],
    ]),
    actions(button(t("Play again"), playAgain, true)),
  );
}

/** With the focus in a game, Space presses a button or does nothing. It never scrolls the page around it. */
function holdOnToSpace(stage: HTMLElement): void {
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

export class InsetGame<Game extends Session & { game: CoreGame }> {
  readonly field: FieldView;
  readonly stage: Stage;
  current: Game;
  private offering = false;

  /** The game fills `host.focusScope`. */
  constructor(
    host: StageHost & { focusScope: HTMLElement },
    private readonly options: InsetOptions<Game>,
  ) {
    const { lead, countdownMs, results, onOver, ...layout } = options;
    const playAgain = (): void => {
      this.redeal();
      this.play();
    };
    this.field = new FieldView(undefined, lead);
    this.current = options.deal();
    this.field.show(this.current.game);
    this.stage = new Stage(host, {
      ...layout,
      fields: [this.field],
      resumeMs: countdownMs,
      onRetry: playAgain,
      onOver: () => {
        this.stage.showResults(results?.(playAgain) ?? usualResults(this.current.game.view(), playAgain));
        onOver?.();
      },
    });
    holdOnToSpace(this.stage.element);
    host.focusScope.append(this.stage.element);
    this.offerStart();
  }

  /** Goes on from the game's own time. */
  play(countdownMs: number = this.options.countdownMs): void {
    this.offering = false;
    this.stage.start(this.current, countdownMs, this.current.game.state.time);
  }

  /** Deals a new game, and waits to be started. */
  reset(): void {
    this.redeal();
    this.stage.stop();
    // A click on Play may be what committed the change, and must still find the button.
    if (!this.offering) this.offerStart();
  }

  dispose(): void {
    this.stage.dispose();
    this.current.game.dispose();
  }

  private redeal(): void {
    this.current.game.dispose();
    this.current = this.options.deal();
    this.field.show(this.current.game);
  }

  private offerStart(): void {
    this.offering = true;
    this.stage.view.showPanel(panel(this.options.title, actions(button(t("Play"), () => this.play(), true))));
  }
}
