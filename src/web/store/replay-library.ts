// Every replay that the player has made or imported, in IndexedDB. Only the player deletes one. Indexes and a running
// total mean that neither saving a game nor opening the list reads the others.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { runJob } from "../../engine/job.ts";
import { t } from "../../language/t.ts";
import { crc32 } from "../../play/recording.ts";
import { checkReplayFile, encodeJob } from "../../replay/codec/file.ts";
import type { Replay } from "../../replay/replay.ts";
import { type ContestMerit, standingOf } from "../../replay/summary.ts";
import { notify, notifyOnce } from "../widgets/notice.ts";
import { keptRoute, LIBRARY_ROUTE } from "../widgets/routes.ts";
import {
  discard,
  newWaitingKey,
  SaveSlot,
  savedKeys,
  setAside,
  WAITING_FORMAT,
  WAITING_KEY,
  type WaitingReplay,
  withTimeLimit,
} from "./saves.ts";
import { notifyRefused, StorageError, type Upgrade, unwrap } from "./stored.ts";
import { forgetSummaries } from "./summaries.ts";

/** About ten years of four hours a day. From nine tenths of it, the player is asked to make room. */
export const LIBRARY_BYTES = 1e9;
/** How many replays are read or written at a time, when all are. */
export const BATCH = 250;
/** How long the route to a new replay waits for storage. After that, it leads to the copy in memory. */
const ROUTE_WAIT_MS = 1000;

export interface Entry {
  version: number;
  id: string;
  /** In milliseconds since 1970. */
  keptAt: number;
  /** Set if the game was a personal best when it ended. */
  standing?: ContestMerit | undefined;
  seat?: WaitingReplay["seat"];
  bytes: Uint8Array;
}

/** Version 1 had a summary in words, which is all that shows a match against a bot. */
function fromVersion1(data: unknown): unknown {
  const { summary, ...entry } = data as { summary: { detail: string } };
  return summary.detail.startsWith("You against ") ? { ...entry, seat: 0 } : entry;
}

const UPGRADES: readonly Upgrade[] = [fromVersion1];
export const ENTRY_VERSION: number = UPGRADES.length + 1;

function parseEntry(data: unknown): Entry {
  const { id, keptAt, standing, seat, bytes } = data as Entry;
  checkReplayFile(bytes);
  const numbers = [new Date(keptAt).getTime(), keptAt, standing ? standing.merit : 0, seat ?? 0];
  const isName = (name: unknown): boolean => typeof name === "string" && /^[\w-]+$/.test(name);
  if (!isName(id) || (standing && !isName(standing.contest)) || !numbers.every(Number.isFinite))
    throw new TypeError("a field is of the wrong type");
  return { version: ENTRY_VERSION, id, keptAt, standing, seat, bytes };
}

/** A stored entry, at the latest version. Nothing if it is damaged or from a newer Bitfall. */
export function readEntry(stored: Entry | undefined): Entry | undefined {
  try {
    const format = { name: "replay", upgrades: UPGRADES, parse: parseEntry };
    return unwrap(format, () => ({ version: stored?.version, data: stored }));
  } catch {
    return undefined;
  }
}

export interface Total {
  count: number;
  bytes: number;
}

interface Schema extends DBSchema {
  replays: { key: string; value: Entry; indexes: { date: number; best: string } };
  totals: { key: "all"; value: Total };
}

const NONE: Total = { count: 0, bytes: 0 };

function totalWith({ count, bytes }: Total, entry: Entry | undefined, sign = 1): Total {
  return entry ? { count: count + sign, bytes: bytes + sign * (entry.bytes?.length ?? 0) } : { count, bytes };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forgetConnection = (): void => {
    connection = undefined;
  };
  const opening = openDB<Schema>("bitfall-replays", 2, {
    // Version 1 had the same store, with a few dozen entries and no index.
    upgrade(database, version, _, transaction) {
      const replays = version ? transaction.objectStore("replays") : database.createObjectStore("replays");
      replays.createIndex("date", "keptAt");
      replays.createIndex("best", "standing.contest");
      const totals = database.createObjectStore("totals");
      const sumOf = (entries: Entry[]): Total => entries.reduce((sum, entry) => totalWith(sum, entry), NONE);
      const counting = replays.getAll().then((entries) => totals.put(sumOf(entries), "all"));
      // If either fails, so does the opening.
      Promise.all([counting, transaction.done]).catch(() => {});
    },
    blocking: () => opening.then((database) => database.close()).then(forgetConnection),
    terminated: forgetConnection,
  });
  opening.catch(forgetConnection);
  return opening;
}

function database(): Promise<IDBPDatabase<Schema>> {
  return withTimeLimit(async () => (connection ??= connect()));
}

/** Changes what some ids hold, and the total with them, all at once or not at all. Returns how many changed. */
async function change(
  ids: readonly string[],
  next: (stored: Entry | undefined, id: string) => Entry | undefined,
): Promise<number> {
  const transaction = (await database()).transaction(["replays", "totals"], "readwrite");
  const [replays, totals] = [transaction.objectStore("replays"), transaction.objectStore("totals")];
  async function work(): Promise<number> {
    let total = (await totals.get("all")) ?? NONE;
    let changed = 0;
    async function changeOne(id: string): Promise<void> {
      const before = await replays.get(id);
      const entry = next(before, id);
      if (entry === before) return;
      await (entry ? replays.put(entry, id) : replays.delete(id));
      total = totalWith(totalWith(total, before, -1), entry);
      changed++;
    }
    await Promise.all(ids.map(changeOne));
    await totals.put(total, "all");
    return changed;
  }
  try {
    return (await Promise.all([work(), transaction.done]))[0];
  } catch (error) {
    // A request that throws, unlike one that fails, leaves the others to be stored.
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

/** Adds the entries that are not here, or are here but damaged. Returns how many those were. */
export function addEntries(entries: readonly Entry[]): Promise<number> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return change([...byId.keys()], (stored, id) =>
    readEntry(stored) || (stored && stored.version > ENTRY_VERSION) ? stored : byId.get(id),
  );
}

/** The replays that the library has not taken yet, by the keys under which they wait. */
const waiting = new Map<string, Entry>();

/** An entry's id follows from its replay, so a replay that is kept twice makes one entry. */
function idOf({ date }: Replay, bytes: Uint8Array): string {
  return `${date.toString(36)}-${crc32(bytes).toString(36)}`;
}

async function entryFor({ replay, best, seat }: WaitingReplay, keptAt: number): Promise<Entry> {
  const bytes = await runJob(encodeJob(replay));
  const id = idOf(replay, bytes);
  return { version: ENTRY_VERSION, id, keptAt, standing: best ? standingOf(replay) : undefined, seat, bytes };
}

async function storeWaiting(): Promise<void> {
  const taken = new Map(waiting);
  if (taken.size > 0) await addEntries([...taken.values()]);
  for (const key of taken.keys()) if (waiting.delete(key)) discard(key);
}

async function findWaiting(): Promise<void> {
  for (const key of await savedKeys()) {
    if (!key.startsWith(WAITING_KEY) || waiting.has(key)) continue;
    try {
      const stored = await new SaveSlot(key).read();
      const found = unwrap(WAITING_FORMAT, () => stored);
      waiting.set(key, await entryFor(found, 1000 * found.replay.date));
    } catch {
      // It stays where it is, and holds up no other.
    }
  }
}

/** Takes in what waits. Gives nothing if storage is blocked or does not answer. */
async function openLibrary(): Promise<IDBPDatabase<Schema> | undefined> {
  const [library] = await Promise.all([database().catch(() => undefined), findWaiting()]);
  if (library) await storeWaiting().catch(() => {});
  return library;
}

async function totalIn(library: IDBPDatabase<Schema>): Promise<Total> {
  return (await library.get("totals", "all")) ?? NONE;
}

/** Whether the library is near its size, or near all that the browser grants. */
export async function isNearlyFull({ bytes }: Total): Promise<boolean> {
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  return Math.max(bytes / LIBRARY_BYTES, usage / quota) >= 0.9;
}

async function askForRoom(): Promise<void> {
  if (await isNearlyFull(await totalIn(await database())))
    notifyOnce(t("There is little room left for replays. Delete some in Replays."));
}

/**
 * Adds a replay to the library, and resolves to the route that shows it. It never rejects: if the library fails,
 * the replay waits for it.
 */
export async function keepReplay(replay: Replay, about: Omit<WaitingReplay, "replay"> = {}): Promise<string> {
  const key = newWaitingKey();
  // First, as the tab may close at any moment.
  const isSafe = setAside({ replay, ...about }, key);
  let entry: Entry;
  try {
    entry = await entryFor({ replay, ...about }, Date.now());
  } catch (error) {
    discard(key);
    notify(t("The replay was not kept."), error);
    return LIBRARY_ROUTE;
  }
  waiting.set(key, entry);
  const saving = storeWaiting()
    .finally(() => void askForRoom().catch(() => {}))
    .catch(async () => (await isSafe) || notifyRefused());
  await withTimeLimit(() => saving, ROUTE_WAIT_MS).catch(() => {});
  return keptRoute(entry.id);
}

/** Adds another game's replay, never as a best. If storage fails it rejects: the player still has the file. */
export async function keepImported(opened: {
  replay: Replay;
  bytes: Uint8Array;
}): Promise<{ id: string; isNew: boolean }> {
  const { replay, bytes } = opened;
  const id = idOf(replay, bytes);
  const added = await addEntries([{ version: ENTRY_VERSION, id, keptAt: Date.now(), bytes }]);
  askForRoom().catch(() => {});
  return { id, isNew: added > 0 };
}

/** What is kept under an id, readable or not. */
export async function readKept(id: string): Promise<Entry | undefined> {
  const inMemory = (): Entry | undefined => [...waiting.values()].find((entry) => entry.id === id);
  const entry = inMemory() ?? (await (await openLibrary())?.get("replays", id)) ?? inMemory();
  return readEntry(entry) ?? (entry?.bytes instanceof Uint8Array ? entry : undefined);
}

function waitingEntries(): Entry[] {
  const byId = new Map([...waiting.values()].map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((a, b) => b.keptAt - a.keptAt);
}

/** Works the bests out afresh, so that it never matters which of two tabs wrote last. */
async function bestsIn(library: IDBPDatabase<Schema> | undefined): Promise<Entry[]> {
  const once = [...((await library?.getAllFromIndex("replays", "best")) ?? []), ...waitingEntries()];
  const bests = new Map<string, Entry>();
  for (const entry of once.flatMap((each) => readEntry(each) ?? []).sort((a, b) => a.keptAt - b.keptAt)) {
    if (!entry.standing) continue;
    const { contest, merit } = entry.standing;
    if (merit > (bests.get(contest)?.standing?.merit ?? -Infinity)) bests.set(contest, entry);
  }
  return [...bests.keys()].sort().map((contest) => bests.get(contest) as Entry);
}

export async function readBests(): Promise<Entry[]> {
  return bestsIn(await openLibrary());
}

export interface LibraryPage {
  bests: Entry[];
  /** The newest first, as they are stored: some may be unreadable. */
  games: Entry[];
  hasOlder: boolean;
  /** Nothing if storage is blocked. */
  total: Total | undefined;
}

/** Up to `count` games, after the `skip` newest. Replays that still wait are on the first page. */
export async function readPage(skip: number, count: number): Promise<LibraryPage> {
  const library = await openLibrary();
  const stored: Entry[] = [];
  let cursor = await library?.transaction("replays").store.index("date").openCursor(null, "prev");
  if (skip > 0) cursor = await cursor?.advance(skip);
  for (; cursor && stored.length < count; cursor = await cursor.continue())
    stored.push({ ...cursor.value, id: cursor.primaryKey });
  const unstored = waitingEntries().filter(({ id }) => skip === 0 && !stored.some((each) => each.id === id));
  return {
    bests: await bestsIn(library),
    games: [...unstored, ...stored],
    hasOlder: Boolean(cursor),
    total: library && (await totalIn(library)),
  };
}

/** The id of every replay, the latest first. If storage is blocked, it has only those that wait, and is not whole. */
export async function keptIds(): Promise<{ ids: string[]; isWhole: boolean }> {
  const stored = await (await openLibrary())?.getAllKeysFromIndex("replays", "date");
  const ids = [...waitingEntries().map(({ id }) => id), ...(stored ?? []).reverse()];
  return { ids: [...new Set(ids)], isWhole: stored !== undefined };
}

/** How many games were kept at or after a time. */
export async function countSince(time: number): Promise<number> {
  return (await database()).countFromIndex("replays", "date", IDBKeyRange.lowerBound(time));
}

/** Every entry, in batches. If storage is blocked, it throws after those that wait. */
export async function* everyEntry(): AsyncGenerator<Entry[]> {
  const library = await openLibrary();
  yield waitingEntries();
  if (!library) throw new StorageError("refused");
  const ids = await library.getAllKeys("replays");
  for (let at = 0; at < ids.length; at += BATCH) {
    const range = IDBKeyRange.bound(ids[at], ids[Math.min(at + BATCH, ids.length) - 1]);
    yield await library.getAll("replays", range);
  }
}

/** The ids of the `count` oldest games, but for those that are bests. */
export async function oldestIds(count: number): Promise<string[]> {
  const bests = (await readBests()).map(({ id }) => id);
  const ids = await (await database()).getAllKeysFromIndex("replays", "date");
  return ids.slice(0, count).filter((id) => !bests.includes(id));
}

export async function forget(ids: readonly string[]): Promise<void> {
  for (const [key, { id }] of waiting) if (ids.includes(id) && waiting.delete(key)) discard(key);
  for (let at = 0; at < ids.length; at += BATCH) await change(ids.slice(at, at + BATCH), () => undefined);
  await forgetSummaries(ids);
}
