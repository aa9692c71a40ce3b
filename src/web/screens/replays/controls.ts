// The viewer's controls: the seek bar, play, steps and speed, by pointer and by key.

import { formatClock, formatCount } from "../../../formats/figures.ts";
import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import type { Playback } from "../../../replay/playback.ts";
import { type Child, h, icon, setChildren } from "../../widgets/dom.ts";
import { ICONS, iconButton } from "../../widgets/widgets.ts";
import type { ReplayPlayer } from "./player.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Milliseconds to a notch of the seek bar. */
const NOTCH = 100;
const SKIP = 5000;
export const PLAY: string = t("Play | button: start the replay");
export const PLAY_ICON = "M8 5v14l11-7z";

/** A button that kept the focus after a click would take the next Space. A key's click has no `detail`. */
function leaveSpaceToPlay({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>(".transport button")?.blur();
}

export class ReplayControls {
  readonly element: HTMLElement;
  readonly playButton: HTMLButtonElement = iconButton(PLAY, PLAY_ICON, () => this.toggle());
  private readonly bar: HTMLInputElement = h("input", {
    type: "range",
    min: "0",
    "aria-label": t("Seek | the bar that moves through a replay"),
    oninput: () => this.seek(this.bar.valueAsNumber * NOTCH),
  });
  private readonly speeds: HTMLSelectElement = h(
    "select",
    { "aria-label": t("Speed"), title: t("Speed"), onchange: () => this.changeSpeed(0) },
    ...SPEEDS.map((speed) =>
      h("option", { value: String(speed), selected: speed === 1 }, `${formatNumber(speed)}×`),
    ),
  );
  private readonly clock: HTMLElement = h("span", { className: "clock" });
  private readonly pieces: HTMLElement = h("span", { className: "pieces" });
  private readonly shown = { notch: -1, second: -1, locks: -1, playing: false };

  constructor(
    private readonly current: () => ReplayPlayer,
    ...extras: Child[]
  ) {
    this.playButton.classList.add("play", "tile");
    this.element = h(
      "div",
      { className: "playback", onclick: leaveSpaceToPlay },
      h("div", { className: "position" }, this.clock, this.pieces, this.bar),
      h(
        "div",
        { className: "transport" },
        iconButton(t("Previous piece | button in a replay"), "M6 6v12M18 6v12l-8-6z", () => this.step(false)),
        this.playButton,
        iconButton(t("Next piece | button in a replay"), "M18 6v12M6 6v12l8-6z", () => this.step(true)),
        this.speeds,
      ),
      ...extras,
    );
  }

  /** Call it when the player, or the side that it follows, is another. */
  reset(): void {
    this.bar.max = String(Math.ceil(this.playback.duration / NOTCH));
    Object.assign(this.shown, { notch: -1, second: -1, locks: -1 });
    this.changeSpeed(0);
    this.draw();
  }

  /** Rewrites only what has changed. */
  draw(): void {
    const { shown } = this;
    const { playing, playback } = this.current();
    const { time, duration, track } = playback;
    const notch = Math.ceil(time / NOTCH);
    const second = Math.floor(time / 1000);
    const { locks } = track;
    if (notch !== shown.notch) this.bar.valueAsNumber = notch;
    if (second !== shown.second) {
      this.clock.textContent = `${formatClock(time)} / ${formatClock(duration)}`;
      this.bar.setAttribute("aria-valuetext", formatClock(time));
    }
    if (locks !== shown.locks)
      this.pieces.textContent = t("Pieces {placed} / {all}", {
        placed: formatCount(locks),
        all: formatCount(track.lockCount),
      });
    if (playing !== shown.playing) {
      this.playButton.title = playing ? t("Pause") : PLAY;
      this.playButton.setAttribute("aria-label", this.playButton.title);
      setChildren(this.playButton, icon(playing ? ICONS.pause : PLAY_ICON));
    }
    shown.notch = notch;
    shown.second = second;
    shown.locks = locks;
    shown.playing = playing;
  }

  onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.actionFor(event, target);
    if (!action) return;
    event.preventDefault();
    action();
  }

  toggle(): void {
    const player = this.current();
    if (player.playing) player.pause();
    else player.play();
    this.draw();
  }

  private get playback(): Playback {
    return this.current().playback;
  }

  private actionFor({ key, shiftKey, repeat }: KeyboardEvent, target: Element): (() => void) | undefined {
    const { playback } = this;
    switch (key) {
      case " ":
        return target.matches("button, select") ? undefined : () => repeat || this.toggle();
      case "ArrowLeft":
        return () => (shiftKey ? this.seek(playback.time - SKIP) : this.step(false));
      case "ArrowRight":
        return () => (shiftKey ? this.seek(playback.time + SKIP) : this.step(true));
      case "Home":
        return () => this.seek(0);
      case "End":
        return () => this.seek(playback.duration);
      case "-":
        return () => this.changeSpeed(-1);
      case "+":
      case "=":
        return () => this.changeSpeed(1);
      default:
        return undefined;
    }
  }

  private seek(time: number): void {
    const { playback } = this;
    this.current().jump(() => (time > 0 ? playback.seek(time) : playback.rewind()));
  }

  private step(forward: boolean): void {
    const { playback } = this;
    this.current().pause();
    this.current().jump(() => (forward ? playback.stepForward() : playback.stepBack()));
  }

  private changeSpeed(notches: number): void {
    const { speeds } = this;
    speeds.selectedIndex = Math.max(0, Math.min(speeds.selectedIndex + notches, SPEEDS.length - 1));
    this.current().speed = SPEEDS[speeds.selectedIndex];
  }
}
