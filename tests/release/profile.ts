// All that a release's page stored in a browser, after a player had used each of its screens.

import { readFileSync } from "node:fs";

export const sample = (name, release = 1) => readFileSync(`tests/samples/v${release}-${name}`, "utf8");

/** Also runs in the page, so it uses nothing from outside. */
export function parseProfile(text) {
  return JSON.parse(text, (_, value) => {
    if (value?.type === "Infinity") return Infinity;
    if (value?.base64 === undefined) return value;
    return new globalThis[value.type](
      Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)).buffer,
    );
  });
}

/** Also runs in the page. */
export async function storeProfile(profile) {
  for (const [key, text] of Object.entries(profile.localStorage)) localStorage.setItem(key, text);
  for (const [name, { store, entries }] of Object.entries(profile.indexedDB)) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(store);
    await new Promise((done) => request.addEventListener("success", done));
    const transaction = request.result.transaction(store, "readwrite");
    for (const [key, value] of Object.entries(entries)) transaction.objectStore(store).put(value, key);
    await new Promise((done) => transaction.addEventListener("complete", done));
    request.result.close();
  }
}

export async function loadProfile(page, release) {
  const text = JSON.stringify(sample("profile.json", release));
  await page.evaluate(`(${storeProfile})((${parseProfile})(${text}))`);
  await page.reload();
}
