// Runs a session against the clock: the countdown, pausing, and each edge at its own timestamp. It knows nothing of
// the page, so the element uses it too. A screen uses it through the driver.

import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { Song } from "#spec/songs.ts";
import { t } from "../../language/t.ts";
import { Edge, type EdgeSink } from "../../play/edges.ts";
import type { Mode } from "../../play/modes.ts";
import type { Speaker } from "../audio/sound.ts";
import { type Bindings, isMove, type KeySet, PAUSE, RETRY } from "../input/bindings.ts";
import { Controls } from "../input/controls.ts";
import { pollGamepads } from "../input/gamepads.ts";
import type { Settings } from "../store/settings.ts";
import type { Child } from "../widgets/dom.ts";
import { listen, onFocusLost } from "../widgets/dom.ts";
import { FrameLoop } from "../widgets/frames.ts";
import { button, linkButton } from "../widgets/widgets.ts";
import type { PauseChoices } from "./pause.ts";
import { type GiveUp, pausePanel } from "./pause.ts";
import { HeadStart, PlayClock } from "./play-clock.ts";
import type { StageLayout } from "./stage-view.ts";
import { StageView } from "./stage-view.ts";
import { addTouchControls } from "./touch-controls.ts";
import type { SettingsSource } from "./touch-extras.ts";

/** Anything that is played against the clock: a solo game, a round of a battle, practice. */
export interface Session {
  /** Takes an edge of a local player, counted from 0. */
  act(time: number, edge: number, player: number): void;
  advanceTo(time: number): void;
  /** The time that it has got to, if that can fall short of the time asked for. The clock then waits. */
  reached?(): number;
  /** Left out where play never ends by itself. */
  isOver?(): boolean;
}

export interface StageHost {
  settings: SettingsSource;
  sound?: Speaker;
  /** If given, keys and pads count only while this has the focus. */
  focusScope?: HTMLElement;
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
  onPause?(): void;
  onQuit?(): void;
  /** The session is over, and the stage has stopped. */
  onOver?(): void;
}

export const COUNTDOWN_MS = 1500;
export const QUICK_COUNTDOWN_MS = 750;

/** One local player's input, and where it goes. */
interface LocalSeat {
  controls: Controls;
  sink: EdgeSink;
  headStart: HeadStart;
}

enum Phase {
  Stopped,
  /** Paused under a card or another screen, which has all the keys. */
  StandingBy,
  Paused,
  Counting,
  Running,
}

export class Stage {
  readonly view: StageView;
  readonly element: HTMLElement;
  readonly players: readonly KeySet[];
  private readonly clock: PlayClock = new PlayClock();
  private readonly frames: FrameLoop = new FrameLoop((now) => this.frame(now));
  private readonly seats: LocalSeat[];
  private readonly stops: (() => void)[] = [];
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
      retry: () => this.restart(),
      isGameKey: (code) => players.some((keys) => isMove(settings()[keys], code)),
    });
    this.element = this.view.element;

    // Someone who only watches can still pause.
    this.seats = (players.length > 0 ? players : (["keys"] as const)).map((keys, player) => {
      const sink: EdgeSink = { act: (time, edge) => this.session?.act(time, edge, player) };
      const controls = new Controls({
        scope,
        keys: () => heard(settings()[keys]),
        pad: () => heard(settings().pad),
        ...(players.length > 1 && { padSeat: player }),
        isActive,
        onEdge: (action, down, stamp) => this.edge(player, action, down, stamp),
      });
      return { controls, sink, headStart: new HeadStart(sink) };
    });
    this.onDispose(
      onFocusLost(scope, () => this.pause()),
      listen(document, "visibilitychange", () => document.hidden && this.pause()),
      // The browser keeps for itself the Escape that ends full screen.
      listen(document, "fullscreenchange", () => document.fullscreenElement || this.pause()),
    );
    if (players.length === 0) return;
    this.onDispose(
      addTouchControls({
        stage: this.element,
        surface: this.view.arena,
        field: fields[0],
        controls: this.seats[0].controls,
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
  start(session: Session, countdownMs?: number, time?: number): void {
    this.load(session, time);
    this.countDown(countdownMs);
  }

  pause(stamp: number = Math.round(performance.now())): void {
    if (this.phase < Phase.Counting || this.options.pausable === false) return;
    if (this.phase === Phase.Running) {
      const time = this.timeAt(stamp);
      for (const { controls, sink } of this.seats)
        for (const button of controls.heldButtons()) sink.act(time, Edge.Release + button);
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
      restart: onRetry && button(t("Restart"), () => this.restart()),
      quit: onQuit && button(t("Quit"), () => this.quit()),
      menu: !this.host.focusScope && linkButton(t("Menu"), "#/"),
    };
    const buttons = [...Object.values(choices), ...(pauseActions?.() ?? [])];
    const paused = pausePanel([greeting, pauseNote?.()], () => this.resume(), buttons);
    this.freeze(Phase.Paused);
    this.view.showPanel(paused);
    this.furnishPause?.(paused, choices);
  }

  /** Stops the clock for good, without calling `onOver`. */
  stop(): void {
    this.phase = Phase.Stopped;
    this.view.showCount(0);
    this.frames.wake();
  }

  /** Stops the clock, and shows `panel`, or else the bare fields. */
  stopAt(panel?: HTMLElement): void {
    this.stop();
    this.view.showPanel(panel);
  }

  showResults(panel: HTMLElement): void {
    this.stop();
    this.view.showGuarded(panel);
  }

  /** Calls `onRetry`, after a question if there is much to lose. */
  restart(): void {
    if (!this.options.onRetry) return;
    // Safari gives a button no focus when it is clicked, and an inset game needs it.
    this.view.arena.focus({ preventScroll: true });
    this.giveUp("restart", this.options.onRetry);
  }

  /** Calls `onQuit`, after a question if there is much to lose. */
  quit(): void {
    this.giveUp("quit", this.options.onQuit);
  }

  /** Asks for a frame, after changing a game or its marks from outside. */
  redraw(): void {
    this.frames.wake();
  }

  /** Ties whatever a screen has started to the life of its stage. They are called in the order given. */
  onDispose(...stops: (() => void)[]): void {
    this.stops.push(...stops);
  }

  /** Disposes of the fields too. */
  dispose(): void {
    this.phase = Phase.Stopped;
    this.frames.stop();
    this.host.sound?.stopMusic();
    for (const { controls } of this.seats) controls.dispose();
    for (const field of this.options.fields) field.dispose();
    for (const stop of this.stops) stop();
  }

  protected load(session: Session, time = 0): void {
    this.session = session;
    this.clock.time = time;
  }

  /** May add to the bare panel of Pause. */
  protected furnishPause?(panel: HTMLElement, choices: PauseChoices): void;

  /** May ask first. */
  protected giveUp(_how: GiveUp, act: (() => void) | undefined): void {
    act?.();
  }

  private countDown(countdownMs: number = COUNTDOWN_MS): void {
    this.phase = Phase.Counting;
    const now = Math.round(performance.now());
    this.clock.start(this.clock.time, now, countdownMs);
    for (const { headStart } of this.seats) headStart.cancel();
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

  private edge(player: number, action: number, down: boolean, stamp: number): void {
    if (action === PAUSE && down) {
      if (this.phase === Phase.Paused) this.resume();
      else this.pause(stamp);
    }
    if (action === RETRY && down) this.restart();
    if (action >= PAUSE) return;
    this.startIfDue(stamp, player, action, down);
    const { sink, headStart } = this.seats[player];
    if (this.phase === Phase.Running)
      sink.act(this.timeAt(stamp), (down ? Edge.Press : Edge.Release) + action);
    if (action <= Button.Right) headStart.note(action, down, stamp);
  }

  /** Moves the clock on to `stamp`, and completes any charge that is due by then. */
  private timeAt(stamp: number): number {
    const time = this.clock.timeAt(stamp);
    for (let player = 0; player < this.seats.length; player++) this.seats[player].headStart.runTo(time);
    return time;
  }

  /** Ends the countdown. The rest describes an edge that came just after its end, ahead of the next frame. */
  private startIfDue(stamp: number, player = -1, action = -1, down = false): void {
    if (this.phase !== Phase.Counting || this.clock.countAt(stamp) > 0) return;
    this.phase = Phase.Running;
    if (this.view.showCount(0)) this.host.sound?.play(Song.Go);
    this.carryHeld(player, action, down);
  }

  /** Starts each player with what they held as the countdown ended, which was before the late edge. */
  private carryHeld(latePlayer: number, lateAction: number, down: boolean): void {
    const { time, startsAt } = this.clock;
    for (const [player, { controls, sink, headStart }] of this.seats.entries()) {
      const held = controls.heldButtons().filter((button) => player !== latePlayer || button !== lateAction);
      if (player === latePlayer && !down) held.push(lateAction);
      const das = this.options.fields[player].state?.field(Field.Das) ?? 0;
      for (const button of held) {
        if (button <= Button.Right) headStart.carry(button, das, startsAt, time);
        else if (button === Button.SoftDrop) sink.act(time, Edge.Press + button);
      }
    }
  }

  /** Tells whether the session goes on. */
  private runTo(time: number): boolean {
    this.session?.advanceTo(time);
    this.clock.waitFor(this.session?.reached?.() ?? time);
    if (!this.session?.isOver?.()) return true;
    this.stop();
    this.options.onOver?.();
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
