import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  base: "./",
  publicDir: "../../public",
  build: { outDir: "../../dist/page", emptyOutDir: true },
});
