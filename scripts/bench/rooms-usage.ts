// What one process of the rooms benchmark has used.

import { monitorEventLoopDelay } from "node:perf_hooks";

export interface Usage {
  cpuMs: number;
  /** The longest that its event loop was held up since the last reading. */
  pauseMs: number;
  rss: number;
  peakRss: number;
  /** The heap and the buffers beside it. */
  held: number;
}

const pauses = monitorEventLoopDelay({ resolution: 5 });
pauses.enable();

export function readUsage(): Usage {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const pauseMs = pauses.max / 1e6;
  pauses.reset();
  const peakRss = process.resourceUsage().maxRSS * 1024;
  return { cpuMs: (user + system) / 1000, pauseMs, rss, peakRss, held: heapUsed + external };
}
