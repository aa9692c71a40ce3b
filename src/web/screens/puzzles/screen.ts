// Puzzles: the list at `#/puzzles`, the lessons at `#/puzzles/lessons`, and one puzzle at `#/puzzles/<series>/<which>`.

import { t } from "../../../language/t.ts";
import "../../style/forms.css";
import "../../style/picture-list.css";
import "./puzzles.css";
import { PIECES } from "../../../engine/names.ts";
import type { Piece } from "../../../engine/types.ts";
import { COURSE, PUZZLE_KINDS, type PuzzleKind } from "../../../study/puzzles/course.ts";
import { parsePuzzle } from "../../../study/puzzles/puzzle.ts";
import { lessonWords } from "../../../study/puzzles/words.ts";
import { diagram } from "../../field/diagram.ts";
import { card, cards } from "../../shell/cards.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { puzzleProgress } from "../../store/puzzles.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { counted, formatCount } from "../../widgets/format.ts";
import { muted, page } from "../../widgets/widgets.ts";
import { PuzzleView } from "./puzzle-view.ts";
import { KIND_TITLES, LESSONS_ROUTE, LIST_ROUTE, openPuzzle, standingIn } from "./series.ts";

const PICTURE_ROWS = 5;
const KIND_CARDS: Record<PuzzleKind, [Piece, about: string]> = {
  "perfect-clear": ["O", t("Empty the board")],
  "t-spin": ["T", t("Rotate a T into a slot")],
  combo: ["S", t("Clear with every piece")],
  dig: ["J", t("Get to the grey lines")],
};

function puzzleList(): HTMLElement {
  const { kinds, lessons, mistakes } = puzzleProgress.read();
  const isNew = lessons < COURSE.length;
  const next = t("Lesson {number, number} of {count, number}", { number: lessons + 1, count: COURSE.length });
  const course = isNew && card(`${LIST_ROUTE}/course`, "I", "First course", "Five moves to know", next);
  const made = PUZZLE_KINDS.map((kind) => {
    const { solved } = kinds[kind];
    const [piece, about] = KIND_CARDS[kind];
    const one = card(`${LIST_ROUTE}/${kind}`, piece, KIND_TITLES[kind], about);
    one.append(
      h(
        "small",
        { className: "best" },
        solved > 0 && h("span", {}, `${formatCount(solved)} solved. `),
        ...standingIn(kind),
      ),
    );
    return one;
  });
  const own =
    mistakes.length > 0 &&
    card(
      `${LIST_ROUTE}/mistakes`,
      "Z",
      t("Your mistakes"),
      t("From your reviews"),
      counted(mistakes.length, "position"),
    );
  const done = `${solvedLessons().length} of ${COURSE.length} solved`;
  if (course) course.classList.add("primary");
  return page(
    t("Puzzles"),
    cards(
      course,
      ...made,
      own,
      card(LESSONS_ROUTE, "L", "All lessons", "Choose one, or play it again", done),
    ),
    muted(
      t("Puzzles get harder as you solve them without help."),
      !own && " When you review one of your games, its mistakes come back here as puzzles.",
    ),
  );
}

/** Their numbers, which count from 1. */
function solvedLessons(): number[] {
  const { lessons, laterLessons = [] } = puzzleProgress.read();
  return COURSE.map((_, index) => index + 1).filter(
    (number) => number <= lessons || laterLessons.includes(number),
  );
}

function lessonList(): HTMLElement {
  const solved = solvedLessons();
  const items = COURSE.map(({ id, puzzle }, index) => {
    const { title, why } = lessonWords(id);
    const { position, solution } = parsePuzzle(puzzle);
    const board = solution.reduce(
      (drawn, { piece, cells }) => drawn.painted(cells, PIECES.indexOf(piece)),
      position.board.inGrey(),
    );
    const words = h(
      "span",
      {},
      h("b", {}, `${index + 1}. ${title} `),
      h("small", {}, why),
      solved.includes(index + 1) && h("small", { className: "lesson-done" }, " ✓ Solved"),
    );
    const picture = diagram(board.toText(), "", PICTURE_ROWS);
    picture.setAttribute("aria-hidden", "true");
    return h("li", {}, h("a", { href: `${LIST_ROUTE}/course/${index + 1}` }, picture, words));
  });
  const list = page(t("Lessons"), h("ol", { className: "picture-list" }, ...items));
  list.querySelector("[data-back]")?.setAttribute("href", LIST_ROUTE);
  return list;
}

export async function mount(shell: Shell, [series, ...which]: string[]): Promise<Unmount | undefined> {
  const { root } = shell;
  if (!series || series.toLowerCase() === "lessons") {
    const list = series ? lessonList() : puzzleList();
    list.classList.add("puzzle-list");
    root.append(list);
    root.querySelector<HTMLElement>(".card, li a")?.focus({ preventScroll: true });
    return undefined;
  }
  root.append(
    page(t("Puzzles"), h("p", { className: "muted", role: "status" }, t("Setting up the puzzle…"))),
  );
  const opened = await openPuzzle(shell.engine, series.toLowerCase(), which.join("/"));
  // The player may have left meanwhile, and the address is then another screen's.
  if (!root.isConnected) return undefined;
  setChildren(root);
  const view = new PuzzleView(shell, opened);
  return () => view.dispose();
}
