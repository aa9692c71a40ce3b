import { Field } from "#spec/game.ts";
import { Goal } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { formatDecimal } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import { h, setChildren } from "../widgets/dom.ts";
import { formatClock, formatCount, formatRanking } from "../widgets/format.ts";
import { formatSplit, type LeadFigure, type ResultToBeat, splitAgainst } from "./lead.ts";

const TENTHS = Array.from({ length: 10 }, (_, tenth) => `.${tenth}`);
/** From 10:00, the clock needs the room that its tenths had. */
const TENTHS_UNTIL_MS = 600_000;

/** Text that is rewritten only when its number changes. */
class Readout {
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
class Figure extends Readout {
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
  private lead: LeadFigure | undefined = undefined;
  private readonly target: Readout = new Readout((lines) => (lines > 0 ? `/${lines}` : ""));
  private readonly tenths: Readout = new Readout((tenth) => TENTHS[tenth] ?? "");
  private readonly surge: Readout = new Readout((lines) =>
    t("Surge {lines} | attack charged by back-to-backs", { lines: formatCount(lines) }),
  );
  private readonly sent: Figure = new Figure("sent", t("Sent | lines of attack, at most 9 letters"));
  private readonly chain: Figure = new Figure("chain", t("B2B | short for back-to-back"));
  private readonly score: Figure = new Figure("score", t("Score | noun"));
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
  private readonly split: Figure = new Figure(
    "split",
    t("Split | seconds ahead of or behind the best, at most 10 letters"),
    formatSplit,
  );
  private readonly best: Figure = new Figure("best", t("Best | the best result"), (best) =>
    formatRanking(this.lead === "race", best),
  );
  private readonly surgeBadge: HTMLElement = h("b", { className: "surge" }, this.surge.text);
  /** The large figures, those under the lines-sent bar, and those at each foot of the well. */
  private readonly lists: HTMLElement[] = ["lead", "upper", "left", "right"].map((place) =>
    h("dl", { className: `readouts ${place}` }),
  );
  private paceKey = -1;
  private isImported = false;

  readonly elements: HTMLElement[] = [...this.lists, this.surgeBadge];

  /** Puts each figure where it belongs under this lead. */
  arrange(lead: LeadFigure): void {
    if (lead === this.lead) return;
    const { sent, chain, score, level, lines, linesLeft, time, pace, split, best } = this;
    const plain = [[], [sent, chain], [level, lines, time], [pace, score]];
    const places = {
      score: [[score, best], [chain], [level, lines, time], [pace, sent]],
      timed: [[score, time, best], [chain], [level, lines], [pace, sent]],
      race: [[linesLeft, split, best], [chain], [level, sent, lines, time], [pace, score]],
      lines: [[lines, score], [chain], [time], [pace, sent]],
      sent: plain,
      none: plain,
    }[lead];
    for (const [at, list] of this.lists.entries())
      setChildren(list, ...places[at].map(({ element }) => element));
    time.name.textContent = lead === "timed" ? t("Time left | at most 14 letters") : t("Time");
    best.forget();
    this.lead = lead;
  }

  show(state: GameState, best: ResultToBeat | undefined): void {
    const { time } = state;
    const goal = state.field(Field.Goal);
    const amount = state.field(Field.GoalAmount);
    const clock = goal === Goal.Time ? amount - time : time;
    const lines = state.field(goal === Goal.Dig ? Field.Dug : Field.Lines);
    this.sent.show(state.field(Field.Sent));
    const chain = state.field(Field.Chain);
    if (this.chain.show(chain)) this.chain.element.hidden = chain === 0;
    if (this.surge.show(state.surge)) this.surgeBadge.hidden = state.surge === 0;
    // An imported game keeps neither its score nor its level.
    const isImported = state.field(Field.Scripted) !== 0;
    if (isImported !== this.isImported) this.score.element.hidden = this.level.element.hidden = isImported;
    this.isImported = isImported;
    this.level.show(state.field(Field.Level));
    this.lines.show(lines);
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

    const score = state.field(Field.Score);
    const hasScored = this.score.show(score);
    const isOtherBest = this.best.show(best?.ranking ?? 0);
    if (isOtherBest) this.best.element.hidden = !best;
    if (isOtherBest && best?.name) this.best.name.textContent = best.name;
    if (this.lead === "race") {
      if (this.linesLeft.show(Math.max(0, amount - lines)) || isOtherBest) this.showSplit(state, lines, best);
    } else if (hasScored || isOtherBest) {
      this.score.element.classList.toggle("ahead", !!best && score > best.ranking);
    }
  }

  /** A game that was resumed between clears does not know when its last line came, so it waits for the next. */
  private showSplit(state: GameState, lines: number, best: ResultToBeat | undefined): void {
    const { element } = this.split;
    element.hidden = !best || lines === 0 || state.field(Field.LockLines) === 0;
    if (!best) return;
    const split = splitAgainst(best, lines, state.field(Field.GoalAmount), state.field(Field.LockTime));
    this.split.show(split);
    element.className = split > 0 ? "behind" : "ahead";
  }
}
