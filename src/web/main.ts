import { CoreEngine } from "../engine/engine.ts";
import { BUTTONS } from "../engine/names.ts";
import { Sound } from "./audio/sound.ts";
import { loadGuide } from "./driver/driver.ts";
import { applyLook } from "./field/look.ts";
import { watchForPads } from "./input/gamepads.ts";
import { startMenuNavigation } from "./input/menu-navigation.ts";
import { Router } from "./router.ts";
import { explainFailedLoads, showFailure } from "./shell/failure.ts";
import { keepInstallPrompt, startOffline } from "./shell/offline.ts";
import { LiveSettings } from "./store/live-settings.ts";
import { meter } from "./widgets/frames.ts";

const root = document.getElementById("app") as HTMLElement;
const settings = new LiveSettings();
const systemPreferences = ["color-scheme: light", "contrast: more", "reduced-motion: reduce"];

function carryOn(): void {}

function restyle(): void {
  applyLook(document.documentElement, settings.current);
}

async function showMeter({ backend }: CoreEngine): Promise<void> {
  const overlay = settings.current.meter ? await import("./widgets/meter-overlay.ts") : undefined;
  meter.shown?.remove();
  meter.shown = overlay && new overlay.MeterOverlay(backend);
}

/** Browsers compile each function of the core at its first call, which would otherwise be the first key. */
function warmUp(engine: CoreEngine): void {
  const game = engine.createGame();
  for (const button of BUTTONS) {
    game.press(button);
    game.release(button);
    game.advance(1);
  }
  game.dispose();
}

async function start(): Promise<void> {
  explainFailedLoads();
  restyle();
  settings.onChange(restyle);
  for (const preference of systemPreferences) matchMedia(`(prefers-${preference})`).addListener(restyle);

  keepInstallPrompt();
  const engine = await CoreEngine.load();
  startMenuNavigation();
  watchForPads();
  // Until these arrive, Tab steps through the menus, and keys have their usual labels.
  import("./input/menu-steps.ts").then(({ stepByArrowKeys }) => stepByArrowKeys(), carryOn);
  import("./input/key-layout.ts").then(({ learnKeyLabels }) => learnKeyLabels(window), carryOn);
  showMeter(engine);
  settings.onChange(() => showMeter(engine));
  loadGuide();
  await new Router({ root, engine, settings, sound: new Sound(engine, settings) }).start();
  startOffline();
  setTimeout(() => warmUp(engine));
}

start().catch((error: unknown) => showFailure(root, error));
