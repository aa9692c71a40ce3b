// One instance of the core, on any backend, and loading it.

import { type Backend, loadModule } from "./backend.ts";

export interface CoreExports extends GameExports, BilinesExports, SoundExports {
  memory: { buffer: ArrayBuffer };
  abiVersion(): number;
}

export interface MemoryViews {
  bytes: Uint8Array;
  halves: Uint16Array;
  words: Int32Array;
}

/** An instance's exports, and views of its memory, which never grows. */
export interface Core extends MemoryViews {
  exports: CoreExports;
}

export interface LoadedCore {
  first: Core;
  /** Opens an instance with more room, if the backend has any. */
  openAnother(): Core | undefined;
  /** The compiled module, for an AudioWorklet to instantiate. The twin has none. */
  module?: WebAssembly.Module;
}

export function viewsOf(buffer: ArrayBuffer): MemoryViews {
  return { bytes: new Uint8Array(buffer), halves: new Uint16Array(buffer), words: new Int32Array(buffer) };
}

function withViews(raw: object): Core {
  // A plain object is quicker to read than a module's namespace or an instance's exports.
  const exports = { ...raw } as CoreExports;
  return { exports, ...viewsOf(exports.memory.buffer) };
}

export async function loadCore(backend: Backend): Promise<LoadedCore> {
  if (backend === "ts")
    return { first: withViews(await import("../twin/core.ts")), openAnother: () => undefined };
  const url =
    backend === "simd"
      ? new URL("../../dist/wasm/core.wasm", import.meta.url)
      : new URL("../../dist/wasm/core.scalar.wasm", import.meta.url);
  return coreOf(await loadModule(url));
}

export function coreOf({ module, instance }: WebAssembly.WebAssemblyInstantiatedSource): LoadedCore {
  return {
    first: withViews(instance.exports),
    openAnother: () => withViews(new WebAssembly.Instance(module).exports),
    module,
  };
}

/** The BiLines rules' raw exports, as assembly/bilines/exports.ts describes them. */
interface BilinesExports {
  bilinesSetup(): number;
  bilinesCreate(): number;
  bilinesRestore(game: number): number;
  bilinesDispose(game: number): number;
  bilinesStart(game: number, counter: number): number;
  bilinesShift(game: number, direction: number): number;
  bilinesRotate(game: number): number;
  bilinesFall(game: number, counter: number): number;
}

/** The modern game's raw exports, as assembly/modern/exports.ts describes them. */
interface GameExports {
  gameSetup(): number;
  gameSetupRules(preset: number): number;
  gameCreate(): number;
  gameRestore(game: number): number;
  gameDispose(game: number): number;
  gamePress(game: number, button: number): number;
  gamePressCharged(game: number, button: number): number;
  gameRelease(game: number, button: number): number;
  gameAdvanceTo(game: number, time: number): number;
  gameStepDown(game: number): number;
  gameReceive(game: number, lines: number): number;
  gameReceiveWith(game: number, lines: number, hole: number, delay: number): number;
  gamePlace(game: number, rotation: number, x: number, y: number, spin: number): number;
  gameScript(game: number, step: number, value: number): number;
  gameGhostY(game: number): number;
  gameIncoming(game: number, readyOnly: number): number;
  pieceShape(piece: number, rotation: number): number;
}

/** The synthesiser's raw exports, as assembly/sound/exports.ts describes them. */
export interface SoundExports {
  soundReset(sampleRate: number): number;
  soundPlay(song: number): number;
  soundPlayOnce(song: number): number;
  soundPause(paused: number): number;
  soundVolumes(music: number, effects: number): number;
  soundRender(count: number): number;
  soundBusy(): number;
}
