// What the trainer teaches: an opener of the catalogue, or a drill that its address holds.

import { Board } from "../../../engine/board.ts";
import { t } from "../../../language/t.ts";
import { drawingsOf, findOpener, type Opener } from "../../../study/openers/catalogue.ts";
import type { LeftOut } from "../../../study/openers/pasted.ts";
import type { Planner } from "../../../study/openers/planner.ts";
import type { Pairing } from "../../../study/openers/quiz.ts";
import { LEARNT_STEP } from "../../../study/openers/schedule.ts";
import { type DrawnPiece, drawnWith, type Stage, stageOf } from "../../../study/openers/ways.ts";
import { pips } from "../../driver/result-run.ts";
import { diagram } from "../../field/diagram.ts";
import { cardOf } from "../../store/openers.ts";
import { openerRoute } from "../../widgets/routes.ts";

export const OPENERS_ROUTE = "#/openers";
export const TRAIN = "train";
export const PASTED = "drill";
export const SIDES: readonly string[] = ["drawn", "mirrored"];

export interface Subject {
  /** What follows `#/openers/` in its address. Progress is stored under it. */
  key: string;
  title: string;
  planner: Planner;
  stages: readonly Stage[];
  opener?: Opener;
  /** What a pasted drill leaves out, and the pattern that it deals. */
  leftOut?: readonly LeftOut[];
  pattern?: string;
}

export function trainRoute(key: string): string {
  return `${openerRoute(key)}/${TRAIN}`;
}

/** The trainer, starting with this bag and this side. */
export function pairingRoute({ opener, bag, isMirrored }: Pairing): string {
  return `${trainRoute(opener)}/${bag}/${SIDES[Number(isMirrored)]}`;
}

export function titleOf(key: string): string {
  return findOpener(key)?.name ?? t("Your drill");
}

/** It is full once the opener has been built from memory. */
export function progressPips(key: string): HTMLElement {
  return pips(Math.min(cardOf(key).step, LEARNT_STEP), LEARNT_STEP);
}

export function picture(
  field: Board,
  pieces: readonly DrawnPiece[],
  label: string,
  rows: number,
): SVGSVGElement {
  const board = drawnWith(field, pieces);
  return diagram(
    board.toText(),
    label,
    Math.max(rows, board.height),
    pieces.map(({ cells }) => cells),
  );
}

/** Its best first bag, with no label. */
export function thumbnail(opener: Opener): SVGSVGElement {
  return picture(Board.EMPTY, stageOf(drawingsOf(opener)[0]).tilings[0], "", 6);
}
