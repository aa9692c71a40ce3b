// Packs the steps of an imported game by the edge before each: a key says how the piece will move, and when.

import { SCRIPT_STEPS, SCRIPT_X_BIAS, Script } from "#spec/script.ts";
import { scriptEdge } from "../../play/edge-tools.ts";
import { scriptStep, scriptValue } from "../../play/edges.ts";
import { type Coder, Model, NumberModel } from "./coder.ts";

const STEP_BITS = 3;
/** The widths of a move's turn, its columns and its rows, from the lowest bit. */
const MOVE_PARTS = [2, 5, 7];
const MOVE_BITS = 14;

/** What the edge before was. Below these are the presses, by button. */
enum After {
  Other = 8,
  Turn,
  Left,
  Right,
  /** Add the step. A move that is none of the above comes here. */
  Step,
}
const CONTEXTS = After.Step + SCRIPT_STEPS;

function contextAfter(edge: number): number {
  const step = scriptStep(edge);
  if (step === undefined) return Math.min(edge >>> 0, After.Other);
  const value = scriptValue(edge);
  const dx = ((value >> 2) & 31) - SCRIPT_X_BIAS;
  if (step !== Script.Move || ((value & 3) === 0 && dx === 0)) return After.Step + step;
  return (value & 3) !== 0 ? After.Turn : dx < 0 ? After.Left : After.Right;
}

class Models {
  readonly step = new Model(SCRIPT_STEPS);
  readonly moveParts = MOVE_PARTS.map((width) => new Model(1 << width));
  readonly wait = new NumberModel();
}

export class StepCoder {
  private context: number = After.Other;
  private readonly isStep = new Model(CONTEXTS);
  private readonly models: Models[] = [];
  private readonly values = Array.from({ length: SCRIPT_STEPS }, () => new NumberModel());

  constructor(private readonly coder: Coder) {}

  /** For the time of the step that has just been coded. */
  get wait(): NumberModel {
    return this.models[this.context].wait;
  }

  /** Codes whether the edge is a step, and if so returns it. */
  code(edge: number): number | undefined {
    const { coder, context } = this;
    const givenStep = scriptStep(edge);
    const given = scriptValue(edge);
    const fits = givenStep !== undefined && (givenStep !== Script.Move || given >> MOVE_BITS === 0);
    if (!coder.flag(this.isStep, context, fits)) return undefined;
    this.models[context] ??= new Models();
    const models = this.models[context];
    const step = coder.symbol(models.step, STEP_BITS, givenStep ?? 0);
    if (step !== Script.Move) return scriptEdge(step, scriptValue(coder.whole(this.values[step], given)));
    let value = 0;
    for (let part = 0, shift = 0; part < MOVE_PARTS.length; shift += MOVE_PARTS[part++])
      value |= coder.symbol(models.moveParts[part], MOVE_PARTS[part], given >> shift) << shift;
    return scriptEdge(step, value);
  }

  /** Hears every edge, once it and its time have been coded. */
  follow(edge: number): void {
    this.context = contextAfter(edge);
  }
}
