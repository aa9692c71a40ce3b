// The list of puzzles: what to play next, the course's lessons, and each kind with its level.

import { cellsAt } from "../../../engine/cells.ts";
import { PIECES } from "../../../engine/names.ts";
import type { Piece } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { COURSE, LEVELS, levelAt, PUZZLE_KINDS, type PuzzleKind } from "../../../study/puzzles/course.ts";
import { parsePuzzle } from "../../../study/puzzles/puzzle.ts";
import { lessonWords } from "../../../study/puzzles/words.ts";
import { learningPage, nextStep, shelf } from "../../driver/learning-page.ts";
import { pips } from "../../driver/result-run.ts";
import { card } from "../../shell/cards.ts";
import { puzzleProgress } from "../../store/puzzles.ts";
import { tileArt } from "../../widgets/art.ts";
import { h } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { muted } from "../../widgets/widgets.ts";
import { KIND_TITLES, LIST_ROUTE, lessonRoute } from "./series.ts";

type CardParts = Parameters<typeof card>;

const LESSON_ROWS = 5;
// biome-ignore format: a table
const KIND_CARDS: Record<PuzzleKind, [hue: Piece, about: string, picture: string]> = {
  "perfect-clear": ["O", t("Empty the board"), "...OO... ...OO... ........ GGGooGGG GGGooGGG"],
  "t-spin": ["T", t("Rotate a T into a slot"), "....T... ...TT... GGG.T... GGtttGGG GGGtGGGG"],
  combo: ["S", t("Clear with every piece"), "GG..SSGG GG.SS.GG GG....GG GG..ssGG GGGssGGG"],
  dig: ["J", t("Get to the grey lines"), "....JJ.. LL..J..O GGGGJGGG GGGG.GGG GG.GGGGG"],
};
const MISTAKE_PICTURE = "........ ..ZZ.... ...ZZ.zz GGG.GzzG GGG.GGGG";

/** Its board in grey, with its solution in colour, and its first piece in the air if there is room. */
function lessonPicture(number: number): SVGSVGElement {
  const { position, solution } = parsePuzzle(COURSE[number - 1].puzzle);
  const solved = solution.reduce(
    (drawn, { piece, cells }) => drawn.painted(cells, PIECES.indexOf(piece)),
    position.board.inGrey(),
  );
  const falling = solved.height <= 2 ? cellsAt(position.piece, 0, 3, 3) : [];
  const rows = solved.painted(falling, position.piece).toText();
  return tileArt(". ".repeat(LESSON_ROWS - rows.length) + rows.join(" "));
}

function lessonCard(number: number): CardParts {
  const { title } = lessonWords(COURSE[number - 1].id);
  const place = t("Lesson {number, number} of {count, number}", { number, count: COURSE.length });
  return [lessonRoute(number), "S", title, place, undefined, lessonPicture(number)];
}

function lessonStep(number: number, isSolved: boolean): HTMLElement {
  const [href, , title, place, , picture] = lessonCard(number);
  return h(
    "a",
    { className: "tile night", href, title, "data-solved": String(isSolved) },
    picture,
    h("b", { "aria-hidden": "true" }, isSolved ? "✓" : String(number)),
    h("span", { className: "unseen" }, place, " ", title, " ", isSolved && t("Solved")),
  );
}

function kindCard(kind: PuzzleKind): CardParts {
  const [hue, about, picture] = KIND_CARDS[kind];
  const { rating, solved } = puzzleProgress.read().kinds[kind];
  const level = levelAt(rating);
  const standing = h(
    "span",
    {},
    solved > 0
      ? t("Level {level, number}, {solved, number} solved | solved: puzzles", { level, solved })
      : t("Level {level, number} of {levels, number}", { level, levels: LEVELS }),
    pips(level, LEVELS),
  );
  return [`${LIST_ROUTE}/${kind}`, hue, KIND_TITLES[kind], about, standing, tileArt(picture)];
}

function mistakesCard(count: number): CardParts {
  const waiting = t("{count, plural, one {# puzzle} other {# puzzles}} from your reviews", { count });
  return [`${LIST_ROUTE}/mistakes`, "Z", t("Your mistakes"), waiting, undefined, tileArt(MISTAKE_PICTURE)];
}

export function puzzleList(): HTMLElement {
  const { kinds, lessons, laterLessons = [], mistakes } = puzzleProgress.read();
  const isInCourse = lessons < COURSE.length;
  const own = mistakes.length > 0 && mistakesCard(mistakes.length);
  const [weakest] = [...PUZZLE_KINDS].sort((one, other) => kinds[one].rating - kinds[other].rating);
  const [route, hue, title, about, , picture] = isInCourse
    ? lessonCard(lessons + 1)
    : own || kindCard(weakest);
  const steps = COURSE.map((_, index) =>
    lessonStep(index + 1, index < lessons || laterLessons.includes(index + 1)),
  );
  const course = h("nav", { className: "course", "aria-label": t("Lessons") }, ...steps);
  return learningPage(
    t("Puzzles"),
    nextStep(route, hue, title, about, undefined, picture),
    isInCourse && course,
    isInCourse && own && card(...own),
    shelf(...PUZZLE_KINDS.map((kind) => card(...kindCard(kind)))),
    muted(t("Puzzles get harder as you solve them without help.")),
    !isInCourse && group(t("Lessons"), course),
  );
}
