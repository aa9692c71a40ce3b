export * from "./bench/exports";
