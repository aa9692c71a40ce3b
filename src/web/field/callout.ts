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

  announce(state: GameState, now: number): void {
    const lines = state.field(Field.LockLines);
    const spin = state.field(Field.LockSpin);
    const combo = state.field(Field.Combo) - 1;
    const perfect = state.field(Field.LockPerfect) !== 0;
    if (spin === Spin.None && lines < QUAD && combo < 1 && !perfect) return;

    const letter = PIECES[state.field(Field.LockPiece)];
    const spinName = spin === Spin.None ? "" : `${spin === Spin.Mini ? "Mini " : ""}${letter}-spin `;
    const lead = h("b", {}, spinName + CLEARS[lines]);
    lead.style.borderColor = `var(--${letter})`;
    setChildren(
      this.element,
      state.field(Field.LockBackToBack) !== 0 && h("span", {}, "Back-to-back "),
      lead,
      combo > 0 && h("span", {}, ` Combo ×${combo}`),
      perfect && h("b", {}, " Perfect clear"),
    );
    this.until = now + SHOWN_MS;
  }

  /** Tells whether it is still showing. */
  update(now: number): boolean {
    if (this.until !== 0 && now >= this.until) this.hide();
    return this.until !== 0;
  }

  hide(): void {
    this.until = 0;
    this.element.textContent = "";
  }
}
