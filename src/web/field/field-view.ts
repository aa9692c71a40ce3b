import type { CoreGame } from "../../engine/game.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { Speaker } from "../audio/sound.ts";
import { h, listen, stopAll } from "../widgets/dom.ts";
import { FieldCanvas } from "./field-canvas.ts";
import type { FieldExtras } from "./field-extras.ts";
import { FieldShape, fitLayout } from "./layout.ts";
import { type LeadFigure, leadOf, type ResultToBeat } from "./lead.ts";
import { LOOK_CHANGED } from "./look.ts";
import { Readouts } from "./readouts.ts";

/** `events` has the bits of `GameEvent`. */
type FieldListener = (events: number, state: GameState) => void;

/**
 * One player's field. It fills whatever box CSS gives `element`, and puts together the parts that follow a
 * game: the canvas, the figures, the effects and the sounds.
 */
export class FieldView {
  readonly element: HTMLElement;
  /** Cells to outline, as for a hint. Replace the list to change it. */
  marks: readonly Cell[] = [];
  state: GameState | undefined = undefined;
  /** Where the game that is shown is heard, if anywhere. */
  speaker: Speaker | undefined = undefined;
  /** In a battle, the lines-sent bar holds what has yet to rise on this game. */
  opponent: GameState | undefined = undefined;
  /** The result that the large figures are compared with. */
  best: ResultToBeat | undefined = undefined;
  /** The box of the canvas, for whatever is to stand on or around the well. */
  readonly frame: HTMLElement;
  readonly canvas: FieldCanvas;
  readonly shape: FieldShape = new FieldShape();
  readonly readouts: Readouts = new Readouts();
  private readonly holdCaption: HTMLElement = h(
    "span",
    { className: "caption" },
    t("Hold | caption of the held piece, at most 7 letters"),
  );
  private readonly nextCaption: HTMLElement = h(
    "span",
    { className: "caption next" },
    t("Next | caption of the queue, at most 7 letters"),
  );
  private readonly stopFitting: () => void;
  private readonly listeners: FieldListener[] = [];
  /** They load apart, and a game goes on without them. */
  private extras: FieldExtras | undefined = undefined;
  /** What the game that is shown is played for. */
  lead: LeadFigure = "none";
  private stopHearing: (() => void) | undefined = undefined;
  private stopWatchingRatio: (() => void) | undefined = undefined;

  /** `fixedLead` says which figures are large, where that does not follow from each game's goal. */
  constructor(
    label = t("Board"),
    private readonly fixedLead?: LeadFigure,
  ) {
    this.canvas = new FieldCanvas(label);
    this.frame = h(
      "div",
      { className: "field-frame" },
      this.canvas.element,
      this.holdCaption,
      this.nextCaption,
      ...this.readouts.lists,
    );
    this.element = h("div", { className: "field" }, this.frame);
    this.readouts.arrange(this.lead);
    import("./field-extras.ts").then(
      ({ FieldExtras }) => {
        this.extras = new FieldExtras(this);
        this.draw(Math.round(performance.now()));
      },
      () => {},
    );
    const observer = new ResizeObserver(() => this.refit());
    observer.observe(this.element);
    // A phone that is short of memory may empty a canvas.
    listen(this.canvas.element, "contextrestored", () => this.refit());
    this.stopFitting = stopAll(
      listen(window, LOOK_CHANGED, () => this.refit()),
      () => observer.disconnect(),
    );
  }

  /** Shows a game from the next `draw`, with its effects and, given a speaker, its sounds. */
  show(game: CoreGame, speaker?: Speaker): void {
    const { state } = game;
    this.state = state;
    const lead = this.fixedLead ?? leadOf(state);
    const isOtherLead = lead !== this.lead;
    this.lead = lead;
    if (this.shape.reset(state) || isOtherLead) this.fit();
    this.clearEffects();
    this.stopListening();
    this.stopHearing = game.onEvents((events) => {
      for (let index = 0; index < this.listeners.length; index++) this.listeners[index](events, state);
    });
    this.speaker = speaker;
    this.extras?.tuneIn();
  }

  /** Tells `listener` of the events of whichever game is shown, for as long as the field lasts. */
  onEvents(listener: FieldListener): void {
    this.listeners.push(listener);
  }

  /** After it, the game that is shown causes no effects or sounds. */
  stopListening(): void {
    this.stopHearing?.();
    this.stopHearing = this.speaker = undefined;
  }

  /** Ends every effect, as after a seek or an undo. */
  clearEffects(): void {
    this.extras?.clear();
  }

  /** Shows what has changed, and tells whether it wants another frame. */
  draw(now: number): boolean {
    const { state, canvas } = this;
    if (!state) return false;
    if (this.shape.update(state)) this.fit();
    canvas.draw(state, this.marks, now);
    this.readouts.show(state);
    return this.extras?.draw(state, now, this.stopHearing !== undefined) ?? false;
  }

  dispose(): void {
    this.state = undefined;
    this.stopListening();
    this.stopWatchingRatio?.();
    this.stopFitting();
  }

  /** Draws at once, because no frame may follow. */
  private refit(): void {
    this.fit();
    this.draw(Math.round(performance.now()));
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0 || clientHeight === 0) return;
    const ratio = devicePixelRatio;
    // Moving the window to another display changes the ratio but no size.
    const sameRatio = matchMedia(`(resolution: ${ratio}dppx)`);
    this.stopWatchingRatio?.();
    this.stopWatchingRatio = listen(sameRatio, "change", () => this.refit());

    const { shape, frame } = this;
    const layout = fitLayout(clientWidth, clientHeight, ratio, shape.rows, this.lead, shape.wellRows);
    const { width, height, left, top, cell, side, wellY } = layout;
    const lengths = {
      width,
      height,
      left,
      top,
      "--cell": cell,
      "--side": side,
      "--sky": wellY,
      "--depth": shape.wellRows * cell,
      "--above": top,
      "--aside": left,
    };
    for (const [name, pixels] of Object.entries(lengths))
      frame.style.setProperty(name, `${pixels / ratio}px`);
    frame.classList.toggle("bare", side === 0);
    frame.classList.toggle("lead-above", layout.leadAbove);
    Object.assign(frame.dataset, { figures: layout.figures, lead: layout.lead, game: this.lead });
    this.readouts.arrange(layout.lead);
    this.holdCaption.hidden = !shape.hasHold;
    this.nextCaption.hidden = shape.previews === 0;
    this.canvas.fit(layout, shape, ratio);
  }
}
