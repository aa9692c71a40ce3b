// The one language that is kept for offline play. The page and its service worker both use this cache.

import { LANGUAGE_FOLDER, languageFiles } from "../../language/files.ts";

/** Copies of the page in several folders of one site each have their own. */
const CACHE = `bitfall-language-${new URL(".", location.href)}`;

interface LanguageFile {
  language: string;
  version: string;
}

/** Nothing, unless the address is of a language's file. */
export function readLanguageFile(url: string): LanguageFile | undefined {
  const [language, , version] = url.split(LANGUAGE_FOLDER)[1]?.split(".") ?? [];
  return version ? { language, version } : undefined;
}

/** Nothing, until a page has said which language it wants. */
export async function cachedLanguage(): Promise<string | undefined> {
  if (!(await caches.has(CACHE))) return undefined;
  const [last] = (await (await caches.open(CACHE)).keys()).slice(-1);
  return readLanguageFile(last?.url ?? "")?.language ?? "en";
}

export function cachedFile(file: RequestInfo): Promise<Response | undefined> {
  return caches.match(file, { cacheName: CACHE, ignoreVary: true });
}

/** Adds all of a language's files, or rejects and adds none. */
export async function cacheLanguage(language: string, version: string): Promise<void> {
  const files = languageFiles(language, version);
  const kept = await Promise.all(files.map(cachedFile));
  const cache = await caches.open(CACHE);
  if (!kept.every(Boolean)) await cache.addAll(files);
}

export async function dropLanguages(isStale: (file: LanguageFile) => boolean): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys())
    if (isStale(readLanguageFile(request.url) as LanguageFile)) await cache.delete(request);
}
