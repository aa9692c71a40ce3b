// The page of one opener or drill: why to use it, its shapes, and how many bags can build it.

import { mirrorPiece } from "../../../formats/drawn-pieces.ts";
import { t } from "../../../language/t.ts";
import { formatList } from "../../../language/translate.ts";
import type { LeftOut } from "../../../study/openers/pasted.ts";
import { helpFor } from "../../../study/openers/schedule.ts";
import { shareQuery } from "../../../study/openers/share.ts";
import SHARES from "../../../study/openers/shares.json";
import { isSameStack, type Stage } from "../../../study/openers/ways.ts";
import { ALL_BAGS, HELP_WORDS, OPENER_WORDS, STAGE_WORDS, shareWords } from "../../../study/openers/words.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { cardOf, forgetCard } from "../../store/openers.ts";
import { type Child, h, setText } from "../../widgets/dom.ts";
import { rows } from "../../widgets/form.ts";
import { actions, button, muted, page } from "../../widgets/widgets.ts";
import { OPENERS_ROUTE, picture, progressPips, type Subject, trainRoute } from "./subject.ts";

function gallery(title: string, stages: readonly Stage[], note?: string): Child {
  const height = Math.max(
    4,
    ...stages.flatMap(({ tilings }) => tilings[0].map(({ cells }) => cells[3][1] + 1)),
  );
  const pictures = stages.map(({ field, tilings }, index) =>
    picture(
      field,
      tilings[0],
      t("Form {number, number} | one way to stack a bag", { number: index + 1 }),
      height,
    ),
  );
  return (
    stages.length > 0 &&
    h(
      "section",
      { className: "rows" },
      h("h2", { className: "subhead" }, title),
      note && muted(note),
      h("div", { className: "opener-forms" }, ...pictures),
    )
  );
}

/** A line for each cause, with its pages. */
function leftOutLines(leftOut: readonly LeftOut[]): HTMLElement[] {
  const lineOf = ({ id, error }: LeftOut, pages = ""): string =>
    ({
      unreadable: t("Pages left out: {pages}. {cause} | cause: a whole sentence", {
        pages,
        cause: describeRefusal(error),
      }),
      apart: t("Pages left out: {pages}. They do not start as the first setup does, or where another ends.", {
        pages,
      }),
      asides: t("Pages whose pieces in the air are left out: {pages}.", { pages }),
      colours: t(
        "Pages on which J and L, or S and Z, have each other's colour, and are read by their shape: {pages}.",
        { pages },
      ),
    })[id];
  const causes = new Map<string, LeftOut[]>();
  for (const part of leftOut) causes.set(lineOf(part), [...(causes.get(lineOf(part)) ?? []), part]);
  return [...causes.values()].map((parts) =>
    muted(lineOf(parts[0], formatList(parts.map(({ page }) => String(page))))),
  );
}

/** The solver answers while the page shows. The drill needs no answer, so a failure only leaves the line empty. */
function pastedShare({ planner, pattern }: Subject, signal: AbortSignal): HTMLElement {
  const line = h("p", { role: "status" });
  import("../../workers/solver.ts")
    .then(({ solver }) => solver.cover({ ...shareQuery(planner.blueprint, pattern), signal }))
    .then(({ covered, total }) => {
      const share = shareWords(covered, total);
      setText(
        line,
        pattern
          ? t("{share} of the queues of {pattern} can build it.", { share, pattern })
          : t("{share} of bags can build it.", { share }),
      );
    })
    .catch(() => {});
  return line;
}

export function aboutPage(subject: Subject, signal: AbortSignal): HTMLElement {
  const { key, title, opener, stages, leftOut = [], planner } = subject;
  const card = cardOf(key);
  const firsts = stages.filter(({ field }) => isSameStack(field, planner.blueprint.field));
  const laters = stages.filter((stage) => !firsts.includes(stage));
  const mirrors = firsts.map((stage) => ({ ...stage, tilings: [stage.tilings[0].map(mirrorPiece)] }));
  function remove(): void {
    forgetCard(key);
    location.assign(OPENERS_ROUTE);
  }
  const shares = opener && SHARES[opener.id];
  const train = button(
    t("Train | button: practise this opener"),
    () => location.assign(trainRoute(key)),
    true,
  );
  train.classList.add("big");
  const [{ field, tilings }] = firsts;
  const lead = h(
    "section",
    { className: "group opener-lead" },
    picture(field, tilings[0], "", 4),
    rows(
      opener ? h("h2", {}, OPENER_WORDS[opener.id].makes) : pastedShare(subject, signal),
      train,
      muted(progressPips(key), HELP_WORDS[helpFor(card)]),
    ),
  );
  const about =
    opener && shares
      ? [
          h("p", {}, OPENER_WORDS[opener.id].why),
          muted(
            t("{drawn} of first bags can build it as drawn, and {either} as drawn or in the mirror.", {
              drawn: shareWords(shares.drawn, ALL_BAGS),
              either: shareWords(shares.either, ALL_BAGS),
            }),
          ),
        ]
      : leftOutLines(leftOut);
  const shapes = opener
    ? [
        gallery(STAGE_WORDS[0], firsts),
        gallery(t("First bag, in the mirror"), mirrors),
        gallery(
          STAGE_WORDS[1],
          laters,
          laters.some(({ isFree }) => isFree)
            ? t(
                "The order of the pieces decides the form. A perfect clear has many solutions, and only one is shown.",
              )
            : t("The order of the pieces decides the form. The trainer deals only bags that fit one."),
        ),
      ]
    : [gallery(t("Setups | arrangements of pieces to build"), firsts), gallery(t("What follows"), laters)];
  return page(
    title,
    lead,
    ...about,
    ...shapes,
    card.run.length > 0 && actions(button(opener ? t("Forget my progress") : t("Remove this drill"), remove)),
  );
}
