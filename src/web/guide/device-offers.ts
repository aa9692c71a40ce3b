// Full screen and installing, each offered only where the browser can do it.

import { t } from "../../language/t.ts";
import { install } from "../shell/offline.ts";
import { type Child, h, listen } from "../widgets/dom.ts";
import { notify } from "../widgets/notice.ts";
import { button } from "../widgets/widgets.ts";

const IOS_STEPS = t(
  "Open the browser's Share menu, and choose Add to Home Screen. The app starts with no records: Export and Import in Settings bring yours.",
);

function showFullScreen(element: HTMLElement): void {
  element.textContent = document.fullscreenElement ? t("Exit full screen") : t("Full screen");
}

function showInstall(element: HTMLElement): void {
  element.hidden = !install.offer;
}

/** The window finds the buttons that are in the page. A listener for each would keep its whole game in memory. */
function updateOffers(): void {
  document.querySelectorAll<HTMLElement>('[data-offer="full-screen"]').forEach(showFullScreen);
  document.querySelectorAll<HTMLElement>('[data-offer="install"]').forEach(showInstall);
}

function withdrawInstall(): void {
  install.offer = undefined;
  updateOffers();
}

listen(window, "fullscreenchange", updateOffers);
listen(window, "beforeinstallprompt", updateOffers);
// The player may install from the browser's own menu.
listen(window, "appinstalled", withdrawInstall);

/** An iPhone has no full screen for a page, and a frame may forbid it. */
function fullScreenButton(): Child {
  if (!document.fullscreenEnabled) return undefined;
  const element = button("", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: "hide" });
    change.catch(() => notify(t("The browser refused full screen.")));
  });
  element.dataset.offer = "full-screen";
  showFullScreen(element);
  return element;
}

function installButton(): Child {
  const element = button(t("Install"), () => {
    install.offer?.prompt().catch(() => notify(t("The browser refused to install Bitfall.")));
    withdrawInstall();
  });
  element.dataset.offer = "install";
  showInstall(element);
  return element;
}

/** On iOS a page cannot ask to be installed, so the button says how. */
function installSteps(): Child[] {
  const steps = h("p", { className: "muted", role: "status" });
  steps.hidden = true;
  const opener = button(t("Install"), () => {
    steps.hidden = false;
    steps.textContent = IOS_STEPS;
    steps.scrollIntoView({ block: "nearest" });
  });
  return [opener, steps];
}

/** For a row of buttons. */
export function deviceOffers(): Child[] {
  // Only Apple's browsers have `standalone`, which is true in the installed app. A Mac has no touch screen.
  const isIosTab =
    (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
  return [fullScreenButton(), ...(isIosTab ? installSteps() : [installButton()])];
}
