import { CoreEngine } from "../../engine/engine.ts";
import { applyLook, LOOK_CHANGED } from "../field/look.ts";
import type { InsetGame } from "../stage/inset-game.ts";
import { listen, stopAll } from "../widgets/dom.ts";
import { readAttributes } from "./attributes.ts";
import type { Challenge } from "./challenge.ts";
import { showGame } from "./game-view.ts";
import { fire, nameParts, showError } from "./host.ts";

const PARTS = {
  bar: ".bar",
  title: ".title",
  goal: ".goal",
  field: ".field",
  help: ".help",
  panel: ".panel",
  button: ".button",
  primary: ".primary",
  icon: ".icon",
  "touch-button": ".thumbs button",
};

/** In pixels. A lower element gives its whole height to the field. */
const ROOMY_HEIGHT = 520;

/** Every element on a page shares one engine. */
let loading: Promise<CoreEngine> | undefined;

function sharedEngine(): Promise<CoreEngine> {
  loading ??= CoreEngine.load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export interface MountedGame {
  /** Missing until it has loaded, and after an error. */
  game?: InsetGame<Challenge>;
  remove(): void;
}

/** Builds the game that `element`'s attributes describe inside `frame`. */
export function mountGame(element: HTMLElement, frame: HTMLElement): MountedGame {
  let removed = false;
  const sizing = new ResizeObserver(() =>
    frame.toggleAttribute("data-compact", frame.clientHeight < ROOMY_HEIGHT),
  );
  sizing.observe(frame);
  const panels = new MutationObserver(() => nameParts(frame, PARTS));
  const stopListening = stopAll(
    // A move that comes just after the end would scroll the host's page.
    listen<KeyboardEvent>(frame, "keydown", (event) => {
      if (event.code.startsWith("Arrow") && !event.altKey && !event.ctrlKey && !event.metaKey)
        event.preventDefault();
    }),
    // The page has changed a colour: see element.css.
    listen(
      frame,
      "transitionend",
      ({ target }) => target === frame && dispatchEvent(new Event(LOOK_CHANGED)),
    ),
  );
  const mounted: MountedGame = {
    remove() {
      removed = true;
      sizing.disconnect();
      panels.disconnect();
      stopListening();
      mounted.game?.dispose();
      frame.textContent = "";
    },
  };

  async function build(): Promise<void> {
    const [engine, setup] = await Promise.all([sharedEngine(), readAttributes(element)]);
    if (removed) return;
    applyLook(frame, setup.settings);
    frame.toggleAttribute("data-no-hold", !setup.hasHold);
    mounted.game = showGame(engine, element, frame, setup);
    nameParts(frame, PARTS);
    // Panels come and go, and the help for gestures loads late.
    for (const parent of frame.querySelectorAll(".cover, .stage"))
      panels.observe(parent, { childList: true });
    fire(element, "ready", mounted.game.current.view());
  }

  build().catch((error: unknown) => removed || showError(element, frame, error));
  return mounted;
}
