// The large board: a game's own field, showing any position.

import { Field } from "#spec/game.ts";
import { MAX_GARBAGE_DELAY, Rule, ruleMax } from "#spec/rule-table.ts";
import { MAX_ATTACK_LINES } from "#spec/rules.ts";
import type { CoreEngine } from "../../../engine/engine.ts";
import type { CoreGame } from "../../../engine/game.ts";
import type { GameState } from "../../../engine/game-state.ts";
import type { Position } from "../../../engine/position.ts";
import type { Cell, Handling } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { FieldView } from "../../field/field-view.ts";
import { setChildren, shape } from "../../widgets/dom.ts";
import { boardOf, marksOf, type Scene, WELL_BOX } from "./drawing.ts";

/** How to go on from a position: the pieces behind its queue, and the player's own handling. */
interface PlayOptions {
  later: readonly number[];
  handling?: Handling;
}

export class AnalysisBoard {
  readonly field: FieldView = new FieldView(t("Board"), "none");
  private readonly marks: SVGSVGElement = shape("svg", {
    class: "board-marks night",
    viewBox: WELL_BOX,
    "aria-hidden": "true",
  });
  private game: CoreGame | undefined = undefined;

  constructor(private readonly engine: CoreEngine) {
    this.field.shape.showsSent = false;
    this.field.frame.append(this.marks);
  }

  show(scene: Scene, label: string): void {
    const { state } = this.start(scene.position, { later: [] });
    this.field.marks = [];
    const { rows, colours } = boardOf(scene);
    // No game has full rows, and a ghost would pass for one more move.
    this.draw(state, scene.position, label, {
      row: (y) => rows[y] ?? 0,
      colours: (y) => colours[y] ?? 0,
      ghostY: () => state.field(Field.Y),
    });
    setChildren(this.marks, marksOf(scene));
  }

  /** The game is the board's own, and lasts until it shows something else. */
  play(position: Position, options: PlayOptions, marked: readonly Cell[]): CoreGame {
    const game = this.start(position, options);
    this.field.marks = marked;
    this.draw(game.state, position, t("Board"), {});
    setChildren(this.marks);
    return game;
  }

  dispose(): void {
    this.field.dispose();
    this.game?.dispose();
  }

  /** It has no gravity and the longest lock delay, so it never hurries the player. */
  private start(position: Position, { later, handling }: PlayOptions): CoreGame {
    const { queue, incoming, rules } = position;
    // Past the known pieces, previews would show some that were never dealt.
    const previews = Math.min(rules.previews, queue.length + later.length - 1);
    this.game?.dispose();
    this.game = this.engine.createGame({
      ...position.with({ queue: [...queue, ...later] }).toOptions(),
      seed: 0,
      rules: { ...rules, previews, lockDelay: ruleMax(Rule.LockDelay) },
      handling,
    });
    // Nobody knows where their holes would be, so the lines can be cancelled but do not rise.
    this.game.receive(Math.min(incoming, MAX_ATTACK_LINES), { delay: MAX_GARBAGE_DELAY });
    return this.game;
  }

  private draw(state: GameState, position: Position, label: string, changes: Partial<GameState>): void {
    const incomingReady = (): number =>
      Math.min(position.incomingReady ?? position.incoming, state.incoming());
    this.field.state = Object.assign(Object.create(state), { incomingReady }, changes);
    this.field.canvas.element.setAttribute("aria-label", label);
    this.field.draw(0);
  }
}
