// The stage as a screen of the page has it: with Back, Mute, the guide, music and confetti, and an unfinished game
// kept saved. A solo game uses it as it is, and every later screen through `Driver`.

import { Song } from "#spec/songs.ts";
import { t } from "../../language/t.ts";
import { isMotionReduced } from "../field/look.ts";
import { muteButton } from "../shell/mute-button.ts";
import type { Shell } from "../shell/shell.ts";
import type { GiveUp, PauseChoices } from "../stage/pause.ts";
import { type Session, Stage, type StageOptions } from "../stage/stage.ts";
import { records } from "../store/records.ts";
import type { Saveable, Unfinished } from "../store/unfinished.ts";
import { dropMemo } from "../widgets/detour.ts";
import { backLink } from "../widgets/widgets.ts";

export interface DriverOptions extends StageOptions {
  /** If so, a retry or a quit asks first, as the press may be a slip. */
  hasMuchToLose?(): boolean;
  /** Saves the game until it ends. The driver forgets it before `onRetry` and `onQuit`. */
  saving?: Saveable<unknown> & { unfinished: Unfinished<unknown> };
}

let guide: Promise<typeof import("../guide/guide.ts") | undefined> | undefined;

/** Gives nothing if the network fails: a game plays without it. Call this early, to have it in time. */
export function loadGuide(): NonNullable<typeof guide> {
  guide ??= import("../guide/guide.ts").catch(() => undefined);
  return guide;
}

export class PageStage extends Stage {
  declare readonly options: DriverOptions;

  constructor(
    protected readonly shell: Shell,
    { saving, ...options }: DriverOptions,
  ) {
    /** A game that another tab has taken further is that tab's to give up. */
    function givingUp(act: () => void): void {
      if (saving && !saving.unfinished.forget()) return;
      if (saving) dropMemo();
      act();
    }
    const { onRetry, onQuit } = options;
    super(shell, {
      lead: backLink(),
      tools: [muteButton(shell.settings)],
      ...options,
      onPause: () => saving?.unfinished.save(),
      onRetry: onRetry && (() => givingUp(onRetry)),
      onQuit: onQuit && (() => givingUp(onQuit)),
    });
    if (saving) this.onDispose(saving.unfinished.autosave(saving));
    shell.root.append(this.element);
  }

  get isNewcomer(): boolean {
    return !this.shell.settings.current.welcomed && Object.keys(records.read()).length === 0;
  }

  /** As `start`, with music. */
  play(session: Session, countdownMs?: number, time?: number): void {
    this.startMusic();
    this.start(session, countdownMs, time);
  }

  /** Shows a session that was saved at `time`, paused. */
  playSaved(session: Session, time: number): void {
    this.startMusic();
    this.load(session, time);
    this.showPaused(t("This is the game that you left unfinished."));
  }

  /** The music makes way, and waits for the next game. */
  playEnding(won: boolean): void {
    this.shell.sound.pauseMusic();
    this.shell.sound.play(won ? Song.Win : Song.Loss);
  }

  /** Throws confetti behind the results, unless the player has asked for less motion. A celebration is not worth an error. */
  async celebrate(): Promise<void> {
    if (isMotionReduced(this.shell.settings.current)) return;
    (await import("./confetti.ts").catch(() => undefined))?.throwConfetti(this.view.cover);
  }

  protected override async furnishPause(panel: HTMLElement, choices: PauseChoices): Promise<void> {
    (await loadGuide())?.furnishPause(this.shell, this, panel, choices);
  }

  /**
   * Only the question's own button answers it: asking again may be the second half of a double tap.
   * If the guide has not loaded, Pause stands in for the question.
   */
  protected override async giveUp(how: GiveUp, act: () => void = () => {}): Promise<void> {
    const { options, view } = this;
    if (!options.hasMuchToLose?.()) return act();
    const wasPaused = view.hasPanel;
    this.pause();
    const guide = await loadGuide();
    // The game may have ended on its way to the pause.
    if (!options.hasMuchToLose() || !view.hasPanel) return;
    if (guide) guide.askToGiveUp(view, how, act);
    else if (wasPaused) act();
  }

  /** After a retry, it goes on from where it was. */
  private startMusic(): void {
    const { sound, settings } = this.shell;
    sound.continueMusic(settings.current.song === "canon" ? Song.CanonBand : Song.FurEliseBand);
  }
}
