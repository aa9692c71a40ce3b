// The simple player at a steady pace, for the simulations and the load benchmark. It scores quads.

import { Field } from "#spec/game.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { Button, WIDTH } from "#spec/rules.ts";
import { chooseDrop } from "../../src/bench/player.ts";
import type { PieceLocation } from "../../src/engine/cells.ts";
import type { GameState } from "../../src/engine/game-state.ts";
import { Edge } from "../../src/play/edges.ts";

/** From a press to its release, and from that to the next press. */
const TAP = 35;

export function chooseTarget(state: GameState): PieceLocation {
  return chooseDrop(state, true);
}

export function buttonToward(state: GameState, { rotation, x }: PieceLocation): Button {
  const turns = (rotation - state.field(Field.Rotation) + ROTATION_COUNT) % ROTATION_COUNT;
  if (turns !== 0) return [Button.Cw, Button.Half, Button.Ccw][turns - 1];
  if (x === state.field(Field.X)) return Button.HardDrop;
  return x < state.field(Field.X) ? Button.Left : Button.Right;
}

export class RoomPlayer {
  private target: PieceLocation | undefined = undefined;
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
