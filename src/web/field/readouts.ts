import { Field } from "#spec/game.ts";
import { Goal } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { formatDecimal } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import { h, setChildren } from "../widgets/dom.ts";
import { formatClock, formatCount } from "../widgets/format.ts";
import type { LeadFigure } from "./lead.ts";

const TENTHS = Array.from({ length: 10 }, (_, tenth) => `.${tenth}`);
/** From 10:00, the clock needs the room that its tenths had. */
const TENTHS_UNTIL_MS = 600_000;

/** Text that is rewritten only when its number changes. */
export class Readout {
  readonly text: Text = document.createTextNode("");
  private value: number | undefined = undefined;

  constructor(private readonly format: (value: number) => string) {}

  /** Tells whether the number has changed. */
  show(value: number): boolean {
    if (value === this.value) return false;
    this.value = value;
    this.text.data = this.format(value);
    return true;
  }

  forget(): void {
    this.value = undefined;
  }
}

/** A readout under its name. Its `--length` lets the style make it as large as fits. */
export class Figure extends Readout {
  readonly element: HTMLElement;
  readonly name: HTMLElement;
  private length = 0;

  constructor(id: string, name: string, format = formatCount, suffix?: Readout) {
    super(format);
    const value = h("dd", {}, this.text, suffix && h("small", {}, suffix.text));
    this.name = h("dt", {}, name);
    this.element = h("div", { "data-figure": id }, this.name, value);
  }

  override show(value: number): boolean {
    if (!super.show(value)) return false;
    const { length } = this.text;
    if (length !== this.length) this.element.style.setProperty("--length", String(length));
    this.length = length;
    return true;
  }
}

/** The figures around the well. They are text, so that they can be read aloud. */
export class Readouts {
  lead: LeadFigure | undefined = undefined;
  private readonly target: Readout = new Readout((lines) => (lines > 0 ? `/${lines}` : ""));
  private readonly tenths: Readout = new Readout((tenth) => TENTHS[tenth] ?? "");
  readonly score: Figure = new Figure("score", t("Score | noun"));
  private readonly level: Figure = new Figure("level", t("Level"));
  private readonly lines: Figure = new Figure("lines", t("Lines"), formatCount, this.target);
  private readonly linesLeft: Figure = new Figure("lines-left", t("Lines left | at most 14 letters"));
  private readonly time: Figure = new Figure(
    "time",
    t("Time"),
    (whole) => formatClock(whole * 1000),
    this.tenths,
  );
  private readonly pace: Figure = new Figure("pieces/s", t("Pieces/s | pieces a second"), (pace) =>
    formatDecimal(pace / 100, 2),
  );
  /** The large figures, and those at each foot of the well. */
  readonly lists: HTMLElement[] = ["lead", "left", "right"].map((place) =>
    h("dl", { className: `readouts ${place}` }),
  );
  readonly large: HTMLElement = this.lists[0];
  private paceKey = -1;
  private isImported = false;

  /** Makes this lead's figures the large ones. style/field.css hides those that a game is not about. */
  arrange(lead: LeadFigure): void {
    if (lead === this.lead) return;
    const { score, level, lines, linesLeft, time, pace } = this;
    const large: Partial<Record<LeadFigure, Figure[]>> = {
      score: [score],
      timed: [score, time],
      race: [linesLeft],
      lines: [lines, score],
    };
    const places = [large[lead] ?? [], [level, lines, time], [pace, score]];
    // The large ones go last, and so leave their usual places.
    for (let at = places.length; at-- > 0; )
      setChildren(this.lists[at], ...places[at].map(({ element }) => element));
    time.name.textContent = lead === "timed" ? t("Time left | at most 14 letters") : t("Time");
    this.lead = lead;
  }

  show(state: GameState): void {
    const { time } = state;
    const goal = state.field(Field.Goal);
    const amount = state.field(Field.GoalAmount);
    const clock = goal === Goal.Time ? amount - time : time;
    const lines = state.field(goal === Goal.Dig ? Field.Dug : Field.Lines);
    // An imported game keeps neither its score nor its level.
    const isImported = state.field(Field.Scripted) !== 0;
    if (isImported !== this.isImported) this.score.element.hidden = this.level.element.hidden = isImported;
    this.isImported = isImported;
    this.level.show(state.field(Field.Level));
    this.score.show(state.field(Field.Score));
    this.lines.show(lines);
    this.linesLeft.show(Math.max(0, amount - lines));
    this.target.show(goal === Goal.Lines || goal === Goal.Dig ? amount : 0);
    this.time.show((clock / 1000) | 0);
    // With no goal the tenths tell nothing, and a battle would pay for twenty layouts a second.
    const hasTenths = goal !== Goal.Endless && clock < TENTHS_UNTIL_MS;
    this.tenths.show(hasTenths ? ((clock / 100) | 0) % 10 : TENTHS.length);

    // The pace changes every frame, but is easier to read if it moves once a piece and once a second.
    const pieces = state.field(Field.Pieces);
    const paceKey = pieces + ((time / 1000) | 0);
    if (paceKey !== this.paceKey) this.pace.show(time > 0 ? Math.round((pieces * 100_000) / time) : 0);
    this.paceKey = paceKey;
  }
}
