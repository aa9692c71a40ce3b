// The form that chooses a custom game. It keeps its choices in the address, for a reload and for Back.

import "./custom.css";
import { randomSeed } from "../../../engine/options.ts";
import {
  type CustomGame,
  customMode,
  KINDS,
  kindName,
  MAX_START_LEVEL,
  measureOf,
  parseAmount,
  parseSeed,
  standardMode,
} from "../../../play/custom.ts";
import type { Mode } from "../../../play/modes.ts";
import { modeTitle, UNIT_NAMES } from "../../../play/words.ts";
import { aimOf } from "../../guide/aims.ts";
import { h } from "../../widgets/dom.ts";
import { choice, labelled } from "../../widgets/form.ts";
import { capitalised, sentenceOf } from "../../widgets/format.ts";
import { customRoute, editRoute } from "../../widgets/routes.ts";
import { actions, page } from "../../widgets/widgets.ts";

export const NO_RECORD = "A custom game does not count for your records.";
const MODE_CHOICES = KINDS.map((kind) => [kind, modeTitle(kindName(kind))] as const);
const LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index) => [index + 1, `${index + 1}`] as const);
const PIECES = [
  [false, "New each time"],
  [true, "From a seed"],
] as const;

function numberField(value: number | undefined): HTMLInputElement {
  return h("input", { inputMode: "numeric", autocomplete: "off", value: `${value}` });
}

function describe(custom: CustomGame): string {
  const standard = standardMode(custom);
  if (standard?.relaxed) return `${aimOf(standard)}.`;
  const standing = standard
    ? `This is the usual ${modeTitle(standard.id)}, so it counts for your records.`
    : NO_RECORD;
  return `${aimOf(customMode(custom))}. ${standing}`;
}

export function customForm(first: CustomGame): HTMLElement {
  let { kind, level } = first;
  let isSeeded = first.seed !== undefined;
  const amount = numberField(first.amount ?? measureOf(kind.goal)?.amount);
  const seed = numberField(first.seed ?? randomSeed());
  const unit = h("span");
  const amountRow = h("label", { className: "setting" }, unit, amount);
  const levelRow = choice("Starting level", LEVELS, level, (chosen) => {
    level = chosen;
  });
  const seedRow = labelled("Seed", seed);
  const seedNote = h(
    "p",
    { className: "muted intro" },
    "A seed is a number. The same seed always deals the same pieces.",
  );
  const note = h("p", { role: "status" });

  function chooseKind(chosen: Mode): void {
    kind = chosen;
    amount.value = `${measureOf(kind.goal)?.amount}`;
  }

  /** Fits the form to its choices, and returns them. If one is wrong, it says so instead. */
  function check(): CustomGame | undefined {
    const measure = measureOf(kind.goal);
    unit.textContent = measure ? capitalised(UNIT_NAMES[measure.unit]) : "";
    amountRow.hidden = !kind.goal;
    levelRow.hidden = kind.relaxed === true;
    seedRow.hidden = seedNote.hidden = !isSeeded;
    try {
      const custom: CustomGame = {
        kind,
        amount: kind.goal && parseAmount(kind, amount.value),
        level: kind.relaxed ? 1 : level,
        // The whole address of a game may be pasted.
        seed: isSeeded ? parseSeed(/seed=(\d+)/i.exec(seed.value)?.[1] ?? seed.value) : undefined,
      };
      Object.assign(note, { className: "muted", textContent: describe(custom) });
      return custom;
    } catch (error) {
      Object.assign(note, { className: "problem", textContent: sentenceOf(error) });
      return undefined;
    }
  }

  function keepInAddress(): CustomGame | undefined {
    const custom = check();
    // A field that loses the focus as the player leaves must not write over the next screen's address.
    if (custom && /^#\/?custom\/?(edit|$)/i.test(location.hash))
      history.replaceState(history.state, "", editRoute(custom));
    return custom;
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    const custom = keepInAddress();
    if (custom) location.assign(customRoute(custom));
  }

  const form = h(
    "form",
    { className: "group custom-form", onsubmit, onchange: keepInAddress },
    choice("Mode", MODE_CHOICES, kind, chooseKind),
    amountRow,
    levelRow,
    choice("Pieces", PIECES, isSeeded, (chosen) => {
      isSeeded = chosen;
    }),
    seedRow,
    seedNote,
    note,
    actions(h("button", { className: "button primary" }, "Play")),
  );
  amount.oninput = seed.oninput = check;
  check();
  return page("Custom game", form);
}
