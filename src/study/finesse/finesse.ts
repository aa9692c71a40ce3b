// Finesse: the presses that a player spends on each piece, against the fewest that would have done.

import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import { Script } from "#spec/script.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { Position } from "../../engine/position.ts";
import type { Lock } from "../../engine/types.ts";
import { pressedButton } from "../../play/edge-tools.ts";
import { applyEdge, Edge, scriptStep } from "../../play/edges.ts";
import type { GameRecording } from "../../play/recording.ts";
import { GameWalk } from "../../play/walk.ts";
import { type FinesseMove, type FinesseQuery, isCounted, pressesIn, shortestRoute } from "./finesse-route.ts";
import { Presses, releasedButton } from "./presses.ts";

export interface FinesseVerdict {
  lock: Lock;
  presses: number;
  wasted: number;
  /** The short way, if any press was wasted. */
  route: FinesseMove[];
}

export interface FinesseCount {
  pieces: number;
  /** Pieces on which a press was wasted. */
  faults: number;
  wasted: number;
  /** Presses of every button, drops and holds included. A drag counts once. */
  keys: number;
}

/** Watches a game's edges, and gives a verdict on each lock. */
export class FinesseJudge {
  /** Presses of every button so far. The shifts and turns of a piece are added when it locks or is held. */
  keys = 0;
  /** As it was when the piece came into play. */
  private position: Position = new Position({});
  private presses: Presses = new Presses();
  private softDropped = false;
  /** Gravity brought the piece down while the player was still moving it. */
  private hurried = false;
  /** In an imported game, the last edge raised a row under the piece in play. */
  private hasRisen = false;

  constructor(
    private readonly engine: CoreEngine,
    private readonly game: CoreGame,
    hear: (verdict: FinesseVerdict) => void,
    /** False if the player may have no left turn. It is then not asked for until the player has used it. */
    private leftTurns = true,
  ) {
    this.startPiece();
    game.onLock((lock) => {
      const verdict = this.judge(lock);
      this.startPiece();
      hear(verdict);
    });
  }

  /** Forgets the presses so far. Call it after restoring the game. */
  startPiece(): void {
    this.position = Position.of(this.game.state);
    this.keys += this.presses.count;
    this.presses = new Presses();
    this.softDropped = this.hurried = false;
  }

  /** Call this just before the game gets the edge. */
  note(edge: number): void {
    const { state } = this.game;
    if (this.hasRisen) this.position = Position.of(state);
    this.hasRisen = scriptStep(edge) === Script.Rise;
    const pressed = pressedButton(edge);
    const released = releasedButton(edge);
    if (pressed !== undefined && (state.field(Field.Buttons) & (1 << pressed)) === 0)
      this.notePress(pressed, edge >= Edge.PressCharged);
    // Jstris stores no releases, so in an import an instant one tells of no gesture.
    if (released !== undefined && state.field(Field.Scripted) === 0)
      this.presses.release(released, state.time);
  }

  private notePress(button: Button, charged: boolean): void {
    const { state } = this.game;
    if (button === Button.Hold && state.canHold) this.startPiece();
    if (button === Button.Ccw) this.leftTurns = true;
    if (button === Button.SoftDrop) this.softDropped = true;
    if (!isCounted(button)) {
      this.keys++;
      return;
    }
    this.presses.press(button, state.time, charged);
    // On a high stack a piece touches without falling.
    const falls = state.field(Field.Gravity) !== 0;
    if (falls && !this.softDropped && state.field(Field.Touched) !== 0) this.hurried = true;
  }

  private judge(lock: Lock): FinesseVerdict {
    const presses = this.presses.count;
    const route = presses > 0 ? this.fairRoute(lock) : undefined;
    const wasted = route ? Math.max(presses - pressesIn(route), 0) : 0;
    return { lock, presses, wasted, route: route && wasted > 0 ? route : [] };
  }

  /** A hurried piece may not have had time to cross above the stack, so it is allowed the longer way. */
  private fairRoute({ piece, cells, spin }: Lock): FinesseMove[] | undefined {
    const { position, presses } = this;
    const query: FinesseQuery = {
      piece,
      cells,
      spin,
      halfTurns: presses.includes(Button.Half),
      leftTurns: this.leftTurns,
      drags: presses.byGesture,
    };
    const above = shortestRoute(this.engine, position, query);
    if (!above || !this.hurried) return above;
    const along = shortestRoute(this.engine, position, { ...query, gravity: Infinity });
    return along && (pressesIn(along) > pressesIn(above) ? along : above);
  }
}

/** Plays a recording again to count its wasted presses. */
export function countFinesse(engine: CoreEngine, recording: GameRecording, leftTurns = true): FinesseCount {
  const count: FinesseCount = { pieces: 0, faults: 0, wasted: 0, keys: 0 };
  const game = engine.createGame(recording.options);
  function hear({ wasted }: FinesseVerdict): void {
    count.pieces++;
    count.faults += Math.sign(wasted);
    count.wasted += wasted;
    count.keys = judge.keys;
  }
  const judge = new FinesseJudge(engine, game, hear, leftTurns);
  new GameWalk(game, recording, (edge) => {
    judge.note(edge);
    applyEdge(game, edge);
  }).playTo();
  game.dispose();
  return count;
}
