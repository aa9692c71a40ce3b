// The habits that cost most, each with its worst moments and the way to its puzzles.

import { t } from "../../../language/t.ts";
import {
  type CostlyHabit,
  habitsIn,
  type Moment,
  type PlayedGame,
} from "../../../study/insights/insights.ts";
import { habitOf } from "../../../study/review/summary.ts";
import type { Habit } from "../../../study/review/types.ts";
import { HABIT_WORDS } from "../../../study/review/words.ts";
import { habitHead } from "../../playback/habit-head.ts";
import { coachProblem } from "../../playback/parts.ts";
import { addMistakes, MAX_MISTAKES, waitingMistakes } from "../../store/puzzles.ts";
import { formatDate } from "../../widgets/dates.ts";
import { beginDetour, markDetour, memoOnReturn } from "../../widgets/detour.ts";
import { h } from "../../widgets/dom.ts";
import { momentWords } from "../../widgets/moment.ts";
import { habitPuzzlesRoute, keptRoute, reviewRoute } from "../../widgets/routes.ts";
import { actions, button, linkButton, muted } from "../../widgets/widgets.ts";
import { reviewOf, withCoach } from "./collection.ts";
import { kindTitle } from "./words.ts";

const SHOWN_HABITS = 3;
const FIRST_MOMENTS = 3;
const MORE_MOMENTS = 10;
/** Puzzles are made until this many wait, from this many games at most. */
const PUZZLES = { wanted: 5, games: 10 };

/** Where the player was, on leaving for a moment or for puzzles. */
interface Place {
  shownMoments: Map<Habit, number>;
  /** The `data-key` of the link or button. */
  key: string;
  scroll: number;
}

/** The page's controls are made anew at each change, so each has a `data-key` to be found by. */
export function focusKey(page: HTMLElement, key: string | undefined): void {
  for (const control of page.querySelectorAll<HTMLElement>("[data-key]"))
    if (control.dataset.key === key) control.focus({ preventScroll: true });
}

function momentLink(
  { game, round, move }: Moment,
  habit: Habit,
  visit: (route: string, key: string) => void,
): HTMLElement {
  const href = reviewRoute(keptRoute(game.id), round, game.seat, move);
  const key = `${habit} ${href}`;
  function onclick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(href, key);
  }
  const link = h(
    "a",
    { className: "habit-moment", href, onclick, "data-key": key },
    h("span", {}, momentWords(kindTitle(game.kind), game.roundNumbers?.[round], move)),
    " ",
    h("small", { className: "muted" }, formatDate(game.date)),
  );
  return h("li", {}, link);
}

/** A summary holds no boards, so the worst games are reviewed again. Years of games thus never flood the puzzles. */
function makePuzzles({ id, moments }: CostlyHabit<Habit>, signal: AbortSignal): Promise<void> {
  return withCoach(signal, async (coach) => {
    for (const moment of moments.slice(0, PUZZLES.games)) {
      if (waitingMistakes(id).length >= PUZZLES.wanted) return;
      const review = await reviewOf(moment, await coach(), { signal });
      if (!review) continue;
      const { game, round } = moment;
      const marks = review.marks.filter(({ reason }) => habitOf(reason) === id);
      addMistakes({ ...review, marks }, { kept: game.id, round, player: game.seat });
    }
  });
}

/** It outlasts its views, which are made again as reviews arrive. */
export class Habits {
  private readonly left: Place | undefined = memoOnReturn();
  private readonly shownMoments: Map<Habit, number> = this.left?.shownMoments ?? new Map();
  private readonly outcomes = new Map<Habit, string>();
  private isBusy = false;

  constructor(
    private readonly signal: AbortSignal,
    private readonly onChange: () => void,
  ) {}

  view(games: readonly PlayedGame[]): HTMLElement {
    const habits = habitsIn(games, Object.keys(HABIT_WORDS) as Habit[]).slice(0, SHOWN_HABITS);
    return h(
      "section",
      { className: "rows" },
      h("h2", { className: "subhead" }, t("The habits that cost most")),
      habits.length === 0
        ? muted(t("The coach finds no habit to work on in these games."))
        : h("ol", { className: "habit-list rows" }, ...habits.map((habit) => this.card(habit))),
    );
  }

  /** Call once the page is drawn. */
  comeBack(page: HTMLElement): void {
    const { left } = this;
    if (!left) return;
    focusKey(page, left.key);
    scrollTo(0, left.scroll);
  }

  /** Back on the other screen then returns here. */
  private readonly visit = (route: string, key: string): void => {
    beginDetour({ shownMoments: this.shownMoments, key, scroll: scrollY } satisfies Place);
    location.assign(route);
    markDetour();
  };

  private card(habit: CostlyHabit<Habit>): HTMLElement {
    const { id, share, moves, moments } = habit;
    const shown = this.shownMoments.get(id) ?? FIRST_MOMENTS;
    const practise =
      id === "keys"
        ? linkButton(t("Finesse drill"), "#/drill")
        : button(t("Puzzles"), () => this.practise(habit));
    const more = button(t("More moments"), () => {
      this.shownMoments.set(id, shown + MORE_MOMENTS);
      this.onChange();
    });
    practise.dataset.key = `${id} practise`;
    more.dataset.key = `${id} more`;
    return h(
      "li",
      { className: "group", "data-habit": id },
      habitHead(
        id,
        t(
          "{share, number, ::percent} of what your habits cost, in {moves, plural, one {# move} other {# moves}}",
          { share: Math.max(share, 0.01), moves },
        ),
      ),
      h("p", {}, HABIT_WORDS[id].advice),
      h(
        "ul",
        { "aria-label": t("The worst moments") },
        ...moments.slice(0, shown).map((moment) => momentLink(moment, id, this.visit)),
      ),
      actions(practise, moments.length > shown && more),
      this.outcomes.has(id) && h("p", { className: "muted", role: "alert" }, this.outcomes.get(id)),
    );
  }

  private async practise(habit: CostlyHabit<Habit>): Promise<void> {
    if (this.isBusy) return;
    const say = (text: string): void => {
      this.outcomes.set(habit.id, text);
      if (!this.signal.aborted) this.onChange();
    };
    this.isBusy = true;
    say(t("Making puzzles from your worst moments…"));
    const problem = await makePuzzles(habit, this.signal).then(() => undefined, coachProblem);
    this.isBusy = false;
    if (this.signal.aborted) return;
    // Not translated: the key of the button that gets the focus back.
    if (waitingMistakes(habit.id).length > 0) this.visit(habitPuzzlesRoute(habit.id), `${habit.id} practise`);
    else if (waitingMistakes().length >= MAX_MISTAKES)
      say(t("Your list of mistakes is full. Solve some to make room for these."));
    else say(problem ?? t("The worst moments of this habit have no puzzle left to solve."));
  }
}
