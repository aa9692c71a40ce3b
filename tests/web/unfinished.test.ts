import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { bookmarks, placeBookmark, Unfinished } from "../../src/web/store/unfinished.ts";
import { newStorage } from "../support/storage.ts";

const browser = vi.hoisted(() => ({ database: new Map(), answers: true, notices: [] }));

vi.mock("idb-keyval", () => {
  const request =
    (method) =>
    (...args) =>
      browser.answers ? Promise.resolve(browser.database[method](...args)) : new Promise(() => {});
  return { get: request("get"), set: request("set"), del: request("delete") };
});
vi.mock("../../src/web/widgets/notice.ts", () => {
  const notify = (text) => browser.notices.push(text);
  return { notify, notifyOnce: notify };
});

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(browser, { database: new Map(), answers: true, notices: [] });
  vi.stubGlobal("localStorage", newStorage());
  vi.stubGlobal("location", { replace() {} });
  for (const name of ["window", "document"]) vi.stubGlobal(name, new EventTarget());
});

const MARATHON = { route: "#/play/marathon", bookmarked: true };
const PRACTICE = { route: "#/practice" };

/** A game here is the number of its moves. */
async function openTab(place) {
  const unfinished = new Unfinished(place);
  const loading = unfinished.load((moves) => moves);
  await vi.advanceTimersByTimeAsync(10_000);
  const tab = { unfinished, moves: await loading };
  onTestFinished(unfinished.autosave({ progress: () => tab.moves, capture: () => tab.moves }));
  return tab;
}

async function playTo(tab, moves) {
  tab.moves = moves;
  tab.unfinished.save();
  await vi.advanceTimersByTimeAsync(0);
}

function saveAsFirstRelease({ route, bookmarked }, moves) {
  browser.database.set(route, { version: 1, data: moves });
  if (bookmarked)
    localStorage.setItem(
      "bitfall.bookmarks",
      JSON.stringify({ version: 1, data: [{ title: "Marathon", route }] }),
    );
}

describe.each([
  ["the first release", saveAsFirstRelease],
  ["this one", async (place, moves) => playTo(await openTab(place), moves)],
])("saved by %s", (_, save) => {
  it.each([PRACTICE, MARATHON])(
    "at $route, what storage hid and what was played meanwhile are both kept",
    async (place) => {
      await save(place, 50);
      browser.answers = false;
      await playTo(await openTab(place), 1);
      expect(browser.notices).toEqual([expect.stringMatching(/What you saved before is kept/)]);
      expect((await openTab(place)).moves).toBe(1);
      browser.answers = true;
      expect((await openTab(place)).moves).toBe(1);
      expect(bookmarks.read()).toEqual([`${place.route}+`, place.route]);
      placeBookmark(place.route, "first");
      await playTo(await openTab(place), 51);
      expect((await openTab(place)).moves).toBe(51);
      placeBookmark(`${place.route}+`, "first");
      expect((await openTab(place)).moves).toBe(1);
    },
  );

  it("a game that cannot be read is neither offered nor written over", async () => {
    await save(MARATHON, 50);
    const unfinished = new Unfinished(MARATHON);
    await unfinished.load(() => JSON.parse(""));
    expect(bookmarks.read()).toEqual([]);
    const tab = { unfinished };
    onTestFinished(unfinished.autosave({ progress: () => tab.moves, capture: () => tab.moves }));
    await playTo(tab, 1);
    unfinished.forget();
    expect(browser.database.get(MARATHON.route).data).toBe(50);
  });

  it("a game that one tab has finished is not revived or recorded by another", async () => {
    await save(MARATHON, 50);
    const [stale, other] = [await openTab(MARATHON), await openTab(MARATHON)];
    expect(other.unfinished.forget()).toBe(true);
    await playTo(stale, 51);
    expect(stale.unfinished.forget()).toBe(false);
    expect(browser.notices).toEqual(["That game has ended in another tab."]);
    expect((await openTab(MARATHON)).moves).toBeUndefined();
  });

  it("a game that storage hid stays on the menu until it has itself ended", async () => {
    await save(MARATHON, 50);
    browser.answers = false;
    const meanwhile = await openTab(MARATHON);
    await playTo(meanwhile, 1);
    meanwhile.unfinished.forget();
    expect(bookmarks.read()).toEqual([MARATHON.route]);
    browser.answers = true;
    const older = await openTab(MARATHON);
    expect(older.moves).toBe(50);
    older.unfinished.forget();
    expect(bookmarks.read()).toEqual([]);
  });
});

it("practice that began while storage was silent goes on, if nothing was hidden", async () => {
  browser.answers = false;
  await playTo(await openTab(PRACTICE), 3);
  browser.answers = true;
  expect((await openTab(PRACTICE)).moves).toBe(3);
});
