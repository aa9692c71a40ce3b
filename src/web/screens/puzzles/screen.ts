// Puzzles: the list at `#/puzzles`, and one puzzle at `#/puzzles/<series>/<which>`.

import "../../style/forms.css";
import "./puzzles.css";
import type { Piece } from "../../../engine/types.ts";
import { COURSE, LEVELS, levelAt, PUZZLE_KINDS, type PuzzleKind } from "../../../study/puzzles/course.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { puzzleProgress } from "../../store/puzzles.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { counted, formatCount } from "../../widgets/format.ts";
import { pieceIcon } from "../../widgets/logo.ts";
import { muted, page } from "../../widgets/widgets.ts";
import { PuzzleView } from "./puzzle-view.ts";
import { KIND_TITLES, LIST_ROUTE, openPuzzle } from "./series.ts";

const KIND_CARDS: Record<PuzzleKind, [Piece, about: string]> = {
  "perfect-clear": ["O", "Empty the board"],
  "t-spin": ["T", "Turn a T into a slot"],
  combo: ["S", "Clear with every piece"],
  dig: ["J", "Get to the grey rows"],
};

function card(series: string, piece: Piece, title: string, about: string, standing: string): HTMLElement {
  return h(
    "button",
    { type: "button", className: "card", onclick: () => location.assign(`${LIST_ROUTE}/${series}`) },
    pieceIcon(piece),
    h("span", {}, h("b", {}, title), " ", h("small", {}, about)),
    h("small", { className: "best" }, standing),
  );
}

function puzzleList(): HTMLElement {
  const { kinds, lessons, mistakes } = puzzleProgress.read();
  const isNew = lessons < COURSE.length;
  const done = isNew ? `Lesson ${lessons + 1} of ${COURSE.length}` : "Done";
  const course = card("course", "I", "First course", "Five moves to know", done);
  const made = PUZZLE_KINDS.map((kind) => {
    const { rating, solved } = kinds[kind];
    const [piece, about] = KIND_CARDS[kind];
    const count = solved > 0 ? `, ${formatCount(solved)} solved` : "";
    return card(kind, piece, KIND_TITLES[kind], about, `Level ${levelAt(rating)} of ${LEVELS}${count}`);
  });
  const own =
    mistakes.length > 0 &&
    card("mistakes", "Z", "Your mistakes", "From your reviews", counted(mistakes.length, "position"));
  if (isNew) course.classList.add("primary");
  const list = page(
    "Puzzles",
    h("div", { className: "cards" }, isNew && course, ...made, own, !isNew && course),
    muted(
      "Puzzles get harder as you solve them without help.",
      !own && " When you review one of your games, its mistakes come back here as puzzles.",
    ),
  );
  list.classList.add("puzzle-list");
  return list;
}

export async function mount(shell: Shell, [series, ...which]: string[]): Promise<Unmount | undefined> {
  const { root } = shell;
  if (!series) {
    root.append(puzzleList());
    root.querySelector<HTMLElement>(".card")?.focus({ preventScroll: true });
    return undefined;
  }
  root.append(page("Puzzles", h("p", { className: "muted", role: "status" }, "Setting up the puzzle…")));
  const opened = await openPuzzle(shell.engine, series.toLowerCase(), which.join("/"));
  // The player may have left meanwhile, and the address is then another screen's.
  if (!root.isConnected) return undefined;
  setChildren(root);
  const view = new PuzzleView(shell, opened);
  return () => view.dispose();
}
