import { Button } from "#spec/rules.ts";
import { Song } from "#spec/songs.ts";
import { isMusic } from "#spec/sound.ts";
import { PIN_COUNT } from "../../../bilines/buttons.ts";
import type { CoreMachine } from "../../../bilines/machine.ts";
import { t } from "../../../language/t.ts";
import type { Track } from "../../../replay/track.ts";
import { PICTURES } from "../../input/thumb-buttons.ts";
import { LcdCanvas } from "../../lcd/lcd-canvas.ts";
import type { PlaySound, TrackView } from "../../playback/track-view.ts";
import { h } from "../../widgets/dom.ts";
import { ICONS } from "../../widgets/widgets.ts";
import { PLAY_ICON } from "./controls.ts";

/** In the order of the pins. */
const BUTTONS: TrackView["buttons"] = [
  [t("Start"), PLAY_ICON],
  [t("Pause"), ICONS.pause],
  [t("Move left"), PICTURES[Button.Left]],
  [t("Move right"), PICTURES[Button.Right]],
  [t("Rotate"), PICTURES[Button.Cw]],
  [t("Soft drop"), PICTURES[Button.SoftDrop]],
  [t("Hard drop"), PICTURES[Button.HardDrop]],
];

export function bilinesTrackView(track: Track<CoreMachine>, play: PlaySound): TrackView {
  const machine = track.game;
  const lcd = new LcdCanvas();
  // Music cannot follow a seek or a change of speed, so only the effects are heard.
  const playEffect = (song: Song): void => void (isMusic(song) || song === Song.Silence || play(song));
  return {
    element: h("div", { className: "glass" }, lcd.element),
    track,
    buttons: BUTTONS,
    held() {
      let mask = 0;
      for (let pin = 0; pin < PIN_COUNT; pin++) if (machine.debouncers.isPinDown(pin)) mask |= 1 << pin;
      return mask;
    },
    setLive(live) {
      machine.onSong = live ? playEffect : undefined;
    },
    draw: (now) => lcd.draw(machine.lcd, machine.onSong && now),
    dispose: () => lcd.dispose(),
  };
}
