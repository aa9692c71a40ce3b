// What a newcomer needs to know, in the well of their first solo game. The pieces show through it, and it stops nothing.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import type { Stage } from "../stage/stage.ts";
import type { LiveSettings } from "../store/live-settings.ts";
import { h } from "../widgets/dom.ts";
import { padList, touchList } from "./control-lists.ts";
import { isPadInUse, theGoal } from "./how-to-play.ts";

/** By then the stack reaches it. */
const PIECES_SHOWN_FOR = 6;

export function showPrimer({ element, options }: Stage, settings: LiveSettings): void {
  const [field] = options.fields;
  const { touch } = element.dataset;
  // The keys are listed under the field.
  const controls = isPadInUse() ? padList(settings.current.pad) : touch && touchList(touch);
  const primer = h("div", { className: "primer night" }, theGoal(options.aim), controls);
  // A game such as Dig starts with a stack.
  primer.classList.toggle("raised", field.state?.row(0) !== 0);
  field.canvas.element.after(primer);
  field.onEvents((events, state) => {
    if (!(events & GameEvent.Lock) || !primer.isConnected) return;
    if (state.field(Field.Pieces) < PIECES_SHOWN_FOR && state.field(Field.Lines) === 0) return;
    primer.remove();
    settings.change({ welcomed: true });
  });
}
