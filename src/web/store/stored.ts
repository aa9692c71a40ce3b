import { messageOf } from "../widgets/format.ts";
import { notifyOnce } from "../widgets/notice.ts";

export type Upgrade = (data: unknown) => unknown;

export interface Format<Value> {
  /** Names the storage key, and the data in messages. */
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

export function wrap<Value>({ upgrades }: Pick<Format<Value>, "upgrades">, data: Value): Versioned {
  return { version: upgrades.length + 1, data };
}

/** Throws a sentence that says whether the data is newer or damaged. `read` may throw too. */
export function unwrap<Value>(format: Omit<Format<Value>, "empty">, read: () => unknown): Value {
  let fault = "it has no version";
  try {
    const stored = read() as Partial<Versioned> | null;
    const version = Number.isInteger(stored?.version) ? (stored?.version as number) : 0;
    if (version > format.upgrades.length + 1) fault = "";
    else if (version > 0)
      return format.parse(
        format.upgrades.slice(version - 1).reduce((data, upgrade) => upgrade(data), stored?.data),
      );
  } catch (error) {
    // The words of JSON's parser differ by browser, and mean nothing to a player.
    fault = error instanceof SyntaxError ? "it is cut off, or Bitfall did not write it" : messageOf(error);
  }
  throw new Error(`The ${format.name} data is ${fault ? `damaged (${fault})` : "from a newer Bitfall"}.`);
}

export const STORAGE_REFUSED = "Storage is full or blocked, so nothing is being saved.";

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

  constructor(readonly format: Format<Value>) {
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
      notifyOnce(
        text === null
          ? STORAGE_REFUSED
          : `${messageOf(error)} It is left untouched, and changes to it are not saved.`,
      );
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
      notifyOnce(STORAGE_REFUSED);
      this.unsaved = { value };
    }
    return value;
  }

  /**
   * Like `update`, but throws a sentence, and changes nothing, if the change would not outlast a reload.
   * Returns the function that undoes it.
   */
  updateOrRefuse(change: (value: Value) => Value): () => void {
    const value = change(this.read());
    if (this.unreadable !== undefined) {
      const { name } = this.format;
      throw new Error(
        `The ${name} stored here cannot be read. Download the unreadable ${name} first, and then try again.`,
      );
    }
    if (this.unsaved) throw new Error(STORAGE_REFUSED);
    try {
      const before = localStorage.getItem(this.key);
      this.write(value);
      return () =>
        before === null ? localStorage.removeItem(this.key) : localStorage.setItem(this.key, before);
    } catch {
      throw new Error(STORAGE_REFUSED);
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
