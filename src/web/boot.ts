// The script at the top of the document. It asks for the player's language while the rest still arrives, and speaks up
// if the rest never does.

import { languageFile, type MessageList, type Part } from "../language/files.ts";
import { matchLanguage } from "../language/languages.ts";
import { t } from "../language/t.ts";
import { languageChoice, type PageLanguage } from "./shell/page-language.ts";

/** The build puts it in. */
declare const LANGUAGE_VERSION: string;

/** A file that takes longer no longer holds up the code that waits for it. */
const PATIENCE_MS = 8000;

const wanted = languageChoice() ?? matchLanguage(navigator.languages);
const asked: Partial<Record<Part, Promise<unknown>>> = {};

async function download(part: Part): Promise<void> {
  try {
    const list: MessageList = await (await fetch(languageFile(wanted, part, page.version))).json();
    // Too late, if the page has started in English.
    list.forEach((message, number) => {
      if (message && page.language === wanted) page.messages[number] = message;
    });
  } catch {
    // The next part of the page to load asks again.
    asked[part] = undefined;
  }
}

async function load(part: Part): Promise<void> {
  if (page.language === "en") return;
  asked[part] ??= Promise.race([download(part), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  await asked[part];
}

const page: Omit<PageLanguage, "ready"> = {
  language: wanted,
  wanted,
  version: LANGUAGE_VERSION,
  messages: [],
  load,
};
const ready = load("first").then(() => {
  if (page.messages.length === 0) page.language = "en";
  document.documentElement.lang = page.language;
});
Object.assign(window, { bitfallLanguage: Object.assign(page, { ready }) });

/** Chromium has no event for a document that is cut off. If it is only slow, the game takes this note's place. */
function offerRetry(): void {
  const make = (tag: string, properties: object): Element =>
    Object.assign(document.createElement(tag), properties);
  document
    .getElementById("starting")
    ?.append(
      make("p", { textContent: t("Bitfall is slow to load. Check your connection.") }),
      make("button", { textContent: t("Retry"), className: "button", onclick: () => location.reload() }),
    );
}

setTimeout(offerRetry, PATIENCE_MS + 2000);
