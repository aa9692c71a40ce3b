// The built files of the page's languages.

import type { CompiledMessage } from "icu-minify/format";

export const LANGUAGE_FOLDER = "assets/languages/";

/** The messages of the first download, of the code that it loads, and of all the rest. */
export const PARTS = ["first", "soon", "rest"] as const;

export type Part = (typeof PARTS)[number];

/** A file's JSON. A message stands at its number, and a 0 for each that the file lacks. */
export type MessageList = (CompiledMessage | 0)[];

/** `version` is a hash of every language's messages. */
export function languageFile(language: string, part: Part, version: string): string {
  return `${LANGUAGE_FOLDER}${language}.${part}.${version}.json`;
}

/** English has none, since its messages are in the code. */
export function languageFiles(language: string, version: string): string[] {
  return language === "en" ? [] : PARTS.map((part) => languageFile(language, part, version));
}
