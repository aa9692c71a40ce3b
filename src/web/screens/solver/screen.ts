// The solver: `#/solver`, or `#/solver/<problem>` to answer one.

import { t } from "../../../language/t.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { segments } from "../../widgets/choices.ts";
import { explain } from "../../widgets/explanation.ts";
import "./solver.css";
import { SolverError } from "../../../study/solver/types.ts";
import { ignoreSecondTap } from "../../input/second-tap.ts";
import { readLink } from "../../shell/failure.ts";
import { historyNote } from "../../shell/history-note.ts";
import { openInPractice } from "../../shell/practice-handover.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { markDetour } from "../../widgets/detour.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { linkControls } from "../../widgets/link-controls.ts";
import { openerDrillRoute } from "../../widgets/routes.ts";
import { button, iconButton, muted, page } from "../../widgets/widgets.ts";
import { startSolver } from "../../workers/solver.ts";
import { AnswerView, type OpenList } from "./answer.ts";
import { boardTools } from "./cards.ts";
import { EXAMPLES } from "./examples.ts";
import { ProblemForm } from "./form.ts";
import { type Answer, type Card, inquire, noAnswer } from "./inquiry.ts";
import { ASKS, type Ask, type FormProblem, parseProblem, routeOf } from "./problem.ts";
import { ASK_WORDS } from "./words.ts";

const SHARE_ICON = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
/** An answer that grows is drawn no more often than this. */
const REDRAW_MS = 250;

/** The screen as it was left for practice or a drill. */
let left: { route: string; answer: Answer; openList: OpenList; scroll: number } | undefined;

function problemAt(address: string): FormProblem {
  return address ? readLink(() => parseProblem(address)) : EXAMPLES.clear[0][1];
}

export function mount({ root, engine }: Shell, path: string[]): Unmount {
  let form = new ProblemForm(problemAt(path.join("/")), edited, solveAndShow);
  /** Each question keeps its own form. */
  const forms = new Map([[form.problem.ask, form]]);
  const returned = left?.route === location.hash ? left : undefined;
  // Practice leads through a perfect clear. A setup is drilled, as an opener is.
  const practise = (card: Card): void => (form.problem.ask === "clear" ? practiseClear(card) : drill([card]));
  const actions = { practise, drill, wantSave };
  let answer = returned?.answer ?? noAnswer();
  let view = new AnswerView(actions, returned?.openList);
  let work: AbortController | undefined;
  let redraw: ReturnType<typeof setTimeout> | undefined;
  const note = historyNote(() => history.replaceState(history.state, "", routeOf(form.problem)));
  left = undefined;

  const asks = segments(
    t("Question | which question the solver answers"),
    ASKS.map((ask) => [ask, ASK_WORDS[ask].tab] as const),
    form.problem.ask,
    switchTo,
  );
  const go = button(t("Solve | button"), () => (work ? stop(t("Stopped.")) : solveAndShow()), true);
  const progress = h("progress", { hidden: true, "aria-label": t("Progress") });
  const status = h("p", { className: "muted", role: "status" });
  const shareButton = iconButton(t("Share"), SHARE_ICON, offerLink);
  const link = h("section", { className: "group", hidden: true, "aria-label": t("Share") });
  const controls = h("div", { className: "solver-go" }, go, h("div", {}, status, progress), shareButton);
  const result = h("div", { className: "solver-answer" }, link, view.element);
  const element = page(t("Solver"), asks, form.element, controls, result);
  const forgetTap = ignoreSecondTap(element);

  function showAnswer(): void {
    clearTimeout(redraw);
    redraw = undefined;
    if (!answer.isWhole) answer.cards.sort(answer.order);
    view.show(form.problem, answer, work !== undefined);
  }

  function stop(saying: string): void {
    work?.abort();
    work = undefined;
    go.textContent = t("Solve | button");
    progress.hidden = true;
    status.textContent = saying;
    showAnswer();
  }

  function forgetAnswer(): void {
    answer = noAnswer();
    view = new AnswerView(actions);
    setChildren(result, link, view.element);
    stop(ASK_WORDS[form.problem.ask].invitation);
  }

  function edited(): void {
    forgetTap();
    forgetAnswer();
    link.hidden = true;
    note.soon();
  }

  function switchTo(ask: Ask): void {
    if (ask === form.problem.ask) return;
    const next = forms.get(ask) ?? new ProblemForm(EXAMPLES[ask][0][1], edited, solveAndShow);
    forms.set(ask, next);
    form.element.replaceWith(next.element);
    form = next;
    edited();
    solve();
  }

  function offerLink(): void {
    const url = `${location.href.split(/[?#]/)[0]}${routeOf(form.problem)}`;
    const about = t("The link holds the board, the queues and the rules. Nothing is uploaded.");
    const pages = form.problem.drawings.map(({ board }) => ({ board: board.toText(), comment: "" }));
    function close(): void {
      link.hidden = true;
      shareButton.focus();
    }
    setChildren(
      link,
      ...linkControls(url, t("A problem for Bitfall's solver"), about, close),
      muted(t("Or take the board alone, as a fumen or a picture.")),
      boardTools("field", () => pages),
    );
    link.hidden = false;
    link.querySelector("button")?.focus();
  }

  /** Each part of the answer shows as soon as it is known, while the rest goes on. */
  async function solve(onFirstPart?: () => void): Promise<void> {
    work?.abort();
    work = new AbortController();
    const { signal } = work;
    let onShown = onFirstPart;
    function onAnswer(): void {
      // The share and the first solutions do not wait.
      if (view.hasCards) redraw ??= setTimeout(showAnswer, REDRAW_MS);
      else showAnswer();
      onShown?.();
      onShown = undefined;
    }
    function onStep(step: string): void {
      status.textContent = step;
      progress.removeAttribute("value");
    }
    go.textContent = t("Stop | button");
    progress.hidden = false;
    showAnswer();
    try {
      const onProgress = (value: number): unknown => Object.assign(progress, { value });
      await inquire(form.problem, answer, { signal, onStep, onProgress, onAnswer });
      stop("");
      onShown?.();
    } catch (error) {
      if (signal.aborted) return;
      if (form.complain(error)) stop(t("Not solved: see the message."));
      else if (error instanceof SolverError) stop(describeRefusal(error));
      else stop(explain(error)[0]);
    }
  }

  /** On a phone, the answer is below the form. Stop must stay in view. */
  function solveAndShow(): void {
    note.now();
    forgetAnswer();
    solve(() => {
      if (result.offsetLeft === form.element.offsetLeft) controls.scrollIntoView();
    });
  }

  function wantSave(save: string): void {
    form.problem = { ...form.problem, save };
    const { total, able, saves } = answer;
    answer = { ...noAnswer(), total, able, saves };
    link.hidden = true;
    note.soon();
    solve();
  }

  function leave(): void {
    note.now();
    left = { route: location.hash, answer, openList: view.openList, scroll: scrollY };
  }

  function drill(cards: Card[]): void {
    leave();
    const fumens = cards.map(({ fumen }) => fumen);
    // A drill deals pieces in order, and the pattern of a combination may have none that builds the setup.
    const pattern = form.problem.combination ? undefined : form.problem.pattern;
    location.assign(openerDrillRoute(fumens, pattern, form.problem));
    markDetour();
  }

  function practiseClear(card: Card): void {
    const { drawings, kicks, hold, halfTurns, hardDropsOnly } = form.problem;
    const { board, example } = card;
    const game = engine.createGame({ board: drawings[0].board.withoutFullRows(), queue: example, kicks });
    leave();
    openInPractice(game.snapshot(), { board, example, hold, halfTurns, hardDropsOnly });
    game.dispose();
  }

  startSolver();
  element.classList.add("solver");
  root.append(element);
  if (returned) {
    showAnswer();
    // The router moves the focus to the heading, which scrolls to the top.
    requestAnimationFrame(() => scrollTo(0, returned.scroll));
  } else {
    solve();
  }

  return () => {
    note.dispose();
    work?.abort();
    clearTimeout(redraw);
  };
}
