import { Song } from "#spec/songs.ts";
import { isMusic } from "#spec/sound.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { t } from "../../language/t.ts";
import { onPadEdge } from "../input/gamepads.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import { notifyOnce } from "../widgets/notice.ts";
import type { Audio } from "./audio.ts";

/** A browser that has not started the sound by then is waiting for a gesture. */
const START_MS = 2000;
const NEEDS_GESTURE = t("This browser starts sound only after a key press, a click or a tap.");

/** What a game needs of sound. */
export interface Speaker {
  play(song: Song): void;
  pauseMusic(): void;
  resumeMusic(): void;
  stopMusic(): void;
}

function reportSilence(cause: unknown): void {
  notifyOnce(t("Playing without sound. Reload the page to try again."), cause);
}

/** The page's sound. It loads once a gesture has allowed it and something has asked to be heard. */
export class Sound implements Speaker {
  /** Missing until it has loaded, and for good where there is no audio. */
  audio: Audio | undefined = undefined;
  private context: AudioContext | undefined = undefined;
  private requested = false;
  private music: Song = Song.Idle;
  private musicPaused = false;
  private wanted = false;

  constructor(
    private readonly loadEngine: () => Promise<CoreEngine>,
    private readonly settings: LiveSettings,
  ) {
    this.awaitGesture();
    onPadEdge(() => {
      this.unlockByPad();
      return false;
    });
    settings.onChange(() => {
      this.unlock();
      this.applyVolumes();
    });
  }

  /** Why there can be no sound on this page, if that is so. */
  static absence(): string | undefined {
    if ("AudioWorkletNode" in window && isSecureContext) return undefined;
    return isSecureContext ? t("This browser cannot play the sound.") : t("Sound needs HTTPS.");
  }

  play(song: Song): void {
    if (isMusic(song) || song === Song.Silence) {
      this.music = song;
      this.musicPaused = false;
    }
    this.wanted = true;
    if (!this.audio) this.load();
    else if (!this.settings.current.muted || song === this.music) this.audio.play(song);
  }

  /** Goes on with `song` if it is the music that is playing or paused, and otherwise starts it. */
  continueMusic(song: Song): void {
    if (song === this.music) this.resumeMusic();
    else this.play(song);
  }

  pauseMusic(): void {
    this.musicPaused = true;
    this.audio?.pauseMusic();
  }

  resumeMusic(): void {
    this.musicPaused = false;
    this.audio?.resumeMusic();
  }

  stopMusic(): void {
    this.music = Song.Idle;
    this.audio?.stopMusic();
  }

  /** Listens only while the context is not running, since every listener slows every key. */
  private awaitGesture(): void {
    const change = this.context?.state === "running" ? removeEventListener : addEventListener;
    // A touch counts as a gesture only as it ends.
    for (const type of ["keydown", "pointerup"]) change(type, this.unlock, true);
  }

  private readonly unlock = (): void => {
    if (this.settings.current.muted) return;
    this.context ??= this.openContext();
    if (this.context?.state !== "running") this.context?.resume().catch(() => {});
    this.load();
  };

  /** Only some browsers count a pad's button as a gesture. The others leave `resume` unanswered. */
  private unlockByPad(): void {
    this.unlock();
    if (this.settings.current.muted || !this.context || this.context.state === "running") return;
    const advice = setTimeout(() => notifyOnce(NEEDS_GESTURE), START_MS);
    this.context.resume().then(
      () => clearTimeout(advice),
      () => {},
    );
  }

  private openContext(): AudioContext | undefined {
    if (Sound.absence()) return undefined;
    try {
      const context = new AudioContext();
      context.onstatechange = () => this.awaitGesture();
      return context;
    } catch (error) {
      reportSilence(error);
      return undefined;
    }
  }

  private load(): void {
    if (this.requested || !this.wanted || this.settings.current.muted) return;
    const absence = Sound.absence();
    if (absence) notifyOnce(absence);
    const { context } = this;
    if (!context) return;
    this.requested = true;
    this.loadEngine().then(
      ({ loaded }) => this.start(context, loaded.module),
      () => this.start(context, undefined),
    );
  }

  /** If `module` fails, the twin takes over. Safari before 16.4 cannot even hand one to a worklet. */
  private async start(context: AudioContext, module: WebAssembly.Module | undefined): Promise<void> {
    const fail = (error: unknown): void => {
      this.audio = undefined;
      if (module) this.start(context, undefined);
      else reportSilence(error);
    };
    try {
      const { startAudio } = await import("./audio.ts");
      // Not translated: it is shown only as a technical detail.
      this.audio = await startAudio(context, module, () => fail("the synthesiser has stopped"));
      this.applyVolumes();
      this.audio.play(this.music);
      if (this.musicPaused) this.audio.pauseMusic();
    } catch (error) {
      fail(error);
    }
  }

  private applyVolumes(): void {
    const { muted, music, effects } = this.settings.current;
    this.audio?.setVolumes(muted ? 0 : music / 100, muted ? 0 : effects / 100);
  }
}
