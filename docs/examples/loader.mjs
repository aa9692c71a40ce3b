// Embeds the core through @assemblyscript/loader, with none of Bitfall's own JavaScript.
// In a checkout, after `npm run build`: node docs/examples/loader.mjs

import { readFile } from "node:fs/promises";
import { instantiate } from "@assemblyscript/loader";

// Every number here is from docs/abi.md.
const Field = { Seed: 1, Pieces: 20 };
const Button = { Left: 0, Right: 1, HardDrop: 3 };
const [ROWS, WIDTH] = [256, 10];

// The core imports nothing and has no runtime, so the loader's helpers for strings and arrays do not apply.
const { exports: core } = await instantiate(readFile(new URL(import.meta.resolve("bitfall/core.wasm"))));
const words = (address) => new Int32Array(core.memory.buffer, address);

words(core.gameSetup())[Field.Seed] = 7;
const game = core.gameCreate();
const { Left, Right, HardDrop } = Button;
for (const button of [Left, Left, Left, HardDrop, HardDrop, Right, Right, Right, HardDrop]) {
  core.gamePress(game, button);
  core.gameRelease(game, button);
}

const rows = new Uint16Array(core.memory.buffer, game + ROWS, 20).filter((row) => row !== 0);
for (const row of rows.reverse())
  console.log(Array.from({ length: WIDTH }, (_, x) => ((row >> x) & 1 ? "#" : ".")).join(""));
console.log(`${words(game)[Field.Pieces]} pieces`);
core.gameDispose(game);
