import { trimLink } from "../formats/link.ts";
import { mount as mountHome } from "./screens/home/screen.ts";
import { mount as mountPlay } from "./screens/play/screen.ts";
import type { Engines } from "./shell/engines.ts";
import { showFailure } from "./shell/failure.ts";
import type { Screen, Shell, Unmount } from "./shell/shell.ts";
import { noteScreen } from "./widgets/detour.ts";
import { h } from "./widgets/dom.ts";

const FIRST_SCREENS = new Map<string, Screen>([
  ["", { mount: mountHome }],
  ["play", { mount: mountPlay }],
]);
// The list of the other screens is too long for the first download, so it follows at once.
const laterScreens = import("./screens/later-screens.ts");
// Whoever opens such a screen is told of a failure.
laterScreens.catch(() => {});

/** Each has a root of its own, so a screen that mounts slowly cannot write over its successor. */
interface Visit {
  root: HTMLElement;
  unmount?: Unmount | undefined;
}

function end(visit: Visit | undefined): void {
  visit?.unmount?.();
  visit?.root.remove();
}

/** Shows the screen that the address names, whenever it changes. */
export class Router {
  private current: Visit | undefined = undefined;
  /** A screen that waits, hidden, under the current one. */
  private waiting: { visit: Visit; address: string; onReturn(): void } | undefined = undefined;

  constructor(
    private readonly shell: Omit<Shell, "openOver" | "engine">,
    private readonly engines: Engines,
  ) {}

  start(): Promise<void> {
    this.shell.root.textContent = "";
    addEventListener("hashchange", () => this.follow());
    return this.show();
  }

  private readonly openOver: Shell["openOver"] = (route, onReturn) => {
    const visit = this.current as Visit;
    this.waiting = { visit, address: location.hash, onReturn };
    visit.root.hidden = true;
    history.pushState({ isDetour: true }, "", route);
    this.show();
  };

  private follow(): void {
    const { waiting } = this;
    end(this.current);
    this.current = this.waiting = undefined;
    if (waiting?.address === location.hash) {
      this.current = waiting.visit;
      waiting.visit.root.hidden = false;
      waiting.onReturn();
      announce(waiting.visit.root);
    } else {
      end(waiting?.visit);
      this.show();
    }
  }

  private async loadScreen(name: string): Promise<Screen> {
    const loading = laterScreens.then(({ loadScreen }) => loadScreen(name));
    return (await Promise.all([loading, this.engines.loadWhole()]))[0];
  }

  private async show(): Promise<void> {
    const [typedName, ...path] = trimLink(location.hash).replace(/^#\/?/, "").split("/");
    const name = typedName.toLowerCase();
    const root = h("div", { className: "screen" });
    const visit: Visit = { root };
    this.current = visit;
    // First, as Escape takes the first way back in the page.
    this.shell.root.prepend(root);
    noteScreen(name);
    scrollTo(0, 0);
    try {
      const screen = FIRST_SCREENS.get(name) ?? (await this.loadScreen(name));
      if (!root.isConnected) return;
      visit.unmount = await screen.mount(
        { ...this.shell, root, engine: this.engines.current, openOver: this.openOver },
        path,
      );
      if (!root.isConnected) return end(visit);
    } catch (error) {
      if (!root.isConnected) return;
      showFailure(root, error);
    }
    announce(root);
  }
}

/** Names the tab after the screen, and starts the keyboard and screen readers at its heading. */
function announce(root: HTMLElement): void {
  const heading = root.querySelector("h1");
  document.title = heading?.textContent ? `${heading.textContent} · Bitfall` : "Bitfall";
  if (!heading || root.contains(document.activeElement)) return;
  heading.tabIndex = -1;
  heading.focus();
}
