import { BACKENDS } from "../../src/engine/backend.ts";
import { CoreEngine } from "../../src/engine/engine.ts";

/** One engine for each backend, for `describe.each(engines)("… on $backend", …)`. */
export const engines = await Promise.all(BACKENDS.map((backend) => CoreEngine.load({ backend })));
