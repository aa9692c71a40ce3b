// The box that takes files and pasted text, one or many, and reports on them. Its work goes on if the player leaves.

import type { CoreEngine } from "../../../engine/engine.ts";
import { t } from "../../../language/t.ts";
import { type Brought, broughtIn, takeDrops } from "../../shell/replay-drops.ts";
import { forgetOpened } from "../../shell/replay-opening.ts";
import { tileArt } from "../../widgets/art.ts";
import { h, listen, setChildren } from "../../widgets/dom.ts";
import { entryForm, fileButton, rows } from "../../widgets/form.ts";
import { notify } from "../../widgets/notice.ts";
import { LIBRARY_ROUTE } from "../../widgets/routes.ts";
import { button, muted } from "../../widgets/widgets.ts";
import { type Outcome, takeIn } from "./intake.ts";

/** For one file. */
const BAR_STEPS = 6;
const TITLE = t("Review your TETR.IO or Jstris game");
/** A move with a tick beside it. */
const PICTURE = "...... ...TTT ....T. LL.... GLGttt GLGGtG";
const TICK = "M3 12l6 6L20 5";

const status = h("p", { role: "status", tabIndex: -1 });
const bar = h("progress", { "aria-label": t("Progress") });
const stopButton = button(t("Stop | button"), () => batch?.stopper.abort());
const progress = h("div", { className: "entry working", hidden: true }, bar, stopButton);
const problems = h("div", { className: "problem", role: "alert" });
/** To the replays that are not in the library. */
const links = h("div", { className: "actions" });

let batch: { queue: Brought[]; stopper: AbortController } | undefined;
let onFinished: (() => void) | undefined;

const nameOf = (brought: Brought): string =>
  typeof brought === "string" ? t("Pasted replay") : brought.name;

export const isOpeningOne = (): boolean => batch?.queue.length === 1;

function clearReport(): void {
  for (const part of [status, problems, links]) setChildren(part);
}

function tally(outcomes: readonly Outcome[], left: number): string {
  const count = (fate: Outcome["fate"]): number => outcomes.filter((each) => each.fate === fate).length;
  const [added, known, shown, refused] = (["added", "known", "shown", "refused"] as const).map(count);
  const sentences = [
    t("{added, plural, one {# replay} other {# replays}} imported.", { added }),
    known > 0 && t("Already here: {known, number}. | replays", { known }),
    shown > 0 && t("To watch below: {shown, number}. | replays", { shown }),
    refused > 0 && t("Refused: {refused, number}. | replays", { refused }),
    left > 0 && t("Stopped, with {left, number} not read. | replays", { left }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** `queue` may grow meanwhile. */
async function openEach(engine: CoreEngine, queue: Brought[], signal: AbortSignal): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const onProgress = (done: number): void => {
    // Each change of the bar costs a frame, which a slow phone takes from the work.
    const value = (outcomes.length + Math.floor(done * BAR_STEPS) / BAR_STEPS) / queue.length;
    if (bar.value !== value) bar.value = value;
  };
  for (const brought of queue) {
    setChildren(
      status,
      t("{all, plural, =1 {Opening…} other {Opening {at, number} of #…}} | replays", {
        at: outcomes.length + 1,
        all: queue.length,
      }),
    );
    onProgress(0);
    const outcome = signal.aborted
      ? undefined
      : await takeIn(engine, brought, { signal, onProgress }).catch(() => undefined);
    if (!outcome) break;
    outcomes.push(outcome);
    for (const problem of outcome.problems)
      problems.append(
        h("p", {}, typeof brought !== "string" && h("b", { translate: false }, `${brought.name}: `), problem),
      );
    if (outcome.fate === "shown" && queue.length > 1)
      links.append(h("a", { className: "button", href: outcome.route, translate: false }, nameOf(brought)));
  }
  return outcomes;
}

async function open(engine: CoreEngine, brought: Brought[]): Promise<void> {
  if (batch) return void batch.queue.push(...brought);
  batch = { queue: [...brought], stopper: new AbortController() };
  const { queue, stopper } = batch;
  clearReport();
  forgetOpened();
  progress.hidden = false;
  const outcomes = await openEach(engine, queue, stopper.signal);
  batch = undefined;
  if (document.activeElement === stopButton) status.focus();
  progress.hidden = true;

  const only = queue.length === 1 ? outcomes[0] : undefined;
  const words = tally(outcomes, queue.length - outcomes.length);
  setChildren(status, !only && words);
  if (!status.isConnected) notify(only?.problems[0] ?? words);
  else if (only?.route && !stopper.signal.aborted) {
    const [first, ...others] = only.problems;
    if (first) notify(others.length > 0 ? `${first} ${t("Go back for the other reasons.")}` : first);
    // The list also stands in for a replay that was missing, at that replay's address.
    if (location.hash === only.route) dispatchEvent(new Event("hashchange"));
    else location.hash = only.route;
  } else onFinished?.();
}

/** How to get a replay out of a game, under the control that takes it. */
function source(game: string, control: HTMLElement, how: string): HTMLElement {
  return rows(control, muted(h("b", { translate: false }, game), " ", how));
}

/** `trouble` is shown as a problem. `refresh` is called when some work ends with the box still on the screen. */
export function opener(
  engine: CoreEngine,
  trouble: string,
  refresh: () => void,
): { element: HTMLElement; dispose(): void } {
  const take = (brought: Brought[]): void => void open(engine, brought);
  const field = h("input", {
    type: "text",
    placeholder: t("Paste here | in a text box; at most 12 letters"),
    "aria-label": t("Replay link or text"),
    required: true,
    autocomplete: "off",
    spellcheck: false,
  });
  const files = fileButton(t("Open a replay file"), (...files) => take(files), true);
  files.firstElementChild?.classList.add("primary", "big");
  const element = h(
    "section",
    { className: "group opener", "aria-label": TITLE },
    h(
      "header",
      {},
      h("div", { className: "night tile" }, tileArt(PICTURE, TICK, [0, 0])),
      h("h2", {}, TITLE),
    ),
    muted(t("The coach grades every move. Nothing is uploaded.")),
    // Below the controls, a phone would have them out of view.
    status,
    progress,
    problems,
    links,
    h(
      "div",
      { className: "sources" },
      source("TETR.IO", files, t("Download the replay from a game's results: a .ttrm or .ttr file.")),
      source(
        "Jstris",
        entryForm(field, t("Open | button: open what was pasted"), () => take([field.value])),
        t("Copy the replay's data there. Paste it here, or open it as a file."),
      ),
    ),
  );

  // A whole replay is too long for a field, so a paste opens at once.
  function onPaste(event: ClipboardEvent): void {
    const brought = broughtIn(event.clipboardData);
    if (brought.length === 0) return;
    event.preventDefault();
    take(brought);
  }

  if (trouble) setChildren(problems, h("p", {}, trouble));
  onFinished = refresh;
  // The importer arrives while the player looks for the file. If it fails, so will the opening, which says so.
  import("../../../replay/convert.ts").catch(() => {});
  const stops = [takeDrops(take), listen(document, "paste", onPaste)];
  return {
    element,
    dispose() {
      for (const stop of stops) stop();
      // The report waits for someone who only goes to watch a replay.
      if (!batch && (trouble || !location.hash.startsWith(`${LIBRARY_ROUTE}/`))) clearReport();
    },
  };
}
