// The JIT folds the twin's typed arrays into its code only while they are plain constants. Exported from
// a chunk, turned into `var` or wrapped for a lazy start they are not, and the twin loses up to half its
// speed, which would flatter WebAssembly in the benchmark.

import type { Plugin } from "vite";

/** For the library: the whole twin in one chunk, which then need not export its memory. */
export const TWIN_CHUNKS = {
  groups: [
    { name: "spec", test: /assembly[\\/]spec[\\/]/, priority: 1 },
    { name: "twin", test: /src[\\/]twin[\\/]/ },
  ],
};

const TWIN_IMPORT = /await import\(("[./]+\/twin\/[^"]+")\)/g;

/**
 * For the page's workers. A classic worker is one file, in which a dynamic import would be wrapped, so the benchmark's
 * imports the twin at once. The others are started only where there is WebAssembly, and carry no twin.
 */
export function twinInWorkers(): Plugin {
  let wanted = false;
  return {
    name: "twin-in-workers",
    buildStart({ input }) {
      wanted = Object.values(input).some((entry) => entry.includes("bench.worker"));
    },
    transform: {
      filter: { code: "/twin/" },
      handler(code) {
        if (!wanted) return code.replace(TWIN_IMPORT, 'await Promise.reject(new Error("no WebAssembly"))');
        const imports: string[] = [];
        const body = code.replace(TWIN_IMPORT, (_, path) => {
          const name = `twin${imports.length}`;
          imports.push(`import * as ${name} from ${path};`);
          return name;
        });
        return imports.join("") + body;
      },
    },
  };
}
