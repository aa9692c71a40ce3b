// A picture for each mode, each screen that has a card, and each card of the home screen.

import { tileArt } from "../widgets/art.ts";

const SIGNS = {
  flag: "M5 21V3M5 4h15l-4 4.5 4 4.5H5",
  loop: "M12 12c-3-6-10-5-10 0s7 6 10 0 10-5 10 0-7 6-10 0",
  stopwatch: "M12 6a7.5 7.5 0 1 0 .01 0M12 10v3.5h3M9 2.5h6",
  hourglass: "M6 3h12v3l-5 6 5 6v3H6v-3l5-6-5-6z",
  spade: "M9 2h6M12 2v9M6 11h12v4l-6 6-6-6z",
  moon: "M10 3a9 9 0 1 0 11 11 8 8 0 0 1-11-11z",
  console: "M4 2h16v20H4zM8 6h8v6H8zM8 17h1M15 17h1",
  question: "M7 8a5 5 0 1 1 7 4.6c-1.5.7-2 1.4-2 3.4M12 21v.1",
  book: "M12 6c-3-2-6-2-10-2v14c4 0 7 0 10 2 3-2 6-2 10-2V4c-4 0-7 0-10 2v14",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  target: "M12 3a9 9 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0",
  lens: "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
  play: "M6 3l15 9-15 9z",
  swords: "M3 3l17 17M21 3L4 20M14 20l6-6M4 14l6 6",
  bulb: "M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",
};

const PICTURES: Record<string, Parameters<typeof tileArt>> = {
  marathon: ["........ .....T.. ....TTT. ........ J..OO..L JJJOOLLL", SIGNS.flag],
  endless: [".....ZZ. ......ZZ ........ .....S.. J..OOSSL JJJOOLSL", SIGNS.loop],
  sprint: [".......I .......I .......I .......I ZZOOLLLi JJOOLSSi", SIGNS.stopwatch],
  dig: [".....LL. ......L. ......L. GGGGGG.G GG.GGGGG GGGGG.GG", SIGNS.spade],
  ultra: [".....TTT ......T. ........ ....ZZ.. OOLLZttt OOLIIJtJ", SIGNS.hourglass],
  zen: ["........ .....SS. ....SS.. ........ ......OO IIII..OO", SIGNS.moon],
  bilines: ["........ .....SS. ......S. ........ SSSSSSSS SSSSSSSS", SIGNS.console],
  daily: [".W...W. ZZZZZZZ OOOOOOO OOOOoGG GGGGGGG ......."],
  custom: ["GGOGGGG ....... GGGGGIG ....... GTGGGGG ......."],
  race: ["IIIIII.. ......I. IIIIII.. ........ LLLL.... ....L... LLLL...."],
  puzzles: [".....TTT ......T. ........ ........ GGGGGttt GGGGGGtG", SIGNS.question],
  openers: [".......... .......... .......... ...JJJ.... L..ZZJS... LtttZZSSOO LLtIIIISOO", SIGNS.book],
  practice: [".....J.. .....JJJ ........ .....j.. .SS..jjj SSOOIIII", SIGNS.undo],
  drill: ["....LLL. ....L... ........ ........ .....lll .....l..", SIGNS.target],
  solver: ["........ ........ ....IIII ....LOOJ GGGGLOOJ GGGGLLJJ", SIGNS.lens],
  replays: [".....ZZ. ......ZZ ........ .....zz. J.OOLLzz JJOOIIII", SIGNS.play],
  insights: ["......S ......S ....I.S ..J.I.S ..J.I.S T.J.I.S"],
  records: ["OOOOOOO O.OOO.O .OOOOO. ...O... ..LLL.. ......."],
  modes: [
    ".....I...... .....I...T.. .....I..TTT. .....I...... ............ JOOLLiGG.GGG JOOSLiGGGG.G",
    SIGNS.stopwatch,
  ],
  battle: [
    ".T........ZZ. TTT........ZZ ............. ........L.... ........LL.OO J.SS....GG.GG JJJSI...GG.GG",
    SIGNS.swords,
    [5, 1.5],
  ],
  learn: [
    ".TTT...... ..T....... .......... ...JJJ.... L..ZZJS... LtttZZSSOO LLtIIIISOO",
    SIGNS.bulb,
    [6.8, 0.3],
  ],
  progress: [
    ".........OO .........OO ......SS.OO ......SS.OO ...II.SS.OO TT.II.SS.OO TT.II.SS.OO",
    SIGNS.play,
  ],
};

/** `name` is that of a screen, a group of the menu or a mode. Every length of a mode has the same picture. */
export function pictureOf(name: string): SVGSVGElement | undefined {
  const picture = PICTURES[name.split("-")[0]];
  return picture && tileArt(...picture);
}

/** Gives each card in `list` the picture of the same place in `names`. */
export function addPictures(list: Element, names: readonly string[]): void {
  for (const [index, well] of list.querySelectorAll(".night").entries())
    well.append(pictureOf(names[index]) ?? "");
}
