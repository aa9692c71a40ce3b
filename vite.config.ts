import { resolve } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import {
  assemblyScript,
  compileOnLoad,
  OLDEST_BROWSERS,
  precompress,
} from "./scripts/build/bundler-plugins.ts";
import { oneDocument } from "./scripts/build/document.ts";
import { PageLanguages } from "./scripts/build/languages.ts";
import { twinInWorkers } from "./scripts/build/twin-bundling.ts";

const OUTPUT = resolve("dist/page");
const GROUND = "#14151f";
const languages = new PageLanguages();

export default defineConfig(({ command }) => ({
  root: "src/web",
  base: "./",
  publicDir: resolve("public"),
  // Left to read the TypeScript itself, the bundler inlines enums, which makes the page smaller and faster.
  ...(command === "build" && { oxc: false as const }),
  build: {
    outDir: OUTPUT,
    emptyOutDir: true,
    // The oldest browsers run all of ES2020. Given their names, the bundler would spell out every `?.`, for a fault of
    // Chrome's in calls such as `f?.(...a, b)`, which the page does not make.
    target: "es2020",
    cssTarget: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    // A screen's chunks load side by side. The first download has no room to list those of its own imports.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, chunks, { hostId }) =>
        hostId.includes("later-screens") ? chunks.filter((chunk) => chunk.startsWith("assets/")) : [],
    },
    // All that the first game needs is one file, which compresses better than several.
    rolldownOptions: {
      optimization: { inlineConst: { mode: "all" } },
      checks: { pluginTimings: false },
      output: {
        codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] },
        // It goes inside the document, so the paths in it start from there.
        entryFileNames: "[name]-[hash].js",
        // The first download lists every chunk, and a hash does not compress. Six letters allow only 64 chunks.
        chunkFileNames: "assets/[name]-[hash:7].js",
      },
    },
  },
  worker: {
    plugins: () => [twinInWorkers(), ...languages.compiling()],
    rolldownOptions: { optimization: { inlineConst: { mode: "all" } }, output: { topLevelVar: false } },
  },
  plugins: [
    assemblyScript(),
    ...languages.compiling(),
    languages.files(),
    compileOnLoad(),
    ...oneDocument(languages),
    VitePWA({
      strategies: "injectManifest",
      srcDir: ".",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,json,css,wasm,bin,png}"],
        rollupFormat: "iife",
        target: OLDEST_BROWSERS,
      },
      manifest: {
        name: "Bitfall",
        short_name: "Bitfall",
        description: "A fast falling-block game that opens at once and works offline.",
        theme_color: GROUND,
        background_color: GROUND,
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
    }),
    precompress(OUTPUT),
  ],
}));
