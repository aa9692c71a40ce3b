// A backup as a file. It is JSON: a first line with the settings and progress, and then one item on each line, so
// that a backup of any size is written and read a little at a time, and damage to one item spoils no other.

import { t } from "../../language/t.ts";
import { replayFromText, replayToText } from "../../replay/codec/link.ts";
import { formatDay, localDay } from "../../study/daily/days.ts";
import { RACE_ROUTE, saveKeyOf } from "../solo/race-link.ts";
import { adviceHeard } from "../store/keeping-advice.ts";
import { namelessGames, ownName } from "../store/own-name.ts";
import { addEntries, BATCH, type Entry, everyEntry, readEntry } from "../store/replay-library.ts";
import { remembered } from "../store/rooms.ts";
import { pack, SaveSlot, savedKeys, unpack, WAITING_KEY } from "../store/saves.ts";
import { DEFAULT_SETTINGS, type Settings } from "../store/settings.ts";
import { StorageError, type Stored, unwrap, type Versioned, wrap } from "../store/stored.ts";
import { bookmarks, placeBookmark, routeAt, slotsOf } from "../store/unfinished.ts";
import { lastChoice } from "../versus/battle-plan.ts";
import { saveFile } from "../widgets/form.ts";
import { currentBackup, formatBackup, parseBackup, restoreBackup } from "./backup.ts";

const ITEMS_BEGIN = ',"items":[';
const ITEMS_END = "]}";
/** Of one line, and of a whole backup whose lines an editor has changed. The largest replay takes 11 million. */
const MAX_LETTERS = 64_000_000;
/** A replay this long is stored at once, so that a batch stays small. */
const LONG_LINE = 100_000;

/** What screens remember, beside the settings. Only these fields leave the device: a room's keys are secrets. */
export const CHOICES: readonly { store: Stored<object>; fields: readonly string[] }[] = [
  { store: lastChoice, fields: ["kind", "wins", "level"] },
  { store: remembered, fields: ["name", "wins", "server"] },
  { store: ownName, fields: ["name"] },
  { store: namelessGames, fields: ["areOwn"] },
];

interface SavedGame extends Versioned {
  key: string;
  /** Unknown for a race that has lost its bookmark. */
  route?: string | undefined;
}

interface Item {
  choice?: Versioned & { name: string };
  game?: SavedGame;
  replay?: Omit<Entry, "bytes"> & { bytes: string };
}

const textOf = (value: unknown): string => JSON.stringify(value, pack);

function pick(value: object, fields: readonly string[]): object {
  return Object.fromEntries(Object.entries(value).filter(([field]) => fields.includes(field)));
}

/** In the menu's order. Throws if storage hides one. */
async function* savedGames(): AsyncGenerator<Item[]> {
  const routes = new Map(
    bookmarks.read().map((bookmark) => {
      const route = routeAt(bookmark);
      return [saveKeyOf(route) + bookmark.slice(route.length), route];
    }),
  );
  // Of a route's games that have no bookmark, the one with the longest key is the latest.
  for (const key of new Set([...routes.keys(), ...(await savedKeys()).sort().reverse()])) {
    const saved = key.startsWith(WAITING_KEY) ? undefined : await new SaveSlot(key).read();
    const route = routes.get(key) ?? (key.startsWith(RACE_ROUTE) ? undefined : routeAt(key));
    if (saved) yield [{ game: { key: routeAt(key), route, version: saved.version, data: saved.data } }];
  }
}

async function* replays(): AsyncGenerator<Item[]> {
  for await (const batch of everyEntry()) {
    // What cannot be read goes too: a newer Bitfall may read it.
    const entries = batch.map((entry) => readEntry(entry) ?? entry);
    yield entries.flatMap((entry) =>
      entry?.bytes instanceof Uint8Array ? { replay: { ...entry, bytes: replayToText(entry.bytes) } } : [],
    );
  }
}

export interface ExportReport {
  file: Blob;
  replays: number;
  /** False if storage hid some games or replays. */
  isWhole: boolean;
}

export async function exportBackup(
  settings: Settings,
  onProgress?: (replays: number) => void,
): Promise<ExportReport> {
  const choices = CHOICES.map(({ store: { format }, store, fields }) => ({
    choice: { name: format.name, ...wrap(format, { ...format.empty, ...pick(store.read(), fields) }) },
  }));
  const head = formatBackup(currentBackup(settings)).slice(0, -1) + ITEMS_BEGIN;
  const parts: BlobPart[] = [`${head}\n${choices.map(textOf).join(",\n")}`];
  const outcome = { replays: 0, isWhole: true };
  for (const source of [savedGames, replays]) {
    try {
      for await (const items of source()) {
        // A browser may hold a blob on disk, but never a string.
        parts.push(new Blob(items.map((item) => `,\n${textOf(item)}`)));
        if (source === replays) outcome.replays += items.length;
        onProgress?.(outcome.replays);
      }
    } catch {
      outcome.isWhole = false;
    }
  }
  return { ...outcome, file: new Blob([...parts, `\n${ITEMS_END}\n`]) };
}

/** Offers a backup as a download. Returns the sentence that says how it went. */
export async function saveBackup(
  settings: Settings,
  onProgress?: (replays: number) => void,
): Promise<string> {
  const { file, replays, isWhole } = await exportBackup(settings, onProgress);
  saveFile(`bitfall-backup-${formatDay(localDay())}.json`, file, "application/json");
  if (!isWhole)
    return t("Exported, but storage did not answer, so the file may lack replays and unfinished games.");
  adviceHeard.update(() => true);
  return t("Exported, with {replays, plural, one {# replay} other {# replays}}.", { replays });
}

function checkLength(letters: number): void {
  if (letters > MAX_LETTERS) throw new StorageError("too-large");
}

/** The lines that are not blank. */
async function* linesOf(file: Blob): AsyncGenerator<string> {
  const CHUNK = 2 ** 20;
  const decoder = new TextDecoder();
  let rest = "";
  for (let at = 0; at < file.size; at += CHUNK) {
    const bytes = await new Response(file.slice(at, at + CHUNK)).arrayBuffer();
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    checkLength(lines[0].length);
    rest = at + CHUNK < file.size ? (lines.pop() as string) : "";
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
}

/** The head, and then each item, as JSON. The last is `ITEMS_END`, unless the file is cut off. */
async function* piecesOf(file: Blob): AsyncGenerator<string> {
  const lines = linesOf(file);
  let text: string = (await lines.next()).value ?? "";
  if (text.endsWith(ITEMS_BEGIN)) {
    yield text + ITEMS_END;
    for await (const line of lines) yield line.replace(/,$/, "");
    return;
  }
  // Version 1, or a backup that an editor has laid out in another way.
  checkLength(file.size);
  for await (const line of lines) text += line;
  yield text;
  const { items = [] } = JSON.parse(text);
  yield* [items].flat().map(textOf);
  yield ITEMS_END;
}

/** Saves it beside the route's other games, unless it is one of them. Tells whether it was new. */
async function addGame({ key, route, ...saved }: SavedGame): Promise<boolean> {
  const free = [];
  for (const each of slotsOf(route ?? key, key)) {
    const here = await each.slot.read();
    if (!here) free.push(each);
    else if (textOf(here.data) === textOf(saved.data)) return false;
  }
  if (!(await free[0].slot.write(saved))) throw new StorageError("refused");
  if (route) placeBookmark(free[0].bookmark, "anywhere");
  return true;
}

export interface ImportReport {
  /** How many were new here. */
  replays: number;
  games: number;
  /** How many items are damaged or from a newer Bitfall. */
  unreadable: number;
  /** Why the file was not taken to its end, if it was not. */
  stopped: "truncated" | "failed" | undefined;
  /** Each puts some settings of the file in the place of the player's own, which differ. */
  replacements: (() => void)[];
}

/** Whether the two differ in anything that the player chose. */
function differ(one: object, other: object): boolean {
  const chosen = (value: object): string => textOf(Object.entries({ ...value, welcomed: true }).sort());
  return chosen(one) !== chosen(other);
}

/**
 * Adds what the file holds to what is here, and replaces only settings that the player has not touched. If the
 * head cannot be read or stored, it throws and changes nothing.
 */
export async function importBackup(
  file: Blob,
  settings: Stored<Settings>,
  onProgress?: (replays: number) => void,
): Promise<ImportReport> {
  const pieces = piecesOf(file);
  const backup = parseBackup((await pieces.next()).value);
  const mine = settings.read();
  const isUntouched = !differ(mine, DEFAULT_SETTINGS);
  restoreBackup(isUntouched ? backup : { ...backup, settings: mine }, settings);

  const outcome: ImportReport = {
    replays: 0,
    games: 0,
    unreadable: 0,
    stopped: "truncated",
    replacements: [],
  };
  if (!isUntouched && differ(mine, backup.settings))
    outcome.replacements.push(() => settings.update(() => backup.settings));
  const batch: Entry[] = [];

  function takeChoice(choice: Versioned & { name: string }): void {
    const [{ store, fields }] = CHOICES.filter((each) => each.store.format.name === choice.name);
    const read = unwrap(store.format, () => choice);
    const [theirs, own, usual] = [read, store.read(), store.format.empty].map((value) => pick(value, fields));
    const replace = (): unknown => store.update((value) => ({ ...value, ...theirs }));
    if (!differ(theirs, own) || !differ(theirs, usual)) return;
    if (differ(own, usual)) outcome.replacements.push(replace);
    else replace();
  }

  /** Returns a game, which has still to be stored. Throws if the item cannot be read. */
  function take(text: string): SavedGame | undefined {
    const { choice, game, replay }: Item = JSON.parse(text, unpack);
    const entry = replay && readEntry({ ...replay, bytes: replayFromText(replay.bytes) });
    if (entry) batch.push(entry);
    else if (choice) takeChoice(choice);
    else if (game?.key.startsWith("#/") && saveKeyOf(game.route ?? game.key) === game.key && game.version > 0)
      return game;
    else throw new TypeError("the item is of no known kind");
  }

  async function storeBatch(): Promise<void> {
    if (batch.length > 0) outcome.replays += await addEntries(batch.splice(0));
    onProgress?.(outcome.replays);
  }

  try {
    for await (const text of pieces) {
      let game: SavedGame | undefined;
      try {
        if (text === ITEMS_END) outcome.stopped = undefined;
        else game = take(text);
      } catch {
        outcome.unreadable++;
      }
      if (game && (await addGame(game))) outcome.games++;
      if (batch.length >= BATCH || text.length > LONG_LINE) await storeBatch();
    }
    await storeBatch();
  } catch {
    outcome.stopped = "failed";
  }
  return outcome;
}
