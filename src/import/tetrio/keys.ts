// Key events are most of a file, and making two objects of each would be half of all the work.
// So those in the form that TETR.IO writes become one number each, before the JSON is parsed.

import { BUTTON_COUNT, Button } from "#spec/rules.ts";

export const KEYS = new Map<unknown, Button>([
  ["moveLeft", Button.Left],
  ["moveRight", Button.Right],
  ["softDrop", Button.SoftDrop],
  ["hardDrop", Button.HardDrop],
  ["rotateCW", Button.Cw],
  ["rotateCCW", Button.Ccw],
  ["rotate180", Button.Half],
  ["hold", Button.Hold],
]);

const TO_FRAME = '{"frame":';
const TO_TYPE = ',"type":"key';
const TO_KEY = '","data":{"key":"';
const TO_SUBFRAME = '","subframe":';
const TO_NEXT = "}},";
const EVENT = [
  `${TO_FRAME}(?:0|[1-9]\\d{0,5})`,
  `${TO_TYPE}(?:down|up)`,
  `${TO_KEY}(?:${[...KEYS.keys()].join("|")})`,
  `${TO_SUBFRAME}0(?:\\.\\d)?`,
  TO_NEXT,
].join("");
const RUN_OF_EVENTS = new RegExp(`(?:${EVENT}){1,256}`, "g");

const ZERO = 0x30;

/** A number holds the time in tenths of a frame, then the button, then 1 for a press. */
export const KEY_CODES = 2 * BUTTON_COUNT;

function numbersOf(run: string): string {
  const numbers: number[] = [];
  for (let at = 0; at < run.length; at += TO_NEXT.length) {
    let frame = 0;
    for (at += TO_FRAME.length; run[at] !== ","; at++) frame = frame * 10 + run.charCodeAt(at) - ZERO;
    const isPress = run[at + TO_TYPE.length] === "d";
    const key = at + TO_TYPE.length + (isPress ? "down" : "up").length + TO_KEY.length;
    at = run.indexOf('"', key);
    const button = KEYS.get(run.slice(key, at)) as Button;
    at += TO_SUBFRAME.length + 1;
    const tenths = run[at] === "." ? run.charCodeAt(at + 1) - ZERO : 0;
    if (run[at] === ".") at += 2;
    numbers.push((frame * 10 + tenths) * KEY_CODES + button * 2 + Number(isPress));
  }
  return ` ${JSON.stringify(numbers).slice(1, -1)},`;
}

/** The same JSON, with a number in place of each usual key event. Any other stays an object. */
export function withKeysAsNumbers(json: string): string {
  return json.replace(RUN_OF_EVENTS, numbersOf);
}
