import { parentPort } from "node:worker_threads";
import { answer, type Request } from "../bench/sampler.ts";

parentPort?.on("message", async (request: Request) => parentPort?.postMessage(await answer(request)));
