// The document carries only the part of the core that a solo game needs. The whole core, which also has BiLines and
// the synthesiser, takes its place when a sound or another screen asks.

import { coreOf } from "../../engine/core.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { BUTTONS } from "../../engine/names.ts";
import { documentArrived, downloadFailed } from "./lazy-loading.ts";
import { bytesOf } from "./wasm-text.ts";

/** After the first frame, and before the first key. */
const WARM_UP_MS = 200;

async function documentEngine(): Promise<CoreEngine> {
  await documentArrived;
  const { text } = document.getElementById("core") as HTMLScriptElement;
  return new CoreEngine("scalar", coreOf(await WebAssembly.instantiate(bytesOf(text))));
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
  /** The one for a solo game. The whole core stands in where there is no WebAssembly, or the document was cut off. */
  current: Promise<CoreEngine> = documentEngine().then(
    (engine) => this.adopt(engine),
    () => this.loadWhole(),
  );
  private whole: Promise<CoreEngine> | undefined = undefined;

  constructor(private readonly onChange: (engine: CoreEngine) => void) {
    // Whoever opens a game is told of a failure.
    this.current.catch(() => {});
  }

  /** After a failure, it may be tried again. */
  readonly loadWhole = (): Promise<CoreEngine> => {
    this.whole ??= documentArrived
      .then(() => CoreEngine.load())
      .then(
        (engine) => this.adopt(engine),
        (cause) => {
          this.whole = undefined;
          return downloadFailed(cause);
        },
      );
    return this.whole;
  };

  private adopt(engine: CoreEngine): CoreEngine {
    this.current = Promise.resolve(engine);
    this.onChange(engine);
    setTimeout(warmUp, WARM_UP_MS, engine);
    return engine;
  }
}
