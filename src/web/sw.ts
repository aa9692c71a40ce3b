// The service worker: it keeps one whole version of the app.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

// The DOM's types and a service worker's cannot share a program, so this names what is used.
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]>;
  };
  skipWaiting(): Promise<void>;
};

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", () => self.clients.claim());

self.addEventListener("message", async () => {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 1) await self.skipWaiting();
});
