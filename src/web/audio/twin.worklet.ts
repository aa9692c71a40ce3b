import { memory } from "../../twin/memory/views.ts";
import * as sound from "../../twin/sound/exports.ts";
import { registerDac } from "./dac.ts";

registerDac(() => ({ ...sound, memory }));
