// A face for each player. A bot's head is a tile, and a person's is round.

import "./faces.css";
import { PIECES } from "../../engine/names.ts";
import type { Piece } from "../../engine/types.ts";
import { botAt, botInRoom } from "../../play/names.ts";
import { shape } from "../widgets/dom.ts";

/** A tile's colour, or one that no theme changes. Only a `line` and a `mouth` are not filled. */
type Paint = Piece | "G" | "white" | "ink" | "line" | "mouth" | "shade";
/** Paths on a grid of 32, drawn in this order. */
type Drawing = Partial<Record<Paint, string>>;

function dot(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

function eyes(radius: number, y = 18): string {
  return dot(11, y, radius) + dot(21, y, radius);
}

const HEAD = "M8 9h20v18l-4 4H4V13z";
const LIP = "M4 29h22l-2 2H4z";
const SMILE = "M13 23.5q3 2.5 6 0";
const SMIRK = "M13 25q4 1 7-1.5";

/** By the name of each rung: the colour of its head, and what is drawn over that. */
// biome-ignore format: a table
const BOTS: Record<string, [head: Paint, features: Drawing]> = {
  beginner: ["O", { S: "M15 9V7C11 7 9 5 9 2c4 0 6 1 7 4 1-3 4-3 7-3 0 3-2 4-6 4v2z", Z: dot(8, 22, 2) + dot(24, 22, 2), ink: eyes(1.3, 19) + dot(16, 24, 1.5) }],
  novice:   ["I", { L: "M19 8l10 4-1.5 4-10-4z", white: dot(11, 18, 4) + dot(21, 19, 2.8), ink: dot(10, 17, 1.6) + dot(22, 20, 1.3), line: "M11 26l2.5-1.5L16 26l2.5-1.5L21 26" }],
  learner:  ["L", { J: "M9 9a7 5 0 0 1 6-5V3h2v1a7 5 0 0 1 6 5z", Z: "M16 2.5L9 .5v3zl7-2v3z", white: eyes(4), ink: eyes(1.3), line: `${eyes(4)}M15 18h2M14 25q2 1.5 4 0` }],
  amateur:  ["S", { Z: "M4 14v-2c0-10 21-10 22-1h6v3z", white: dot(14, 9, 2), ink: `${eyes(1.6, 19)}M11 23h10c0 6-10 6-10 0z` }],
  casual:   ["T", { I: "M0 15h2C2-1 30-1 30 15h2v9h-6v-9h2C28 2 4 2 4 15h2v9H0z", ink: "M9 18h4a2 2 0 0 1-4 0zM19 18h4a2 2 0 0 1-4 0z", line: `M8 18h6M18 18h6${SMIRK}` }],
  regular:  ["J", { L: "M4 12C4 1 28 1 28 12z", white: `M3 11h26v4H3z${dot(16, 2.8, 2.5)}`, ink: eyes(1.6, 19.5), line: SMILE }],
  capable:  ["Z", { O: "M1 14v-2h3c0-5 4-8 9-8V2h6v2c5 0 9 3 9 8h3v2z", shade: "M13 4h6v8h-6z", ink: eyes(1.6, 19.5), white: "M11 23h10v3H11z", line: "M8 16.5h5M19 16.5h5" }],
  skilled:  ["I", { Z: "M6 11h22l4-5v5l-2 1 2 2v5l-4-4H4v-2z", ink: eyes(1.6, 20.5), line: `M8 17.5l6 1.5M24 17.5L18 19${SMIRK}` }],
  veteran:  ["G", { S: "M3 13C1 3 20 1 30 8l-2 2z", O: dot(10, 8, 1.5), white: `${dot(11, 18, 2.8)}M16 23c-3-2-6 2-9 1 1 4 7 4 9 1.5 2 2.5 8 2.5 9-1.5-3 1-6-3-9-1z`, ink: dot(11, 18, 1.4) + dot(21, 18, 3.4), line: "M13 12.5L27 21" }],
  expert:   ["S", { J: "M16 1l15 5-7 2.5V12H8V8.5L1 6z", O: "M27 7h1.5v7H27z", ink: "M5 16h22v2l-2 4h-6l-2-3h-2l-2 3H7l-2-4z", white: "M8 17h2l-1 3H8zM20 17h2l-1 3h-1z", line: "M13 25.5h6" }],
  champion: ["Z", { O: "M16 0l2 4 4.5.6-3.3 3.2.8 4.5-4-2.2-4 2.2.8-4.5-3.3-3.2L14 4zM5 20Q-1 17 0 12q3 1 4 3Q1 9 4 5q4 7 1 15zM27 20q6-3 5-8-3 1-4 3 3-6 0-10-4 7-1 15z", white: "M9 22h14c-1 8-13 8-14 0z", line: "M9 18.5q2-3 4 0M19 18.5q2-3 4 0" }],
  master:   ["J", { white: `${dot(16, 4.5, 3.5)}M14 13v2l-9 2q3-5 9-4zM18 13v2l9 2q-3-5-9-4zM16 21c6 0 9 2 9 5l-4-1-5 7-5-7-4 1c0-3 3-5 9-5z`, Z: "M12 7h8v2h-8z", line: "M9 18q2 2 4 0M19 18q2 2 4 0M15 25h2" }],
  virtuoso: ["L", { T: "M8 0h16l-1 9h7v3H2V9h7z", I: "M9 6h14v3H9z", white: dot(21, 18, 3.8), ink: eyes(1.5), line: `${dot(21, 18, 3.8)}M25 19v7M8 14.5l5-.5M9 23q1 4 6 1 5 3 6 0` }],
  legend:   ["T", { O: "M4 13L2 2l8 5 6-7 6 7 8-5-2 11z", Z: dot(16, 8.5, 2), ink: "M6 15h20v5l-3 3H9l-3-3z", I: "M8 17l7 2v2h-5zM24 17l-7 2v2h5z", line: "M13 26h6" }],
};

function face(...layers: Drawing[]): SVGSVGElement {
  const svg = shape("svg", { class: "player-face", viewBox: "0 0 32 32", "aria-hidden": "true" });
  for (const [paint, d] of layers.flatMap(Object.entries<string>)) {
    const path = svg.appendChild(shape("path", { d, "data-paint": paint }));
    if (paint.length === 1) path.style.fill = `var(--${paint})`;
  }
  return svg;
}

/** `name` is a rung's. Any other bot gets a plain face. */
export function botFace(name = ""): SVGSVGElement {
  const [head, features] = Object.keys(BOTS).includes(name)
    ? BOTS[name]
    : ["G", { white: `M15 4h2v5h-2z${dot(16, 4, 2)}${eyes(3)}`, ink: eyes(1.4), line: "M12 25h8" }];
  return face({ [head]: HEAD, shade: LIP }, features);
}

/** `number` picks the colour. */
export function personFace(number: number): SVGSVGElement {
  return face({
    [PIECES[number % PIECES.length]]: dot(16, 18, 13),
    ink: eyes(1.7, 16),
    mouth: "M11 22q5 5 10 0",
  });
}

/** For a side of a battle, by the `names` that its replay has. */
export function faceOf(names: readonly string[], side: number): SVGSVGElement {
  const bot = botAt(names, side);
  return bot ? botFace(bot) : personFace(side);
}

/** It stays the same for as long as the member is in the room. */
export function memberFace({
  id,
  name,
  bot,
}: {
  id: number;
  name: string;
  bot?: boolean | undefined;
}): SVGSVGElement {
  const rung = botInRoom(name);
  return bot || rung ? botFace(rung) : personFace(id);
}
