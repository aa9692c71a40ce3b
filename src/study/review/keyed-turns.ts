// The turns of a game with their finesse. It is apart from turns.ts, which the page loads before it can show a board.

import { LADDER } from "../../bot/levels.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { pressedButton } from "../../play/edge-tools.ts";
import { Edge, isPlacement } from "../../play/edges.ts";
import type { GameRecording } from "../../play/recording.ts";
import { locksOf } from "../../replay/locks.ts";
import { FinesseJudge, type FinesseVerdict } from "../finesse/finesse.ts";
import { turnsOf } from "./turns.ts";
import type { Turn } from "./types.ts";

/** About three in four of the bot's presses follow the one before by its level's gap. */
const BOT_BEAT_SHARE = 0.5;

export interface KeyedTurn extends Turn {
  /** None unless a person's keys moved the piece. */
  finesse: FinesseVerdict | undefined;
}

/** A replay does not say who played. But only programs place or step pieces, and the bot keeps an exact beat. */
function isByHand({ times, edges }: GameRecording): boolean {
  if (edges.some((edge) => edge === Edge.StepDown || isPlacement(edge))) return false;
  const pressTimes = times.filter((_, index) => pressedButton(edges[index]) !== undefined);
  return LADDER.every(({ gap }) => {
    const onBeat = pressTimes.filter((time, index) => time - pressTimes[index - 1] === gap);
    return onBeat.length < BOT_BEAT_SHARE * pressTimes.length;
  });
}

export function* keyedTurns(engine: CoreEngine, recording: GameRecording): Generator<KeyedTurn> {
  let finesse: FinesseVerdict | undefined;
  function hear(verdict: FinesseVerdict): void {
    finesse = verdict;
  }
  // A replay does not say whether its player had a button to turn left with.
  const judge = (game: CoreGame): FinesseJudge => new FinesseJudge(engine, game, hear, false);
  for (const turn of turnsOf(locksOf(engine, recording, isByHand(recording) ? judge : undefined)))
    yield { ...turn, finesse };
}
