// The page's side of installing: the service worker, which saves the rest of Bitfall for offline play, and the
// browser's offer of an app.

import { canRun } from "../../engine/backend.ts";
import { listen } from "../widgets/dom.ts";

/** Leaves a slow connection to the first game before it fetches the rest. */
const PRECACHE_DELAY_MS = 2000;
const RETRY_MS = 30_000;

function workers(): ServiceWorkerContainer | undefined {
  return import.meta.env.PROD ? navigator.serviceWorker : undefined;
}

/** Keeps trying, because a first visit may lose the network before every file is saved. */
function registerWorker(): void {
  const container = workers();
  if (!container) return;
  // A device saves only the modules that it runs. Once its browser has gained SIMD, the new address saves them anew.
  const script = canRun("simd") ? "./sw.js" : "./sw.js?no-simd";
  // Where the browser refuses, as in a private window, the game still works online.
  const register = (): void => void container.register(script).catch(() => {});
  const stopListening = listen(window, "online", register);
  // A weak signal or a server can come back with no event.
  const timer = setInterval(register, RETRY_MS);
  container.ready.then(
    () => {
      stopListening();
      clearInterval(timer);
    },
    () => {},
  );
  register();
}

export function startOffline(): void {
  // Only a version that has been saved can be out of date, so a first visit can do without this code.
  workers()
    ?.ready.then(() => import("./updates.ts"))
    .then(({ watchForUpdates }) => watchForUpdates())
    .catch(() => {});
  setTimeout(registerWorker, PRECACHE_DELAY_MS);
}

/** The `beforeinstallprompt` event. Its `prompt` works once, and only in answer to a click. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const install: { offer?: InstallPrompt | undefined } = {};

/** Chromium may make its offer before the code that shows it has loaded. */
export function keepInstallPrompt(): void {
  listen<InstallPrompt>(window, "beforeinstallprompt", (event) => {
    // Otherwise a phone shows its own banner, which may cover the buttons in the middle of a game.
    event.preventDefault();
    install.offer = event;
  });
}
