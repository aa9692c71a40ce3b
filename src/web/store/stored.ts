import { refuse } from "../../engine/arguments.ts";
import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import { notifyOnce } from "../widgets/notice.ts";
import { dataName, STORAGE_FAULTS } from "./words.ts";

export type Upgrade = (data: unknown) => unknown;

export interface StoredFormat<Value> {
  /** Names the storage key, so it never changes. `dataName` has the words for it. */
  name: string;
  /** The first turns the data of version 1 into that of version 2, and so on. Never change or remove one. */
  upgrades: readonly Upgrade[];
  empty: Value;
  /** Throws if the data is not what the latest version describes. */
  parse(data: unknown): Value;
}

export interface Versioned {
  version: number;
  data: unknown;
}

export function wrap<Value>({ upgrades }: Pick<StoredFormat<Value>, "upgrades">, data: Value): Versioned {
  return { version: upgrades.length + 1, data };
}

/** `format` names the data. `cause` is what its check threw. */
export class StorageError extends PlayerError {
  constructor(
    readonly code: keyof typeof STORAGE_FAULTS,
    readonly format = "",
    cause?: unknown,
  ) {
    super(STORAGE_FAULTS[code](dataName(format)), cause);
  }
}

export function notifyRefused(): void {
  notifyOnce(STORAGE_FAULTS.refused());
}

export function notifyUnreadable({ message: problem, cause }: StorageError): void {
  notifyOnce(
    t("{problem} It is left untouched, and changes to it are not saved. | problem is a whole sentence", {
      problem,
    }),
    cause,
  );
}

/** Throws a `StorageError` if the data is newer or damaged, or if `read` throws. */
export function unwrap<Value>(
  { name, upgrades, parse }: Omit<StoredFormat<Value>, "empty">,
  read: () => unknown,
): Value {
  let version: number;
  try {
    const stored = read() as Versioned | null;
    version = stored && Number.isInteger(stored.version) ? stored.version : 0;
    if (version > 0 && version <= upgrades.length + 1)
      return parse(upgrades.slice(version - 1).reduce((data, upgrade) => upgrade(data), stored?.data));
  } catch (error) {
    // The words of JSON's parser differ by browser, and help nobody.
    throw error instanceof SyntaxError
      ? new StorageError("not-json", name)
      : new StorageError("damaged", name, error);
  }
  throw new StorageError(version > 0 ? "newer" : "unversioned", name);
}

export function listOf<Item>(name: string, list: unknown, parse: (item: never) => Item): Item[] {
  return Array.isArray(list) ? (list as never[]).map(parse) : refuse(name, "a list", list);
}

export function recordOf<Item>(
  name: string,
  record: unknown,
  parse: (item: never, key: string) => Item,
): Record<string, Item> {
  if (typeof record !== "object" || !record || Array.isArray(record)) refuse(name, "an object", record);
  return Object.fromEntries(Object.entries(record).map(([key, item]) => [key, parse(item as never, key)]));
}

/**
 * A value in localStorage. Every change starts from what is stored at that moment, so tabs do not undo each
 * other's. If storage fails or holds what cannot be read, it is left alone and the value lives in memory.
 */
export class Stored<Value> {
  readonly key: string;
  /** What is stored, if `read` has found that it cannot be read. */
  unreadable: string | undefined = undefined;
  private unsaved: { value: Value } | undefined = undefined;
  /** Years of records are slow to parse, and a screen reads them many times. */
  private parsed: { text: string; value: Value } | undefined = undefined;

  constructor(readonly format: StoredFormat<Value>) {
    this.key = `bitfall.${format.name}`;
  }

  read(): Value {
    if (this.unsaved) return this.unsaved.value;
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return this.format.empty;
      if (text !== this.parsed?.text)
        this.parsed = { text, value: unwrap(this.format, () => JSON.parse(text as string)) };
      return this.parsed.value;
    } catch (error) {
      if (text === null) notifyRefused();
      else notifyUnreadable(error as StorageError);
      this.unreadable = text ?? undefined;
      this.unsaved = { value: this.format.empty };
      return this.format.empty;
    }
  }

  update(change: (value: Value) => Value): Value {
    const value = change(this.read());
    try {
      if (this.unsaved) this.unsaved.value = value;
      else this.write(value);
    } catch {
      notifyRefused();
      this.unsaved = { value };
    }
    return value;
  }

  /**
   * Like `update`, but throws, and changes nothing, if the change would not outlast a reload.
   * Returns the function that undoes it.
   */
  updateOrRefuse(change: (value: Value) => Value): () => void {
    const value = change(this.read());
    if (this.unreadable !== undefined) throw new StorageError("in-the-way", this.format.name);
    if (this.unsaved) throw new StorageError("refused");
    try {
      const before = localStorage.getItem(this.key);
      this.write(value);
      return () =>
        before === null ? localStorage.removeItem(this.key) : localStorage.setItem(this.key, before);
    } catch {
      throw new StorageError("refused");
    }
  }

  /** Replaces what cannot be read with the value in memory, unless another tab has replaced it already. */
  dropUnreadable(): void {
    const value = this.read();
    const stillThere = localStorage.getItem(this.key) === this.unreadable;
    this.unreadable = this.unsaved = undefined;
    if (!stillThere) return;
    localStorage.removeItem(this.key);
    this.update(() => value);
  }

  private write(value: Value): void {
    localStorage.setItem(this.key, JSON.stringify(wrap(this.format, value)));
  }
}
