import type { SoundCore } from "../../engine/synthesiser.ts";
import { registerDac } from "./dac.ts";

// The loader needs a TextDecoder, which a worklet lacks.
registerDac((module) => new WebAssembly.Instance(module).exports as unknown as SoundCore);
