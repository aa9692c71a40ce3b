// The box that shows the reviewing of games, with the button that pauses it.

import { t } from "../../../language/t.ts";
import { coachProblem } from "../../playback/parts.ts";
import { h, setText } from "../../widgets/dom.ts";
import { button } from "../../widgets/widgets.ts";
import type { Collection } from "./collection.ts";

/** The page is made again at most this often as reviews arrive. */
const REDRAW_MS = 2000;

export class Reviewing {
  private readonly label: HTMLElement = h("p");
  private readonly bar: HTMLProgressElement = h("progress", { "aria-label": t("Games reviewed") });
  private readonly toggle: HTMLElement = button("", () => this.pauseOrGoOn());
  readonly element: HTMLElement = h(
    "div",
    { className: "group reviewing", hidden: true },
    this.label,
    this.bar,
    this.toggle,
  );
  private work: AbortController | undefined = undefined;
  private isPaused = false;

  constructor(
    private readonly collection: Collection,
    private readonly onGames: () => void,
  ) {}

  /** Reviews whatever waits, unless it is at work already, or paused. */
  async start(): Promise<void> {
    const { collection, element } = this;
    if (this.work || this.isPaused) return;
    const work = new AbortController();
    this.work = work;
    let drawn = { games: 0, at: -Infinity };
    const onProgress = (done: number, count: number): void => {
      const games = Math.floor(done);
      this.show(
        t("Reviewing game {at, number} of {count, number}", { at: Math.min(games + 1, count), count }),
        t("Pause"),
      );
      this.bar.value = done / count;
      if (games === drawn.games || performance.now() < drawn.at + REDRAW_MS) return;
      drawn = { games, at: performance.now() };
      this.onGames();
    };
    const hadWork = collection.waiting().length > 0;
    try {
      while (collection.waiting().length > 0) await collection.reviewAll(work.signal, onProgress);
      element.hidden = true;
    } catch (error) {
      if (work.signal.aborted) return;
      this.isPaused = true;
      this.show(coachProblem(error), t("Try again"));
    }
    this.work = undefined;
    if (hadWork) this.onGames();
  }

  pause(): void {
    this.isPaused = true;
    this.work?.abort();
    this.work = undefined;
  }

  private pauseOrGoOn(): void {
    if (this.isPaused) {
      this.isPaused = false;
      this.start();
    } else {
      this.pause();
      this.show(
        t("Paused, with {count, plural, one {# game} other {# games}} to review.", {
          count: this.collection.waiting().length,
        }),
        t("Go on"),
      );
      this.onGames();
    }
  }

  private show(text: string, action: string): void {
    setText(this.label, text);
    setText(this.toggle, action);
    this.element.hidden = false;
  }
}
