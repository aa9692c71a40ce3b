import { trimLink } from "../formats/link.ts";
import { mount as mountHome } from "./screens/home/screen.ts";
import { mount as mountPlay } from "./screens/play/screen.ts";
import type { Engines } from "./shell/engines.ts";
import { showFailure } from "./shell/failure.ts";
import type { Screen, Shell, Unmount } from "./shell/shell.ts";
import { savedKeys } from "./store/saves.ts";
import { noteScreen } from "./widgets/detour.ts";
import { h } from "./widgets/dom.ts";

// The list of the other screens is too long for the first download, so it follows at once.
const laterScreens = import("./screens/later-screens.ts");
// Whoever opens such a screen is told of a failure.
laterScreens.catch(() => {});

type Mount = (shell: Omit<Shell, "engine">, path: string[]) => ReturnType<Screen["mount"]>;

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

  /** Waits for a screen's code and its engine. The menu needs neither, so it is up before the document has ended. */
  private async load(name: string): Promise<Mount> {
    if (name === "") return mountHome;
    // The database opens while the core arrives.
    if (name === "play") savedKeys();
    const [{ mount }, engine] = await Promise.all(
      name === "play"
        ? [{ mount: mountPlay }, this.engines.current]
        : [laterScreens.then(({ loadScreen }) => loadScreen(name)), this.engines.loadWhole()],
    );
    return (shell, path) => mount({ ...shell, engine }, path);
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
      const mount = await this.load(name);
      if (!root.isConnected) return;
      visit.unmount = await mount({ ...this.shell, root, openOver: this.openOver }, path);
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
