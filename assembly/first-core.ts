// What a first game needs of the core. The page carries it inside its document.

export * from "./modern/exports";
