// The language that a player chooses in Settings.

import { languageFiles } from "../../language/files.ts";
import { type Language, matchLanguage } from "../../language/languages.ts";
import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import { StorageError } from "../store/stored.ts";
import { cacheLanguage } from "./language-cache.ts";
import { LANGUAGE_KEY, pageLanguage } from "./page-language.ts";

async function download(language: Language): Promise<void> {
  const { version } = pageLanguage();
  await Promise.all(languageFiles(language, version).map(async (file) => (await fetch(file)).json()));
  // Without a service worker, the reload needs the server too.
  if (navigator.serviceWorker?.controller) await cacheLanguage(language, version);
  else await fetch(location.pathname, { method: "HEAD", cache: "no-store" });
}

/** Stores the choice, and reloads. If the page could not come back in that language, it rejects and changes nothing. */
export async function chooseLanguage(choice: Language | undefined): Promise<void> {
  await download(choice ?? matchLanguage(navigator.languages)).catch(() => {
    throw new PlayerError(t("The language could not be downloaded. Check your connection."));
  });
  try {
    if (choice) localStorage.setItem(LANGUAGE_KEY, choice);
    else localStorage.removeItem(LANGUAGE_KEY);
  } catch {
    throw new StorageError("refused");
  }
  location.reload();
}
