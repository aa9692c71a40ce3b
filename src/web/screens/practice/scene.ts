// What the field of practice shows: the game, or the board as it was drawn.

import type { CoreGame } from "../../../engine/game.ts";
import type { Cell } from "../../../engine/types.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import type { FieldView } from "../../field/field-view.ts";
import type { Shell } from "../../shell/shell.ts";

export class PracticeScene {
  /** Whether the field shows full rows, which clear at the first move. */
  hasFullRows = false;
  private readonly drawing: CoreGame;
  private shown: CoreGame | undefined = undefined;

  constructor(
    private readonly shell: Shell,
    private readonly practice: Practice,
    private readonly field: FieldView,
  ) {
    this.drawing = shell.engine.createGame();
  }

  /** A hint's cells are those of the game, so it is never shown over full rows. */
  show(isPainting: boolean, hint: readonly Cell[] | undefined): void {
    const { practice, field } = this;
    this.hasFullRows = practice.waiting && practice.step.drawn !== undefined && !hint;
    const game = isPainting || this.hasFullRows ? this.drawing : practice.game;
    if (game === this.drawing) game.restore(practice.drawing(!isPainting));
    if (game !== this.shown) field.show(game, this.shell.sound);
    this.shown = game;
    field.marks = isPainting ? [] : (hint ?? this.pageMarks());
  }

  dispose(): void {
    this.drawing.dispose();
  }

  /** Where the open page puts its piece, until the game has gone on from it. */
  private pageMarks(): Cell[] {
    const { kind, page, drawn } = this.practice.step;
    if (!page || kind !== "start") return [];
    const cleared = drawn && !this.hasFullRows ? drawn.fullRows() : [];
    const cells = page.pages[page.index].piece?.cells ?? [];
    return cells.map(([x, y]) => [x, y - cleared.filter((row) => row < y).length]);
  }
}
