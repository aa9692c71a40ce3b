import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { Speaker } from "../audio/sound.ts";
import { h, listen, stopAll } from "../widgets/dom.ts";
import type { Effects } from "./effects/effects.ts";
import { FieldCanvas } from "./field-canvas.ts";
import type { GameSounds } from "./game-sounds.ts";
import { FieldShape, fitLayout } from "./layout.ts";
import { type LeadFigure, leadOf, type ResultToBeat } from "./lead.ts";
import { LOOK_CHANGED } from "./look.ts";
import { Readouts } from "./readouts.ts";
import { SentBar } from "./trays.ts";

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
  /** In a battle, the lines-sent bar holds what has yet to rise on this game. */
  opponent: GameState | undefined = undefined;
  /** The result that the large figures are compared with. */
  best: ResultToBeat | undefined = undefined;
  onPerfectClear: (() => void) | undefined = undefined;
  /** The box of the canvas, for whatever is to stand on or around the well. */
  readonly frame: HTMLElement;
  readonly canvas: FieldCanvas;
  readonly shape: FieldShape = new FieldShape();
  private readonly readouts: Readouts = new Readouts();
  private readonly sentBar: SentBar = new SentBar();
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
  private effects: Effects | undefined = undefined;
  private lead: LeadFigure = "none";
  private sounds: GameSounds | undefined = undefined;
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
      ...this.readouts.elements,
    );
    this.element = h("div", { className: "field" }, this.frame);
    this.readouts.arrange(this.lead);
    import("./effects/effects.ts").then(
      ({ Effects }) => {
        this.effects = new Effects(this.canvas);
        if (this.state) this.effects.draw(this.state, 0, false);
        this.frame.prepend(this.effects.element);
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
      this.sounds?.hear(events);
      this.effects?.hear(events, state);
      if (events & GameEvent.Lock) {
        this.sentBar.add(state.field(Field.LockSent), Math.round(performance.now()));
        if (state.field(Field.LockPerfect) !== 0) this.onPerfectClear?.();
      }
      for (let index = 0; index < this.listeners.length; index++) this.listeners[index](events, state);
    });
    if (speaker) this.loadSounds(state, speaker);
  }

  /** Tells `listener` of the events of whichever game is shown, for as long as the field lasts. */
  onEvents(listener: FieldListener): void {
    this.listeners.push(listener);
  }

  /** After it, the game that is shown causes no effects or sounds. */
  stopListening(): void {
    this.stopHearing?.();
    this.stopHearing = this.sounds = undefined;
  }

  /** Ends every effect, as after a seek or an undo. */
  clearEffects(): void {
    this.sentBar.empty();
    this.effects?.clear(this.state);
  }

  /** Shows what has changed, and tells whether it wants another frame. */
  draw(now: number): boolean {
    const { state, canvas } = this;
    if (!state) return false;
    this.sounds?.update();
    if (this.shape.update(state)) this.fit();
    const isListening = this.stopHearing !== undefined;
    const sending = this.opponent ? this.opponent.incoming() : this.sentBar.linesAt(now);
    canvas.draw(state, this.marks, sending, now);
    this.readouts.show(state, this.best);
    return this.effects?.draw(state, now, isListening) || (sending > 0 && !this.opponent);
  }

  dispose(): void {
    this.state = undefined;
    this.stopListening();
    this.stopWatchingRatio?.();
    this.stopFitting();
  }

  /** They load apart, as the synthesiser does. By then the field may have left the game. */
  private async loadSounds(state: GameState, speaker: Speaker): Promise<void> {
    const { stopHearing } = this;
    const module = await import("./game-sounds.ts").catch(() => undefined);
    if (module && stopHearing === this.stopHearing) this.sounds = new module.GameSounds(state, speaker);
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
    Object.assign(frame.dataset, { figures: layout.figures, lead: layout.lead });
    this.readouts.arrange(layout.lead);
    this.holdCaption.hidden = !shape.hasHold;
    this.nextCaption.hidden = shape.previews === 0;
    this.canvas.fit(layout, shape, ratio);
  }
}
