// A player for the simulations and the load benchmark. A thousand of them must share a core, which rules out
// the bot: this one looks only at the columns' heights, but taps real buttons and scores quads.

import { Field } from "../assembly/spec/game.ts";
import { ROTATION_COUNT } from "../assembly/spec/pieces.ts";
import { Button, HEIGHT, WIDTH } from "../assembly/spec/rules.ts";
import { cellsAt } from "../src/engine/cells.ts";
import type { GameState } from "../src/engine/game-state.ts";
import { Edge } from "../src/match/edges.ts";

/** From a press to its release, and from that to the next press. */
const TAP = 35;
/** The last column is kept free for an I until the stack is this high. */
const SAFE_HEIGHT = 9;

export interface Target {
  rotation: number;
  x: number;
}

function costOf(heights: number[], cells: [number, number][]): number {
  const y = Math.max(...cells.map(([x, up]) => heights[x] - up));
  const after = [...heights];
  let holes = 0;
  for (const [x, up] of cells) {
    holes += y + up - after[x];
    after[x] = y + up + 1;
  }
  let bumps = 0;
  for (let x = 1; x < WIDTH - 1; x++) bumps += Math.abs(after[x] - after[x - 1]) ** 1.3;
  const inWell = after[WIDTH - 1] - heights[WIDTH - 1];
  const isQuad = inWell === 4 && Math.min(...heights.slice(0, -1)) >= after[WIDTH - 1];
  const spoilsWell = inWell > 0 && Math.max(...heights) < SAFE_HEIGHT;
  return 12 * holes + bumps + 1.5 * y + (isQuad ? -50 : spoilsWell ? 20 : 0);
}

export function chooseTarget(state: GameState): Target {
  const heights = new Array<number>(WIDTH).fill(0);
  for (let y = 0; y < HEIGHT && state.row(y) !== 0; y++)
    for (let x = 0; x < WIDTH; x++) if (state.row(y) & (1 << x)) heights[x] = y + 1;
  let best = { rotation: 0, x: 0, cost: Infinity };
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    for (let x = 0; x < WIDTH; x++) {
      const cells = cellsAt(state.field(Field.Piece), rotation, x, 0);
      if (cells.some(([column]) => column >= WIDTH)) break;
      const cost = costOf(heights, cells);
      if (cost < best.cost) best = { rotation, x, cost };
    }
  }
  return best;
}

export function buttonToward(state: GameState, { rotation, x }: Target): Button {
  const turns = (rotation - state.field(Field.Rotation) + ROTATION_COUNT) % ROTATION_COUNT;
  if (turns !== 0) return [Button.Cw, Button.Half, Button.Ccw][turns - 1];
  if (x === state.field(Field.X)) return Button.HardDrop;
  return x < state.field(Field.X) ? Button.Left : Button.Right;
}

export class RoomPlayer {
  private target: Target | undefined = undefined;
  private targetFor = -1;
  private held: Button | undefined = undefined;
  private taps = 0;
  private nextAt = -Infinity;
  private dropAt = -Infinity;

  constructor(private readonly msPerPiece: number) {}

  /** Makes the moves that are due by `now`. */
  play(now: number, state: GameState, act: (time: number, edge: number) => void): void {
    // After a break, it does not make up for lost time.
    if (now - this.nextAt > this.msPerPiece) this.nextAt = this.dropAt = now;
    while (this.nextAt <= now && state.playing) {
      const time = this.nextAt;
      this.nextAt += TAP;
      if (this.held !== undefined) {
        act(time, Edge.Release + this.held);
        this.held = undefined;
        continue;
      }
      const button = this.nextButton(state);
      if (button === Button.HardDrop) {
        if (time < this.dropAt) continue;
        this.dropAt += this.msPerPiece;
      }
      this.held = button;
      this.taps++;
      act(time, Edge.Press + button);
    }
  }

  private nextButton(state: GameState): Button {
    const pieces = state.field(Field.Pieces);
    if (!this.target || pieces !== this.targetFor) {
      this.target = chooseTarget(state);
      this.targetFor = pieces;
      this.taps = 0;
    }
    const blocked = this.taps > WIDTH;
    return blocked ? Button.HardDrop : buttonToward(state, this.target);
  }
}
