// The parts of a field that a first game can do without: effects, sounds, attack meters, and the result to beat.

import { GameEvent } from "#spec/abi.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Speaker } from "../audio/sound.ts";
// As text, so that the style also reaches a field in a shadow root.
import style from "../style/field-extras.css?raw";
import { h } from "../widgets/dom.ts";
import { AttackMeters, type MeteredField } from "./attack-meters.ts";
import { BestFigures } from "./best-figures.ts";
import { Effects } from "./effects/effects.ts";
import { GameSounds } from "./game-sounds.ts";
import type { ResultToBeat } from "./lead.ts";
import type { Readouts } from "./readouts.ts";

/** What the extras use of a `FieldView`. */
interface BareField extends MeteredField {
  frame: HTMLElement;
  readouts: Readouts;
  state: GameState | undefined;
  best: ResultToBeat | undefined;
  speaker: Speaker | undefined;
  onEvents(listener: (events: number, state: GameState) => void): void;
}

export class FieldExtras {
  private readonly effects: Effects;
  private readonly meters: AttackMeters = new AttackMeters();
  private readonly best: BestFigures;
  private sounds: GameSounds | undefined = undefined;

  constructor(private readonly field: BareField) {
    this.effects = new Effects(field.canvas);
    this.best = new BestFigures(field.readouts);
    field.frame.prepend(h("style", {}, style), this.effects.element);
    field.frame.append(...this.meters.elements);
    this.tuneIn();
    field.onEvents((events, state) => {
      this.sounds?.hear(events);
      this.effects.hear(events, state);
      if (events & GameEvent.Lock) this.meters.addLock(state);
    });
  }

  /** Takes up the sounds of the game that the field has begun to show. */
  tuneIn(): void {
    const { state, speaker } = this.field;
    this.sounds = state && speaker && new GameSounds(state, speaker);
  }

  clear(): void {
    this.meters.sentBar.empty();
    this.effects.clear(this.field.state);
  }

  /** Tells whether it wants another frame. */
  draw(state: GameState, now: number, isListening: boolean): boolean {
    if (isListening) this.sounds?.update();
    this.best.show(state, this.field.best);
    const isDraining = this.meters.draw(this.field, state, now);
    return this.effects.draw(state, now, isListening) || isDraining;
  }
}
