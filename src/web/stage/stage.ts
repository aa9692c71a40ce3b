import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { Song } from "#spec/songs.ts";
import { Edge, type EdgeSink } from "../../play/edges.ts";
import type { Mode } from "../../play/modes.ts";
import type { Speaker } from "../audio/sound.ts";
import { type Bindings, isMove, type KeySet, PAUSE, RETRY } from "../input/bindings.ts";
import { Controls } from "../input/controls.ts";
import { pollGamepads } from "../input/gamepads.ts";
import { inTime } from "../store/in-time.ts";
import type { Settings } from "../store/settings.ts";
import type { Child } from "../widgets/dom.ts";
import { listen, onFocusLost } from "../widgets/dom.ts";
import { FrameLoop } from "../widgets/frames.ts";
import { button, linkButton } from "../widgets/widgets.ts";
import type { PauseChoices } from "./pause.ts";
import { pausePanel, type WayOut } from "./pause.ts";
import { HeadStart, PlayClock } from "./play-clock.ts";
import type { Session } from "./session.ts";
import type { StageLayout } from "./stage-view.ts";
import { StageView } from "./stage-view.ts";
import { addTouchControls } from "./touch-controls.ts";
import type { SettingsSource } from "./touch-extras.ts";

/** The help that the page gives around a game. An embedded game has none. */
export interface StageGuide {
  /** Shows the card that opens the first game, and calls `play` once it is dismissed. */
  welcome(stage: Stage, play: () => void): void;
  /** Says what each choice does, and adds the buttons that do nothing to the game. */
  furnishPause(stage: Stage, panel: HTMLElement, choices: PauseChoices): void;
}

export interface StageHost {
  settings: SettingsSource;
  sound?: Speaker;
  /** If given, keys and pads count only while this has the focus. */
  focusScope?: HTMLElement;
  /** If so, a game waits on the guide's card before it starts. */
  isNewcomer?(): boolean;
  guide?: Promise<StageGuide | undefined>;
}

export interface StageOptions extends StageLayout {
  /** The countdown after a pause. */
  resumeMs?: number;
  /** What the player is to do besides filling rows: a sentence with no full stop, or a solo mode. */
  aim?: string | Mode;
  /** What Pause's choices do here, where the usual words would be untrue. */
  effects?: Partial<Record<keyof PauseChoices, string>>;
  /** If so, a player who has five thumb buttons gets all eight here. */
  needsEveryTurn?: boolean;
  /** More buttons for the pause panel. */
  pauseActions?(): Child[];
  /** A line for the pause panel. */
  pauseNote?(): string | false;
  /** If so, a retry or a quit asks first, as the press may be a slip. */
  hasMuchToLose?(): boolean;
  onPause?(): void;
  onQuit?(): void;
  /** The session is over, and the stage has stopped. */
  onOver(): void;
}

export const COUNTDOWN_MS = 1500;
export const QUICK_COUNTDOWN_MS = 750;

enum Phase {
  Stopped,
  /** Paused under a card or another screen, which has all the keys. */
  StandingBy,
  Paused,
  Counting,
  Running,
}

/** Runs a session: it owns the clock, the countdown and pausing, and takes each edge at its own timestamp. */
export class Stage {
  readonly view: StageView;
  readonly element: HTMLElement;
  readonly players: readonly KeySet[];
  private readonly clock: PlayClock = new PlayClock();
  private readonly frames: FrameLoop = new FrameLoop((now) => this.frame(now));
  private readonly controls: Controls[];
  private readonly headStarts: HeadStart[];
  private readonly stops: (() => void)[];
  private session: Session | undefined = undefined;
  private phase: Phase = Phase.Stopped;

  constructor(
    private readonly host: StageHost,
    readonly options: StageOptions,
  ) {
    const { players = ["keys"], fields } = options;
    this.players = players;
    const scope = host.focusScope ?? window;
    const settings = (): Settings => host.settings.current;
    const isActive = (): boolean => this.phase >= Phase.Counting;
    const heard = (bindings: Bindings): Bindings => {
      if (this.isStandingBy) return { ...bindings, pause: [], retry: [] };
      // Results are a menu, where a key that pauses does what it would in any other.
      return this.phase === Phase.Stopped && this.view.hasPanel ? { ...bindings, pause: [] } : bindings;
    };
    this.view = new StageView(options, settings(), !host.focusScope, {
      pause: () => this.pause(),
      retry: () => this.retry(),
      isGameKey: (code) => players.some((keys) => isMove(settings()[keys], code)),
    });
    this.element = this.view.element;

    // Someone who only watches can still pause.
    this.controls = (players.length > 0 ? players : (["keys"] as const)).map(
      (keys, player) =>
        new Controls({
          scope,
          keys: () => heard(settings()[keys]),
          pad: () => heard(settings().pad),
          ...(players.length > 1 && { padSeat: player }),
          isActive,
          onEdge: (action, down, stamp) => this.edge(player, action, down, stamp),
        }),
    );
    this.headStarts = this.controls.map(() => new HeadStart());
    this.stops = [
      onFocusLost(scope, () => this.pause()),
      listen(document, "visibilitychange", () => document.hidden && this.pause()),
      // The browser keeps for itself the Escape that ends full screen.
      listen(document, "fullscreenchange", () => document.fullscreenElement || this.pause()),
    ];
    if (players.length === 0) return;
    this.stops.push(
      addTouchControls({
        stage: this.element,
        surface: this.view.arena,
        field: fields[0],
        controls: this.controls[0],
        settings: host.settings,
        isActive,
        needsEveryTurn: options.needsEveryTurn,
      }),
    );
  }

  /** The session's time, as far as it has been run. */
  get time(): number {
    return this.clock.time;
  }

  get isStandingBy(): boolean {
    return this.phase === Phase.StandingBy;
  }

  /** Counts down, then plays `session` from `time`. Show its games in the fields first. */
  start(session: Session, countdownMs: number = COUNTDOWN_MS, time = 0): void {
    this.session = session;
    this.clock.time = time;
    // A room's clock cannot wait for a card.
    if (this.host.isNewcomer?.() && this.options.pausable !== false && this.players.length > 0)
      this.welcome(() => this.countDown(countdownMs));
    else this.countDown(countdownMs);
  }

  /** Shows a session that was saved at `time`, paused. */
  startPaused(session: Session, time: number): void {
    this.session = session;
    this.clock.time = time;
    this.showPaused("This is the game that you left unfinished.");
  }

  pause(stamp: number = Math.round(performance.now())): void {
    if (this.phase < Phase.Counting || this.options.pausable === false) return;
    if (this.phase === Phase.Running) {
      const time = this.timeAt(stamp);
      this.forEachHeld((sink, button) => sink.act(time, Edge.Release + button));
      if (!this.runTo(time)) return;
    }
    this.showPaused();
    this.options.onPause?.();
  }

  resume(): void {
    if (this.phase !== Phase.Paused || !this.session) return;
    this.host.sound?.resumeMusic();
    this.countDown(this.options.resumeMs);
  }

  /** Holds the game still and deaf to its keys, under `card` if one is given. `showPaused` ends this. */
  standBy(card?: HTMLElement): void {
    this.freeze(Phase.StandingBy);
    this.view.showPanel(card);
  }

  showPaused(greeting?: string | false): void {
    const { onRetry, onQuit, pauseNote, pauseActions } = this.options;
    const choices: PauseChoices = {
      restart: onRetry && button("Restart", () => this.retry()),
      quit: onQuit && button("Quit", () => this.quit()),
      menu: !this.host.focusScope && linkButton("Menu", "#/"),
    };
    const buttons = [...Object.values(choices), ...(pauseActions?.() ?? [])];
    const paused = pausePanel([greeting, pauseNote?.()], () => this.resume(), buttons);
    this.freeze(Phase.Paused);
    this.view.showPanel(paused);
    this.host.guide?.then((guide) => guide?.furnishPause(this, paused, choices));
  }

  /** Stops the clock for good, without calling `onOver`. */
  stop(): void {
    this.phase = Phase.Stopped;
    this.view.showCount(0);
    this.frames.wake();
  }

  /** Calls `onQuit`, after a question if there is much to lose. */
  quit(): void {
    this.giveUp("quit", this.options.onQuit);
  }

  /** Asks for a frame, after changing a game or its marks from outside. */
  redraw(): void {
    this.frames.wake();
  }

  /** Disposes of the fields too. */
  dispose(): void {
    this.phase = Phase.Stopped;
    this.frames.stop();
    this.host.sound?.stopMusic();
    for (const part of [...this.controls, ...this.options.fields]) part.dispose();
    for (const stop of this.stops) stop();
  }

  private retry(): void {
    if (!this.options.onRetry) return;
    // Safari gives a button no focus when it is clicked, and an inset game needs it.
    this.view.arena.focus({ preventScroll: true });
    this.giveUp("restart", this.options.onRetry);
  }

  /** Only the question's own button answers it: asking again may be the second half of a double tap. */
  private giveUp(way: WayOut, act: (() => void) | undefined): void {
    const mustAsk = (): boolean | undefined => this.options.hasMuchToLose?.();
    if (!mustAsk()) {
      act?.();
      return;
    }
    this.pause();
    // The game may have ended on its way to the pause.
    if (mustAsk()) this.view.askToGiveUp(way, () => act?.());
  }

  /** The game starts without its card if that does not arrive in time. */
  private async welcome(play: () => void): Promise<void> {
    const { session, host } = this;
    const playWithMusic = (): void => {
      host.sound?.resumeMusic();
      play();
    };
    this.standBy();
    const guide = await inTime(async () => host.guide).catch(() => {});
    if (!this.isStandingBy || this.session !== session) return;
    if (guide) guide.welcome(this, playWithMusic);
    else playWithMusic();
  }

  private countDown(countdownMs: number = COUNTDOWN_MS): void {
    this.phase = Phase.Counting;
    const now = Math.round(performance.now());
    this.clock.start(this.clock.time, now, countdownMs);
    for (const headStart of this.headStarts) headStart.cancel();
    this.view.showPanel(undefined);
    this.startIfDue(now);
    this.frames.wake();
    if (document.hidden) this.pause();
  }

  private freeze(phase: Phase): void {
    this.phase = phase;
    this.host.sound?.pauseMusic();
    this.frames.stop();
    for (const field of this.options.fields) {
      field.clearEffects();
      field.draw(0);
    }
    this.view.showCount(0);
  }

  private forEachHeld(visit: (sink: EdgeSink, button: number, player: number) => void): void {
    this.session?.sinks.forEach((sink, player) => {
      for (const action of this.controls[player].held()) if (action < PAUSE) visit(sink, action, player);
    });
  }

  private edge(player: number, action: number, down: boolean, stamp: number): void {
    if (action === PAUSE && down) {
      if (this.phase === Phase.Paused) this.resume();
      else this.pause(stamp);
    }
    if (action === RETRY && down) this.retry();
    if (action >= PAUSE) return;
    this.startIfDue(stamp, player, action, down);
    if (this.phase === Phase.Running)
      this.session?.sinks[player]?.act(this.timeAt(stamp), (down ? Edge.Press : Edge.Release) + action);
    if (action <= Button.Right) this.headStarts[player].note(action, down, stamp);
  }

  /** Moves the clock on to `stamp`, and completes any charge that is due by then. */
  private timeAt(stamp: number): number {
    const time = this.clock.timeAt(stamp);
    const { sinks } = this.session as Session;
    for (let player = 0; player < sinks.length; player++) this.headStarts[player].runTo(sinks[player], time);
    return time;
  }

  /** Ends the countdown. The rest describes an edge that came just after its end, ahead of the next frame. */
  private startIfDue(stamp: number, player = -1, action = -1, down = false): void {
    if (this.phase !== Phase.Counting || this.clock.countAt(stamp) > 0) return;
    this.phase = Phase.Running;
    if (this.view.showCount(0)) this.host.sound?.play(Song.Go);
    const late = this.session?.sinks[player];
    const { time, startsAt } = this.clock;
    const carry = (sink: EdgeSink, button: number, holder: number): void => {
      const das = this.options.fields[holder].state?.field(Field.Das) ?? 0;
      if (button <= Button.Right) this.headStarts[holder].carry(sink, button, das, startsAt, time);
      else if (button === Button.SoftDrop) sink.act(time, Edge.Press + button);
    };
    this.forEachHeld(
      (sink, button, holder) => (sink === late && button === action) || carry(sink, button, holder),
    );
    if (late && !down) carry(late, action, player);
  }

  /** Tells whether the session goes on. */
  private runTo(time: number): boolean {
    this.session?.advanceTo(time);
    this.clock.waitFor(this.session?.reached?.() ?? time);
    if (!this.session?.isOver()) return true;
    this.stop();
    this.options.onOver();
    return false;
  }

  private frame(now: number): boolean {
    pollGamepads();
    this.startIfDue(now);
    if (this.phase === Phase.Counting && this.view.showCount(this.clock.countAt(now)))
      this.host.sound?.play(Song.Countdown);
    if (this.phase === Phase.Running) this.runTo(this.timeAt(now));
    const { fields } = this.options;
    let effects = false;
    for (let index = 0; index < fields.length; index++) effects = fields[index].draw(now) || effects;
    return effects || this.phase >= Phase.Counting;
  }
}
