// A made-up language: English with accents, in brackets, and 40% longer. "Hard drop" is "⟦Ĥáŕđā đŕóþā⟧".
// So what has not been translated stands out, and a layout meets longer text.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { withoutNote } from "./faults.ts";

export const ALPHABET = {
  plain: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
  accented: "áƀçđèƒğĥíĵķĺḿñóþɋŕšţúṽŵẋýžÁƁÇĐÈƑĞĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ",
  /** The brackets, and the letter that makes words longer. */
  added: "⟦⟧ā",
};
const [OPEN, CLOSE, FILLER] = ALPHABET.added;
const GROWTH = 0.4;

const branchesOf = ({ children, options = {} }) =>
  children ? [children] : Object.values(options).map(({ value }) => value);

/** How long the message's own text is, at the most. */
const lengthOf = (elements) =>
  elements.reduce(
    (sum, element) =>
      sum +
      (element.type === TYPE.literal
        ? element.value.length
        : Math.max(0, ...branchesOf(element).map(lengthOf))),
    0,
  );

/** Each word, with the space before it, grows by the share `growth`. */
function disguise(text, growth) {
  let added = 0;
  return text.replace(/[a-z]+/gi, (word, at) => {
    const filler = FILLER.repeat(Math.floor(growth * (at + word.length) + 1e-9) - added);
    added += filler.length;
    return [...word].map((letter) => ALPHABET.accented[ALPHABET.plain.indexOf(letter)]).join("") + filler;
  });
}

/** A translator keeps to a note such as "at most 8 letters", and so does this. */
export function toPseudo(message) {
  const elements = parse(withoutNote(message));
  const length = lengthOf(elements);
  const room = Number(message.match(/ \| .*at most (\d+)/)?.[1] ?? Infinity) - length;
  const brackets = room >= 2 ? [OPEN, CLOSE] : [];
  const growth = Math.max(0, Math.min(Math.round(GROWTH * length), room) - brackets.length) / length;
  (function visit(list) {
    for (const [index, element] of list.entries()) {
      if (element.type === TYPE.literal)
        list[index] = { type: TYPE.literal, value: disguise(element.value, growth) };
      else for (const branch of branchesOf(element)) visit(branch);
    }
  })(elements);
  const [open, close] = [0, 1].map((end) => ({ type: TYPE.literal, value: brackets[end] ?? "" }));
  return printAST([open, ...elements, close]);
}
