// Taking up a new version. It waits until this tab is the only one and is between games, so an update never
// interrupts play or mixes old files with new.

import { listen } from "../widgets/dom.ts";
import { cacheLanguage, dropLanguages } from "./language-cache.ts";
import { pageLanguage } from "./page-language.ts";

const HANDOVER_MS = 1500;

let replaced = false;

/** Tells whether a new version was waiting. */
async function offerHandover(): Promise<boolean> {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return false;
  // The browser may hand over only after the next game has begun.
  navigator.serviceWorker.oncontrollerchange = () => {
    replaced = true;
    updateIfOnMenu();
  };
  waiting.postMessage("take over");
  return true;
}

function updateIfOnMenu(): void {
  if (location.hash.length > "#/".length) return;
  if (replaced) location.reload();
  else offerHandover().catch(() => {});
}

/** The player may have chosen another language, here or in the browser, since this version was saved. */
async function keepOwnLanguage(): Promise<void> {
  const { wanted, version } = pageLanguage();
  await cacheLanguage(wanted, version);
  await dropLanguages(({ language }) => language !== wanted);
}

export function watchForUpdates(): void {
  keepOwnLanguage().catch(() => {});
  updateIfOnMenu();
  listen(window, "hashchange", updateIfOnMenu);
}

/** Reloads into the server's version, which a plain reload would not while the old one is cached. */
export async function reloadToNewest(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const installing = registration?.installing;
  if (installing) await new Promise((installed) => listen(installing, "statechange", installed));
  setTimeout(() => location.reload(), (await offerHandover()) ? HANDOVER_MS : 0);
}
