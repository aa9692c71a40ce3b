// A snapshot is the console's block, then the game's.

import { Failure } from "../../assembly/spec/abi.ts";
import { BILINES_BYTES } from "../../assembly/spec/bilines.ts";
import { refuse } from "../engine/arguments.ts";
import { snapshotError } from "../engine/snapshot.ts";
import type { Rules } from "./rules.ts";
import { damagedRegister, MACHINE_KIND, MACHINE_VERSION, STATE_BYTES, type State } from "./state.ts";

const SNAPSHOT_BYTES = STATE_BYTES + BILINES_BYTES;

export function takeSnapshot(state: State, rules: Rules): Uint8Array {
  const bytes = new Uint8Array(SNAPSHOT_BYTES);
  bytes.set(state.bytes);
  bytes.set(rules.bytes(), STATE_BYTES);
  return bytes;
}

/** Changes nothing unless all of it is sound. */
export function restoreSnapshot(state: State, rules: Rules, bytes: unknown): void {
  if (!(bytes instanceof Uint8Array)) refuse("snapshot", "a Uint8Array from snapshot()", bytes);
  if ((bytes[0] | (bytes[1] << 8) | (bytes[2] << 16)) !== MACHINE_KIND || !bytes[3]) {
    throw new RangeError("snapshot is not of a BiLines machine");
  }
  if (bytes[3] > MACHINE_VERSION) {
    throw new RangeError(
      `snapshot is of version ${bytes[3]}, from a newer Bitfall; this one reads ${MACHINE_VERSION}`,
    );
  }
  if (bytes.length !== SNAPSHOT_BYTES) refuse("snapshot", `${SNAPSHOT_BYTES} bytes long`, bytes.length);
  const register = damagedRegister(bytes);
  if (register) throw new RangeError(`snapshot is damaged: ${register} is out of range`);
  const failure = rules.restore(bytes.subarray(STATE_BYTES));
  if (failure < 0) throw snapshotError(failure === Failure.BadFormat ? Failure.BadField : failure);
  state.bytes.set(bytes.subarray(0, STATE_BYTES));
}
