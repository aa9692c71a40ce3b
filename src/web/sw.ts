// The service worker: it keeps one whole version of the app, with one language and the modules that this device runs.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { chooseBackend } from "../engine/backend.ts";
import { matchLanguage } from "../language/languages.ts";
import {
  cachedFile,
  cachedLanguage,
  cacheLanguage,
  dropLanguages,
  readLanguageFile,
} from "./shell/language-cache.ts";
import { isSavedOn } from "./shell/offline-files.ts";

// The DOM's types and a service worker's cannot share a program, so this names what is used.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  __WB_MANIFEST: PrecacheEntry[];
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]>;
  };
  skipWaiting(): Promise<void>;
};

const files = self.__WB_MANIFEST;
const backend = chooseBackend({});
const version = files.map(({ url }) => readLanguageFile(url)?.version).find(Boolean) as string;

precacheAndRoute(
  files.filter(({ url }) => isSavedOn(backend, url)),
  { ignoreURLParametersMatching: [/./] },
);

async function saveLanguage(): Promise<void> {
  await cacheLanguage((await cachedLanguage()) ?? matchLanguage(navigator.languages), version);
}

self.addEventListener("install", (event) => event.waitUntil(saveLanguage()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropLanguages((file) => file.version !== version));
  self.clients.claim();
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (readLanguageFile(request.url))
    event.respondWith(cachedFile(request).then((kept) => kept ?? fetch(request)));
});

self.addEventListener("message", async () => {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 1) await self.skipWaiting();
});
