import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { buildWasm } from "./wasm.ts";

/** docs/browsers.md says which features set these. */
export const OLDEST_BROWSERS = ["chrome84", "firefox78", "safari14.1", "ios14.5"];

export function entryOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk {
  return Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry) as Rolldown.OutputChunk;
}

/** Imports a file's text, as Vite does for `?raw`. */
export function rawImports(): Plugin {
  return {
    name: "raw-imports",
    load(id) {
      if (!id.endsWith("?raw")) return null;
      return { code: readFileSync(id.slice(0, -"?raw".length), "utf8"), moduleType: "text" };
    },
  };
}

/** In development, compiles assembly/ at the start and after each change, and then reloads the page. */
export function assemblyScript(): Plugin {
  return {
    name: "assemblyscript",
    apply: "serve",
    async configureServer({ watcher, ws }) {
      const folder = resolve("assembly");
      let building = buildWasm();
      await building;
      watcher.add(folder).on("change", (file) => {
        if (!file.startsWith(folder)) return;
        building = building.then(buildWasm).then(
          () => ws.send({ type: "full-reload" }),
          ({ message }: Error) => ws.send({ type: "error", err: { message, stack: "" } }),
        );
      });
    },
  };
}

/** These chunks run in the frames of a game. */
const IN_EVERY_GAME = ["field-extras"];

/** Has V8 compile a script as it arrives, and not function by function at the first keys. */
export const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

export function compileOnLoad(): Plugin {
  return {
    name: "compile-on-load",
    // The hint counts only at the very top, where Vite would put its list of files above a banner.
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === "chunk" && IN_EVERY_GAME.includes(file.name))
            file.code = COMPILE_HINT + file.code;
      },
    },
  };
}

/** Writes a .gz and a .br beside each file, for the server to send as they are. */
export function precompress(folder: string): Plugin {
  return {
    name: "precompress",
    apply: "build",
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
          if (!/\.(html|js|json|css|wasm|bin|svg|webmanifest)$/.test(name)) continue;
          const file = join(folder, name);
          const bytes = readFileSync(file);
          writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
          writeFileSync(`${file}.br`, brotliCompressSync(bytes));
        }
      },
    },
  };
}
