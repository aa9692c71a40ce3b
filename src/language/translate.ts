// The language in use, and its messages. Only the page has any language but English.

import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";

/** What the page puts in `globalThis.bitfallLanguage`. A message is there before the code that needs it runs. */
export interface Translation {
  language: string;
  /** By the number that the build gave each. */
  messages: (CompiledMessage | null | undefined)[];
}

const translation = (globalThis as { bitfallLanguage?: Translation }).bitfallLanguage;

/** A tag such as `pt-BR`. Changing the language reloads the page. */
export const language: string = translation?.language ?? "en";

/** Making a formatter takes far longer than using it. */
function kept<Options, Formatter>(
  make: (options?: Options) => Formatter,
): (locale: unknown, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (_locale, options) => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Formatter;
  };
}

// The first use of `Intl` stalls a slow phone and slows a short command, so English has its whole numbers and its
// plurals without it.
const ENGLISH_NUMBERS = {
  format: (value: number): string =>
    Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : formatNumber(value, {}),
} as Intl.NumberFormat;
const ENGLISH_PLURALS = {
  select: (value: number) => (Math.abs(value) === 1 ? "one" : "other"),
} as Intl.PluralRules;

const FORMATTING: FormatOptions = {
  formatters: {
    getNumberFormat: kept((options) =>
      language === "en" && !options ? ENGLISH_NUMBERS : new Intl.NumberFormat(language, options),
    ),
    getDateTimeFormat: kept((options) => new Intl.DateTimeFormat(language, options)),
    getPluralRules: kept((options) =>
      language === "en" && options?.type !== "ordinal"
        ? ENGLISH_PLURALS
        : new Intl.PluralRules(language, options),
    ),
  },
};

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return FORMATTING.formatters.getNumberFormat(language, options).format(value);
}

/** `date` is in milliseconds since 1970. */
export function formatDate(date: number, options: Intl.DateTimeFormatOptions): string {
  return FORMATTING.formatters.getDateTimeFormat(language, options).format(date);
}

/** As in "I, O and T", or with `disjunction`, "I, O or T". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);
}

/** The build turns each call of `t` into a call of this. */
export function translate(id: number, english: CompiledMessage, values?: FormatValues<never>): string {
  return format(translation?.messages[id] ?? english, language, values, FORMATTING) as string;
}

/** The same for `rich`. */
export function translateRich<Part>(
  id: number,
  english: CompiledMessage,
  values: FormatValues<Part>,
): (string | Part)[] {
  return [format(translation?.messages[id] ?? english, language, values, FORMATTING)].flat() as (
    | string
    | Part
  )[];
}
