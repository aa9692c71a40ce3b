// "Inside": the console's parts at work, for a student to watch.

import { BILINES_PIECES } from "#spec/bilines.ts";
import type { CoreMachine } from "../../../../bilines/machine.ts";
import { LOWEST_SONG_PIN, SONG_BITS } from "../../../../bilines/state.ts";
import { OVERFLOW_MS } from "../../../../bilines/timer0.ts";
import { TICK_MS } from "../../../../bilines/timer1.ts";
import { Sound } from "../../../audio/sound.ts";
import type { LiveSettings } from "../../../store/live-settings.ts";
import { type Child, h } from "../../../widgets/dom.ts";
import { PIN_LABELS } from "../inputs.ts";
import type { BusLog } from "./bus-log.ts";
import { bar, type Gauge, gauge, lamps, readout } from "./gauges.ts";
import { Oscilloscope } from "./scope.ts";
import "./panel.css";

const SONG_TITLES = ["none", "Für Elise", "Canon in D", "line clear", "start, pause", "game over", "stop"];
const LISTENING_STATES = ["idle", "confirm", "wait"];

interface Part {
  element: HTMLElement;
  show(machine: CoreMachine): void;
}

function card(title: string, note: Child, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), ...children, h("p", { className: "note" }, note));
}

function row(label: string, ...gauges: Gauge[]): HTMLElement {
  return h("div", { className: "row" }, h("span", {}, label), ...gauges.map(({ element }) => element));
}

function timers(): Part {
  const [phase, progress] = [bar(), bar()];
  const counter = readout((value) => value.toString(2).padStart(8, "0"));
  const [piece, tcnt1] = [readout(), readout()];
  const ocr1a = readout((value) => `${value} = ${Math.round(value * TICK_MS)} ms`);
  return {
    element: card(
      "Timers",
      "Timer0 counts every 30 ms. Each Timer1 match drops the piece a row.",
      row("Timer0 counter", counter),
      phase.element,
      row("Low bits pick piece", piece),
      row("Timer1 TCNT1", tcnt1),
      progress.element,
      row("OCR1A", ocr1a),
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
  const pins = PIN_LABELS.map((label) => lamps(`${label} pin`, ["down"]));
  const states = PIN_LABELS.map((label) => lamps(`${label} state`, ["1", "2", "3", "4"]));
  return {
    element: card(
      "Debouncers",
      "1 released, 2 maybe pressed (acts), 3 pressed, 4 maybe released.",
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
  const text = h("pre");
  const log = gauge(text, () => {
    text.textContent = busLog.text();
  });
  return {
    element: card("LCD commands", "The last sent to the SED1330, in hex.", text),
    show: () => log.show(busLog.count),
  };
}

function soundLink(): Part {
  const songPins = Array.from({ length: SONG_BITS }, (_, bit) => `PD${LOWEST_SONG_PIN + bit}`);
  const port = lamps("Pins high", songPins);
  port.element.classList.add("high-first");
  const state = lamps("SoundBoard state", LISTENING_STATES);
  const song = readout((value) => `${value} ${SONG_TITLES[value] ?? ""}`);
  return {
    element: card(
      "PORTD",
      "The main board holds a song's number for 30 ms. The SoundBoard changes song once it has read it twice.",
      row("Pins", port),
      row("State", state),
      row("Last song", song),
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
      absence ?? (muted ? "Muted, so the DAC rests." : "Its 8-bit output, about 10 ms across.");
  });
  return {
    element: card("DAC", text, scope.element),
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
    element: h("details", { className: "inside" }, h("summary", {}, "Inside"), cards),
    show(machine: CoreMachine): void {
      for (let index = 0; index < parts.length; index++) parts[index].show(machine);
    },
  };
}
