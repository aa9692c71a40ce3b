// An edge is one number: anything from outside that changes a modern game, time aside.

import { SCRIPT_STEPS, type Script } from "#spec/script.ts";
import { refuse } from "../engine/arguments.ts";
import type { CoreGame } from "../engine/game.ts";

/** The first edge of each kind. Add a button to the first three. Replays store these, so they never change. */
export enum Edge {
  Press = 0,
  Release = 8,
  /** Left or right, held through a countdown. */
  PressCharged = 16,
  StepDown = 18,
  /** Add the lines of the attack. */
  Receive = 32,
  /** See `placementEdge`. */
  Place = 0x20000,
  /** A step of an imported game: see `scriptEdge`. */
  Script = 0x20000000,
  /** An attack with its own hole or delay: see `attackEdge`. */
  ReceiveWith = 0x40000000,
}

export const PLACEMENT_BITS = 15;
/** Added to x and y, as the box around a piece can stick out of the field. */
export const MARGIN = 8;
/** All that an edge has room for beside a hole and a delay. */
export const MAX_LINES_WITH = 1023;
export const SCRIPT_VALUE_BITS = 20;

/** Whatever takes a player's edges: a recorded game, a seat in a battle, a practice game. */
export interface EdgeSink {
  /** An edge stamped earlier than the game's time acts now. */
  act(time: number, edge: number): void;
}

/** Edges in order, and the millisecond at which each acted. */
export interface TimedEdges {
  times: Int32Array;
  edges: Int32Array;
}

/** The arguments of `game.receive`. */
export interface IncomingAttack {
  lines: number;
  hole?: number;
  delay?: number;
}

export function isPlacement(edge: number): boolean {
  return edge >= Edge.Place && edge < Edge.Place + (1 << PLACEMENT_BITS);
}

/** The step that an edge plays, if it is one. */
export function scriptStep(edge: number): Script | undefined {
  const step = (edge ^ Edge.Script) >>> SCRIPT_VALUE_BITS;
  return step < SCRIPT_STEPS ? step : undefined;
}

export function scriptValue(edge: number): number {
  return edge & ((1 << SCRIPT_VALUE_BITS) - 1);
}

/** The attack that an edge brings, if it is one. */
export function attackIn(edge: number): IncomingAttack | undefined {
  if (edge < Edge.ReceiveWith)
    return edge >= Edge.Receive && edge < Edge.Place ? { lines: edge - Edge.Receive } : undefined;
  const column = (edge >> 10) & 0xf;
  const wait = (edge >> 14) & 0xffff;
  return {
    lines: edge & MAX_LINES_WITH,
    ...(column > 0 && { hole: column - 1 }),
    ...(wait > 0 && { delay: wait - 1 }),
  };
}

export function applyEdge(game: CoreGame, edge: number): void {
  if (edge < Edge.Release) game.pressNumber(edge - Edge.Press);
  else if (edge < Edge.PressCharged) game.releaseNumber(edge - Edge.Release);
  else if (edge < Edge.StepDown) game.pressCharged(edge - Edge.PressCharged);
  else if (edge === Edge.StepDown) game.stepDown();
  else if (isPlacement(edge))
    game.placeAt((edge >> 11) & 3, ((edge >> 6) & 31) - MARGIN, (edge & 63) - MARGIN, (edge >> 13) & 3);
  else if (scriptStep(edge) !== undefined) game.script(scriptStep(edge) as Script, scriptValue(edge));
  else {
    const { lines, ...options } =
      attackIn(edge) ?? refuse("edge", "a button, a placement or an attack", edge);
    game.receive(lines, options);
  }
}

function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

const FIRST_CAPACITY = 1024;

/** A growing list of timed edges. */
export class EdgeLog {
  length = 0;
  private times: Int32Array = new Int32Array(FIRST_CAPACITY);
  private edges: Int32Array = new Int32Array(FIRST_CAPACITY);

  /** The memory that it holds, with the space not yet used. */
  get byteLength(): number {
    return this.times.byteLength + this.edges.byteLength;
  }

  push(time: number, edge: number): void {
    if (this.length === this.edges.length) {
      this.times = doubled(this.times);
      this.edges = doubled(this.edges);
    }
    this.times[this.length] = time;
    this.edges[this.length++] = edge;
  }

  copy(): TimedEdges {
    return { times: this.times.slice(0, this.length), edges: this.edges.slice(0, this.length) };
  }

  timeAt(index: number): number {
    return this.times[index];
  }

  edgeAt(index: number): number {
    return this.edges[index];
  }
}
