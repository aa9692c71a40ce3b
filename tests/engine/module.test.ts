import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Failure, FIRST_SLOT, PAGE_BYTES, SETUP_ADDRESS, SLOT_BYTES, SLOT_COUNT } from "#spec/abi.ts";
import { Field, GAME_BYTES, ROWS } from "#spec/game.ts";
import { FIELD_COUNT } from "#spec/game-ranges.ts";
import { Song } from "#spec/songs.ts";
import { MAX_BLOCK_SAMPLES } from "#spec/sound.ts";
import { BACKENDS, loadModule } from "../../src/engine/backend.ts";
import { CoreEngine } from "../../src/engine/engine.ts";

it("has room in a slot for a game, and before the rows for its fields", () => {
  expect(GAME_BYTES).toBeLessThanOrEqual(SLOT_BYTES);
  expect(4 * FIELD_COUNT).toBeLessThanOrEqual(ROWS);
});

describe.each(["core.wasm", "core.scalar.wasm"])("%s", (file) => {
  const bytes = readFileSync(`dist/wasm/${file}`);
  const module = new WebAssembly.Module(bytes);
  const open = () => new WebAssembly.Instance(module).exports;

  it("is 24 KiB at most, and imports nothing", () => {
    expect(bytes.length).toBeLessThanOrEqual(24 * 1024);
    expect(WebAssembly.Module.imports(module)).toEqual([]);
  });

  it("has one page of memory, which cannot grow", () => {
    const { memory } = open();
    expect(memory.buffer.byteLength).toBe(PAGE_BYTES);
    expect(() => memory.grow(1)).toThrow(RangeError);
  });

  it("keeps its own data below the setup block, while it makes sound too", () => {
    const core = open();
    core.soundReset(48_000);
    core.soundPlay(Song.FurElise);
    core.soundPlay(Song.Quad);
    for (let block = 0; block < 200; block++)
      expect(core.soundRender(MAX_BLOCK_SAMPLES) + MAX_BLOCK_SAMPLES).toBeLessThanOrEqual(SETUP_ADDRESS);
    expect(new Uint8Array(core.memory.buffer, SETUP_ADDRESS).some(Boolean)).toBe(false);
  });

  it("holds a game in every slot, and then says that it is full", () => {
    const core = open();
    core.gameSetup();
    const handles = Array.from({ length: SLOT_COUNT }, () => core.gameCreate());
    expect(handles).toEqual(handles.map((_, slot) => FIRST_SLOT + slot * SLOT_BYTES));
    expect(core.gameCreate()).toBe(Failure.NoSlot);
    core.gameDispose(handles[5]);
    expect(core.gameCreate()).toBe(handles[5]);
  });
});

// Engines of their own, whose first instance no other test has filled.
const engines = await Promise.all(BACKENDS.map((backend) => CoreEngine.load({ backend })));

describe.each(engines)("raw exports on $backend", ({ loaded }) => {
  const { exports: core, words } = loaded.first;
  const create = () => core.gameSetup() && core.gameCreate();

  it("refuse whatever is not the handle of a live game", () => {
    const [live, freed] = [create(), create()];
    core.gameDispose(freed);
    const names =
      "Restore Dispose Press PressCharged Release AdvanceTo StepDown Receive ReceiveWith Place GhostY Incoming";
    for (const name of names.split(" ")) {
      for (const handle of [0, -1024, live + 4, freed, SETUP_ADDRESS, 2 ** 30, -(2 ** 31)]) {
        expect(core[`game${name}`](handle, 0, 0, 0, 0), name).toBe(Failure.BadHandle);
      }
    }
  });

  it("return a failure for each bad argument", () => {
    const game = create();
    expect([-1, 8].map((button) => core.gamePress(game, button))).toEqual([
      Failure.BadButton,
      Failure.BadButton,
    ]);
    expect(core.gameRelease(game, 8)).toBe(Failure.BadButton);
    expect(core.gamePressCharged(game, 2)).toBe(Failure.BadButton);
    expect(core.gameAdvanceTo(game, -1)).toBe(Failure.BadTime);
    expect(core.gameReceive(game, -1)).toBe(Failure.BadArgument);
    expect(core.gamePlace(game, 4, 0, 0, 0)).toBe(Failure.BadArgument);
    expect(core.gamePlace(game, 0, 2 ** 31 - 1, 0, 0)).toBe(Failure.DoesNotFit);
    expect(core.gamePlace(game, 0, 0, -(2 ** 31), 0)).toBe(Failure.DoesNotFit);
    expect(core.gamePlace(game, 0, 0, 5, 0)).toBe(Failure.NotResting);
    expect(core.pieceShape(7, 0)).toBe(Failure.BadArgument);
    words[(core.gameSetup() >> 2) + Field.Das] = -1;
    expect(core.gameCreate()).toBe(Failure.BadField);
  });
});

it("refuses a module of another version", async () => {
  // (module (func (export "abiVersion") (result i32) (i32.const 1)))
  const stale = Buffer.from(
    "0061736d010000000105016000017f03020100070e010a61626956657273696f6e00000a0601040041010b",
    "hex",
  );
  const url = new URL(`data:application/wasm;base64,${stale.toString("base64")}`);
  await expect(loadModule(url)).rejects.toThrow("another version");
});
