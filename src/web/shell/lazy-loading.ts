// How the page loads whatever is not in its document. The build passes every `import()` through `loadLazily`.

import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import { h } from "../widgets/dom.ts";
import { pageLanguage } from "./page-language.ts";

export function downloadFailed(cause: unknown): never {
  throw new PlayerError(t("A part of Bitfall could not be downloaded."), cause);
}

/** Chromium has no event for a document that is cut off. */
const LAST_BYTES_MS = 5000;

/** The page's code starts before its document has ended. Until then, nothing else may use the line. */
export const documentArrived = new Promise((arrived) => {
  document.addEventListener("readystatechange", arrived);
  if (document.readyState !== "loading") arrived(undefined);
  setTimeout(arrived, LAST_BYTES_MS);
});

const asked = new Map<string, Promise<unknown>>();

/** A stylesheet is waited for, and asked for again after a failure. A script is only fetched ahead. */
function ask(href: string): Promise<unknown> {
  const isStyle = href.endsWith(".css");
  const loading =
    asked.get(href) ??
    new Promise((onload, fail) => {
      const link = h("link", { rel: isStyle ? "stylesheet" : "modulepreload", href, onload });
      link.onerror = () => {
        asked.delete(href);
        link.remove();
        fail(href);
      };
      document.head.append(link);
      if (!isStyle) onload(undefined);
    });
  asked.set(href, loading);
  return loading;
}

/** `files` are what the code needs, from the address of its `importer`. It runs once its messages are there. */
export async function loadLazily<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
  importer: string,
): Promise<Module> {
  const isSoon = importer === document.baseURI;
  const language = pageLanguage();
  await documentArrived;
  try {
    await Promise.all([
      language.load("soon"),
      isSoon || language.load("rest"),
      ...files.map((file) => ask(new URL(file, importer).href)),
    ]);
    return await load();
  } catch (cause) {
    return downloadFailed(cause);
  }
}
