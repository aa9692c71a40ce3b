// The value of the position after each move, with the faults on it.

import "./graph.css";
import { formatNumber } from "../../../language/translate.ts";
import type { Grade } from "../../../search/types.ts";
import { VALUE_RANGE } from "../../../study/review/summary.ts";
import type { GradedMove } from "../../../study/review/types.ts";
import { VALUE_WORDS } from "../../../study/review/words.ts";
import { h, setText, shape } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

const HEIGHT = 100;
/** The worst is drawn last, on top. */
const DOTTED: Grade[] = ["inaccuracy", "mistake", "blunder"];

export class Graph {
  readonly element: HTMLElement;
  private readonly area = shape("path", { class: "area" });
  private readonly curve = shape("path", { class: "curve" });
  private readonly rules = shape("path", { class: "rules" });
  private readonly cursor = shape("path", { class: "cursor" });
  private readonly dots = DOTTED.map((grade) => shape("path", { class: "dots", "data-grade": grade }));
  private readonly last = h("span");
  private readonly svg: SVGSVGElement;

  /** `onPick` hears of the move under a press or a drag. */
  constructor(
    private readonly game: ReviewedGame,
    onPick: (move: number) => void,
  ) {
    const [low, high] = VALUE_RANGE[game.goal];
    const name = VALUE_WORDS[game.goal];
    const svg = shape("svg", { class: "plot", preserveAspectRatio: "none", role: "img", "aria-label": name });
    svg.append(this.area, this.rules, this.curve, this.cursor, ...this.dots);
    const pick = ({ clientX }: MouseEvent): void => {
      const { left, width } = svg.getBoundingClientRect();
      onPick(Math.round(((clientX - left) / width) * this.width));
    };
    svg.onclick = pick;
    // A finger that goes on to scroll has moved up or down.
    svg.onpointermove = (event) =>
      event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && pick(event);
    const ticks = [high, low].map((value) => h("span", {}, formatNumber(value).replace("-", "−")));
    this.svg = svg;
    this.element = h(
      "div",
      { className: "review-graph" },
      h("div", { className: "values" }, ...ticks),
      svg,
      h("div", { className: "numbers" }, h("span", {}, "1"), h("span", {}, name), this.last),
    );
  }

  /** A line of no length with round ends stays a circle, however the graph is stretched. */
  update(): void {
    const { game, width } = this;
    const { moves } = game;
    const [low, high] = VALUE_RANGE[game.goal];
    const point = ({ value }: GradedMove, index: number): string =>
      `${index} ${Math.round(HEIGHT * Math.max(0, Math.min((high - value) / (high - low), 1)))}`;
    const line = moves.map(point).join("L");
    this.svg.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
    this.rules.setAttribute("d", [0, HEIGHT].map((y) => `M0 ${y}H${width}`).join(""));
    this.curve.setAttribute("d", line && `M${line}`);
    this.area.setAttribute("d", line && `M0 ${HEIGHT}L${line}V${HEIGHT}z`);
    for (const [at, grade] of DOTTED.entries()) {
      const dots = moves.map((move, index) => (move.grade === grade ? `M${point(move, index)}h0` : ""));
      this.dots[at].setAttribute("d", dots.join(""));
    }
    setText(this.last, formatCount(game.length));
  }

  select(move: number): void {
    this.cursor.setAttribute("d", `M${move} 0V${HEIGHT}`);
  }

  private get width(): number {
    return Math.max(this.game.length - 1, 1);
  }
}
