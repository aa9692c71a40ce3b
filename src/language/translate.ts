// The language in use, and its messages. Only the page has any language but English.

import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";

/** What a language's files leave in `globalThis.bitfallLanguage`, before the code that needs them runs. */
export interface Translation {
  language: string;
  /** By the number that the build gave each. */
  messages: Record<number, CompiledMessage>;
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

const FORMATTING: FormatOptions = {
  formatters: {
    getNumberFormat: kept((options) => new Intl.NumberFormat(language, options)),
    getDateTimeFormat: kept((options) => new Intl.DateTimeFormat(language, options)),
    getPluralRules: kept((options) => new Intl.PluralRules(language, options)),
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
