export type { Move } from "../engine/types.ts";
export { type Batch, type BatchOptions, createBatch } from "../search/batch.ts";
