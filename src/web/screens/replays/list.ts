// The library's screen: ways to open a replay, personal bests, and every game a page at a time.

import "./list.css";
import { runJob } from "../../../engine/job.ts";
import { t } from "../../../language/t.ts";
import { formatDate as formatMoment, language } from "../../../language/translate.ts";
import { decodeJob } from "../../../replay/codec/file.ts";
import { namesIn, type Replay } from "../../../replay/replay.ts";
import { summaryOf } from "../../../replay/summary.ts";
import { type SummaryWords, summaryInWords } from "../../../replay/words.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import {
  countSince,
  type Entry,
  forget,
  isNearlyFull,
  LIBRARY_BYTES,
  type LibraryPage,
  oldestIds,
  readEntry,
  readPage,
  type Total,
} from "../../store/replay-library.ts";
import { formatDate } from "../../widgets/dates.ts";
import { type Child, h, listen, setChildren } from "../../widgets/dom.ts";
import { entryForm, labelled } from "../../widgets/form.ts";
import { formatCount } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { keptRoute } from "../../widgets/routes.ts";
import { actions, button, iconButton, linkButton, muted, page } from "../../widgets/widgets.ts";
import { isOpeningOne, opener } from "./opener.ts";
import { whoChoice } from "./who.ts";

const PAGE_SIZE = 30;
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** What a row says of its replay. */
interface Listing extends SummaryWords {
  /** Of an imported replay: its players, and when it was played, in milliseconds since 1970 or 0. */
  imported?: { names: readonly string[]; playedAt: number };
}

const UNREADABLE: Listing = {
  title: t("Unreadable replay"),
  headline: "",
  detail: t("Damaged, or from a newer Bitfall"),
};

type Remove = (ids: string[], question: string) => void;

/** Where the list stood when a game was opened from it, for the way back. */
let leftAt = 0;
/** By id. They outlast the screen, because a page of long matches is slow to unpack. */
const summaries = new Map<string, Listing>();

function listingOf(replay: Replay): Listing {
  const imported = replay.imported && { names: namesIn(replay), playedAt: 1000 * replay.date };
  return { ...summaryInWords(summaryOf(replay)), ...(imported && { imported }) };
}

function whenOf(keptAt: number, { imported }: Listing): string {
  if (imported)
    return imported.playedAt
      ? t("Imported, played {date} | of a replay", { date: formatDate(imported.playedAt) })
      : t("Imported | of a replay");
  return Number.isNaN(new Date(keptAt).getTime()) ? "" : formatMoment(keptAt, WHEN);
}

async function summaryIn(stored: Entry): Promise<Listing> {
  const entry = readEntry(stored);
  const replay = entry && (await runJob(decodeJob(entry.bytes)).catch(() => undefined));
  return replay ? listingOf(replay) : UNREADABLE;
}

function row({ id, keptAt }: Entry, summary: Listing, isBest: boolean, remove: Remove): HTMLElement {
  const { title, headline, detail } = summary;
  const name = [title, headline].filter(Boolean).join(", ");
  const question = isBest
    ? t("Delete the replay of {name}? It is your personal best, so it goes from both lists.", { name })
    : t("Delete the replay of {name}?", { name });
  return h(
    "li",
    {},
    h(
      "a",
      { className: "button", href: keptRoute(id) },
      h("b", {}, title),
      h("strong", {}, headline),
      h("small", { className: "muted" }, detail),
      h("small", { className: "muted" }, whenOf(keptAt, summary)),
    ),
    iconButton(t("Delete {name}", { name }), BIN, () => remove([id], question)),
  );
}

function shelf(title: string, rows: HTMLElement[], ...controls: Child[]): Child {
  const list = h("ul", { className: "replay-list rows" }, ...rows);
  return (
    rows.length > 0 &&
    h(
      "section",
      { className: "rows" },
      h("h2", { className: "subhead", tabIndex: -1 }, title),
      list,
      ...controls,
    )
  );
}

function useOf({ count, bytes }: Total): string {
  const [used, room] = [bytes, LIBRARY_BYTES].map((amount) => Math.ceil(amount / 1e6));
  return t("{count, plural, one {# replay} other {# replays}}: {used, number} MB of {room, number} MB.", {
    count,
    used,
    room,
  });
}

function roomQuestion({ count }: Total, remove: Remove): HTMLElement {
  async function deleteOlder(): Promise<void> {
    const ids = await oldestIds(Math.floor(count / 2));
    remove(
      ids,
      t(
        "Delete your {count, plural, one {oldest replay} other {# oldest replays}}? Your personal bests stay.",
        { count: ids.length },
      ),
    );
  }
  return h(
    "div",
    { className: "group" },
    h("p", {}, t("There is little room left for replays. Export a backup in Settings, and then make some.")),
    actions(linkButton(t("Settings"), "#/settings/data"), button(t("Delete the older half"), deleteOlder)),
  );
}

/** `trouble` says why the replay that was asked for is not being shown. */
export function showList({ root, engine }: Shell, trouble = ""): Unmount {
  const shelves = h("div", { className: "rows shelves" });
  let skip = leftAt;
  let listed: string | undefined;
  let reads = 0;
  leftAt = 0;
  shelves.onclick = ({ target }) => {
    if ((target as Element).closest(".replay-list a")) leftAt = skip;
  };

  async function remove(ids: string[], question: string): Promise<void> {
    if (!confirm(question)) return;
    await forget(ids).catch(() => notify(t("The replay could not be deleted.")));
    await refresh();
    root.querySelector("h1")?.focus();
  }

  async function turnTo(first: number): Promise<void> {
    skip = Math.max(first, 0);
    await refresh();
    const heading = shelves.querySelector<HTMLElement>("section:last-of-type h2");
    heading?.focus();
    heading?.scrollIntoView();
  }

  function pager({ games, hasOlder }: LibraryPage): Child {
    if (skip === 0 && !hasOlder) return undefined;
    const turn = (label: string, by: number, disabled: boolean): HTMLElement =>
      Object.assign(
        button(label, () => turnTo(skip + by)),
        { disabled },
      );
    const day = h("input", { type: "date", required: true });
    const dayEnd = (): number => new Date(`${day.value}T23:59:59.999`).getTime() + 1;
    return h(
      "nav",
      { className: "shelf-pager actions", "aria-label": t("Pages of games") },
      turn(t("Newer | games"), -PAGE_SIZE, skip === 0),
      h("span", { className: "muted" }, `${formatCount(skip + 1)}–${formatCount(skip + games.length)}`),
      turn(t("Older | games"), PAGE_SIZE, !hasOlder),
      entryForm(labelled(t("Day"), day), t("Go | button: go to that day"), async () =>
        turnTo(await countSince(dayEnd())),
      ),
    );
  }

  function show(library: LibraryPage, isFull: boolean): void {
    const { bests, games, total } = library;
    const summaryFor = ({ id }: Entry): Listing => summaries.get(id) as Listing;
    const isBest = (entry: Entry): boolean => bests.some(({ id }) => id === entry.id);
    const rowOf = (entry: Entry): HTMLElement => row(entry, summaryFor(entry), isBest(entry), remove);
    bests.sort((a, b) => summaryFor(a).title.localeCompare(summaryFor(b).title, language, { numeric: true }));
    setChildren(
      shelves,
      !total &&
        h(
          "p",
          { className: "problem" },
          t(
            "Storage is blocked, or another tab has an older Bitfall open. Your earlier replays cannot be shown, and few new ones can be kept. Save those you want as files.",
          ),
        ),
      total && isFull && roomQuestion(total, remove),
      whoChoice(games.flatMap((entry) => summaryFor(entry).imported?.names ?? [])),
      skip === 0 && shelf(t("Personal bests"), bests.map(rowOf)),
      shelf(skip === 0 ? t("Recent games") : t("Earlier games"), games.map(rowOf), pager(library)),
      muted(
        games.length === 0
          ? t("No games yet. Every game that you play is kept here.")
          : total && useOf(total),
      ),
    );
  }

  /** Leaves the list, and the focus in it, alone unless it has changed. */
  async function refresh(): Promise<void> {
    const read = ++reads;
    const library = await readPage(skip, PAGE_SIZE);
    const entries = [...library.bests, ...library.games];
    for (const entry of entries) {
      // Reading long replays would slow the one that is being opened.
      if (read !== reads || isOpeningOne() || !root.isConnected) return;
      // A backup may have mended one that was unreadable.
      if ((summaries.get(entry.id) ?? UNREADABLE) === UNREADABLE)
        summaries.set(entry.id, await summaryIn(entry));
    }
    const isFull = library.total !== undefined && (await isNearlyFull(library.total));
    if (read !== reads) return;
    if (skip > 0 && library.games.length === 0)
      return turnTo(Math.min(skip, await countSince(-Infinity).catch(() => 0)) - PAGE_SIZE);
    const contents = [skip, isFull, library.total?.count, ...entries.map(({ id }) => id)].join();
    if (contents !== listed) show(library, isFull);
    listed = contents;
  }

  const box = opener(engine, trouble, refresh);
  root.append(page(t("Replays"), box.element, shelves));
  refresh();
  // Another tab may have played meanwhile.
  const stopWatching = listen(window, "focus", refresh);
  return () => {
    stopWatching();
    box.dispose();
  };
}
