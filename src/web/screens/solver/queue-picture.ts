import type { Piece } from "../../../engine/types.ts";
import { h } from "../../widgets/dom.ts";
import { pieceIcon } from "../../widgets/piece-icon.ts";

/** The pieces of a queue in a row. `?` stands for any piece. */
export function queuePicture(queue: string, label = queue): HTMLElement {
  const icons = Array.from(queue, (piece) => (piece === "?" ? h("i", {}, "?") : pieceIcon(piece as Piece)));
  return h(
    "span",
    { className: "solver-queue tile night", role: "img", title: label, "aria-label": label },
    ...icons,
  );
}
