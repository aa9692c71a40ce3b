import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";

/** Says what could not be done, in words and without Node's codes. */
export function fileError(failed: string, error: NodeJS.ErrnoException): Error {
  return new Error(`could not ${failed}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}`);
}

/** Reads one byte past `limit` at most, so that a huge file or an endless pipe can be refused at once. */
export function readUpTo(path: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw fileError(`read ${path}`, error);
  });
}
