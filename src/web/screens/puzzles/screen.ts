// Puzzles: the list at `#/puzzles`, and one puzzle at `#/puzzles/<series>/<which>`.

import "./puzzles.css";
import { t } from "../../../language/t.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { page } from "../../widgets/widgets.ts";
import { puzzleList } from "./list.ts";
import { PuzzleView } from "./puzzle-view.ts";
import { openPuzzle } from "./series.ts";

export async function mount(shell: Shell, [series, ...which]: string[]): Promise<Unmount | undefined> {
  const { root } = shell;
  if (!series || series.toLowerCase() === "lessons") {
    root.append(puzzleList());
    root.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    return undefined;
  }
  const waiting = h("p", { className: "muted", role: "status" }, t("Setting up the puzzle…"));
  root.append(page(t("Puzzles"), waiting));
  const opened = await openPuzzle(shell.engine, series.toLowerCase(), which.join("/"));
  // The player may have left meanwhile, and the address is then another screen's.
  if (!root.isConnected) return undefined;
  setChildren(root);
  const view = new PuzzleView(shell, opened);
  return () => view.dispose();
}
