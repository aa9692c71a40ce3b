// The switch for the timing overlay, whose code loads only when it is wanted.

import type { LiveSettings } from "../store/live-settings.ts";
import type { MeterOverlay } from "./meter-overlay.ts";

export const meter: { shown?: MeterOverlay } = {};

export function followMeterSetting(settings: LiveSettings, backend: string): void {
  async function follow(): Promise<void> {
    const overlay = settings.current.meter ? await import("./meter-overlay.ts") : undefined;
    meter.shown?.remove();
    meter.shown = overlay && new overlay.MeterOverlay(backend);
  }
  settings.onChange(follow);
  follow();
}
