// The JIT folds the twin's typed arrays into its code only while they are plain constants. Exported from
// a chunk, turned into `var` or wrapped for a lazy start they are not, and the twin loses up to half its
// speed, which would flatter WebAssembly in the benchmark.

import type { Plugin, UserConfig } from "vite";
import { compileMessages } from "./messages.ts";

/** For the library: the whole twin in one chunk, which then need not export its memory. */
export const TWIN_CHUNKS = {
  groups: [
    { name: "spec", test: /assembly[\\/]spec[\\/]/, priority: 1 },
    { name: "twin", test: /src[\\/]twin[\\/]/ },
  ],
};

/** A classic worker is one file, in which a dynamic import would be wrapped. */
function eagerTwin(): Plugin {
  let wanted = false;
  return {
    name: "eager-twin",
    buildStart({ input }) {
      wanted = Object.values(input).some((entry) => entry.includes("bench.worker"));
    },
    transform(code) {
      if (!wanted) return null;
      const imports: string[] = [];
      const body = code.replace(/await import\(("[./]+\/twin\/[^"]+")\)/g, (_, path) => {
        const name = `twin${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return name;
      });
      return imports.length > 0 ? imports.join("") + body : null;
    },
  };
}

/** For the page's workers. */
export const WORKER_BUNDLING: UserConfig["worker"] = {
  plugins: () => [eagerTwin(), compileMessages()],
  rolldownOptions: { optimization: { inlineConst: { mode: "all" } }, output: { topLevelVar: false } },
};
