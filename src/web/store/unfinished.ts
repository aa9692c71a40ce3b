import { del, get, set } from "idb-keyval";
import { listen } from "../shell/dom.ts";
import { messageOf } from "../shell/format.ts";
import { notifyOnce } from "../shell/notice.ts";
import { STORAGE_REFUSED, Stored, unwrap, type Versioned } from "./stored.ts";

/** A tab that is killed gets no warning, so it loses this much at most. */
const SAVE_EVERY_MS = 2000;

interface Bookmark {
  title: string;
  route: string;
}

/** The games left unfinished, latest first, for the menu to offer. */
export const bookmarks: Stored<Bookmark[]> = new Stored<Bookmark[]>({
  name: "bookmarks",
  version: 1,
  empty: [],
  parse: (data) => (data as Bookmark[]).filter(({ route }) => route.startsWith("#/")),
});

function refused(): void {
  notifyOnce(STORAGE_REFUSED);
}

/** Keeps a game in progress in IndexedDB, so that it survives the tab. `Saved` may hold typed arrays. */
export class Unfinished<Saved> {
  private key: string;
  private blocked = false;
  private latest: Versioned | undefined = undefined;
  private capture: (() => Saved | undefined) | undefined = undefined;

  /** There is one saved game for each route. The menu offers it if it has a title. */
  constructor(
    private readonly place: { title?: string; route: string },
    private readonly version: number,
  ) {
    this.key = place.route;
  }

  /** Gives the saved game, if any, to `rebuild`. If that throws, the data stays, and saves go beside it. */
  async load<Game>(rebuild: (saved: Saved) => Game): Promise<Game | undefined> {
    const format = {
      name: "unfinished game",
      version: this.version,
      parse: (data: unknown) => rebuild(data as Saved),
    };
    for (; ; this.key += "+") {
      let stored: Versioned | undefined;
      try {
        stored = await get(this.key);
      } catch {
        this.blocked = true;
        refused();
      }
      if (stored === undefined) {
        this.unlist();
        return undefined;
      }
      try {
        const game = unwrap(format, () => stored);
        this.latest = stored;
        return game;
      } catch (error) {
        notifyOnce(`${messageOf(error)} It is left untouched.`);
      }
    }
  }

  /**
   * Saves what `capture` returns every two seconds and when the tab hides, until the returned function is
   * called. `capture` returns nothing when there is nothing new to keep.
   */
  autosave(capture: () => Saved | undefined): () => void {
    this.capture = capture;
    const timer = setInterval(() => this.save(), SAVE_EVERY_MS);
    // Another tab may have replaced this one's save, so leaving writes it even if nothing is new.
    const leave = (): void => this.save(this.latest);
    const stops = [listen(document, "visibilitychange", leave), listen(window, "pagehide", leave)];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }

  save(otherwise?: Versioned): void {
    const data = this.capture?.();
    const stored = data === undefined ? otherwise : { version: this.version, data };
    if (!stored || this.blocked) return;
    this.latest = stored;
    set(this.key, stored).catch(refused);
    const { title, route } = this.place;
    if (title && bookmarks.read()[0]?.route !== route)
      bookmarks.update((all) => [{ title, route }, ...this.othersOf(all)]);
  }

  /** Call when the game ends or is given up. */
  forget(): void {
    this.latest = undefined;
    if (!this.blocked) del(this.key).catch(refused);
    this.unlist();
  }

  private othersOf(all: Bookmark[]): Bookmark[] {
    return all.filter(({ route }) => route !== this.place.route);
  }

  private unlist(): void {
    if (bookmarks.read().some(({ route }) => route === this.place.route))
      bookmarks.update((all) => this.othersOf(all));
  }
}
