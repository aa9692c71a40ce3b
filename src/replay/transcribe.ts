// Records one imported game as a scripted game of ours. It is played as it is written, so the core decides what
// each lock leaves, and a game that the core ends differently is refused.

import { Field } from "#spec/game.ts";
import { Piece } from "#spec/pieces.ts";
import { Button, MAX_ATTACK_LINES, MAX_QUEUE, Spin } from "#spec/rules.ts";
import { Script, scriptLock, scriptMove } from "#spec/script.ts";
import { placementRotation, placementSpin, placementX, placementY } from "#spec/search.ts";
import { formatQueue } from "../engine/arguments.ts";
import { shapeBits } from "../engine/cells.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { GameState } from "../engine/game-state.ts";
import type { Job } from "../engine/job.ts";
import { shortRules } from "../engine/rules.ts";
import type { Goal } from "../engine/types.ts";
import { checkEnding, refuseImport } from "../import/refusal.ts";
import { EVENT_WORDS, ImportEvent, type ImportedGame } from "../import/types.ts";
import { scriptEdge } from "../play/edge-tools.ts";
import { Edge } from "../play/edges.ts";
import { RecordedGame } from "../play/recorded-game.ts";
import type { GameRecording, Result } from "../play/recording.ts";
import { startOrRefuse } from "./bounds.ts";
import { EDGES_A_STEP } from "./codec/edges.ts";

class Transcriber {
  /** Where the next event begins. */
  at = 0;
  private readonly state: GameState;
  private time = 0;
  /** Where the original has the piece in play. */
  private place = 0;
  private droppedAt = -1;
  private dealt = MAX_QUEUE;

  constructor(
    private readonly recorded: RecordedGame,
    private readonly original: ImportedGame,
  ) {
    this.state = recorded.game.state;
    // Any first step stops gravity and the keys.
    this.step(Script.Incoming, 0);
  }

  playUntil(end: number): void {
    const { events } = this.original;
    while (this.at < Math.min(end, events.length)) {
      const { at } = this;
      this.at += EVENT_WORDS;
      this.time = events[at];
      this.play(events[at + 1], events[at + 2], events[at + 3]);
    }
  }

  private play(event: ImportEvent, value: number, extra: number): void {
    switch (event) {
      case ImportEvent.Press:
        if (value === Button.HardDrop) this.droppedAt = this.time;
        this.recorded.act(this.time, Edge.Press + value);
        break;
      case ImportEvent.Release:
        this.recorded.act(this.time, Edge.Release + value);
        break;
      case ImportEvent.Spawn:
      case ImportEvent.Move:
        this.moveTo(value);
        break;
      case ImportEvent.Hold:
        this.step(Script.Hold, 0);
        this.topUpQueue();
        break;
      case ImportEvent.Lock:
        this.lock(value, extra);
        this.topUpQueue();
        break;
      case ImportEvent.Incoming:
        if (value !== this.state.incoming()) this.step(Script.Incoming, Math.min(value, MAX_ATTACK_LINES));
        break;
      case ImportEvent.Rise:
        this.step(Script.Rise, value);
        this.moveTo(this.place);
    }
  }

  private step(step: Script, value: number): void {
    this.recorded.act(this.time, scriptEdge(step, value));
  }

  /** In Jstris a piece above the field can pass through cells. Ours waits until it is clear of them. */
  private moveTo(place: number): void {
    const { state } = this;
    this.place = place;
    const rotation = placementRotation(place);
    const x = placementX(place);
    const y = placementY(place);
    for (let rest = shapeBits(state.field(Field.Piece), rotation), row = y; rest !== 0; rest >>= 4)
      if (state.row(row++) & ((rest & 15) << x)) return;
    const turn = (rotation - state.field(Field.Rotation)) & 3;
    const dx = x - state.field(Field.X);
    const dy = y - state.field(Field.Y);
    if ((turn | dx | dy) !== 0) this.step(Script.Move, scriptMove(turn, dx, dy));
  }

  private dropsTo(place: number): boolean {
    const { state } = this;
    return (
      placementRotation(place) === state.field(Field.Rotation) &&
      placementX(place) === state.field(Field.X) &&
      placementY(place) === state.ghostY()
    );
  }

  /** The rows that rise go first, so that one edge ends the turn, as in any other game. */
  private lock(place: number, attack: number): void {
    const { state, original } = this;
    if (!this.dropsTo(place)) this.moveTo(place);
    if (!this.dropsTo(place)) refuseImport({ code: "other-board", player: original.name });
    for (; original.events[this.at + 1] === ImportEvent.Rise; this.at += EVENT_WORDS)
      this.step(Script.LockRise, original.events[this.at + 2]);
    // Under our rules only a T makes a full spin. The attack stays the original's.
    const spin = Math.min(placementSpin(place), state.field(Field.Piece) === Piece.T ? Spin.Full : Spin.Mini);
    const isHard = Number(this.droppedAt === this.time);
    this.step(Script.Lock, scriptLock(spin, isHard, Math.min(attack, MAX_ATTACK_LINES)));
  }

  /** The queue is kept full, so that Play from here deals the pieces that really came. */
  private topUpQueue(): void {
    const { queue } = this.original;
    const left = this.state.field(Field.QueueLength) - this.state.field(Field.QueueUsed);
    const until = Math.min(this.dealt + MAX_QUEUE - left, queue.length);
    while (this.dealt < until) this.step(Script.Deal, queue[this.dealt++]);
  }
}

function check(original: ImportedGame, { game }: RecordedGame): void {
  checkEnding(original.name, original, { ...game.view(), attack: game.state.field(Field.Attack) });
}

/** Run it in `orRefused`. It throws a `ReplayError` if our rules cannot hold the game's options. */
export function* transcribe(
  engine: CoreEngine,
  original: ImportedGame,
  goal: Goal | undefined,
  ending: Result["status"],
): Job<GameRecording> {
  const { events, queue, rules, handling, gravity } = original;
  const options = {
    seed: 0,
    queue: formatQueue([...queue.subarray(0, MAX_QUEUE)]),
    rules: shortRules(rules),
    handling,
    // Rounded, as the last digits of a power differ between JavaScript engines.
    gravity: Number(gravity.toPrecision(4)),
    // A dig's goal would bring rows of its own.
    ...(goal && !("dig" in goal) && { goal }),
  };
  const recorded = startOrRefuse(() => new RecordedGame(engine, options));
  try {
    for (const transcriber = new Transcriber(recorded, original); transcriber.at < events.length; ) {
      yield transcriber.at / events.length;
      transcriber.playUntil(transcriber.at + EDGES_A_STEP * EVENT_WORDS);
    }
    // Jstris stores no event for the moment at which time runs out.
    const end = Math.max(original.ms, ending === "won" && goal && "ms" in goal ? goal.ms : 0);
    recorded.advanceTo(end);
    if (ending !== "playing") recorded.act(end, scriptEdge(Script.End, Number(ending === "won")));
    check(original, recorded);
    return recorded.recording();
  } finally {
    recorded.game.dispose();
  }
}
