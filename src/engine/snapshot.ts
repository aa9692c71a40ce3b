// What is wrong with bytes that claim to be a modern game.

import { Failure } from "../../assembly/spec/abi.ts";
import { GAME_BYTES, GAME_KIND, GAME_VERSION } from "../../assembly/spec/game.ts";
import { refuse } from "./arguments.ts";

/** Checks the kind, version and length. The core checks what is inside. */
export function checkSnapshotShape(bytes: unknown): asserts bytes is Uint8Array {
  if (!(bytes instanceof Uint8Array)) refuse("snapshot", "a Uint8Array from snapshot()", bytes);
  const ours = (bytes[0] | (bytes[1] << 8) | (bytes[2] << 16)) === GAME_KIND;
  if (ours && bytes[3] > GAME_VERSION) {
    throw new RangeError(
      `snapshot is of version ${bytes[3]}, from a newer Bitfall; this one reads ${GAME_VERSION}`,
    );
  }
  if (bytes.length !== GAME_BYTES) refuse("snapshot", `${GAME_BYTES} bytes long`, bytes.length);
}

export function snapshotError(failure: Failure): Error {
  if (failure === Failure.BadFormat) return new RangeError("snapshot is not of a modern Bitfall game");
  const cause =
    failure === Failure.BadBoard
      ? "its board is impossible"
      : failure === Failure.DoesNotFit
        ? "its piece overlaps the stack"
        : "a value is out of range";
  return new RangeError(`snapshot is damaged: ${cause}`);
}
