import { CANON } from "./canon";
import {
  CLEAR,
  COUNTDOWN,
  GAME_OVER,
  GO,
  HOLD,
  LINE_CLEAR,
  LOCK,
  LOSS,
  MOVE,
  QUAD,
  SCALE,
  SPIN,
  START_PAUSE,
  TURN,
  WIN,
} from "./effects";
import { FUR_ELISE } from "./fur-elise";
import { DURATION_SHIFT } from "./notation";

const NOTHING: StaticArray<u8> = [];

/** In the order of `Song`. */
const SCORES: StaticArray<StaticArray<u8>> = [
  NOTHING,
  FUR_ELISE,
  CANON,
  LINE_CLEAR,
  START_PAUSE,
  GAME_OVER,
  NOTHING,
  LOCK,
  MOVE,
  TURN,
  HOLD,
  CLEAR,
  QUAD,
  SPIN,
  COUNTDOWN,
  GO,
  WIN,
  LOSS,
  SCALE,
];

/** Follows the last byte of every score, and ends a part as the start of another would. */
export const SCORE_END = 0xff;

export function scoreByte(song: i32, position: i32): i32 {
  const score = SCORES[song];
  return position < score.length ? score[position] : SCORE_END;
}

export function noteMilliseconds(song: i32, note: i32): i32 {
  return scoreByte(song, 0) << (note >> DURATION_SHIFT);
}

/** The position after a section's sign. */
export function sectionStart(song: i32, sign: i32): i32 {
  let position = 1;
  while (position < SCORES[song].length && scoreByte(song, position) !== sign) position++;
  return position + 1;
}
