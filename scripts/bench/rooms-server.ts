// The server's half of the rooms benchmark: loaded into `bitfall serve`, it answers the benchmark's questions.

export interface Usage {
  cpuMs: number;
  rss: number;
  peakRss: number;
  /** The heap and the buffers beside it. */
  held: number;
}

process.on("message", (collect: boolean) => {
  // The second pass frees the buffers that the first found unused.
  if (collect) for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const peakRss = process.resourceUsage().maxRSS * 1024;
  process.send?.({ cpuMs: (user + system) / 1000, rss, peakRss, held: heapUsed + external } satisfies Usage);
});
process.on("disconnect", () => process.exit());
