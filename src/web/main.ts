import type { Backend } from "../engine/backend.ts";
import { Sound } from "./audio/sound.ts";
import { loadGuide } from "./driver/page-stage.ts";
import { applyLook } from "./field/look.ts";
import { watchForPads } from "./input/gamepads.ts";
import { startMenuNavigation } from "./input/menu-navigation.ts";
import { Router } from "./router.ts";
import { Engines } from "./shell/engines.ts";
import { showFailure } from "./shell/failure.ts";
import { keepInstallPrompt, startOffline } from "./shell/offline.ts";
import { LiveSettings } from "./store/live-settings.ts";
import { meter } from "./widgets/frames.ts";

const root = document.getElementById("app") as HTMLElement;
const settings = new LiveSettings();
const systemPreferences = ["color-scheme: light", "contrast: more", "reduced-motion: reduce"];

let backend: Backend;

function carryOn(): void {}

function restyle(): void {
  applyLook(document.documentElement, settings.current);
}

async function showMeter(): Promise<void> {
  const overlay = settings.current.meter ? await import("./widgets/meter-overlay.ts") : undefined;
  meter.shown?.remove();
  meter.shown = overlay && new overlay.MeterOverlay(backend);
}

async function start(): Promise<void> {
  restyle();
  settings.onChange(restyle);
  for (const preference of systemPreferences) matchMedia(`(prefers-${preference})`).addListener(restyle);

  keepInstallPrompt();
  startMenuNavigation();
  watchForPads();
  const engines = new Engines((engine) => {
    backend = engine.backend;
    showMeter();
  });
  // Until these arrive, Tab steps through the menus, and keys have their usual labels.
  import("./input/menu-steps.ts").then(({ stepByArrowKeys }) => stepByArrowKeys(), carryOn);
  import("./input/key-layout.ts").then(({ learnKeyLabels }) => learnKeyLabels(window), carryOn);
  settings.onChange(showMeter);
  loadGuide();
  await new Router({ root, settings, sound: new Sound(engines.loadWhole, settings) }, engines).start();
  startOffline();
}

start().catch((error: unknown) => showFailure(root, error));
