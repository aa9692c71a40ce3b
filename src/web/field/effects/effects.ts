// A field's words and effects. All but the glow of cells lie behind its canvas, so they never hide a piece.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import type { GameState } from "../../../engine/game-state.ts";
import { h } from "../../widgets/dom.ts";
import type { FieldCanvas } from "../field-canvas.ts";
import { Pressure } from "../pressure.ts";
import { Callout } from "./callout.ts";
// As text, so that the style also reaches a field in a shadow root.
import style from "./effects.css?raw";
import { type Feat, featOf, Worth } from "./feat.ts";
import { Glow } from "./glow.ts";
import { LateFrames, Motion } from "./motion.ts";

export class Effects {
  readonly element: HTMLElement;
  private readonly callout: Callout = new Callout();
  private readonly warning: HTMLElement = h("div", { className: "danger-light" });
  private readonly glow: Glow = new Glow();
  private readonly lateFrames: LateFrames = new LateFrames();
  private readonly pressure: Pressure = new Pressure();
  private readonly motion: Motion;
  // What has happened since the last frame.
  private feat: Feat | undefined = undefined;
  private risen = 0;
  /** False across a `clear` or a seek, where the game may have jumped. */
  private following = false;
  /** A game does not keep what was charged before its latest lock. */
  private surge = 0;

  constructor(private readonly canvas: FieldCanvas) {
    canvas.glow = this.glow;
    this.motion = new Motion(canvas, this.callout.element);
    this.element = h(
      "div",
      { className: "effects" },
      h("style", {}, style),
      this.warning,
      ...this.motion.elements,
      this.callout.element,
    );
  }

  /** Whether nothing should move: the player has asked for that, or the field is too small for it. */
  private get isStill(): boolean {
    const { painters } = this.canvas;
    return !painters || painters.look.still || painters.layout.side === 0;
  }

  /** `events` has the bits of `GameEvent`. */
  hear(events: number, state: GameState): void {
    if (!(events & GameEvent.Lock)) return;
    if (!this.isStill)
      this.glow.lightLock(state, (events & GameEvent.HardDrop) !== 0, Math.round(performance.now()));
    this.feat = featOf(state, this.surge) ?? this.feat;
    this.risen += state.field(Field.LockRisen);
    this.surge = state.surge;
  }

  clear(state: GameState | undefined): void {
    this.feat = undefined;
    this.risen = 0;
    this.following = false;
    this.surge = state?.surge ?? 0;
    this.glow.putOut();
    this.callout.hide();
    this.motion.stop();
  }

  /** Starts whatever is due, and tells whether it wants another frame. */
  draw(state: GameState, now: number, isListening: boolean): boolean {
    const { feat, following, motion, pressure } = this;
    pressure.look(state);
    const isFaster = following && pressure.isFaster;
    const hasWords = this.callout.show(feat, isFaster ? pressure.level : undefined, now);
    this.lateFrames.note(now);
    if (!this.isStill && !this.lateFrames.areMany) {
      if (hasWords) motion.playWords(feat?.worth ?? Worth.Good, now);
      if (feat) motion.playFeat(feat, now);
      if (isFaster) motion.playLevel(now);
      if (this.risen > 0) motion.playRise(this.risen, now);
      if (following && pressure.arrived > 0) motion.playAttack(pressure.arrived, pressure.incoming, now);
    }
    if (pressure.dangerChanged) this.warning.classList.toggle("alight", pressure.inDanger);

    this.feat = undefined;
    this.risen = 0;
    this.following = isListening;
    // An undo changes the charge with no event.
    this.surge = state.surge;
    return this.callout.update(now) || this.glow.isLit();
  }
}
