// What can be wrong with a translation, as far as a program can tell.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import compile from "icu-minify/compile";

const TRADEMARK = /tetris|tetrimin|テトリ[スミ]|테트리[스미]|俄[罗羅]斯方[块塊]/i;
/** Spanish and Portuguese have a further form for millions, which reads well enough as the usual plural. */
const EVERYDAY_NUMBERS = Array.from({ length: 201 }, (_, number) => number);

export const withoutNote = (message) => message.split(" | ")[0];

/** Every part of a message but its plain text. A `#` is the number of the plural around it. */
function partsOf(elements, counted) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal) return [];
    if (element.type === TYPE.pound) return { type: TYPE.number, value: counted };
    const inside = element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...partsOf(inside, element.type === TYPE.plural ? element.value : counted)];
  });
}

/** What the parts show, as a translator writes it. */
function shownBy(parts) {
  const written = parts.map(({ type, value, style, options }) => {
    if (type === TYPE.plural) return undefined;
    if (type === TYPE.argument) return `{${value}}`;
    if (type === TYPE.tag) return `<${value}>`;
    if (type === TYPE.select) return `{${value}, select, ${Object.keys(options).sort().join(" ")}}`;
    const skeleton = style?.tokens?.map(({ stem, options }) => [stem, ...options].join("/")).join(" ");
    const format = typeof style === "string" ? style : skeleton && `::${skeleton}`;
    return `{${[value, TYPE[type], format].filter(Boolean).join(", ")}}`;
  });
  return [...new Set(written)].filter(Boolean);
}

const pluralsIn = (parts) => parts.filter(({ type }) => type === TYPE.plural);

const formsByLanguage = new Map();

function missingForms({ value, pluralType, options }, language) {
  const key = `${language} ${pluralType}`;
  if (!formsByLanguage.has(key)) {
    const rules = new Intl.PluralRules(language, { type: pluralType });
    formsByLanguage.set(
      key,
      EVERYDAY_NUMBERS.map((number) => rules.select(number)),
    );
  }
  const forms = formsByLanguage.get(key).filter((form, number) => !options[form] && !options[`=${number}`]);
  return [...new Set(forms)].map((form) => `lacks the plural form "${form}" of {${value}}`);
}

export function translationFaults(language, message, translation) {
  if (typeof translation !== "string" || !translation.trim()) return ["is missing"];
  if (translation.includes(" | ")) return ["has the note in it"];
  if (TRADEMARK.test(translation)) return ["has the trademark"];
  try {
    compile(translation);
  } catch (error) {
    return [`does not parse: ${error.message}`];
  }
  const [english, translated] = [withoutNote(message), translation].map((text) => partsOf(parse(text)));
  const [wanted, shown] = [english, translated].map(shownBy);
  const plurals = pluralsIn(translated);
  const isNumber = (name) =>
    english.some(({ type, value }) => value === name && (type === TYPE.plural || type === TYPE.number));
  // A plural that was left out has one form for every number.
  const leftOut = pluralsIn(english)
    .filter(
      ({ value, pluralType }) => pluralType === "cardinal" && !plurals.some((own) => own.value === value),
    )
    .map((plural) => ({ ...plural, options: { other: true } }));
  return [
    ...wanted.filter((part) => !shown.includes(part)).map((part) => `lacks ${part}`),
    ...shown.filter((part) => !wanted.includes(part)).map((part) => `has ${part}, which the English has not`),
    ...plurals
      .filter(({ value }) => !isNumber(value))
      .map(({ value }) => `counts {${value}}, which is no number`),
    ...[...plurals, ...leftOut].flatMap((plural) => missingForms(plural, language)),
  ];
}

/** `messages` are those of the source, and `catalogue` is what a language's file holds. */
export function catalogueFaults(language, messages, catalogue) {
  const known = new Set(messages);
  const stale = Object.keys(catalogue).filter((message) => !known.has(message));
  return [
    ...messages.flatMap((message) =>
      translationFaults(language, message, catalogue[message]).map((fault) => `"${message}" ${fault}`),
    ),
    ...stale.map((message) => `"${message}" is no longer in the source`),
  ];
}
