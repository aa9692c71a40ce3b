import type { Part } from "../../language/files.ts";
import { LANGUAGES, type Language } from "../../language/languages.ts";
import type { Translation } from "../../language/translate.ts";

/** What `boot.ts` leaves for the rest of the page. */
export interface PageLanguage extends Translation {
  /** It differs from `language` if its first file did not arrive. */
  wanted: Language;
  /** Names the languages' files. */
  version: string;
  /** The first download's code runs after this. */
  ready: Promise<void>;
  /** It never fails: what is missing stays in English. */
  load(part: Part): Promise<void>;
}

export function pageLanguage(): PageLanguage {
  return (window as unknown as { bitfallLanguage: PageLanguage }).bitfallLanguage;
}

/** In localStorage, as a plain tag. The choice belongs to the device, so it is not in settings or backups. */
export const LANGUAGE_KEY = "bitfall.language";

/** Nothing, if the page follows the browser. */
export function languageChoice(): Language | undefined {
  try {
    return LANGUAGES.find((tag) => tag === localStorage.getItem(LANGUAGE_KEY));
  } catch {
    return undefined;
  }
}
