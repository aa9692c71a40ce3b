// Openers: the list at `#/openers`, the quiz at `#/openers/quiz`, an opener's page at `#/openers/<id>`, and its
// trainer at `#/openers/<id>/train/<first bag>/<side>`. A pasted drill has `drill/<query>` in place of the id.

import { t } from "../../../language/t.ts";
import "./openers.css";
import { parseQueue } from "../../../engine/arguments.ts";
import { CoreSearch } from "../../../search/search.ts";
import { drawingsOf, findOpener } from "../../../study/openers/catalogue.ts";
import { isBags } from "../../../study/openers/deal.ts";
import { blueprintOf, type OpenerTools, Planner } from "../../../study/openers/planner.ts";
import { stageOf, waysOf } from "../../../study/openers/ways.ts";
import { BadAddress, readLink } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { aboutPage } from "./about.ts";
import { openerList } from "./list.ts";
import { quizPage } from "./quiz-view.ts";
import { OPENERS_ROUTE, PASTED, SIDES, type Subject, TRAIN } from "./subject.ts";
import { Trainer } from "./trainer.ts";

let search: CoreSearch | undefined;

async function openSubject(tools: OpenerTools, [name, ...rest]: readonly string[]): Promise<Subject> {
  // The readers of fumens are large, and no opener needs them.
  if (name.toLowerCase() === PASTED)
    return (await import("./pasted.ts")).pastedSubject(tools, rest.join("/"));
  const opener = findOpener(name.toLowerCase());
  if (!opener || rest.length > 0) throw new BadAddress(t("There is no such opener."));
  const planner = new Planner(tools, blueprintOf(waysOf(opener)));
  return { key: opener.id, title: opener.name, planner, stages: drawingsOf(opener).map(stageOf), opener };
}

function firstBag({ planner }: Subject, letters: string): number[] {
  const bag = readLink(() => parseQueue("bag", letters));
  if (!isBags(bag))
    throw new BadAddress(
      t("“{letters}” is not a bag: a bag has each of the seven pieces once.", { letters }),
    );
  if (!planner.canOpen([...bag, ...bag]))
    throw new BadAddress(t("The bag {letters} cannot build this opener.", { letters }));
  return bag;
}

export async function mount(shell: Shell, typed: string[]): Promise<Unmount | undefined> {
  const { root } = shell;
  const path = typed[typed.length - 1] === "" ? typed.slice(0, -1) : typed;
  async function loadTools(): Promise<OpenerTools> {
    search ??= await CoreSearch.load();
    return { engine: shell.engine, search };
  }
  function show(page: HTMLElement): undefined {
    page.classList.add("opener-page");
    if (path.length > 0) page.querySelector("[data-back]")?.setAttribute("href", OPENERS_ROUTE);
    root.append(page);
    page.querySelector<HTMLElement>(".opener-bag, .primary")?.focus({ preventScroll: true });
  }
  if (path.length === 0) return show(await openerList(loadTools));
  const tools = await loadTools();
  if (path[0].toLowerCase() === "quiz") return show(quizPage(tools));

  const trainAt = path.findIndex((part, at) => at > 0 && part.toLowerCase() === TRAIN);
  const subject = await openSubject(tools, trainAt < 0 ? path : path.slice(0, trainAt));
  if (!root.isConnected) return undefined;
  if (trainAt < 0) {
    const work = new AbortController();
    show(aboutPage(subject, work.signal));
    return () => work.abort();
  }
  const [letters, side, ...more] = path.slice(trainAt + 1);
  if (more.length > 0 || (side && !SIDES.includes(side))) throw new BadAddress(t("There is no such opener."));
  const trainer = new Trainer(
    shell,
    subject,
    letters ? firstBag(subject, letters) : undefined,
    side ? side === SIDES[1] : undefined,
  );
  return () => trainer.dispose();
}
