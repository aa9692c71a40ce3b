// A field's words and effects. All but the glow of cells lie behind its canvas, so they never hide a piece.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { GRAVITY_BY_LEVEL } from "#spec/rules.ts";
import type { GameState } from "../../../engine/game-state.ts";
import { h } from "../../widgets/dom.ts";
import { inDanger } from "../danger.ts";
import type { FieldCanvas } from "../field-canvas.ts";
import { Callout } from "./callout.ts";
// As text, so that the style also reaches a field in a shadow root.
import style from "./effects.css?raw";
import { type Feat, featOf, Worth } from "./feat.ts";
import { Glow } from "./glow.ts";
import { LateFrames } from "./late-frames.ts";
import { Motion } from "./motion.ts";

export class Effects {
  readonly element: HTMLElement;
  private readonly callout: Callout = new Callout();
  private readonly warning: HTMLElement = h("div", { className: "danger-light" });
  private readonly glow: Glow = new Glow();
  private readonly lateFrames: LateFrames = new LateFrames();
  private readonly motion: Motion;
  // What has happened since the last frame.
  private feat: Feat | undefined = undefined;
  private risen = 0;
  // As last seen. They are not compared across a `clear` or a seek, where the game may have jumped.
  private following = false;
  private level = 0;
  private incoming = 0;
  private danger = false;
  /** A game does not keep what was charged before its latest lock. */
  private surge = 0;

  constructor(private readonly canvas: FieldCanvas) {
    canvas.glow = this.glow;
    this.motion = new Motion(canvas.element, this.callout.element);
    this.element = h(
      "div",
      { className: "effects" },
      h("style", {}, style),
      this.warning,
      ...this.motion.elements,
      this.callout.element,
    );
  }

  /** `events` has the bits of `GameEvent`. */
  hear(events: number, state: GameState): void {
    if (!(events & GameEvent.Lock)) return;
    if (!this.canvas.still)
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
    const { feat, following, motion } = this;
    const level = state.field(Field.Level);
    const incoming = state.incoming();
    // At a fixed speed, a new level changes nothing.
    const isFaster = following && level > this.level && state.field(Field.Gravity) === GRAVITY_BY_LEVEL;
    const hasWords = this.callout.show(feat, isFaster ? level : undefined, now);
    this.lateFrames.note(now);
    if (!this.canvas.still && !this.lateFrames.areMany) {
      motion.cellSize = this.canvas.cellSize;
      if (hasWords) motion.playWords(feat?.worth ?? Worth.Good, now);
      if (feat) motion.playFeat(feat, now);
      if (isFaster) motion.playLevel(now);
      if (this.risen > 0) motion.playRise(this.risen, now);
      if (following && incoming > this.incoming) motion.playAttack(incoming - this.incoming, incoming, now);
    }
    const danger = inDanger(state);
    if (danger !== this.danger) this.warning.classList.toggle("alight", danger);

    this.feat = undefined;
    this.risen = 0;
    this.following = isListening;
    this.level = level;
    this.incoming = incoming;
    this.danger = danger;
    // An undo changes the charge with no event.
    this.surge = state.surge;
    return this.callout.update(now) || this.glow.isLit();
  }
}
