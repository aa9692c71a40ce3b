import { Field } from "../../../assembly/spec/game.ts";
import { QUAD, Spin } from "../../../assembly/spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { PIECES } from "../../engine/names.ts";
import { h, setChildren } from "../shell/dom.ts";

const CLEARS = ["", "Single", "Double", "Triple", "Quad"];
const SHOWN_MS = 1300;

/** Names a lock that deserves it: a spin, a quad, a combo, back-to-back or a perfect clear. */
export class Callout {
  readonly element: HTMLElement = h("div", { className: "callout", role: "status" });
  private until = 0;
  private due = false;
  private lines = 0;
  private spin: Spin = Spin.None;
  private piece = 0;
  private combo = 0;
  private perfect = false;
  private backToBack = false;

  /** Takes note of the latest lock, for the next `update`. */
  note(state: GameState): void {
    const lines = state.field(Field.LockLines);
    const spin = state.field(Field.LockSpin);
    const combo = state.field(Field.Combo) - 1;
    const perfect = state.field(Field.LockPerfect) !== 0;
    if (spin === Spin.None && lines < QUAD && combo < 1 && !perfect) return;
    this.due = true;
    this.lines = lines;
    this.spin = spin;
    this.combo = combo;
    this.perfect = perfect;
    this.piece = state.field(Field.LockPiece);
    this.backToBack = state.field(Field.LockBackToBack) !== 0;
  }

  /** Tells whether it is still showing. */
  update(now: number): boolean {
    if (this.due) this.show(now);
    else if (this.until !== 0 && now >= this.until) this.hide();
    return this.until !== 0;
  }

  hide(): void {
    this.due = false;
    this.until = 0;
    this.element.textContent = "";
  }

  private show(now: number): void {
    const { spin, combo } = this;
    const letter = PIECES[this.piece];
    const spinName = spin === Spin.None ? "" : `${spin === Spin.Mini ? "Mini " : ""}${letter}-spin `;
    const lead = h("b", {}, spinName + CLEARS[this.lines]);
    lead.style.borderColor = `var(--${letter})`;
    setChildren(
      this.element,
      this.backToBack && h("span", {}, "Back-to-back "),
      lead,
      combo > 0 && h("span", {}, ` Combo ×${combo}`),
      this.perfect && h("b", {}, " Perfect clear"),
    );
    this.due = false;
    this.until = now + SHOWN_MS;
  }
}
