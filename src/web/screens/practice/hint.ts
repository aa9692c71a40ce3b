// The hint: a way to a perfect clear if the pieces in view have one, and otherwise the bot's move.

import type { CoreEngine } from "../../../engine/engine.ts";
import type { Move } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { CoreSearch } from "../../../search/search.ts";
import {
  type ChosenSolution,
  type ClearPlan,
  findPlan,
  movesLeft,
  planThrough,
} from "../../../study/practice/perfect-clear.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { type RouteStep, techniqueOf } from "../../../study/practice/technique.ts";
import { moveWords } from "../../guide/route-steps.ts";
import { notifyFailure } from "../../widgets/notice.ts";

export interface Hint {
  text: string;
  move?: Move;
  /** The presses, for a move that a hard drop cannot make. */
  route?: RouteStep[];
}

/** It finds the presses of a move, so it is loaded before the first is shown. */
let search: CoreSearch;

export async function planChosen(
  engine: CoreEngine,
  snapshot: Uint8Array,
  solution: ChosenSolution,
): Promise<ClearPlan | undefined> {
  search ??= await CoreSearch.load();
  return planThrough(engine, search, snapshot, solution);
}

/** Asks the bot, which is fetched on first use, where the next piece should go. */
async function askBot({ position }: Practice): Promise<Move | null> {
  const { loadBot } = await import("../../workers/bot.ts");
  return (await loadBot({ learned: true })).suggest(position);
}

export class Hints {
  shown: Hint | undefined = undefined;
  /** The last way found. An undo may lead back to it. */
  private plan: ClearPlan | undefined = undefined;
  /** Whether the player is being led to a perfect clear, so that leaving the way asks for another. */
  private isLeading = false;
  private shownAt = 0;
  private work: AbortController | undefined = undefined;

  constructor(
    private readonly engine: CoreEngine,
    private readonly practice: Practice,
    private readonly onChange: () => void,
    /** Whether the player shifts by dragging. */
    private readonly drags: () => boolean,
    /** A solution that the player chose. It comes before any way that is found later. */
    private readonly chosenPlan?: ClearPlan,
  ) {}

  ask(): void {
    void this.seek(async () => this.botHint(await askBot(this.practice)));
  }

  /** Follows a change to the practice. */
  refresh(): void {
    const { game, history, step } = this.practice;
    const moves = this.movesLeft();
    const move = this.shown?.move;
    this.stop();
    if (moves) {
      this.isLeading = moves.length > 0;
      this.show(this.clearHint(moves));
    } else if (this.isLeading && game.state.playing) {
      const text = t("No perfect clear with the pieces in view. Undo to go back.");
      const played = step.kind === "lock" || step.kind === "hold";
      void this.seek(async () => (played ? { text } : undefined));
    } else {
      // A hint that starts with a hold outlives that step.
      const held = move?.hold && history.at === this.shownAt + 1 && step.kind === "hold";
      this.show(held && game.state.playing ? this.botHint({ ...move, hold: false }) : undefined);
    }
  }

  /** Gives up the search in hand. */
  stop(): void {
    this.work?.abort();
  }

  /** `count` is that of the moves left to a perfect clear. */
  private moveHint(move: Move, count?: number): Hint {
    const technique = techniqueOf(
      { engine: this.engine, search },
      this.practice.position,
      move,
      this.drags(),
    );
    const route = technique.name === "drop" ? undefined : technique.route;
    const words = { move: moveWords(move, technique) };
    const text = count
      ? t("Perfect clear in {count, number}: {move} | count: pieces to go", { ...words, count })
      : t("Hint: {move}", words);
    return { move, route, text };
  }

  private botHint(move: Move | null): Hint {
    return move ? this.moveHint(move) : { text: t("The bot finds no place for this piece.") };
  }

  private clearHint(moves: readonly Move[] | undefined): Hint | undefined {
    return moves?.length ? this.moveHint(moves[0], moves.length) : undefined;
  }

  private movesLeft(): readonly Move[] | undefined {
    const { game } = this.practice;
    return movesLeft(this.chosenPlan, game) ?? movesLeft(this.plan, game);
  }

  /** Shows the next move of a perfect clear or, if there is none, what `otherwise` gives. */
  private async seek(otherwise: () => Promise<Hint | undefined>): Promise<void> {
    this.stop();
    this.work = new AbortController();
    const { signal } = this.work;
    this.show({ text: t("Thinking…") });
    try {
      search ??= await CoreSearch.load();
      if (signal.aborted) return;
      const clear = this.clearHint(this.movesLeft()) ?? (await this.askSolver(signal));
      const hint = clear ?? (await otherwise());
      if (signal.aborted) return;
      this.isLeading = clear !== undefined;
      this.show(hint);
    } catch (error) {
      if (signal.aborted) return;
      this.isLeading = false;
      this.show(undefined);
      notifyFailure(error);
    }
  }

  private async askSolver(signal: AbortSignal): Promise<Hint | undefined> {
    const { game, step } = this.practice;
    const { solver, whyNoSolver } = await import("../../workers/solver.ts");
    if (whyNoSolver()) return undefined;
    const plan = await findPlan(this.engine, solver, step.snapshot, signal);
    if (!plan || signal.aborted) return undefined;
    this.plan = plan;
    return this.clearHint(movesLeft(plan, game));
  }

  private show(hint: Hint | undefined): void {
    this.shown = hint;
    this.shownAt = this.practice.history.at;
    this.onChange();
  }
}
