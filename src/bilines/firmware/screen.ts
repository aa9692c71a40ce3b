// What the firmware draws during a game: boxes, figures and messages.

import { BilinesField, FLOOR_ROWS, MASK_SIDE, WALL_COLUMNS } from "#spec/bilines.ts";
import { WIDTH } from "#spec/rules.ts";
import { type BilinesRules, maskHas } from "../rules.ts";
import type { MachineView } from "../types.ts";
import { drawBackdrop } from "./backdrop.ts";
import {
  BOX_BYTES,
  boxAt,
  FIGURE_LABELS,
  figureLine,
  HALF_BOX_SCANLINES,
  MESSAGE_LINE,
  SIDE_WIDTH,
  sideTextAt,
  TOP_ROW,
} from "./layout.ts";
import type { LcdDriver } from "./lcd-driver.ts";

/** A box's two strips: a frame around a solid centre, with a dot's gap to its neighbours. */
const BOX = [
  [0xff, 0x80, 0xbf, 0xbf, 0xbf, 0xbf, 0xbf, 0xbf, 0xbf, 0x80, 0xff, 0x00],
  [0xfe, 0x02, 0xfa, 0xfa, 0xfa, 0xfa, 0xfa, 0xfa, 0xfa, 0x02, 0xfe, 0x00],
];
const NO_BOX = BOX.map((strip) => strip.map(() => 0));

/** In the order of their labels. The hiscore comes last, and is not the game's. */
const FIGURES = [BilinesField.Level, BilinesField.Score, BilinesField.Pieces, BilinesField.Lines];

const MESSAGES: Record<MachineView["status"], readonly string[]> = {
  ready: ["   READY", "PRESS START"],
  playing: ["CLEAR LINES", "TWO BY TWO"],
  paused: ["  PAUSED", "PRESS PAUSE"],
  lost: [" GAME OVER", "PRESS START"],
};

export class GameScreen {
  constructor(
    private readonly lcd: LcdDriver,
    private readonly rules: BilinesRules,
  ) {}

  setUp(): void {
    this.lcd.initialise();
    drawBackdrop(this.lcd);
    for (const [figure, label] of FIGURE_LABELS.entries())
      this.lcd.text(sideTextAt(figureLine(figure)), label);
  }

  /** Draws the settled cells, and un-draws every other box, from a row to the top. */
  drawStack(fromRow: number = FLOOR_ROWS): void {
    for (let row = fromRow; row <= TOP_ROW; row++) {
      for (let column = WALL_COLUMNS; column < WALL_COLUMNS + WIDTH; column++) {
        this.box(column, row, this.rules.isFilled(column, row));
      }
    }
  }

  drawPiece(): void {
    const { rules } = this;
    this.piece(rules.mask, rules.field(BilinesField.Index), rules.field(BilinesField.Current), true);
  }

  undrawPiece(mask: number, index: number, current: number): void {
    this.piece(mask, index, current, false);
  }

  drawFigures(hiscore: number): void {
    for (let figure = 0; figure < FIGURE_LABELS.length; figure++) {
      const value = figure < FIGURES.length ? this.rules.field(FIGURES[figure]) : hiscore;
      this.lcd.integer(sideTextAt(figureLine(figure) + 1), value, SIDE_WIDTH);
    }
  }

  drawMessage(status: MachineView["status"]): void {
    this.lcd.text(sideTextAt(MESSAGE_LINE), MESSAGES[status][0], SIDE_WIDTH);
    this.lcd.text(sideTextAt(MESSAGE_LINE + 2), MESSAGES[status][1], SIDE_WIDTH);
  }

  private piece(mask: number, index: number, current: number, drawn: boolean): void {
    for (let up = 0; up < MASK_SIDE && current + up <= TOP_ROW; up++) {
      for (let across = 0; across < MASK_SIDE; across++) {
        if (maskHas(mask, across, up)) this.box(index + across, current + up, drawn);
      }
    }
  }

  private box(column: number, row: number, drawn: boolean): void {
    const skipped = row === TOP_ROW ? HALF_BOX_SCANLINES : 0;
    for (let strip = 0; strip < BOX_BYTES; strip++) {
      this.lcd.strip(boxAt(column, row) + strip, (drawn ? BOX : NO_BOX)[strip], skipped);
    }
  }
}
