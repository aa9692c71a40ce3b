// The page's languages, and which of them suits a player.

/** Each but English has its file in src/locales. */
export const LANGUAGES = ["en", "es", "pt-BR", "id", "ja", "ko", "zh-Hans"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, so that whoever is lost in another can find it. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  id: "Bahasa Indonesia",
  ja: "日本語",
  ko: "한국어",
  "zh-Hans": "简体中文",
};

/** Older Androids call Indonesian `in`. */
function baseOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0].replace(/^in$/, "id");
}

/** The first of `tags` that the page has in any region or script, as that is nearer to a reader than English. */
export function matchLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((ours) => baseOf(ours) === baseOf(tag)))[0] ?? "en";
}
