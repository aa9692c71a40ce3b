// The form that chooses a custom game. It keeps its choices in the address, for a reload and for Back.

import "./custom.css";
import { randomSeed } from "../../../engine/options.ts";
import { t } from "../../../language/t.ts";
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
  UNIT_NAMES,
} from "../../../play/custom.ts";
import type { Mode } from "../../../play/modes.ts";
import { modeTitle } from "../../../play/words.ts";
import { aimOf } from "../../guide/aims.ts";
import { pictureOf } from "../../shell/card-pictures.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { choice, labelled, toggle } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { customRoute, editRoute } from "../../widgets/routes.ts";
import { actions, page } from "../../widgets/widgets.ts";

export const NO_RECORD: string = t("A custom game does not count for your records.");
const MODE_CHOICES = KINDS.map((kind) => [kind, modeTitle(kindName(kind))] as const);
const LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index) => [index + 1, `${index + 1}`] as const);

function numberField(value: number | undefined): HTMLInputElement {
  return h("input", { inputMode: "numeric", autocomplete: "off", value: `${value}` });
}

/** What the game asks for, and whether it counts. */
function describe(custom: CustomGame): Child[] {
  const standard = standardMode(custom);
  const standing = standard ? t("This game counts for your records.") : NO_RECORD;
  return [h("b", {}, aimOf(customMode(custom))), " ", !standard?.relaxed && standing];
}

export function customForm(first: CustomGame): HTMLElement {
  let { kind, level } = first;
  let isSeeded = first.seed !== undefined;
  const amount = numberField(first.amount ?? measureOf(kind.goal)?.amount);
  const seed = numberField(first.seed ?? randomSeed());
  const unit = h("span");
  const amountRow = h("label", { className: "setting" }, unit, amount);
  const levelRow = choice(t("Starting level"), LEVELS, level, (chosen) => {
    level = chosen;
  });
  const seedRow = labelled(t("Seed"), seed);
  const note = h("p", { role: "status" });
  const picture = h("span", { className: "tile night" }, pictureOf(kind.id));

  function chooseKind(chosen: Mode): void {
    kind = chosen;
    setChildren(picture, pictureOf(kind.id));
    amount.value = `${measureOf(kind.goal)?.amount}`;
  }

  /** Fits the form to its choices, and returns them. If one is wrong, it says so instead. */
  function check(): CustomGame | undefined {
    const measure = measureOf(kind.goal);
    unit.textContent = measure ? UNIT_NAMES[measure.unit] : "";
    amountRow.hidden = !kind.goal;
    levelRow.hidden = kind.relaxed === true;
    seedRow.hidden = !isSeeded;
    try {
      const custom: CustomGame = {
        kind,
        amount: kind.goal && parseAmount(kind, amount.value),
        level: kind.relaxed ? 1 : level,
        // The whole address of a game may be pasted.
        seed: isSeeded ? parseSeed(/seed=(\d+)/i.exec(seed.value)?.[1] ?? seed.value) : undefined,
      };
      note.className = "muted";
      setChildren(note, ...describe(custom));
      return custom;
    } catch (error) {
      Object.assign(note, { className: "problem", textContent: messageOf(error) });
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
    h("header", {}, picture, note),
    choice(t("Mode"), MODE_CHOICES, kind, chooseKind),
    amountRow,
    levelRow,
    toggle(t("Same pieces each time"), isSeeded, (chosen) => {
      isSeeded = chosen;
    }),
    seedRow,
    actions(h("button", { className: "button primary big" }, t("Play"))),
  );
  amount.oninput = seed.oninput = check;
  check();
  return page(modeTitle("custom"), form);
}
