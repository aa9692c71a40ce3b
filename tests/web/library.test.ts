// The replay library and backups, on an IndexedDB in memory.

import "fake-indexeddb/auto";
import { deleteDB } from "idb";
import { clear, get, set } from "idb-keyval";
import { afterEach, describe, expect, it, vi } from "vitest";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { parseProfile, sample, storeProfile } from "../release/profile.ts";
import { scriptedSolo } from "../support/replays.ts";
import { newStorage } from "../support/storage.ts";

const notices = vi.hoisted(() => []);
vi.mock("../../src/web/widgets/notice.ts", () => {
  const notify = (text) => notices.push(text);
  return { notify, notifyOnce: notify };
});
afterEach(() => {
  vi.restoreAllMocks();
  notices.length = 0;
});

const HARD_DROP = [[100, 3]];
const game = (seed) => scriptedSolo({ seed }, HARD_DROP, 200);

/** The page, loaded afresh on the same storage. */
async function reload() {
  vi.resetModules();
  const modules = await Promise.all([
    import("../../src/web/store/replay-library.ts"),
    import("../../src/web/store/own-name.ts"),
    import("../../src/web/store/saves.ts"),
    import("../../src/web/store/settings.ts"),
    import("../../src/web/store/stored.ts"),
    import("../../src/web/backup/backup.ts"),
    import("../../src/web/store/unfinished.ts"),
    import("../../src/web/backup/backup-file.ts"),
  ]);
  const page = Object.assign({}, ...modules);
  const settings = new page.Stored(page.SETTINGS_FORMAT);
  return {
    ...page,
    settings,
    games: async () => (await page.readPage(0, 10_000)).games,
    exported: async () => (await page.exportBackup(settings.read())).file.text(),
    imported: (text) => page.importBackup(new Blob([text]), settings),
  };
}

async function newDevice(release) {
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", newStorage());
  await Promise.all([clear(), deleteDB("bitfall-replays")]);
  if (release) await storeProfile(parseProfile(sample("profile.json", release)));
  return reload();
}

async function deviceWith(count) {
  const device = await newDevice();
  const bytes = encodeReplay(game(1));
  await device.addEntries(
    Array.from({ length: count }, (_, at) => ({ version: 2, id: `g${at}`, keptAt: at, bytes })),
  );
  return device;
}

function failWrites(after = 0) {
  const { put } = IDBObjectStore.prototype;
  let writes = 0;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (writes++ >= after) throw new DOMException("no room", "QuotaExceededError");
    return put.apply(this, args);
  });
}

describe("the library", () => {
  it("deletes nothing as games are added, and keeps its total", async () => {
    const device = await newDevice();
    const replays = Array.from({ length: 40 }, (_, seed) => game(seed));
    for (const replay of [...replays, replays[0]]) await device.keepReplay(replay);
    const { games, total } = await (await reload()).readPage(0, 100);
    const bytes = replays.reduce((sum, replay) => sum + encodeReplay(replay).length, 0);
    expect([games.length, total]).toEqual([40, { count: 40, bytes }]);
    expect(Object.keys(localStorage)).toEqual([]);
    await device.forget(games.map(({ id }) => id));
    expect((await device.readPage(0, 100)).total).toEqual({ count: 0, bytes: 0 });
  });

  it("reads no other replay to save one", async () => {
    const device = await deviceWith(300);
    const scans = [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
      ["getAll", "getAllKeys", "openCursor", "openKeyCursor", "count"].map((name) =>
        vi.spyOn(prototype, name),
      ),
    );
    const get = vi.spyOn(IDBObjectStore.prototype, "get");
    const route = await device.keepReplay(game(2));
    expect(scans.flatMap(({ mock }) => mock.calls)).toEqual([]);
    expect(new Set(get.mock.calls.flat())).toEqual(new Set([route.split("/").pop(), "all"]));
  });

  it("asks for room from nine tenths of its size", async () => {
    const { isNearlyFull } = await newDevice();
    expect([await isNearlyFull({ bytes: 899e6 }), await isNearlyFull({ bytes: 900e6 })]).toEqual([
      false,
      true,
    ]);
  });

  it("takes in a replay whose tab closed before it was written", async () => {
    const device = await newDevice();
    const failing = failWrites();
    await device.keepReplay(game(1), { best: true });
    failing.mockRestore();
    const { games, bests, total } = await (await reload()).readPage(0, 10);
    expect([games.length, bests.length, total.count, notices]).toEqual([1, 1, 1, []]);
  });

  it("says so when a replay cannot be stored anywhere, and shows it while the tab lasts", async () => {
    const device = await newDevice();
    failWrites();
    vi.spyOn(Object.getPrototypeOf(localStorage), "setItem").mockImplementation(() => JSON.parse(""));
    await device.keepReplay(game(1));
    expect([notices, (await device.games()).length]).toEqual([
      ["Storage is full or blocked, so nothing is being saved."],
      1,
    ]);
  });

  it("opens the second release's entries and waiting replay, with identifiers in place of words", async () => {
    const device = await newDevice(2);
    const { games, bests, total } = await device.readPage(0, 10);
    expect(games.map(device.readEntry).map(({ standing, seat }) => [standing?.contest, seat])).toEqual([
      ["endless", undefined],
      [undefined, 0],
      ["marathon", undefined],
    ]);
    expect([bests.length, total.count]).toEqual([2, 3]);
    expect(await device.exported()).not.toMatch(/You|points/);
  });
});

describe("a backup", () => {
  /** All that is stored, without what belongs to one browser: stamps, and which slot a game has. */
  async function contents(device) {
    const games = new Set();
    for (const key of (await device.savedKeys()).filter((key) => key.startsWith("#/"))) {
      const { version, data } = await new device.SaveSlot(key).read();
      games.add(JSON.stringify([device.routeAt(key), version, data], device.pack));
    }
    const stores = [device.settings, ...device.BACKED_UP, ...device.CHOICES.map(({ store }) => store)];
    return {
      games,
      replays: (await device.games()).map(device.readEntry),
      bookmarks: device.bookmarks.read().filter((route) => !route.startsWith("#/practice")),
      ...Object.fromEntries(stores.map((store) => [store.format.name, store.read()])),
    };
  }

  it("has a place for everything that the page stores", async () => {
    const sources = import.meta.glob("../../src/web/**/*.ts", {
      query: "?raw",
      import: "default",
      eager: true,
    });
    const names = Object.values(sources).flatMap((source) =>
      Array.from(source.matchAll(/new Stored\b[^(]*\(\{\s*name: .([a-z ]*[a-z])/g), ([, name]) => name),
    );
    const { BACKED_UP, CHOICES } = await newDevice();
    const held = [...BACKED_UP, ...CHOICES.map(({ store }) => store)].map(({ format }) => format.name);
    // Each game brings its bookmark and its stamp. The advice is about one browser.
    expect(names.sort()).toEqual([...held, "bookmarks", "save", "advice"].sort());
  });

  it.each([1, 2])("carries all that release %i stored but a room's keys, and only once", async (release) => {
    const first = await newDevice(release);
    const file = await first.exported();
    const expected = await contents(first);
    for (const { key } of expected.rooms.seats) expect(file).not.toContain(key);
    expected.rooms = { ...expected.rooms, seats: [] };
    const second = await newDevice();
    expect(await second.imported(file)).toMatchObject({
      unreadable: 0,
      stopped: undefined,
      replacements: [],
    });
    expect(await contents(second)).toEqual(expected);
    expect(await second.imported(file)).toMatchObject({ replays: 0, games: 0, replacements: [] });
    expect(await contents(second)).toEqual(expected);
  });

  it.each([1, 2])("that release %i wrote still imports", async (release) => {
    const device = await newDevice();
    expect(await device.imported(sample("backup.json", release))).toMatchObject({ stopped: undefined });
    expect((await contents(device)).records.marathon).toMatchObject([{ ranking: 224 }]);
  });

  it("carries the player's name, and asks before it replaces another", async () => {
    const first = await newDevice();
    first.ownName.update(() => ({ name: "ann" }));
    expect(JSON.parse(localStorage.getItem(first.ownName.key))).toEqual({
      version: 1,
      data: { name: "ann" },
    });
    first.namelessGames.update(() => ({ areOwn: true }));
    const file = await first.exported();
    const second = await newDevice();
    await second.imported(file);
    expect(second.ownName.read()).toEqual({ name: "ann" });
    expect(second.namelessGames.read()).toEqual({ areOwn: true });
    second.ownName.update(() => ({ name: "bo" }));
    expect((await second.imported(file)).replacements).toHaveLength(1);
    expect(second.ownName.read()).toEqual({ name: "bo" });
  });

  it("replaces nothing of the player's until they agree", async () => {
    const file = await (await newDevice(1)).exported();
    const device = await newDevice(2);
    const before = await contents(device);
    const { replacements } = await device.imported(file);
    const after = await contents(device);
    expect(after).toMatchObject({ settings: before.settings, rooms: before.rooms });
    expect([...after.games]).toEqual(expect.arrayContaining([...before.games]));
    expect(after.bookmarks).toEqual([
      ...before.bookmarks,
      "#/play/marathon",
      "#/battle/friend/2",
      "#/bilines+",
    ]);
    expect(after.replays).toHaveLength(5);
    for (const replace of replacements) replace();
    expect(device.settings.read().das).toBe(100);
    expect((await contents(device)).rooms).toEqual(before.rooms);
  });

  it.each([
    ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`],
    ["an editor's layout", (text) => JSON.stringify(JSON.parse(text), null, 2)],
    ["no line breaks", (text) => text.replaceAll("\n", "")],
  ])("is the same with %s", async (_, change) => {
    const file = await (await newDevice(2)).exported();
    const device = await newDevice();
    expect(await device.imported(change(file))).toMatchObject({
      replays: 3,
      games: 7,
      unreadable: 0,
      stopped: undefined,
    });
  });

  it.each([
    [
      "a damaged replay",
      (text) => text.replace("QkZS", "QkZSA"),
      { replays: 599, unreadable: 1, stopped: undefined },
    ],
    [
      "a broken line",
      (text) => text.replace('{"replay"', "{"),
      { replays: 599, unreadable: 1, stopped: undefined },
    ],
    ["its end cut off", (text) => text.slice(0, -20), { replays: 599, unreadable: 1, stopped: "truncated" }],
    [
      "its last line gone",
      (text) => text.slice(0, -3),
      { replays: 600, unreadable: 0, stopped: "truncated" },
    ],
  ])("with %s gives all that is sound, and says what is not", async (_, damage, outcome) => {
    const file = await (await deviceWith(600)).exported();
    expect(await (await newDevice()).imported(damage(file))).toMatchObject(outcome);
  });

  it("loses nothing if storage fills half way, and can be imported again", async () => {
    const file = await (await deviceWith(600)).exported();
    const device = await newDevice();
    await device.keepReplay(game(2));
    const failing = failWrites(300);
    expect(await device.imported(file)).toMatchObject({ replays: 250, stopped: "failed" });
    failing.mockRestore();
    expect((await device.readPage(0, 1)).total.count).toBe(251);
    expect(await device.imported(file)).toMatchObject({ replays: 350, stopped: undefined });
    expect(await device.games()).toHaveLength(601);
  });

  it("is not called whole if storage hid the replays", async () => {
    await deviceWith(1);
    vi.spyOn(indexedDB, "open").mockImplementation(() => JSON.parse(""));
    const device = await reload();
    expect(await device.exportBackup(device.settings.read())).toMatchObject({ replays: 0, isWhole: false });
  });
});

it("waits for a game that another tab has stamped, and does not go on from an older copy", async () => {
  const { SaveSlot } = await newDevice();
  const other = new SaveSlot("#/play/marathon");
  await other.write({ version: 2, data: "older" });
  const copy = { version: 2, data: "newer", revision: other.stamp(true) };
  const reading = new SaveSlot("#/play/marathon").read();
  await get("#/play/marathon");
  await set("#/play/marathon", copy);
  expect(await reading).toEqual(copy);
});
