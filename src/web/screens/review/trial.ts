// The player's own moves: from any moment of the game, or at each of its mistakes in turn.

import type { Position } from "../../../engine/position.ts";
import { t } from "../../../language/t.ts";
import { LOSS_UNITS, LOST } from "../../../search/grade-scale.ts";
import { asSeen } from "../../../study/review/turns.ts";
import { describeLoss } from "../../../study/review/words.ts";
import type { Child } from "../../widgets/dom.ts";
import { button } from "../../widgets/widgets.ts";
import { isSameMove } from "./drawing.ts";
import type { Hands, HandsUser, Placed } from "./hands.ts";
import { isGood, type ReviewedGame } from "./reviewed-game.ts";
import type { Subject, Verdict } from "./verdict.ts";

/** What a trial needs of the screen. */
export interface TrialHost {
  game: ReviewedGame;
  hands: Hands;
  verdict: Verdict;
  /** Makes that move of the game the present one. */
  select(move: number): void;
  /** Puts the verdict's move on the large board. */
  drawScene(): void;
  /** They take the place of the buttons that step through the game. */
  offer(...buttons: Child[]): void;
  /** Returns to the game. */
  leave(): void;
}

/** A position, and the pieces behind its queue. */
interface Start {
  position: Position;
  later: readonly number[];
}

interface Try extends Pick<Subject, "position" | "move" | "analysis"> {
  start: Start;
  /** None if the move ends the game, or takes its last piece. */
  next: Start | undefined;
}

function tryOf(start: Start, { move, next }: Placed): Try {
  const { position, later } = start;
  const { rules } = position;
  const left = position.with({ queue: [...position.queue, ...later] }).queueAfter(move.hold);
  const seen = rules.previews + 1;
  const onward =
    next && left.length > 0
      ? { position: next.with({ queue: left.slice(0, seen), rules }), later: left.slice(seen) }
      : undefined;
  return { ...asSeen(position, move), analysis: undefined, start, next: onward };
}

export abstract class Trial implements HandsUser {
  abstract keepsButtons: boolean;

  constructor(protected readonly host: TrialHost) {}

  abstract begin(move: number): void;
  abstract onPlaced(placed: Placed): void;
  abstract onIdlePress(): void;
  abstract onRetry(): void;
  /** Shows the words and the buttons for how things stand. */
  abstract show(): void;

  leave(): void {
    this.host.leave();
  }

  protected startAt(move: number): Start {
    const { game } = this.host;
    return { position: game.positionAt(move), later: game.piecesAfter(move) };
  }

  protected async grade(tried: Try): Promise<void> {
    this.show();
    tried.analysis = await this.host.game.analyse(tried.position, tried.move);
    // Garbage would end the game there, though it does not rise here.
    if (tried.analysis && tried.analysis.value <= LOST) tried.next = undefined;
    if (this.host.hands.user === this) this.show();
  }

  protected subjectOf({ position, move, analysis }: Try, title: string): Subject {
    return { position, move, title, graded: analysis, analysis };
  }
}

/** Each move gets its grade, and the player goes on with the pieces that the game dealt. */
export class OwnLine extends Trial {
  readonly keepsButtons = true;
  private readonly tries: Try[] = [];
  private first = 0;

  begin(move: number): void {
    this.first = move;
    this.take(this.startAt(move));
  }

  onPlaced(placed: Placed): void {
    const { tries } = this;
    const tried = tryOf(this.last?.next ?? this.startAt(this.first), placed);
    tries.push(tried);
    this.grade(tried);
  }

  onIdlePress(): void {
    if (this.last?.next) this.take(this.last.next);
  }

  /** Takes the last move back. */
  onRetry(): void {
    this.take(this.tries.pop()?.start ?? this.startAt(this.first));
  }

  show(): void {
    const { host, last, tries, first } = this;
    const canGoOn = last?.next && !host.hands.hasPiece;
    const title = t("Your own move {move, number}", { move: first + Math.max(tries.length, 1) });
    if (last) host.verdict.show(this.subjectOf(last, title));
    else host.verdict.say(title, t("Place the piece, and the coach grades it."));
    host.drawScene();
    host.offer(
      button(t("Back to game"), () => this.leave()),
      last && button(t("Undo"), () => this.onRetry()),
      canGoOn && button(t("Go on"), () => this.onIdlePress(), true),
    );
  }

  private get last(): Try | undefined {
    return this.tries[this.tries.length - 1];
  }

  private take({ position, later }: Start): void {
    this.host.hands.take(position, later);
    this.show();
  }
}

/** "Learn from your mistakes". */
export class MistakeWalk extends Trial {
  readonly keepsButtons = false;
  private readonly mistakes: number[] = this.host.game.mistakes;
  private readonly solved: Set<number> = new Set();
  private at = 0;
  /** The game's own move, judged as a try is: with nothing added for its keys. */
  private played: Try | undefined = undefined;
  private tried: Try | undefined = undefined;
  private hasSeenAnswer = false;

  begin(): void {
    this.open(0);
  }

  onPlaced(placed: Placed): void {
    this.tried = tryOf(this.startAt(this.move), placed);
    this.grade(this.tried);
  }

  /** A thumb's button starts another try. */
  onIdlePress(): void {
    const analysis = this.tried?.analysis;
    if (analysis && !isGood(analysis)) this.onRetry();
  }

  onRetry(): void {
    const { played, host } = this;
    if (!played) return;
    this.tried = undefined;
    host.hands.take(played.position, played.start.later, played.move.cells);
    this.show();
  }

  show(): void {
    const { host, played, tried, mistakes, at } = this;
    if (!played) {
      this.showEnd();
      return;
    }
    const title = t("{at, number} of {all, number}: move {move, number} | mistakes", {
      at: at + 1,
      all: mistakes.length,
      move: this.move + 1,
    });
    const isSolved = tried?.analysis !== undefined && isGood(tried.analysis);
    const isAnswered = isSolved || (!tried && !host.hands.hasPiece);
    if (isSolved && !this.hasSeenAnswer) this.solved.add(at);
    if (tried)
      host.verdict.show({
        ...this.subjectOf(tried, title),
        lead: this.compare(tried),
        hidesBetter: !isSolved,
      });
    else if (isAnswered)
      host.verdict.show({ ...this.subjectOf(played, title), graded: host.game.moves[this.move] });
    else
      host.verdict.say(
        title,
        t("Find a better move than the marked {piece}.", { piece: played.move.piece }),
        this.cost,
      );
    host.drawScene();
    host.offer(
      !isAnswered && button(t("Answer | button: show the answer"), () => this.answer()),
      !host.hands.hasPiece && button(t("Try again"), () => this.onRetry(), !isAnswered),
      button(
        isAnswered ? t("Next | button: the next puzzle") : t("Skip | button: pass over this puzzle"),
        () => this.open(this.at + 1),
        isAnswered,
      ),
    );
  }

  private get move(): number {
    return this.mistakes[this.at];
  }

  private get cost(): string {
    const { moves, goal } = this.host.game;
    return describeLoss(moves[this.move], LOSS_UNITS[goal]);
  }

  private open(at: number): void {
    const { game, hands } = this.host;
    this.at = at;
    this.played = this.tried = undefined;
    this.hasSeenAnswer = false;
    hands.stop();
    if (at === this.mistakes.length) {
      this.show();
      return;
    }
    const start = this.startAt(this.move);
    this.played = {
      start,
      position: start.position,
      move: game.turns[this.move].played,
      analysis: undefined,
      next: undefined,
    };
    this.host.select(this.move);
    this.onRetry();
    this.grade(this.played);
  }

  private answer(): void {
    this.tried = undefined;
    this.hasSeenAnswer = true;
    this.host.hands.stop();
    this.show();
  }

  private compare({ move, analysis }: Try): string | undefined {
    const { played } = this;
    if (!analysis || !played?.analysis) return undefined;
    if (isSameMove(move, played.move)) return t("That is the move from the game.");
    if (analysis.loss > played.analysis.loss) return t("That is worse than the move in the game.");
    if (analysis.loss === played.analysis.loss) return t("That is no better than the move in the game.");
    return isGood(analysis)
      ? t("Well done: that is better than the move in the game.")
      : t("That is better than the move in the game, but there is a better one still.");
  }

  private showEnd(): void {
    const { host, solved, mistakes } = this;
    host.verdict.say(
      t("That was the last one | mistake"),
      t("You found a good move for {solved, number} of {all, number}. | mistakes", {
        solved: solved.size,
        all: mistakes.length,
      }),
    );
    host.offer(button(t("Back to game"), () => this.leave(), true));
  }
}
