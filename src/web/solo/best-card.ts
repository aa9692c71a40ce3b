// A picture of a best result, to share. It is painted from the page's own logo, medal and diagram.

import { VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { Board } from "../../engine/board.ts";
import { t } from "../../language/t.ts";
import { formatDate, language } from "../../language/translate.ts";
import { CELL } from "../../picture/drawing.ts";
import { tilePath } from "../../picture/tile.ts";
import { medalProgress } from "../../play/medals.ts";
import type { Mode } from "../../play/modes.ts";
import { modeTitle } from "../../play/words.ts";
import { diagram } from "../field/diagram.ts";
import { MEDAL_NAMES, medalIcon } from "../medals/medals.ts";
import { h } from "../widgets/dom.ts";
import { formatRanking } from "../widgets/format.ts";
import { logo } from "../widgets/logo.ts";

export interface Best {
  mode: Mode;
  ranking: number;
  /** In milliseconds since 1970. */
  date: number;
  /** As the game ended, top row first. */
  board: readonly string[];
}

// In pixels. The words have a column on the left, and the board stands on the right.
const SIZE = 1080;
const MARGIN = 72;
const COLUMN = 520;
const BOARD = { left: 640, top: 120, width: 368 };
const RIM = 6;
/** Pieces that lie along the foot: each has three tiles in a row, and one on top at its place in `TOPS`. */
const FOOT = [..."JTLJLTJTL"];
const TOPS = "JTL";

export class BestCard {
  readonly canvas: HTMLCanvasElement = h("canvas", { width: SIZE, height: SIZE, lang: language });
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  /** Only what is in the page has colours. The card has the dark ones in either theme. */
  private readonly easel: HTMLElement = h("div", { className: "night", hidden: true });

  constructor({ mode, ranking, date, board }: Best) {
    document.body.append(this.easel);
    this.paintGround();
    this.paintSvg(logo().querySelector("svg") as SVGSVGElement, MARGIN, BOARD.top, 76);
    this.write(modeTitle(mode.id), MARGIN, 340, 76, "text");
    this.write(formatRanking(mode.race, ranking), MARGIN, 490, 150, "accent");
    this.write(t("New best"), MARGIN, 566, 52, "text");
    const medal = medalProgress(mode.id, ranking)?.held;
    if (medal) {
      this.paintSvg(medalIcon(medal), MARGIN - 20, 620, 150);
      this.write(MEDAL_NAMES[medal], MARGIN + 140, 730, 52, "text");
    }
    this.write(formatDate(date, { dateStyle: "long" }), MARGIN, 856, 38, "muted");
    const address = location.host + location.pathname.replace(/\/(index\.html)?$/, "");
    this.write(address, MARGIN, 940, 44, "text", SIZE - MARGIN);
    this.paintBoard(board);
    this.easel.remove();
  }

  private colour(name: string): string {
    return getComputedStyle(this.easel).getPropertyValue(`--${name}`);
  }

  private paintGround(): void {
    const { context } = this;
    context.fillStyle = this.colour("well");
    context.fillRect(0, 0, SIZE, SIZE);
    context.save();
    context.translate(0, SIZE);
    const scale = SIZE / (3 * FOOT.length * CELL);
    context.scale(scale, scale);
    for (const [index, piece] of FOOT.entries()) {
      const row = [0, 1, 2].map((x) => tilePath(3 * index + x, -1)).join("");
      context.fillStyle = this.colour(piece);
      context.fill(new Path2D(row + tilePath(3 * index + TOPS.indexOf(piece), -2)));
    }
    context.restore();
  }

  /** A game that was lost may have cells above the well. */
  private paintBoard(board: readonly string[]): void {
    const rows = Math.max(VISIBLE_HEIGHT, Board.parse(board).height);
    const { left, top, width } = BOARD;
    const cell = width / WIDTH;
    const height = VISIBLE_HEIGHT * cell;
    this.context.fillStyle = this.colour("line");
    this.context.fillRect(left - RIM, top, width + 2 * RIM, height + RIM);
    this.paintSvg(diagram(board, "", rows), left, top + height - rows * cell, rows * cell);
  }

  /** Text that would reach past `right` is made smaller. */
  private write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    right: number = MARGIN + COLUMN,
  ): void {
    const { context } = this;
    const { fontFamily } = getComputedStyle(this.easel);
    context.font = `900 ${size}px ${fontFamily}`;
    const fit = Math.min(1, (right - x) / context.measureText(text).width);
    context.font = `900 ${size * fit}px ${fontFamily}`;
    context.fillStyle = this.colour(colour);
    context.fillText(text, x, y);
  }

  private paintSvg(svg: SVGSVGElement, x: number, y: number, height: number): void {
    const { context } = this;
    const scale = height / this.easel.appendChild(svg).viewBox.baseVal.height;
    context.setTransform(scale, 0, 0, scale, x, y);
    for (const path of svg.querySelectorAll("path")) {
      const { fill, opacity } = getComputedStyle(path);
      Object.assign(context, { fillStyle: fill, globalAlpha: Number(opacity) });
      context.fill(new Path2D(path.getAttribute("d") as string));
    }
    context.resetTransform();
    context.globalAlpha = 1;
  }
}
