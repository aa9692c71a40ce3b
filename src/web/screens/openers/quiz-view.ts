// t("Which one fits? | a quiz about openers"): a bag, and the player's openers to judge against it.

import { parseQueue } from "../../../engine/arguments.ts";
import { Board } from "../../../engine/board.ts";
import { PIECES } from "../../../engine/names.ts";
import { t } from "../../../language/t.ts";
import { OPENERS } from "../../../study/openers/catalogue.ts";
import type { OpenerTools } from "../../../study/openers/planner.ts";
import { type Choice, type Question, Quiz } from "../../../study/openers/quiz.ts";
import { dueAgain } from "../../../study/openers/schedule.ts";
import { resultRun } from "../../driver/result-run.ts";
import { ignoreSecondTap } from "../../input/second-tap.ts";
import { addAnswer, openerProgress } from "../../store/openers.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { pieceIcon } from "../../widgets/piece-icon.ts";
import { actions, button, muted, page } from "../../widgets/widgets.ts";
import { pairingRoute, picture } from "./subject.ts";

/** A player who has trained none is asked about so many of the first. */
const STARTERS = 2;
const PICTURE_ROWS = 6;

/** By whether the player was right, and whether it fits. */
const ANSWERS = [
  [t("Wrong: it does not fit."), t("Wrong: it does fit.")],
  [t("Right: it does not fit."), t("Right: it fits.")],
];

function nameOf({ opener, isMirrored }: Choice): string {
  return isMirrored ? t("{name}, mirrored | name: of an opener", opener) : opener.name;
}

function questionView({ bag, choices }: Question, next: () => void): HTMLElement {
  const verdict = h("p", { role: "status" });
  const run = muted(resultRun(openerProgress.read().quiz.run));
  const views = choices.map((choice) => {
    const box = h("input", { type: "checkbox", className: "tick" });
    const answer = h("small");
    const label = h(
      "label",
      {},
      picture(Board.EMPTY, choice.way.parts, "", PICTURE_ROWS),
      box,
      h("b", {}, nameOf(choice)),
    );
    return { choice, box, answer, element: h("li", { className: "group" }, label, answer) };
  });
  let isChecked = false;
  function check(): void {
    const wrong = views.filter(({ choice, box }) => box.checked !== choice.fits);
    addAnswer(
      bag,
      wrong.map(({ choice: { opener, isMirrored } }) => ({ bag, opener: opener.id, isMirrored })),
    );
    for (const view of views) {
      const { choice, box, answer, element } = view;
      const isRight = !wrong.includes(view);
      box.disabled = true;
      element.dataset.right = String(isRight);
      const href = pairingRoute({ bag, opener: choice.opener.id, isMirrored: choice.isMirrored });
      setChildren(
        answer,
        ANSWERS[Number(isRight)][Number(choice.fits)],
        " ",
        choice.fits && h("a", { href }, t("Build it")),
      );
    }
    setText(
      verdict,
      wrong.length === 0 ? t("Right! | a correct answer") : t("Not quite. This bag will come back."),
    );
    setChildren(run, resultRun(openerProgress.read().quiz.run));
    onward.textContent = t("Next bag");
    isChecked = true;
  }
  const onward = button(t("Check | button: check the answer"), () => (isChecked ? next() : check()), true);
  const pieces = parseQueue("bag", bag).map((piece) => pieceIcon(PIECES[piece]));
  return h(
    "div",
    { className: "rows" },
    h("p", {}, t("Choose every shape that this bag can build. You may hold.")),
    h(
      "div",
      {
        className: "opener-bag tile night",
        role: "img",
        tabIndex: -1,
        "aria-label": t("The bag: {pieces}", { pieces: [...bag].join(", ") }),
      },
      ...pieces,
    ),
    h("ul", { className: "opener-choices" }, ...views.map(({ element }) => element)),
    actions(onward, verdict),
    run,
  );
}

export function quizPage(tools: OpenerTools): HTMLElement {
  const quiz = new Quiz(tools, Math.random);
  const own = OPENERS.filter(({ id }) => id in openerProgress.read().cards);
  const body = h("div");
  ignoreSecondTap(body);
  function ask(): void {
    const openers = own.length > 0 ? own : OPENERS.slice(0, STARTERS);
    setChildren(body, questionView(quiz.ask(openers, dueAgain(openerProgress.read().quiz)), ask));
    body.querySelector<HTMLElement>(".opener-bag")?.focus({ preventScroll: true });
  }
  ask();
  return page(
    t("Which one fits? | a quiz about openers"),
    body,
    own.length < STARTERS && muted(t("Each opener that you train joins these questions.")),
  );
}
