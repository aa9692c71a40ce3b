// The list of openers: the one to train next, how far each is learnt, the quiz, and the player's own drills.

import { t } from "../../../language/t.ts";
import { findOpener, OPENERS } from "../../../study/openers/catalogue.ts";
import type { OpenerTools } from "../../../study/openers/planner.ts";
import { dueNow, nextToTrain } from "../../../study/openers/schedule.ts";
import { OPENER_WORDS } from "../../../study/openers/words.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { learningPage, nextStep, shelf } from "../../driver/learning-page.ts";
import { resultRun } from "../../driver/result-run.ts";
import { diagram } from "../../field/diagram.ts";
import { card } from "../../shell/cards.ts";
import { openerProgress } from "../../store/openers.ts";
import { tileArt } from "../../widgets/art.ts";
import { formatDate } from "../../widgets/dates.ts";
import { h, setText } from "../../widgets/dom.ts";
import { fold } from "../../widgets/form.ts";
import { notifyFailure } from "../../widgets/notice.ts";
import { openerRoute } from "../../widgets/routes.ts";
import { actions, muted, problemLine } from "../../widgets/widgets.ts";
import { OPENERS_ROUTE, PASTED, progressPips, thumbnail, titleOf, trainRoute } from "./subject.ts";

const QUIZ_PICTURE = "...AAA.... .....A.... ....AA.... L.......oo L...A...oo LL...iiii.";

function pasteForm(loadTools: () => Promise<OpenerTools>): HTMLElement {
  const plain = { spellcheck: false, autocapitalize: "off", translate: false };
  const text = h("textarea", { ...plain, rows: 2, required: true, placeholder: "v115@…" });
  const pattern = h("input", { ...plain, placeholder: "*p7" });
  const problem = problemLine();
  const label = t("Make the drill");
  const submit = h("button", { className: "button" }, label);
  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const loaded = await Promise.all([import("./pasted.ts"), loadTools()]).catch(notifyFailure);
    if (!loaded || !text.isConnected) return;
    const [{ keyOfPaste }, tools] = loaded;
    try {
      location.assign(openerRoute(keyOfPaste(tools, text.value, pattern.value)));
    } catch (error) {
      setText(problem, describeRefusal(error, pattern.value));
    }
  }
  return fold(
    t("Make your own drill"),
    h(
      "form",
      { className: "rows", onsubmit },
      muted(
        t(
          "Coloured cells are the pieces to place, and grey cells are there already. Each page is another way, or the next bag.",
        ),
      ),
      h("label", { className: "rows" }, t("Fumens, or links that hold them"), text),
      h("label", { className: "rows" }, t("A pattern of queues, if not whole bags"), pattern),
      problem,
      actions(submit),
    ),
  );
}

export async function openerList(loadTools: () => Promise<OpenerTools>): Promise<HTMLElement> {
  const { cards: played, quiz } = openerProgress.read();
  const now = Date.now();
  const due = dueNow(played, now);
  const ids = OPENERS.map(({ id }) => id);
  const ownKeys = Object.keys(played).filter((key) => key.startsWith(`${PASTED}/`));
  const pasted = ownKeys.length > 0 && (await import("./pasted.ts"));

  function pictureOf(key: string): SVGSVGElement {
    const opener = findOpener(key);
    return opener ? thumbnail(opener) : diagram(pasted ? pasted.boardOfKey(key) : [], "", 6);
  }
  function entry(key: string): HTMLElement {
    const opener = findOpener(key);
    const about = opener ? OPENER_WORDS[opener.id].makes : formatDate(played[key].playedAt);
    const standing = h("span", {}, due.includes(key) && t("Time to practise"), progressPips(key));
    return card(openerRoute(key), "S", titleOf(key), about, standing, pictureOf(key));
  }

  const next = nextToTrain(played, ids, now);
  const why = due.includes(next) ? t("Time to practise") : played[next] ? t("Keep going") : t("Start here");
  return learningPage(
    t("Openers"),
    nextStep(trainRoute(next), "S", titleOf(next), why, undefined, pictureOf(next)),
    muted(t("An opener is a known way to stack the first pieces of a game.")),
    shelf(...[...ids, ...ownKeys].map(entry)),
    card(
      `${OPENERS_ROUTE}/quiz`,
      "L",
      t("Which one fits? | a quiz about openers"),
      t("See a bag, and choose"),
      resultRun(quiz.run),
      tileArt(QUIZ_PICTURE),
    ),
    pasteForm(loadTools),
  );
}
