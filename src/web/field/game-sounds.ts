// Which effect each thing that happens in a game plays.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { QUAD, Spin } from "#spec/rules.ts";
import { Song } from "#spec/songs.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Speaker } from "../audio/sound.ts";
import { Pressure } from "./pressure.ts";

/** By the number of lines, from 1. */
const CLEARS = [Song.Clear, Song.Double, Song.Triple, Song.Quad];
/** A stack that goes in and out of danger must not sound the alarm at every piece. */
const ALARM_GAP_MS = 5000;

/** The sounds of one game, from the state that it is in now. */
export class GameSounds {
  private readonly pressure: Pressure = new Pressure();
  private nextAlarm = 0;

  constructor(
    private readonly state: GameState,
    private readonly speaker: Pick<Speaker, "play">,
  ) {
    this.pressure.look(state);
  }

  /** `events` has the bits of `GameEvent`. */
  hear(events: number): void {
    const { speaker } = this;
    if (events & GameEvent.Lock) this.playLock(events);
    else if (events & GameEvent.Hold) speaker.play(Song.Hold);
    else if (events & GameEvent.Turn) speaker.play(Song.Turn);
    else if (events & GameEvent.Shift) speaker.play(Song.Move);
  }

  /** Plays the changes for which a game has no event. Call it each frame. */
  update(): void {
    const { state, speaker, pressure } = this;
    if (!state.playing) return;
    pressure.look(state);
    if (pressure.isFaster) speaker.play(Song.LevelUp);
    if (pressure.arrived > 0) speaker.play(pressure.incoming < QUAD ? Song.Incoming : Song.IncomingHeavy);
    if (pressure.inDanger && pressure.dangerChanged && state.time >= this.nextAlarm) {
      speaker.play(Song.Danger);
      this.nextAlarm = state.time + ALARM_GAP_MS;
    }
  }

  /** The most important comes first, in case the synthesiser runs out of voices. */
  private playLock(events: number): void {
    const { state, speaker } = this;
    const lines = state.field(Field.LockLines);
    const spin = state.field(Field.LockSpin);
    const combo = state.field(Field.Combo);
    if (lines > 0) speaker.play(state.field(Field.LockPerfect) ? Song.PerfectClear : CLEARS[lines - 1]);
    if (spin !== Spin.None) speaker.play(spin === Spin.Full && lines > 0 ? Song.SpinClear : Song.Spin);
    if (state.field(Field.LockBackToBack)) speaker.play(Song.BackToBack);
    if (lines > 0 && combo > 1) speaker.play(Math.min(Song.Combo1 + combo - 2, Song.Combo8));
    if (state.field(Field.LockRisen)) speaker.play(Song.GarbageRise);
    speaker.play(events & GameEvent.HardDrop ? Song.HardDrop : Song.Lock);
    // The lock may have used up some garbage, which would hide an attack that comes before the next frame.
    this.update();
  }
}
