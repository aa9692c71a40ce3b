// The server's half of the rooms benchmark: loaded into `bitfall serve`, it answers the benchmark's questions.

import { readUsage } from "./rooms-usage.ts";

process.on("message", (collect: boolean) => {
  // The second pass frees the buffers that the first found unused.
  if (collect) for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  process.send?.(readUsage());
});
process.on("disconnect", () => process.exit());
