// "Inside": the console's parts at work, for a student to watch.

import { BILINES_PIECES } from "#spec/bilines.ts";
import type { CoreMachine } from "../../../../bilines/machine.ts";
import { LOWEST_SONG_PIN, SONG_BITS } from "../../../../bilines/state.ts";
import { OVERFLOW_MS } from "../../../../bilines/timer0.ts";
import { TICK_MS } from "../../../../bilines/timer1.ts";
import { t } from "../../../../language/t.ts";
import { Sound } from "../../../audio/sound.ts";
import { TUNE_NAMES } from "../../../audio/tune-names.ts";
import type { LiveSettings } from "../../../store/live-settings.ts";
import { type Child, h } from "../../../widgets/dom.ts";
import { PIN_LABELS } from "../inputs.ts";
import type { BusLog } from "./bus-log.ts";
import { bar, type Gauge, gauge, lamps, readout } from "./gauges.ts";
import { Oscilloscope } from "./scope.ts";
import "./panel.css";

const SONG_TITLES = [
  "",
  TUNE_NAMES["fur-elise"],
  TUNE_NAMES.canon,
  t("Line clear | the name of a sound"),
  t("Start, pause | the name of a sound"),
  t("Game over"),
  t("Stop | the name of a sound: silence"),
];
const LISTENING_STATES = ["idle", "confirm", "wait"];

interface Part {
  element: HTMLElement;
  show(machine: CoreMachine): void;
}

function card(title: Child, note: Child, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), ...children, h("p", { className: "note" }, note));
}

function row(label: Child, ...gauges: Gauge[]): HTMLElement {
  return h("div", { className: "row" }, h("span", {}, label), ...gauges.map(({ element }) => element));
}

/** A chip's or a register's name. */
function named(name: string): HTMLElement {
  return h("span", { translate: false }, name);
}

function timers(): Part {
  const [phase, progress] = [bar(), bar()];
  const counter = readout((value) => value.toString(2).padStart(8, "0"));
  const [piece, tcnt1] = [readout(), readout()];
  const ocr1a = readout((value) =>
    t("{ticks, number} = {ms, number} ms | milliseconds", { ticks: value, ms: Math.round(value * TICK_MS) }),
  );
  return {
    element: card(
      t("Timers"),
      t("Timer0 counts every 30 ms. Each Timer1 match drops the piece a row. | keep the timers' names"),
      row(t("Timer0 counter"), counter),
      phase.element,
      row(t("Low bits pick the piece"), piece),
      row(named("TCNT1"), tcnt1),
      progress.element,
      row(named("OCR1A"), ocr1a),
    ),
    show({ timer0, timer1 }: CoreMachine): void {
      phase.show(1 - timer0.msToOverflow / OVERFLOW_MS);
      counter.show(timer0.counter);
      piece.show(timer0.counter % BILINES_PIECES);
      progress.show(timer1.tcnt1 / timer1.ocr1a);
      tcnt1.show(timer1.tcnt1);
      ocr1a.show(timer1.ocr1a);
    },
  };
}

function buttons(): Part {
  const pins = PIN_LABELS.map(() => lamps(["↓"]));
  const states = PIN_LABELS.map(() => lamps(["1", "2", "3", "4"]));
  return {
    element: card(
      t("Debouncers | they filter the bounce of a button's contacts"),
      t("1 released, 2 maybe pressed (acts), 3 pressed, 4 maybe released."),
      ...PIN_LABELS.map((label, pin) => row(label, pins[pin], states[pin])),
    ),
    show({ debouncers }: CoreMachine): void {
      for (let pin = 0; pin < pins.length; pin++) {
        pins[pin].show(Number(debouncers.isPinDown(pin)));
        states[pin].show(1 << debouncers.stateOf(pin));
      }
    },
  };
}

function lcdBus(busLog: BusLog): Part {
  const text = h("pre", { translate: false });
  const log = gauge(text, () => {
    text.textContent = busLog.text();
  });
  return {
    element: card(t("LCD commands"), t("The last sent to the SED1330, in hex."), text),
    show: () => log.show(busLog.count),
  };
}

function soundLink(): Part {
  const songPins = Array.from({ length: SONG_BITS }, (_, bit) => `PD${LOWEST_SONG_PIN + bit}`);
  const port = lamps(songPins);
  port.element.classList.add("high-first");
  const state = lamps(LISTENING_STATES);
  const song = readout((value) => `${value} ${SONG_TITLES[value] ?? ""}`);
  return {
    element: card(
      named("PORTD"),
      t(
        "The main circuit board holds a song's number for 30 ms. The sound board changes song once it has read it twice.",
      ),
      row(t("Pins | of a chip"), port),
      row(t("State | of a state machine"), state),
      row(t("Last song"), song),
    ),
    show({ link, soundBoard }: CoreMachine): void {
      port.show(link.portD >> LOWEST_SONG_PIN);
      state.show(1 << soundBoard.state);
      song.show(soundBoard.song);
    },
  };
}

function dac(sound: Sound, settings: LiveSettings): Part {
  const scope = new Oscilloscope();
  const absence = Sound.absence();
  const text = h("span");
  const note = gauge(text, (muted) => {
    text.textContent =
      absence ?? (muted ? t("Muted, so the DAC rests.") : t("Its 8-bit output, about 10 ms across."));
  });
  return {
    element: card(named("DAC"), text, scope.element),
    show(): void {
      scope.show(sound.audio);
      note.show(Number(settings.current.muted));
    },
  };
}

export function insidePanel(
  busLog: BusLog,
  sound: Sound,
  settings: LiveSettings,
): Part & { element: HTMLDetailsElement } {
  const parts = [timers(), buttons(), lcdBus(busLog), soundLink(), dac(sound, settings)];
  const cards = h("div", { className: "parts" }, ...parts.map(({ element }) => element));
  return {
    element: h(
      "details",
      { className: "inside" },
      h("summary", {}, t("Inside | opens a view of the console's parts")),
      cards,
    ),
    show(machine: CoreMachine): void {
      for (let index = 0; index < parts.length; index++) parts[index].show(machine);
    },
  };
}
