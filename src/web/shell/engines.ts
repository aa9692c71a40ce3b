// The document carries only the part of the core that a solo game needs. The whole core, which also has BiLines and
// the synthesiser, takes its place when a sound or another screen asks.

import { canRun } from "../../engine/backend.ts";
import { coreOf } from "../../engine/core.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { BUTTONS } from "../../engine/names.ts";
import { documentArrived, downloadFailed } from "./lazy-loading.ts";
import { bytesOf } from "./wasm-text.ts";

export async function loadFirstEngine(): Promise<CoreEngine> {
  await documentArrived;
  if (import.meta.env.DEV || !canRun("scalar")) return CoreEngine.load();
  try {
    const { text } = document.getElementById("core") as HTMLScriptElement;
    return new CoreEngine("scalar", coreOf(await WebAssembly.instantiate(bytesOf(text))));
  } catch (cause) {
    return downloadFailed(cause);
  }
}

/** Browsers compile each function of the core at its first call, which would otherwise be the first key. */
function warmUp(engine: CoreEngine): void {
  const game = engine.createGame();
  for (const button of BUTTONS) {
    game.press(button);
    game.release(button);
    game.advance(1);
  }
  game.dispose();
}

export class Engines {
  private whole: Promise<CoreEngine> | undefined = undefined;

  constructor(
    /** The one for the next screen. */
    public current: CoreEngine,
    private readonly onChange: () => void,
  ) {
    // The twin is whole, and has one memory, which only one engine may manage.
    if (current.backend === "ts") this.whole = Promise.resolve(current);
    setTimeout(warmUp, 0, current);
  }

  /** After a failure, it may be tried again. */
  readonly loadWhole = (): Promise<CoreEngine> => {
    this.whole ??= CoreEngine.load().then(
      (engine) => {
        this.current = engine;
        this.onChange();
        setTimeout(warmUp, 0, engine);
        return engine;
      },
      (cause) => {
        this.whole = undefined;
        return downloadFailed(cause);
      },
    );
    return this.whole;
  };
}
