// The bot and the search, as a review asks them: in positions and moves.

import { BOT_DEFAULT_NODES } from "#spec/bot.ts";
import { type Backend, chooseBackend, type LoadOptions, noTwinError } from "../../engine/backend.ts";
import { moveOf, placementKey, placementOf } from "../../engine/cells.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { type PlainPosition, Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import type { Bot } from "../../search/bot.ts";
import { followUp, judgeMove } from "../../search/grade.ts";
import { textSearch } from "../../search/queries.ts";
import { CoreSearch } from "../../search/search.ts";
import { SolverModule } from "../../search/solver.ts";
import type { GradeGoal, Search } from "../../search/types.ts";
import type { LineStep } from "./types.ts";

/** The better move and the pieces after it. */
const LINE_LENGTH = 4;

export class Coach {
  readonly search: Search;
  readonly bot: Bot;

  private constructor(
    readonly engine: CoreEngine,
    search: CoreSearch,
    readonly solver: SolverModule,
  ) {
    this.bot = search.bot;
    this.search = textSearch(search, engine);
  }

  /** A coach does one review at a time. */
  static async load(options: LoadOptions = {}): Promise<Coach> {
    const backend: Backend = chooseBackend(options);
    if (backend === "ts") throw noTwinError("a review");
    const load = { backend };
    return new Coach(
      ...(await Promise.all([CoreEngine.load(load), CoreSearch.load(load), SolverModule.load(load)])),
    );
  }

  judge(position: PlainPosition, move: Move, goal: GradeGoal): { loss: number; score: number; best: Move } {
    const situation = Position.parse(position);
    const { loss, score, best } = judgeMove(this.bot, situation, placementOf(move), goal);
    return { loss, score, best: moveOf(best, situation.piece) };
  }

  /** Whether the bot plays this move when it thinks in full, about every piece in view. It costs four judgements. */
  wouldPlay(position: PlainPosition, move: Move): boolean {
    const [best] = this.bot.rank(Position.parse(position), { nodes: BOT_DEFAULT_NODES }).moves;
    return best !== undefined && placementKey(best) === placementKey(placementOf(move));
  }

  /** The given moves, and after them the bot's, as far as the pieces in view go. */
  lineFrom(start: PlainPosition, given: readonly Move[], goal: GradeGoal): LineStep[] {
    const line: LineStep[] = [];
    const length = given.length > 1 ? given.length : LINE_LENGTH;
    for (let position = start; line.length < length; ) {
      const move = given[line.length] ?? this.nextMove(position, goal);
      if (!move) break;
      line.push({ board: position.board, move });
      const outcome = position.queue === "" ? null : this.search.after({ ...position, move });
      if (!outcome || outcome.lost || (outcome.perfect && line.length >= given.length)) break;
      position = outcome.position;
    }
    return line;
  }

  private nextMove(position: PlainPosition, goal: GradeGoal): Move | undefined {
    if (position.queue === "") return undefined;
    const situation = Position.parse(position);
    const found = followUp(this.bot, situation, goal);
    return found && moveOf(found, situation.piece);
  }
}
