// The one owner of saved games: it decides when a game is saved, and which tab may do so.

import { t } from "../../language/t.ts";
import { listen, stopAll } from "../widgets/dom.ts";
import { notify, notifyOnce } from "../widgets/notice.ts";
import { SaveSlot, STORAGE_WAIT_MS } from "./saves.ts";
import { Stored, type Upgrade, unwrap, type Versioned, wrap } from "./stored.ts";

/** A tab that is killed gets no warning, so it loses this much at most. */
const SAVE_EVERY_MS = 2000;
/** How long a new game waits for storage, when nothing suggests that one is saved. */
const GLANCE_MS = 1000;

/**
 * The games left unfinished, latest first, for the menu to offer. Each is its route. A route may have several,
 * as when storage answered late or a backup brought one: each further one has another "+" at the end.
 */
export const bookmarks: Stored<string[]> = new Stored<string[]>({
  name: "bookmarks",
  // Version 1 kept a title with each route.
  upgrades: [(data) => (data as { route: string }[]).map(({ route }) => route)],
  empty: [],
  parse: (data) => (data as string[]).filter((route) => route.startsWith("#/")),
});

export function routeAt(bookmark: string): string {
  return bookmark.replace(/\++$/, "");
}

export function isBookmarked(route: string): boolean {
  return bookmarks.read().map(routeAt).includes(route);
}

/** The first of a route's bookmarks is the game that the route opens. */
export function placeBookmark(bookmark: string, where: "first" | "anywhere" | "nowhere"): void {
  const at = bookmarks.read().indexOf(bookmark);
  if ({ first: at === 0, anywhere: at >= 0, nowhere: at < 0 }[where]) return;
  bookmarks.update((all) => {
    const others = all.filter((other) => other !== bookmark);
    return { first: [bookmark, ...others], anywhere: [...others, bookmark], nowhere: others }[where];
  });
}

export interface BookmarkedSlot {
  slot: SaveSlot;
  bookmark: string;
}

/** The slots of a route that may have been used, and then one that has not. */
export function slotsOf(route: string, key: string = route): BookmarkedSlot[] {
  const slots: BookmarkedSlot[] = [];
  for (let pluses = ""; ; pluses += "+") {
    const slot = new SaveSlot(key + pluses);
    slots.push({ slot, bookmark: route + pluses });
    if (pluses && slot.live === undefined) return slots;
  }
}

/** A game as its owner sees it. */
export interface Saveable<Saved> {
  /** Any number that changes with the game, or nothing while there is no game worth keeping. */
  progress(): number | undefined;
  /** Plain data, which may hold an `Int32Array` or a `Uint8Array`. */
  capture(): Saved;
}

/** Keeps a game in progress, so that it survives the tab. Call `load`, and then `autosave`. */
export class Unfinished<Saved> {
  private slot!: SaveSlot;
  private bookmark = "";
  private game: Saveable<Saved> | undefined = undefined;
  private savedProgress: number | undefined = undefined;
  private onScreen = false;

  /**
   * A game is kept under its route, or under `key` if that is given. `bookmarked` says that one which the first
   * release saved would have a bookmark.
   */
  constructor(
    private readonly place: { route: string; bookmarked?: boolean; key?: string | undefined },
    private readonly upgrades: readonly Upgrade[] = [],
  ) {}

  /**
   * Gives the route's latest saved game, if any, to `rebuild`. A game that storage hides, or at which `rebuild`
   * throws, is passed over and never written over.
   */
  async load<Game>(rebuild: (saved: Saved) => Game): Promise<Game | undefined> {
    const { bookmarked, route, key } = this.place;
    const parse = (data: unknown): Game => rebuild(data as Saved);
    const format = { name: "unfinished game", upgrades: this.upgrades, parse };
    const slots = slotsOf(route, key);
    const rankOf = ({ bookmark }: BookmarkedSlot): number => bookmarks.read().indexOf(bookmark);
    // Earlier releases gave a route one bookmark at most, so a game without one may be the latest.
    for (const each of slots) if (each.slot.live && rankOf(each) < 0) placeBookmark(each.bookmark, "first");

    const free = new Set(slots);
    let waitMs = STORAGE_WAIT_MS;
    for (const each of [...slots].sort((a, b) => rankOf(a) - rankOf(b))) {
      const { slot, bookmark } = each;
      if (slot.live === undefined && bookmark !== route) continue;
      const mayHoldGame = slot.live ?? (!bookmarked || rankOf(each) >= 0);
      let stored: Versioned | undefined;
      try {
        stored = await slot.read(mayHoldGame ? waitMs : GLANCE_MS);
      } catch {
        if (!mayHoldGame) continue;
        notifyOnce(t("Storage did not answer. What you saved before is kept, and the menu offers it."));
        placeBookmark(bookmark, "anywhere");
        free.delete(each);
        waitMs = 0;
        continue;
      }
      try {
        if (stored !== undefined)
          return this.use(
            each,
            unwrap(format, () => stored),
          );
      } catch (error) {
        const { message: problem, cause } = error as Error;
        notifyOnce(t("{problem} It is left untouched. | problem is a whole sentence", { problem }), cause);
        free.delete(each);
      }
      placeBookmark(bookmark, "nowhere");
    }
    return this.use([...free][0], undefined);
  }

  private use<Game>({ slot, bookmark }: BookmarkedSlot, game: Game): Game {
    this.slot = slot;
    this.bookmark = bookmark;
    return game;
  }

  /**
   * Saves the game whenever it has moved on from where it is now: every two seconds, when the tab hides or
   * closes, and once more in the returned function, which stops it. If another tab has got ahead, the player
   * is told, and the screen is opened afresh.
   */
  autosave(game: Saveable<Saved>): () => void {
    this.game = game;
    this.savedProgress = game.progress();
    this.onScreen = true;
    const timer = setInterval(() => this.write(), SAVE_EVERY_MS);
    const stopListening = stopAll(
      listen(document, "visibilitychange", () => (document.hidden ? this.save() : this.mayWrite())),
      listen(window, "pagehide", () => this.save()),
      listen(window, "focus", () => this.mayWrite()),
      // The tab that was left may save only after this one has come to the front.
      listen(window, "storage", () => document.hasFocus() && this.mayWrite()),
    );
    return () => {
      this.onScreen = false;
      this.save();
      this.game = undefined;
      clearInterval(timer);
      stopListening();
    };
  }

  /** Saves at once, in a way that survives the page closing in the next moment. */
  save(): void {
    this.write();
    this.slot.secure();
  }

  /**
   * Call when the game ends or is given up. Returns false if another tab has got ahead: then the game is that
   * tab's to end, and nothing of it should be recorded here.
   */
  forget(): boolean {
    if (!this.mayWrite()) return false;
    this.savedProgress = this.game?.progress();
    this.slot.clear();
    placeBookmark(this.bookmark, "nowhere");
    return true;
  }

  private write(): void {
    const progress = this.game?.progress();
    if (progress === undefined) this.savedProgress = undefined;
    if (!this.game || progress === this.savedProgress || !this.mayWrite()) return;
    this.savedProgress = progress;
    this.slot.write(wrap({ upgrades: this.upgrades }, this.game.capture()));
    placeBookmark(this.bookmark, "first");
  }

  private mayWrite(): boolean {
    if (!this.slot.overtaken) return true;
    if (this.onScreen) this.giveWay();
    return false;
  }

  private giveWay(): void {
    this.onScreen = false;
    if (this.slot.live) {
      notify(t("You played on in another tab. This is the newer game."));
      // Later, as the caller is still using the screen that this takes down.
      queueMicrotask(() => dispatchEvent(new HashChangeEvent("hashchange")));
    } else {
      notify(t("That game has ended in another tab."));
      location.replace("#/");
    }
  }
}
