// A habit's picture and name, as a review and Insights show them.

import "./habit-head.css";
import type { Habit } from "../../study/review/types.ts";
import { HABIT_WORDS } from "../../study/review/words.ts";
import { tileArt } from "../widgets/art.ts";
import { h } from "../widgets/dom.ts";
import { muted } from "../widgets/widgets.ts";

const PICTURES: Record<Habit, string> = {
  holes: "..... .OO.. .OO.. GGzGG GGzGG",
  digging: ".LL.. ..L.. ..L.. GGzGG GGzGG",
  well: "...JJ GGGGJ GGGGJ GGGGz GGGGz",
  spins: "..TTT ...T. GG..G GtttG GGtGG",
  clears: "..... IIII. GGGGi GGGGi GGGGi",
  defence: "Z.... Z.SS. ZSS.. ZGG.G ZGG.G",
  height: "..ZZ. .GGZZ .GGGG GG.GG GGG.G",
  surface: "..I.. ..I.G G.I.G G.I.G GGGGG",
  planning: ".ss.. ss... ...OO G.GOO GGGGG",
  keys: "..... .l..L llLLL ..... GG.GG",
};

/** `cost` says how much of the loss it made. */
export function habitHead(habit: Habit, cost: string): HTMLElement {
  return h(
    "div",
    { className: "habit-head" },
    h("div", { className: "night tile" }, tileArt(PICTURES[habit])),
    h("div", {}, h("h3", {}, HABIT_WORDS[habit].name), muted(cost)),
  );
}
