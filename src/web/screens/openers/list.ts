// The list of openers, with what is due, the quiz, and the player's own drills.

import { t } from "../../../language/t.ts";
import { OPENERS } from "../../../study/openers/catalogue.ts";
import type { OpenerTools } from "../../../study/openers/planner.ts";
import { dueNow } from "../../../study/openers/schedule.ts";
import SHARES from "../../../study/openers/shares.json";
import { ALL_BAGS, OPENER_WORDS, shareWords } from "../../../study/openers/words.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { resultRun } from "../../driver/result-run.ts";
import { diagram } from "../../field/diagram.ts";
import { card, cards } from "../../shell/cards.ts";
import { cardOf, openerProgress } from "../../store/openers.ts";
import { type Child, h, setText } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { counted } from "../../widgets/format.ts";
import { openerRoute } from "../../widgets/routes.ts";
import { actions, muted, page, problemLine } from "../../widgets/widgets.ts";
import { OPENERS_ROUTE, PASTED, thumbnail, titleOf, trainRoute } from "./subject.ts";

function entry(key: string, picture: Child, due: readonly string[], ...about: string[]): HTMLElement {
  const standing = h(
    "small",
    { className: "opener-standing" },
    due.includes(key) && "Due ",
    resultRun(cardOf(key).run),
  );
  const words = h(
    "span",
    {},
    h("b", {}, `${titleOf(key)} `),
    ...about.map((line) => h("small", {}, `${line} `)),
    standing,
  );
  return h("li", {}, h("a", { href: openerRoute(key) }, picture, words));
}

function pasteForm(loadTools: () => Promise<OpenerTools>): HTMLElement {
  const text = h("textarea", {
    rows: 2,
    required: true,
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "v115@…",
  });
  const pattern = h("input", { spellcheck: false, autocapitalize: "off", placeholder: "*p7" });
  const problem = problemLine();
  const submit = h("button", { className: "button" });
  submit.append(t("Make the drill"));
  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      const [{ keyOfPaste }, tools] = await Promise.all([import("./pasted.ts"), loadTools()]);
      if (text.isConnected) location.assign(openerRoute(keyOfPaste(tools, text.value, pattern.value)));
    } catch (error) {
      setText(problem, describeRefusal(error, pattern.value));
    }
  }
  return group(
    t("Make your own drill"),
    muted(
      t(
        "Coloured cells are the pieces to place, and grey cells are there already. Each page is another way, or the next bag.",
      ),
    ),
    h(
      "form",
      { className: "rows", onsubmit },
      h("label", { className: "rows" }, t("Fumens, or links that hold them"), text),
      h("label", { className: "rows" }, t("A pattern of queues, if not whole bags"), pattern),
      problem,
      actions(submit),
    ),
  );
}

export async function openerList(loadTools: () => Promise<OpenerTools>): Promise<HTMLElement> {
  const { cards: played, quiz } = openerProgress.read();
  const due = dueNow(played, Date.now());
  const ownKeys = Object.keys(played).filter((key) => key.startsWith(`${PASTED}/`));
  const pasted = ownKeys.length > 0 && (await import("./pasted.ts"));
  const own = ownKeys.map((key) => {
    const picture = diagram(pasted ? pasted.boardOfKey(key) : [], "", 6);
    picture.setAttribute("aria-hidden", "true");
    return entry(key, picture, due, `Last played ${new Date(played[key].playedAt).toLocaleDateString()}`);
  });
  const openers = OPENERS.map((opener) =>
    entry(
      opener.id,
      thumbnail(opener),
      due,
      OPENER_WORDS[opener.id].makes,
      `${shareWords(SHARES[opener.id].either, ALL_BAGS)} of bags`,
    ),
  );
  return page(
    t("Openers"),
    muted(t("An opener is a known way to stack the first pieces of a game.")),
    cards(
      due.length > 0 &&
        card(
          trainRoute(due[0]),
          "T",
          "Train what is due",
          titleOf(due[0]),
          `${counted(due.length, "opener")} due`,
        ),
      card(
        `${OPENERS_ROUTE}/quiz`,
        "L",
        t("Which one fits? | a quiz about openers"),
        t("See a bag, and choose"),
        resultRun(quiz.run),
      ),
    ),
    h("ul", { className: "picture-list" }, ...openers, ...own),
    pasteForm(loadTools),
  );
}
