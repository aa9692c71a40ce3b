// One track on the screen: its field, and the strip of buttons under it.

import { Field } from "#spec/game.ts";
import type { Song } from "#spec/songs.ts";
import type { CoreGame } from "../../engine/game.ts";
import { BUTTONS } from "../../engine/names.ts";
import { t } from "../../language/t.ts";
import type { Track } from "../../replay/track.ts";
import { FieldView } from "../field/field-view.ts";
import { ACTION_LABELS } from "../input/bindings.ts";
import { PICTURES } from "../input/thumb-buttons.ts";
import { h, icon } from "../widgets/dom.ts";

export type PlaySound = (song: Song) => void;

export interface TrackView {
  readonly element: HTMLElement;
  readonly track: Track;
  /** The name and icon of each button, in the order of their numbers. */
  readonly buttons: readonly (readonly [label: string, path: string])[];
  /** The buttons that are down, as a mask. */
  held(): number;
  /** Turns effects and sounds on for playing, or off and away for a seek. */
  setLive(live: boolean): void;
  /** Tells whether an effect wants another frame. */
  draw(now: number): boolean;
  /** The game as it stands, if practice can take it up. */
  snapshot?(): Uint8Array | undefined;
  /** Leaves the track, which may be shown again. */
  dispose(): void;
}

export function gameTrackView(track: Track<CoreGame>, label?: string, play?: PlaySound): TrackView {
  const game = track.game;
  const field = new FieldView(label, label === undefined ? undefined : "sent");
  const speaker = play && { play, pauseMusic() {}, resumeMusic() {}, stopMusic() {} };
  return {
    element: field.element,
    track,
    buttons: BUTTONS.map((name, button) => [ACTION_LABELS[name], PICTURES[button]]),
    held: () => game.state.field(Field.Buttons),
    setLive(live) {
      field.show(game, speaker);
      if (!live) field.stopListening();
    },
    draw: (now) => field.draw(now),
    snapshot: () => (game.state.playing ? game.snapshot() : undefined),
    dispose: () => field.dispose(),
  };
}

/** The player's buttons, lit as they are pressed. */
export class ButtonStrip {
  readonly element: HTMLElement;
  private readonly lamps: HTMLElement[];
  private lit = 0;

  constructor(private readonly view: TrackView) {
    this.lamps = view.buttons.map(([label, path]) =>
      h("span", { title: label, role: "img", "aria-label": label }, icon(path)),
    );
    this.element = h("div", { className: "lamps", role: "group", "aria-label": t("Keys") }, ...this.lamps);
  }

  draw(): void {
    const lit = this.view.held() | this.view.track.justPressed;
    for (let button = 0; button < this.lamps.length; button++) {
      if (((lit ^ this.lit) >> button) & 1) this.lamps[button].classList.toggle("lit");
    }
    this.lit = lit;
  }
}
