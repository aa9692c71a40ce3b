// Packs timed edges by what hands do: a key that is down soon comes up, after much the same time as
// before, and one key suggests the next.

import { BUTTON_COUNT, Button } from "#spec/rules.ts";
import type { Job } from "../../engine/job.ts";
import { Edge, isPlacement, PLACEMENT_BITS, type TimedEdges } from "../../play/edges.ts";
import { type Coder, Model, NumberModel } from "./coder.ts";
import { ReplayError } from "./error.ts";
import type { Stream } from "./fields.ts";
import { StepCoder } from "./steps.ts";

const BUTTON_BITS = 3;
/** The widths of a placement's spin and rotation, its x, and its y. */
const PLACEMENT_PARTS = [4, 5, 6];
/** How many edges a job handles in one step. */
export const EDGES_A_STEP = 4096;

enum Wait {
  ShiftHeld,
  SoftDropHeld,
  OtherHeld,
  Overlap,
  Repeat,
  NewPiece,
  NextKey,
  NotAKey,
}

function isPress(edge: number): boolean {
  return edge < BUTTON_COUNT;
}

function heldWait(button: number): Wait {
  if (button <= Button.Right) return Wait.ShiftHeld;
  return button === Button.SoftDrop ? Wait.SoftDropHeld : Wait.OtherHeld;
}

/** Codes the edges of one recording, in order. */
class EdgeCoder {
  time = 0;
  /** The buttons that are down, the earliest pressed first. */
  private readonly held: number[] = [];
  private readonly pressedAt = new Float64Array(BUTTON_COUNT);
  private lastPress: number = Button.HardDrop;

  private readonly releases = new Model(2 * BUTTON_COUNT);
  private readonly releasesThis = new Model(BUTTON_COUNT);
  private readonly presses = new Model(1);
  private readonly buttonAfter = Array.from({ length: BUTTON_COUNT }, () => new Model(BUTTON_COUNT));
  private readonly places = new Model(1);
  private readonly placementParts = PLACEMENT_PARTS.map((width) => new Model(1 << width));
  private readonly others = new NumberModel();
  private readonly waits = Array.from({ length: Wait.NotAKey + 1 }, () => new NumberModel());
  private readonly steps: StepCoder | undefined;

  constructor(
    private readonly coder: Coder,
    private readonly format: number,
  ) {
    this.steps = format > 2 ? new StepCoder(coder) : undefined;
  }

  /** Returns the edge, and leaves its time in `time`. */
  code(time: number, given: number): number {
    const { steps } = this;
    if (!steps) return this.input(time, given);
    let edge = steps.code(given);
    if (edge === undefined) edge = this.input(time, given);
    else this.wait(steps.wait, this.time, time);
    steps.follow(edge);
    return edge;
  }

  private input(time: number, edge: number): number {
    const { coder, held } = this;
    const place = held.indexOf(edge - BUTTON_COUNT);
    if (
      held.length > 0 &&
      coder.flag(this.releases, held[0] + (held.length > 1 ? BUTTON_COUNT : 0), place >= 0)
    )
      return this.release(time, place);
    if (coder.flag(this.presses, 0, isPress(edge))) return this.press(time, edge);
    const places = this.format > 1 && coder.flag(this.places, 0, isPlacement(edge));
    const other = places ? this.placement(edge) : coder.whole(this.others, edge);
    this.wait(this.waits[Wait.NotAKey], this.time, time);
    return other;
  }

  private placement(given: number): number {
    let edge: number = Edge.Place;
    let shift = PLACEMENT_BITS;
    for (const [part, width] of PLACEMENT_PARTS.entries()) {
      shift -= width;
      edge |= this.coder.symbol(this.placementParts[part], width, given >> shift) << shift;
    }
    return edge;
  }

  private release(time: number, givenPlace: number): number {
    const { coder, held } = this;
    let place = 0;
    while (place < held.length - 1 && !coder.flag(this.releasesThis, held[place], place === givenPlace))
      place++;
    const [button] = held.splice(place, 1);
    this.wait(this.waits[heldWait(button)], this.pressedAt[button], time);
    return BUTTON_COUNT + button;
  }

  private press(time: number, edge: number): number {
    const button = this.coder.symbol(this.buttonAfter[this.lastPress], BUTTON_BITS, edge);
    this.wait(this.waits[this.pressWait(button)], this.time, time);
    if (!this.held.includes(button)) this.held.push(button);
    this.pressedAt[button] = this.time;
    this.lastPress = button;
    return button;
  }

  private pressWait(button: number): Wait {
    if (this.held.length > 0) return Wait.Overlap;
    if (this.lastPress === Button.HardDrop) return Wait.NewPiece;
    return button === this.lastPress ? Wait.Repeat : Wait.NextKey;
  }

  private wait(model: NumberModel, since: number, givenTime: number): void {
    const time = since + this.coder.whole(model, givenTime - since);
    if (time < this.time) throw new ReplayError("edgeOrder");
    this.time = time;
  }
}

/** A reader fills the arrays, which must be of the right length. No edge may come after `end`. */
export function* codeEdges({ coder, format }: Stream, { times, edges }: TimedEdges, end: number): Job<void> {
  const edgeCoder = new EdgeCoder(coder, format);
  for (let index = 0; index < edges.length; index++) {
    if (index % EDGES_A_STEP === 0) yield index / edges.length;
    edges[index] = edgeCoder.code(times[index], edges[index]);
    if (edgeCoder.time > end) throw new ReplayError("lateEdge");
    times[index] = edgeCoder.time;
  }
}
