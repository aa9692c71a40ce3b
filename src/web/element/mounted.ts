import { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { View } from "../../engine/types.ts";
import { applyLook, LOOK_CHANGED } from "../field/look.ts";
import { InsetGame } from "../stage/inset-game.ts";
import { QUICK_COUNTDOWN_MS } from "../stage/stage.ts";
import { listen } from "../widgets/dom.ts";
import { readAttributes, type Setup } from "./attributes.ts";
import { ChallengeView } from "./challenge-view.ts";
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

interface Playable {
  view(): View;
  reset(): void;
  dispose(): void;
}

export interface MountedGame {
  /** Missing until it has loaded, and after an error. */
  game?: Playable;
  remove(): void;
}

function createGame(engine: CoreEngine, element: HTMLElement, frame: HTMLElement, setup: Setup): Playable {
  const { title, options, settings, goal, pieces, undo } = setup;
  let current: CoreGame;
  const hooks = {
    onNewGame(dealt: CoreGame): void {
      current = dealt;
      dealt.onLock((lock) => {
        fire(element, "lock", lock);
        if (lock.lines > 0) fire(element, "clear", lock);
      });
    },
    onOver(): void {
      const view = game.view();
      if (goal && view.status === "won") fire(element, "solved", view);
      fire(element, "end", view);
    },
  };
  function plainGame(): Playable {
    const inset = new InsetGame(
      engine,
      { settings: { current: settings }, focusScope: frame },
      { title, gameOptions: () => options, countdownMs: QUICK_COUNTDOWN_MS, ...hooks },
    );
    return { view: () => current.view(), reset: () => inset.reset(), dispose: () => inset.dispose() };
  }
  const game: Playable =
    goal || pieces || undo ? new ChallengeView(engine, frame, setup, hooks) : plainGame();
  return game;
}

/** Builds the game that `element`'s attributes describe inside `frame`. */
export function mountGame(element: HTMLElement, frame: HTMLElement): MountedGame {
  let removed = false;
  const sizing = new ResizeObserver(() =>
    frame.toggleAttribute("data-compact", frame.clientHeight < ROOMY_HEIGHT),
  );
  sizing.observe(frame);
  const panels = new MutationObserver(() => nameParts(frame, PARTS));
  const stops = [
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
  ];
  const mounted: MountedGame = {
    remove() {
      removed = true;
      sizing.disconnect();
      panels.disconnect();
      for (const stop of stops) stop();
      mounted.game?.dispose();
      frame.textContent = "";
    },
  };

  async function build(): Promise<void> {
    const [engine, setup] = await Promise.all([sharedEngine(), readAttributes(element)]);
    if (removed) return;
    applyLook(frame, setup.settings);
    frame.toggleAttribute("data-no-hold", !setup.hasHold);
    mounted.game = createGame(engine, element, frame, setup);
    nameParts(frame, PARTS);
    panels.observe(frame.querySelector(".cover") as Element, { childList: true });
    fire(element, "ready", mounted.game.view());
  }

  build().catch((error: unknown) => removed || showError(element, frame, error));
  return mounted;
}
