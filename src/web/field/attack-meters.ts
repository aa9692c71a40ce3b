// What a field shows of attacks: the meter of those coming, those sent, back-to-backs and a charged surge.

import { Field } from "#spec/game.ts";
import { VISIBLE_HEIGHT } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { t } from "../../language/t.ts";
import { h } from "../widgets/dom.ts";
import { formatCount } from "../widgets/format.ts";
import type { FieldCanvas, Painters } from "./field-canvas.ts";
import type { FieldShape } from "./layout.ts";
import type { LeadFigure } from "./lead.ts";
import { Figure, Readout } from "./readouts.ts";

/** In cells. style/field-extras.css places the labels by the same figures. */
const BAR_TOP = 2.45;
const BAR_HEIGHT = 0.4;
const BAR_SEGMENTS = 10;
const HIDDEN = -1;

/** What the meters read of a `FieldView`. */
export interface MeteredField {
  canvas: FieldCanvas;
  shape: FieldShape;
  lead: LeadFigure;
  opponent: GameState | undefined;
}

export class AttackMeters {
  private readonly surge: Readout = new Readout((lines) =>
    t("Surge {lines} | attack charged by back-to-backs", { lines: formatCount(lines) }),
  );
  private readonly badge: HTMLElement = h("b", { className: "surge tile", hidden: true }, this.surge.text);
  private readonly sent: Figure = new Figure("sent", t("Sent | lines of attack, at most 6 letters"));
  private readonly chain: Figure = new Figure("chain", t("B2B | short for back-to-back"));
  readonly elements: HTMLElement[] = [
    h("dl", { className: "readouts upper" }, this.sent.element, this.chain.element),
    this.badge,
  ];
  readonly sentBar: SentBar = new SentBar();
  /** What was last drawn, and with what. */
  private painters: Painters | undefined = undefined;
  private sending = -1;
  private incoming = -1;

  addLock(state: GameState): void {
    this.sentBar.add(state.field(Field.LockSent), Math.round(performance.now()));
  }

  /** Tells whether it wants another frame. */
  draw(
    { canvas: { painters }, opponent, shape, lead }: MeteredField,
    state: GameState,
    now: number,
  ): boolean {
    // A solo mode is not about attack.
    const showsSent = shape.showsSent && (lead === "sent" || lead === "none");
    if (this.sent.show(showsSent ? state.field(Field.Sent) : HIDDEN)) this.sent.element.hidden = !showsSent;
    const chain = lead === "race" ? 0 : state.field(Field.Chain);
    if (this.chain.show(chain)) this.chain.element.hidden = chain === 0;
    if (this.surge.show(state.surge)) this.badge.hidden = state.surge === 0;
    if (!painters) return false;
    if (painters !== this.painters) this.sending = this.incoming = -1;
    this.painters = painters;
    this.drawIncoming(
      painters,
      Math.min(state.incoming(), VISIBLE_HEIGHT),
      Math.min(state.incomingReady(), VISIBLE_HEIGHT),
    );
    if (!showsSent || painters.layout.side === 0) return false;
    const sending = opponent ? opponent.incoming() : this.sentBar.linesAt(now);
    this.drawSending(painters, sending);
    return sending > 0 && !opponent;
  }

  private drawSending({ brush, look, layout }: Painters, lines: number): void {
    if (lines === this.sending) return;
    this.sending = lines;
    const { cell, side, rim, wellY } = layout;
    const gap = Math.max(1, rim >> 1);
    brush.origin(0, wellY);
    for (let segment = 0; segment < BAR_SEGMENTS; segment++) {
      const left = Math.round((segment * (side + gap)) / BAR_SEGMENTS);
      const right = Math.round(((segment + 1) * (side + gap)) / BAR_SEGMENTS) - gap;
      const colour = lines > segment + BAR_SEGMENTS ? look.danger : lines > segment ? look.accent : look.line;
      brush.fill(colour, left, Math.round(cell * BAR_TOP), right - left, Math.round(cell * BAR_HEIGHT));
    }
  }

  /** Waiting lines are also narrower than ready ones, so that colour is not the only sign. */
  private drawIncoming({ brush, look, layout }: Painters, lines: number, ready: number): void {
    const shown = lines * (VISIBLE_HEIGHT + 1) + ready;
    if (shown === this.incoming) return;
    this.incoming = shown;
    const { cell, side, gap, rim, height } = layout;
    const width = Math.max(1, gap - rim - 1);
    brush.origin(side, 0);
    brush.clear(0, 0, width, height);
    for (let line = 0; line < lines; line++) {
      const inset = line < ready ? 0 : width >> 2;
      const colour = line < ready ? look.danger : look.accent;
      brush.fill(colour, inset, height - rim - (line + 1) * cell + 1, width - inset, cell - 1);
    }
  }
}

const SHOWN_MS = 500;
const DRAIN_MS_A_LINE = 50;

/** The lines in the bar under the hold box: an attack shows whole for a moment, then drains. */
export class SentBar {
  private lines = 0;
  private drainsAt = 0;

  add(lines: number, now: number): void {
    if (lines === 0) return;
    this.lines = this.linesAt(now) + lines;
    this.drainsAt = now + SHOWN_MS;
  }

  linesAt(now: number): number {
    if (now < this.drainsAt) return this.lines;
    return Math.max(0, this.lines - 1 - (((now - this.drainsAt) / DRAIN_MS_A_LINE) | 0));
  }

  empty(): void {
    this.lines = 0;
  }
}
