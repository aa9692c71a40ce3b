// The stage as a screen of the page has it. A screen gives its fields and a session. The driver adds Back, Mute,
// the guide, music and confetti, and keeps an unfinished game saved.

import { Song } from "#spec/songs.ts";
import { t } from "../../language/t.ts";
import { isMotionReduced } from "../field/look.ts";
import { muteButton } from "../shell/mute-button.ts";
import type { Shell } from "../shell/shell.ts";
import type { PauseChoices } from "../stage/pause.ts";
import { type Session, Stage, type StageOptions } from "../stage/stage.ts";
import { records } from "../store/records.ts";
import { withTimeLimit } from "../store/saves.ts";
import type { Saveable, Unfinished } from "../store/unfinished.ts";
import { dropMemo } from "../widgets/detour.ts";
import { backLink } from "../widgets/widgets.ts";

export interface DriverOptions extends StageOptions {
  /** Saves the game until it ends. The driver forgets it before `onRetry` and `onQuit`. */
  saving?: Saveable<unknown> & { unfinished: Unfinished<unknown> };
}

let guide: Promise<typeof import("../guide/guide.ts") | undefined> | undefined;

/** Gives nothing if the network fails: a game plays without it. Call this early, to have it in time. */
export function loadGuide(): NonNullable<typeof guide> {
  guide ??= import("../guide/guide.ts").catch(() => undefined);
  return guide;
}

export class Driver extends Stage {
  private starts = 0;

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

  /** A newcomer's first game waits on the guide's card. A room's clock cannot wait. */
  override start(session: Session, countdownMs?: number, time?: number): void {
    const play = (): void => super.start(session, countdownMs, time);
    const isNewcomer = !this.shell.settings.current.welcomed && Object.keys(records.read()).length === 0;
    this.starts++;
    this.load(session, time);
    if (isNewcomer && this.options.pausable !== false && this.players.length > 0) this.welcome(play);
    else play();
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

  /** Throws confetti, unless the player has asked for less motion. A celebration is not worth an error. */
  async celebrate(): Promise<void> {
    if (isMotionReduced(this.shell.settings.current)) return;
    (await import("./confetti.ts").catch(() => undefined))?.throwConfetti(this.shell.root);
  }

  protected override async furnishPause(panel: HTMLElement, choices: PauseChoices): Promise<void> {
    (await loadGuide())?.furnishPause(this.shell, this, panel, choices);
  }

  /** After a retry, it goes on from where it was. */
  private startMusic(): void {
    const { sound, settings } = this.shell;
    sound.continueMusic(settings.current.song === "canon" ? Song.CanonBand : Song.FurEliseBand);
  }

  /** The game starts without its card if that does not arrive in time. */
  private async welcome(play: () => void): Promise<void> {
    const { starts, shell } = this;
    const playWithMusic = (): void => {
      shell.sound.resumeMusic();
      play();
    };
    this.standBy();
    const loaded = await withTimeLimit(loadGuide).catch(() => {});
    if (!this.isStandingBy || this.starts !== starts) return;
    if (loaded) loaded.welcome(shell, this, playWithMusic);
    else playWithMusic();
  }
}
