import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatQueue } from "../../src/engine/arguments.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { formatFumen, parseFumen } from "../../src/formats/fumen.ts";
import { OpenerAttempt } from "../../src/study/openers/attempt.ts";
import { deal } from "../../src/study/openers/deal.ts";
import { readDrill } from "../../src/study/openers/pasted.ts";
import { dueAgain, dueNow, helpFor, nextToTrain } from "../../src/study/openers/schedule.ts";
import { loadSolver } from "../../src/study/solver/solver.ts";
import { currentBackup, formatBackup, parseBackup, restoreBackup } from "../../src/web/backup/backup.ts";
import { keyOfPaste, pastedSubject } from "../../src/web/screens/openers/pasted.ts";
import { addAnswer, addBuild, cardOf, openerProgress } from "../../src/web/store/openers.ts";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from "../../src/web/store/settings.ts";
import { Stored } from "../../src/web/store/stored.ts";
import { openerDrillRoute } from "../../src/web/widgets/routes.ts";
import { cells } from "../support/position.ts";
import { stubStorage } from "../support/storage.ts";
import { buildByKeys, tools } from "./opener-play.ts";

const items = stubStorage();
const pagesOf = (...boards) => boards.map((board) => ({ board: board.split(" "), comment: "" }));
const TSD = "L..ZZ.S... LTTTZZSSOO LLTIIIISOO";

function play({ planner }, seed = 1) {
  const dealt = deal(planner, seededRandom(seed));
  const attempt = new OpenerAttempt(planner, dealt, { softDrop: Infinity });
  const locks = [];
  attempt.practice.game.onLock((lock) => locks.push(lock));
  const keys = buildByKeys(attempt).flat();
  expect(attempt.isBuilt).toBe(true);
  return { queue: formatQueue(dealt.queue), locks, keys };
}

/** How many of its pattern's queues can build a drill, and how many there are. */
function builtQueues({ planner }) {
  const { all, length } = planner.blueprint.queues;
  const queues = Array.from(all, (queue) => [...queue.toString(8).padStart(length, "0")].map(Number));
  return [queues.filter((queue) => planner.canBuild(queue)).length, queues.length];
}

describe("a pasted drill", () => {
  it("asks for the spin of a drawing, names the pages that it leaves out, and goes on to one that follows", () => {
    const drill = readDrill(tools, [
      pagesOf(
        TSD,
        "G..GG.G...",
        "GOO....... GOOGG.G...",
        "TTT....... .......... GGGGG.....",
        "..OO...... GGOO......",
      ),
    ]);
    const { locks } = play(drill);
    expect(drill.leftOut.map(({ page, id }) => `${page} ${id}`)).toEqual([
      "2 unreadable",
      "3 apart",
      "4 unreadable",
      "5 apart",
    ]);
    expect(locks).toHaveLength(6);
    expect(locks.at(-1)).toMatchObject({ piece: "T", spin: "full", lines: 2 });
    const longer = readDrill(tools, [pagesOf(TSD), pagesOf(".OO....... GOOGG.G...")]);
    expect([longer.leftOut, play(longer).locks.length]).toEqual([[], 7]);
  });

  it("leaves out pieces in the air over a setup, and builds a first bag before the piece that is placed on it", () => {
    const aside = readDrill(tools, [pagesOf(`JJJ....... ..J....... .......... ${TSD}`)]);
    expect([aside.leftOut, play(aside).locks.length]).toEqual([[{ page: 1, id: "asides" }], 6]);
    const [page] = pagesOf(TSD.replaceAll("T", "."));
    const placed = readDrill(tools, [
      [{ ...page, piece: { type: "T", cells: cells("2,0 1,1 2,1 3,1"), locks: true } }],
    ]);
    expect(play(placed).locks.map(({ lines }) => lines)).toEqual([0, 0, 0, 0, 0, 2]);
  });

  it("reads pieces in their mirror's colour by their shape", () => {
    const swapped = readDrill(tools, [pagesOf("J..SS.Z... JTTTSSZZOO JJTIIIIZOO")]);
    expect(swapped.leftOut).toEqual([{ page: 1, id: "colours" }]);
    expect(swapped.stages).toEqual(readDrill(tools, [pagesOf(TSD)]).stages);
  });

  it("keeps the half turns of the solver's question, and refuses a part that it does not know", async () => {
    const query = { board: ["GGGGGG...G", "GGGGGG...G", "GGGGGG.G..", "GGGGGG...G"], pattern: "*p3" };
    const solver = await loadSolver();
    const { solutions, solved } = await solver.paths({ ...query, halfTurns: true });
    expect(solved).toBeGreaterThan((await solver.percent(query)).solved);
    const fumens = solutions.map(({ fumen }) => fumen);
    const address = openerDrillRoute(fumens, query.pattern, { halfTurns: true }).split("/drill/")[1];
    expect(builtQueues(pastedSubject(tools, address))[0]).toBe(solved);
    expect(() => pastedSubject(tools, `patern=*p7&${address}`)).toThrow(/patern/);
  });

  it("takes pages that place pieces in turn, across a clear, and deals their own pieces if no bags can", () => {
    const flat = (x) => ({ type: "I", cells: cells(`${x},0 ${x + 1},0 ${x + 2},0 ${x + 3},0`), locks: true });
    const pages = [
      { board: ["........GG"], piece: flat(0) },
      { board: ["IIII....GG"], piece: flat(4) },
      { board: [], piece: flat(2) },
    ].map((page) => ({ ...page, comment: "" }));
    const { queue, locks } = play(readDrill(tools, [parseFumen(formatFumen(pages))]));
    expect([queue, locks.map(({ lines }) => lines)]).toEqual(["III", [0, 1, 0]]);
  });

  it.each([true, false])(
    "of a To learn list builds exactly the queues that the solver can clear (hold: %s)",
    async (hold) => {
      const query = {
        board: ["GG.....GGG", "GGG....GGG", "GGGG...GGG", "GGG....GGG"],
        pattern: "I,*p4",
        hold,
      };
      const { solutions, minimal, solved, total } = await (await loadSolver()).paths(query);
      const route = openerDrillRoute(
        minimal.map((index) => solutions[index].fumen),
        query.pattern,
        { hold },
      );
      const drill = pastedSubject(tools, route.split("/drill/")[1]);
      expect(builtQueues(drill)).toEqual([solved, total]);
      const { locks, keys } = play(drill);
      expect([locks.at(-1).perfect, hold || !keys.includes("hold")]).toEqual([true, true]);
    },
  );

  it("has one key however it was pasted", () => {
    const fumen = formatFumen([{ board: TSD.split(" "), comment: "first bag" }]);
    const key = keyOfPaste(tools, fumen, "");
    const pastes = [
      `\uFEFF ${fumen}\r\n`,
      `Try https://harddrop.com/fumen/?${fumen}.`,
      `https://example.org/#?d=${encodeURIComponent(fumen)}`,
      TSD.toLowerCase().replaceAll(" ", "\r\n"),
      `https://example.org/#/openers/${key}/train`,
    ];
    expect(pastes.map((paste) => keyOfPaste(tools, paste, " "))).toEqual(pastes.map(() => key));
    expect(pastedSubject(tools, encodeURIComponent(key.slice("drill/".length))).key).toBe(key);
  });

  it.each([
    ["GGGG......", "", /no pieces to place/],
    ["TTT.......", "", /no whole T pieces/],
    ["OO........ OO........ ..........", "", /floats/],
    ["GGGGGGGGG. GOOGGGGGG. GOOGGGGGG.", "", /cannot be built/],
    [TSD, "*p3", /has 3 pieces, and 6 are needed/],
    [TSD, "TZSOLJI", /No queue of this pattern/],
    [TSD, "*p9", /needs a number from 1 to 7/],
  ])("is refused with its cause: %s %s", (board, pattern, cause) =>
    expect(() => keyOfPaste(tools, formatFumen(pagesOf(board)), pattern)).toThrow(cause),
  );
});

describe("what a player knows", () => {
  const [MINUTE, DAY] = [60_000, 86_400_000];
  const build = (result, now = 0, queue = "ILOSZJT", key = "tki") =>
    [addBuild(key, result, queue, now), cardOf(key)][1];

  it("gets less help after every two clean builds, and more after a miss", () => {
    const results = ["clean", "helped", "clean", "clean", "clean", "clean", "clean", "missed"];
    expect(results.map((result) => helpFor(build(result))).join(" ")).toBe(
      "keys keys outline outline picture picture none picture",
    );
  });

  it("rests longer each time that it is remembered, but not for more builds on one day", () => {
    for (let count = 0; count < 6; count++) build("clean");
    const days = [0, 0.5, 1, 4, 11, 32].map((day) => build("clean", day * DAY).due / DAY);
    expect(days).toEqual([1, 1, 4, 11, 32, 53]);
    expect(build("missed", 33 * DAY).due).toBe(33 * DAY);
    expect(build("clean", 33 * DAY).due).toBe(34 * DAY);
  });

  it("offers what is due, then the opener in hand, and a new one once that is learnt", () => {
    const next = (now) => nextToTrain(openerProgress.read().cards, ["tki", "mko", "pco"], now);
    expect(next(0)).toBe("tki");
    build("clean", 0, "ILOSZJT", "mko");
    build("clean", MINUTE);
    expect([next(2 * MINUTE), next(10 * MINUTE)]).toEqual(["tki", "mko"]);
    for (const key of ["tki", "mko"])
      for (let count = 0; count < 6; count++) build("clean", 0, "ILOSZJT", key);
    expect(next(MINUTE)).toBe("pco");
  });

  it("brings a missed opener back before the others, and its bag after one other", () => {
    build("clean", 0, "ILOSZJT", "mko");
    expect(dueAgain(build("missed", MINUTE, "IOLSZJT"))).toBeUndefined();
    expect([MINUTE, 20 * MINUTE].map((now) => dueNow(openerProgress.read().cards, now))).toEqual([
      ["tki"],
      ["tki", "mko"],
    ]);
    expect(dueAgain(build("clean"))).toBe("IOLSZJT");
    expect(build("clean", 0, "IOLSZJT").missed).toEqual([]);
  });

  it("makes an opener due that was misjudged in the quiz, and asks about that bag until it is right", () => {
    const pairing = { bag: "ZSTLJOI", opener: "tki", isMirrored: true };
    build("clean");
    addAnswer(pairing.bag, [pairing], MINUTE);
    addAnswer("ILOSZJT", [], MINUTE);
    expect([cardOf("tki").due, dueAgain(openerProgress.read().quiz)]).toEqual([MINUTE, pairing]);
    addAnswer(pairing.bag, [], MINUTE);
    expect(openerProgress.read().quiz).toMatchObject({ run: ["missed", "clean", "clean"], missed: [] });
  });

  it("opens whole as it was first stored, and joins a backup by what was played last", () => {
    const text = readFileSync("tests/samples/v3-openers.json", "utf8");
    const { data } = JSON.parse(text);
    items.set("bitfall.openers", text);
    expect(openerProgress.read()).toEqual(data);
    const own = Object.keys(data.cards).find((key) => key.startsWith("drill/"));
    expect(pastedSubject(tools, own.slice("drill/".length)).key).toBe(own);

    const file = formatBackup(currentBackup(DEFAULT_SETTINGS));
    items.clear();
    const later = build("missed", data.cards.tki.playedAt + 1);
    build("clean", 0, "ILOSZJT", own);
    restoreBackup(parseBackup(file), new Stored(SETTINGS_FORMAT));
    expect(openerProgress.read()).toEqual({ ...data, cards: { ...data.cards, tki: later } });
    expect(() => parseBackup(file.replace('"step":4', '"step":-1'))).toThrow("Openers: the data is damaged.");
  });
});
