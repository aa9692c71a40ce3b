import { del, get, set } from "idb-keyval";
import { listen } from "../shell/dom.ts";
import { messageOf } from "../shell/format.ts";
import { notifyOnce } from "../shell/notice.ts";
import { type Format, STORAGE_REFUSED, Stored, unwrap, wrap } from "./stored.ts";

/** A tab that is killed gets no warning, so it loses this much at most. */
const SAVE_EVERY_MS = 2000;

interface Bookmark {
  title: string;
  route: string;
}

/** The latest game left unfinished, for the home screen to offer. */
export const bookmark: Stored<Bookmark | null> = new Stored<Bookmark | null>({
  name: "bookmark",
  version: 1,
  empty: null,
  parse(data: unknown): Bookmark | null {
    const given = data as Bookmark | null;
    return given?.route.startsWith("#/") ? { title: String(given.title), route: given.route } : null;
  },
});

/** Keeps a game in progress in IndexedDB, so that it survives the tab. `Saved` may hold typed arrays. */
export class Unfinished<Saved> {
  private readonly format: Format<Saved | undefined>;
  private writable = true;
  private capture: (() => Saved | undefined) | undefined = undefined;

  /** `route` is the screen that resumes the game; there is one saved game for each. */
  constructor(
    private readonly place: Bookmark,
    version: number,
  ) {
    this.format = { name: "unfinished game", version, empty: undefined, parse: (data) => data as Saved };
  }

  /** Gives the saved game, if there is one, to `rebuild`. If that throws, the data is left as it is. */
  async load<Game>(rebuild: (saved: Saved) => Game): Promise<Game | undefined> {
    let stored: unknown;
    try {
      stored = await get(this.place.route);
      if (stored === undefined) return undefined;
      return unwrap(
        { ...this.format, empty: undefined, parse: (data) => rebuild(data as Saved) },
        () => stored,
      );
    } catch (error) {
      this.writable = false;
      notifyOnce(stored === undefined ? STORAGE_REFUSED : `${messageOf(error)} It is left untouched.`);
      return undefined;
    }
  }

  /**
   * Saves what `capture` returns every two seconds and when the tab hides, until the returned function is
   * called. `capture` returns nothing when there is nothing new to keep.
   */
  autosave(capture: () => Saved | undefined): () => void {
    this.capture = capture;
    const save = (): void => this.save();
    const timer = setInterval(save, SAVE_EVERY_MS);
    const stops = [listen(document, "visibilitychange", save), listen(window, "pagehide", save)];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }

  save(): void {
    const saved = this.writable ? this.capture?.() : undefined;
    if (saved === undefined) return;
    set(this.place.route, wrap(this.format, saved)).catch(() => notifyOnce(STORAGE_REFUSED));
    if (bookmark.read()?.route !== this.place.route) bookmark.update(() => this.place);
  }

  /** Call when the game ends or is given up. */
  forget(): void {
    if (!this.writable) return;
    del(this.place.route).catch(() => notifyOnce(STORAGE_REFUSED));
    if (bookmark.read()?.route === this.place.route) bookmark.update(() => null);
  }
}
