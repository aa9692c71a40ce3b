// Where unfinished games and waiting replays lie. IndexedDB takes them without holding up a frame, but drops a
// write that the page does not outlive. So localStorage, which is synchronous, holds a spare copy meanwhile.

import { del, get, keys, set } from "idb-keyval";
import type { Replay } from "../../replay/replay.ts";
import { notifyRefused, Stored, type Versioned, wrap } from "./stored.ts";

/** A browser that blocks storage may never answer at all. */
export const STORAGE_WAIT_MS = 4000;
/** How long a save that is stamped may take to reach this tab. */
const IN_FLIGHT_MS = 1500;
const LOOK_AGAIN_MS = 50;

/** Makes a request of IndexedDB, and rejects if it throws, fails or is not answered in time. */
export function withTimeLimit<Answer>(
  request: () => Promise<Answer>,
  ms: number = STORAGE_WAIT_MS,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    // Not translated: it is shown only as a technical detail.
    const timer = setTimeout(reject, ms, new Error("storage did not answer"));
    request()
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
}

/** What a game may hold and JSON cannot. */
interface Packed {
  packed?: "Int32Array" | "Uint8Array" | "Infinity";
  values: number[];
}

/** For `JSON.stringify`. */
export function pack(_: string, value: unknown): unknown {
  if (value === Infinity) return { packed: "Infinity" };
  if (!ArrayBuffer.isView(value)) return value;
  return { packed: value.constructor.name, values: Array.from(value as Uint8Array) };
}

/** For `JSON.parse`. */
export function unpack(_: string, value: Packed | null): unknown {
  if (value?.packed === "Infinity") return Infinity;
  if (!value?.packed || !Array.isArray(value.values)) return value;
  return new { Int32Array, Uint8Array }[value.packed](value.values);
}

interface Copy extends Versioned {
  /** Of a game's stamp. Left out by the first release. */
  revision?: number;
}

const spareKey = (key: string): string => `bitfall.save ${key} spare`;

/** Tells whether storage took it, with no more than `room` characters in use. */
function writeSpare(key: string, copy: Copy, room = Infinity): boolean {
  try {
    const text = JSON.stringify(copy, pack);
    if (Object.values(localStorage).reduce((used, { length }) => used + length, text.length) > room)
      return false;
    localStorage.setItem(spareKey(key), text);
    return true;
  } catch {
    return false;
  }
}

function readSpare(key: string): Copy | undefined {
  try {
    return JSON.parse(localStorage[spareKey(key)], unpack);
  } catch {
    return undefined;
  }
}

function dropSpare(key: string): void {
  try {
    localStorage.removeItem(spareKey(key));
  } catch {
    // Storage that is blocked holds no spare copy.
  }
}

/** Tells whether IndexedDB took it in time. */
function writeCopy(key: string, copy: Copy): Promise<boolean> {
  return withTimeLimit(() => set(key, copy)).then(
    () => true,
    () => false,
  );
}

export function discard(key: string): void {
  dropSpare(key);
  withTimeLimit(() => del(key)).catch(() => {});
}

/** The key of every copy, as far as storage answers. */
export async function savedKeys(): Promise<string[]> {
  const spares = async (): Promise<string[]> =>
    Object.keys(localStorage).flatMap((key) => /^bitfall\.save (.+) spare$/.exec(key)?.[1] ?? []);
  const lists = await Promise.all(
    [spares(), withTimeLimit(keys<string>)].map((list) => list.catch(() => [])),
  );
  return [...new Set(lists.flat())];
}

/** The replay of a game that has ended, as plain data, until the library has it. */
export interface WaitingReplay {
  replay: Replay;
  best?: boolean;
  /** In a battle, the index of this device's player. */
  seat?: number | undefined;
}

export const WAITING_KEY = "waiting replay ";
export const WAITING_FORMAT = {
  name: "waiting replay",
  upgrades: [],
  parse: (data: unknown): WaitingReplay => data as WaitingReplay,
};
/** In characters. The rest of localStorage is left for records and settings. */
const WAITING_ROOM = 2_000_000;

export function newWaitingKey(): string {
  return WAITING_KEY + crypto.getRandomValues(new Uint32Array(2)).join("");
}

/** Tells whether storage took it. */
export async function setAside(waiting: WaitingReplay, key: string = newWaitingKey()): Promise<boolean> {
  const copy = wrap(WAITING_FORMAT, waiting);
  return writeSpare(key, copy, WAITING_ROOM) || writeCopy(key, copy);
}

interface Stamp {
  /** Counts the saves and endings of every tab. */
  revision: number;
  /** False once the game has ended, whatever copy is left. */
  live: boolean;
}

/** The place of one saved game. Its stamp, in localStorage, tells every tab which save is the latest. */
export class SaveSlot {
  private readonly stamps: Stored<Stamp | undefined>;
  /** The stamp as this tab last read or wrote it. */
  private known: Stamp | undefined;
  /** Whether this tab has the game. The stamp cannot tell, as the first release wrote none. */
  private holdsGame = false;
  /** What is neither in IndexedDB nor in the spare copy yet. */
  private pending: Copy | undefined = undefined;

  constructor(readonly key: string) {
    this.stamps = new Stored<Stamp | undefined>({
      name: `save ${key}`,
      upgrades: [],
      empty: undefined,
      parse: (data) => ({ revision: Number((data as Stamp).revision) || 0, live: (data as Stamp).live }),
    });
    this.known = this.stamps.read();
  }

  /** Whether a game is saved here. Unknown until the first save, as the first release wrote no stamp. */
  get live(): boolean | undefined {
    return this.stamps.read()?.live;
  }

  /** Whether another tab has saved a game here, or has ended the one that this tab has. */
  get overtaken(): boolean {
    const stamp = this.stamps.read();
    return stamp !== undefined && stamp.revision !== this.known?.revision && (stamp.live || this.holdsGame);
  }

  /** The latest copy. Rejects if only IndexedDB could have one, and it fails or takes over `waitMs`. */
  async read(waitMs: number = STORAGE_WAIT_MS): Promise<Versioned | undefined> {
    // Another tab's stamp can arrive before its copy. The wait has an end, as a killed tab's copy never comes.
    for (const end = Date.now() + IN_FLIGHT_MS; ; ) {
      const copy = await this.readCopy(waitMs);
      if (!this.live || (copy?.revision ?? 0) >= (this.known?.revision ?? 0) || Date.now() >= end)
        return copy;
      await new Promise((again) => setTimeout(again, LOOK_AGAIN_MS));
    }
  }

  private async readCopy(waitMs: number): Promise<Copy | undefined> {
    if (this.live === false) return undefined;
    const isLatest = (copy?: Copy): boolean => copy !== undefined && copy.revision === this.known?.revision;
    let stored: Copy | undefined;
    try {
      if (!isLatest(readSpare(this.key))) stored = await withTimeLimit(() => get<Copy>(this.key), waitMs);
    } catch (error) {
      if (!readSpare(this.key)) throw error;
    }
    // Read last, as another tab may have been saving meanwhile.
    const spare = readSpare(this.key);
    const latest = stored && (stored.revision ?? 0) >= (spare?.revision ?? 0) ? stored : spare;
    this.holdsGame = latest !== undefined;
    return latest;
  }

  /** Tells whether storage took it. */
  async write({ version, data }: Versioned): Promise<boolean> {
    const copy = { version, data, revision: this.stamp(true) };
    this.pending = copy;
    if (await writeCopy(this.key, copy)) {
      if (this.pending === copy) this.pending = undefined;
      if (this.stamps.read()?.revision === copy.revision) dropSpare(this.key);
    } else if (!this.secure()) {
      notifyRefused();
      return false;
    }
    return true;
  }

  /** Makes sure that the last write outlives the page, and tells whether it will. */
  secure(): boolean {
    if (this.pending && !this.overtaken && !writeSpare(this.key, this.pending)) return false;
    this.pending = undefined;
    return true;
  }

  clear(): void {
    this.pending = undefined;
    // The stamp puts the copy out of use, even if it is never deleted.
    this.stamp(false);
    discard(this.key);
  }

  private stamp(live: boolean): number {
    const revision = (this.stamps.read()?.revision ?? 0) + 1;
    this.known = this.stamps.update(() => ({ revision, live }));
    this.holdsGame = live;
    return revision;
  }
}
