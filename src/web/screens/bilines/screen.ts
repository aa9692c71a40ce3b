// The BiLines console: `#/bilines`.

import { Song } from "#spec/songs.ts";
import { Pin } from "../../../bilines/buttons.ts";
import { type MachineRecording, RecordedMachine } from "../../../bilines/recorded-machine.ts";
import { LiveConsole } from "../../../bilines/session.ts";
import type { MachineView } from "../../../bilines/types.ts";
import { t } from "../../../language/t.ts";
import { upgradeRecording } from "../../../play/recording.ts";
import { isMotionReduced } from "../../field/look.ts";
import { isMove } from "../../input/bindings.ts";
import { Controls } from "../../input/controls.ts";
import { pollGamepads } from "../../input/gamepads.ts";
import { guard } from "../../input/guard.ts";
import { muteButton } from "../../shell/mute-button.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { LONG_GAME_MS } from "../../stage/pause.ts";
import { Unfinished } from "../../store/unfinished.ts";
import { type Child, h, listen, setChildren } from "../../widgets/dom.ts";
import { FrameLoop } from "../../widgets/frames.ts";
import { backLink, button, ICONS, iconButton } from "../../widgets/widgets.ts";
import { ConsoleView } from "./console-view.ts";
import { consoleKeyHelp, consoleKeys, consolePad, PIN_ACTIONS, RESET_LABEL } from "./inputs.ts";
import { BusLog } from "./inside/bus-log.ts";
import { insidePanel } from "./inside/panel.ts";
import { keepGame, storedHiscore } from "./keep-game.ts";
import "./screen.css";

const HINTS = {
  ready: t("Press Start. Lines clear only two at a time."),
  playing: t("One press is one move: nothing repeats."),
  paused: t("Paused. Press Pause or Start to go on."),
};

function now(): number {
  return Math.round(performance.now());
}

export async function mount({ root, engine, settings, sound }: Shell): Promise<Unmount> {
  const busLog = new BusLog();
  const unfinished = new Unfinished<MachineRecording>({ bookmarked: true, route: "#/bilines" }, [
    upgradeRecording,
  ]);
  const resumed = await unfinished.load((saved) => RecordedMachine.from(engine, saved, busLog));
  let shownStatus: MachineView["status"] | undefined;
  let lastResult: Child[] = [];
  let unguard: (() => void) | undefined;
  const still = isMotionReduced(settings.current);

  const session = new LiveConsole(
    {
      powerOn: () => audible(new RecordedMachine(engine, { hiscore: storedHiscore() }, busLog)),
      onEnd(recorded) {
        lastResult = unfinished.forget() ? keepGame(recorded.recording()) : [];
      },
    },
    now(),
    resumed,
  );
  const frames = new FrameLoop(drawFrame);
  const controls = new Controls({
    scope: window,
    keys: () => consoleKeys(settings.current.keys, session.comingStatus),
    pad: () => consolePad(settings.current.pad, session.comingStatus),
    isActive: () => true,
    onEdge,
  });
  const view = new ConsoleView(controls);
  const inside = insidePanel(busLog, sound, settings);
  const message = h("p", { className: "muted message", role: "status" });
  const tools = [iconButton(RESET_LABEL, ICONS.restart, () => askOrReset(now())), muteButton(settings)];
  const page = h(
    "div",
    { className: "bilines" },
    h("header", { className: "bar" }, backLink(), h("h1", {}, "BiLines"), ...tools),
    view.element,
    message,
    consoleKeyHelp(settings.current.keys),
    inside.element,
  );

  function audible(recorded: RecordedMachine): RecordedMachine {
    recorded.machine.onSong = (song) => sound.play(song);
    return recorded;
  }

  function onEdge(action: number, down: boolean, stamp: number): void {
    const pin = PIN_ACTIONS.indexOf(action);
    // The one action with no pin is the player's retry.
    if (pin < 0) {
      if (down) askOrReset(stamp);
      return;
    }
    if (down) session.press(pin, stamp);
    else session.release(pin, stamp);
    view.showPressed(pin, down);
    frames.wake();
  }

  function askOrReset(stamp: number): void {
    const { machine } = session;
    if (machine.rules.inPlay && machine.time > LONG_GAME_MS) askToGiveUp();
    else reset(stamp);
  }

  function reset(stamp: number): void {
    lastResult = [];
    session.reset(stamp);
    sound.stopMusic();
    showStatus(session.machine.status);
    frames.wake();
  }

  function askToGiveUp(): void {
    pause();
    showStatus(session.machine.status);
    if (!session.machine.rules.inPlay) return;
    const yes = button(t("Give up"), () => reset(now()));
    setChildren(message, t("Give up this game? Press Pause to go on."), " ", yes);
    message.scrollIntoView({ block: "nearest" });
  }

  function pause(): void {
    session.pause(now());
    unfinished.save();
    frames.wake();
  }

  /** Takes the focus off any button, which would keep Enter and Space for itself. */
  function focusConsole(): void {
    view.element.focus({ preventScroll: true });
  }

  function showStatus(status: MachineView["status"]): void {
    shownStatus = status;
    unguard?.();
    if (status === "lost")
      unguard = guard({
        guarded: page,
        scope: page,
        isGameKey: (code) => isMove(settings.current.keys, code),
      });
    page.dataset.status = status;
    if (status === "lost" || (status === "ready" && lastResult.length > 0))
      setChildren(message, ...lastResult);
    else setChildren(message, HINTS[status]);
    if (status === "playing") focusConsole();
    if (status === "paused") unfinished.save();
  }

  function drawFrame(stamp: number): boolean {
    pollGamepads();
    session.runTo(stamp);
    const { machine } = session;
    if (machine.status !== shownStatus) showStatus(machine.status);
    const turning = view.lcd.draw(machine.lcd, still ? undefined : stamp);
    if (inside.element.open) inside.show(machine);
    return turning || !session.resting || inside.element.open;
  }

  const stops = [
    unfinished.autosave({ progress: () => session.progress, capture: () => session.recorded.recording() }),
    listen(window, "blur", pause),
    listen(document, "visibilitychange", () => document.hidden && pause()),
    listen<MouseEvent>(page, "click", ({ detail }) => detail > 0 && focusConsole()),
    listen(inside.element, "toggle", () => {
      page.classList.toggle("opened", inside.element.open);
      frames.wake();
    }),
  ];

  if (resumed) audible(resumed);
  // Asking for nothing loads the synthesiser at the first gesture, in time for Start's effect.
  sound.play(Song.Idle);
  root.append(page);
  view.buttons[Pin.Start].focus({ preventScroll: true });
  frames.wake();

  return () => {
    session.machine.onSong = undefined;
    session.pause(now());
    sound.stopMusic();
    frames.stop();
    unguard?.();
    for (const stop of stops) stop();
    for (const part of [controls, view.lcd, session]) part.dispose();
  };
}
