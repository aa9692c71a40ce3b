import { describe, expect, it } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { placementOf } from "../../src/engine/cells.ts";
import { PIECES } from "../../src/engine/names.ts";
import { Position } from "../../src/engine/position.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { OpenerAttempt } from "../../src/study/openers/attempt.ts";
import { drawingsOf, OPENERS } from "../../src/study/openers/catalogue.ts";
import { deal, isBags } from "../../src/study/openers/deal.ts";
import { blueprintOf } from "../../src/study/openers/planner.ts";
import { Quiz } from "../../src/study/openers/quiz.ts";
import { shareQuery } from "../../src/study/openers/share.ts";
import SHARES from "../../src/study/openers/shares.json";
import { drawnWith, firstBagsOf, outcomeOf, stageOf, waysOf } from "../../src/study/openers/ways.ts";
import { expandPattern, parsePattern, piecesOf } from "../../src/study/solver/patterns.ts";
import { loadSolver } from "../../src/study/solver/solver.ts";
import { attemptAt, buildByKeys, plannerOf, tap, tools } from "./opener-play.ts";

const solver = await loadSolver();
const { engine, search } = tools;
const BAGS = Array.from(expandPattern(parsePattern("*p7"), 7), (bag) => piecesOf(bag, 7));

/**
 * The first bags that build each, as drawn and on either side, as the community's opener database has them. It has no
 * figure for these four forms of TKI-3 together. Then the spins (by their lines) and perfect clears of its forms.
 */
// biome-ignore format: a table
const KNOWN = {
  "tki":         [undefined,    ["2 2", "2 3"]],
  "dt-cannon":   [[4102, 4704], ["2 3"]],
  "pco":         [[4872, 5004], ["perfect"]],
  "mko":         [[2184, 2184], ["2", "perfect"]],
  "hachispin":   [[2184, 3416], ["1 3"]],
  "albatross":   [[2324, 3612], ["2 3"]],
  "sdpc":        [[3360, 3780], ["1 2"]],
  "mountainous": [[3360, 5040], ["3"]],
  "honey-cup":   [[1680, 2688], ["3"]],
  "gamushiro":   [[3360, 5040], ["3"]],
  "c-spin":      [[4312, 5040], ["3"]],
  "bt-cannon":   [[4288, 5040], ["2 3"]],
};

/**
 * Every step that lies on a way to the end, under any order of any bags, with the point that it starts from. Bags
 * that reach the same point with the same spare piece have the same future, so that is searched once.
 */
function stepsOfAllBags(planner) {
  const steps = new Map();
  const known = new Map();
  function canFinish(at, spare, used) {
    if (at.finished) return true;
    const byHand = known.get(at) ?? known.set(at, new Map()).get(at);
    const key = 128 * spare + used;
    if (byHand.has(key)) return byHand.get(key);
    let found = false;
    for (const drawn of PIECES.keys()) {
      if ((used >> drawn) & 1) continue;
      for (const [played, kept] of [
        [drawn, spare],
        [spare, drawn],
      ]) {
        for (const step of planner.stepsFrom(at, played)) {
          if (!canFinish(step.to, kept, (used | (1 << drawn)) % 127)) continue;
          steps.set(step, at);
          found = true;
        }
      }
    }
    return byHand.set(key, found).get(key);
  }
  for (const first of PIECES.keys()) canFinish(planner.start, first, 1 << first);
  return steps;
}

/** Presses and releases buttons on a real game, and returns the lock with the board that it leaves. */
function lockByButtons(board, move) {
  const game = engine.createGame({ board, queue: move.piece, gravity: 0, handling: { softDrop: 1000 } });
  const { spin, ...place } = placementOf(move);
  const route = search.route(Position.of(game.state), spin ? { ...place, spin } : place);
  let lock;
  game.onLock((heard) => {
    lock = heard;
  });
  for (const step of route) {
    const button = step === "stepDown" ? "softDrop" : step;
    game.press(button);
    if (step === "stepDown") game.advance(1);
    game.release(button);
  }
  const after = Board.of(game.state).rows;
  game.dispose();
  return { ...lock, after };
}

describe.each(OPENERS)("$name", (opener) => {
  const [published, promises] = KNOWN[opener.id];
  const ways = waysOf(opener);

  it("has the share of bags that the solver counts, and that its players have published", async () => {
    const count = async (some) => (await solver.cover(shareQuery(blueprintOf(some)))).covered;
    const counts = [await count(ways.filter(({ isMirrored }) => !isMirrored)), await count(ways)];
    expect(Object.values(SHARES[opener.id])).toEqual(counts);
    if (published) expect(counts).toEqual(published);
  });

  it("is drawn in whole pieces, uses every drawing, and gives every first bag a second", () => {
    const stages = drawingsOf(opener).map(stageOf);
    const left = stages
      .filter(({ field }) => field.height === 0)
      .map((stage) => String(outcomeOf(stage).rows));
    const needed = stages.filter(({ field }) => field.height > 0).map(({ field }) => String(field.rows));
    const drawn = drawingsOf(opener).filter((_, index) => !stages[index].isFree);
    expect(drawn.map((rows) => drawnWith(stageOf(rows).field, stageOf(rows).tilings[0]))).toEqual(
      drawn.map((rows) => Board.parse(rows.map((row) => row.replaceAll("t", ".")))),
    );
    expect(new Set(needed)).toEqual(new Set(left));
  });

  it("is built by buttons at every step that any bags can ask for, with the spins that it promises", () => {
    const played = new Map();
    const faults = [];
    const feats = new Map([[plannerOf(opener.id).start, ""]]);
    const steps = [...stepsOfAllBags(plannerOf(opener.id))].sort(
      ([, a], [, b]) => a.placed.length - b.placed.length,
    );
    for (const [{ move, to }, from] of steps) {
      const board = from.drawn.withoutFullRows();
      const key = `${board.rows} ${move.cells} ${move.spin}`;
      const lock = played.get(key) ?? played.set(key, lockByButtons(board, move)).get(key);
      const isSpun = move.spin === "none" || lock.spin === "full";
      if (String(lock.after) !== String(to.drawn.withoutFullRows().rows) || !isSpun) faults.push(key);
      const feat = lock.perfect ? "perfect" : move.spin === "full" ? lock.lines : "";
      feats.set(to, `${feats.get(from)} ${feat}`.trim());
    }
    expect(faults).toEqual([]);

    // Each first bag that the trainer deals has a way through those steps, from where some second bag finishes.
    const planner = plannerOf(opener.id);
    const proved = new Set(steps.map(([step]) => step));
    const leadsOn = (at, spare, bag, index) =>
      index === bag.length ||
      [
        [bag[index], spare],
        [spare, bag[index]],
      ].some(([placed, kept]) =>
        planner
          .stepsFrom(at, placed)
          .some((step) => proved.has(step) && leadsOn(step.to, kept, bag, index + 1)),
      );
    const dealt = BAGS.filter((bag) => planner.canOpen(bag));
    expect(dealt).toHaveLength(SHARES[opener.id].either);
    expect(dealt.filter((bag) => !leadsOn(planner.start, bag[0], bag, 1))).toEqual([]);

    const ends = [...feats].filter(([{ finished }]) => finished);
    expect([...new Set(ends.map(([, feat]) => feat))].sort()).toEqual(promises);
    expect(new Set(ends.map(([{ finished }]) => finished.isMirrored)).size).toBe(2);
  });

  it("is built from real bags by the keys that the trainer shows, with a soft drop that never stops in the air", () => {
    const random = seededRandom(1);
    const planner = plannerOf(opener.id);
    for (let round = 0; round < 4; round++) {
      const dealt = deal(planner, random);
      const attempt = new OpenerAttempt(planner, dealt, { softDrop: Infinity });
      const results = [];
      attempt.onResult = (result) => results.push(result);
      expect(buildByKeys(attempt).flat().filter(Number.isInteger)).toEqual([]);
      expect([isBags(dealt.queue), attempt.queue, results]).toEqual([true, dealt.queue, ["clean"]]);
      attempt.dispose();
    }
  });
});

const leftBy = (id, drawing) =>
  outcomeOf(stageOf(drawingsOf(OPENERS.find((opener) => opener.id === id))[drawing]));

it.each([
  ["pco", 0, 4, "I,*p4", 84.64],
  ["pco", 1, 4, "*p4", 61.19],
  ["sdpc", 1, 5, "*p7", 97.18],
  ["mountainous", 1, 5, "*p7", 99.09],
  ["honey-cup", 1, 5, "*p7", 96.87],
  ["gamushiro", 1, 5, "*p7", 99.09],
])(
  "%s, after drawing %i, has the published chance of a perfect clear",
  async (id, drawing, lines, pattern, chance) => {
    const { solved, total } = await solver.percent({ board: leftBy(id, drawing).toText(), lines, pattern });
    expect((100 * solved) / total).toBeCloseTo(chance, 2);
  },
);

it("leaves the third bag a T-spin double after the triple of C-Spin", () => {
  const cells = [
    [2, 0],
    [1, 1],
    [2, 1],
    [3, 1],
  ];
  expect(lockByButtons(leftBy("c-spin", 1), { piece: "T", cells, spin: "full" })).toMatchObject({
    spin: "full",
    lines: 2,
  });
});

describe("an attempt", () => {
  const TKI = "ILOSZJT";

  it.each([
    ["a piece outside the shape", TKI, "left hardDrop", { id: "misplaced", piece: "I" }],
    ["a hold that brings a piece with no place", "ITLOSZJ", "hold", { id: "wrongHold", piece: "T" }],
  ])("says at once what is wrong with %s, and counts one miss", (_, bag, buttons, fault) => {
    const { attempt, results } = attemptAt("tki", bag);
    tap(attempt, `${buttons} hardDrop hardDrop`);
    expect([attempt.fault, attempt.placed <= 1]).toEqual([fault, true]);
    attempt.undo();
    buildByKeys(attempt);
    expect([attempt.isBuilt, results]).toEqual([true, ["missed"]]);
  });

  it("knows a piece that is in its place, but on the side that the next pieces cannot build", () => {
    // As drawn, Hachispin needs the L before the J, and the O before the Z. The T must wait in hold.
    const { attempt } = attemptAt("hachispin", "ITJOLSZ");
    tap(attempt, "ccw left left left left left hardDrop");
    expect(attempt.fault).toEqual({ id: "wrongOrder", piece: "I" });
  });

  it("knows a T that is in its slot too early", () => {
    const { attempt } = attemptAt("tki", "IZTLOSJ");
    // The Z is the roof of the slot, and the T comes before the rows are full.
    tap(attempt, "hardDrop hardDrop");
    expect(attempt.fault).toBeUndefined();
    tap(attempt, "left left ccw softDrop ccw hardDrop");
    expect(attempt.fault).toEqual({ id: "needsSpin", piece: "T", lines: 2 });
  });

  it("shows the side that the player chose", () => {
    const planner = plannerOf("dt-cannon");
    const sides = [true, false].map(
      (side) =>
        new OpenerAttempt(planner, deal(planner, seededRandom(1), [5, 6, 0, 1, 3, 4, 2], side)).plan.way
          .isMirrored,
    );
    expect(sides).toEqual([true, false]);
  });

  it.each(OPENERS)("deals $id as it is drawn, when that side is wanted and no bag is", ({ id }) => {
    const planner = plannerOf(id);
    for (const seed of [1, 2, 3]) {
      const attempt = new OpenerAttempt(planner, deal(planner, seededRandom(seed), [], false));
      expect(attempt.plan.way.isMirrored).toBe(false);
      attempt.dispose();
    }
  });

  it("is helped after a hint or an undo, and keeps nothing that was shown", () => {
    for (const help of [
      (attempt) => attempt.hint(),
      (attempt) => [tap(attempt, "hardDrop"), attempt.undo()],
      (attempt) => [[...attempt.showRest()], attempt.takeOver()],
    ]) {
      const { attempt, results } = attemptAt("tki", TKI);
      help(attempt);
      expect([attempt.placed, results]).toEqual([0, []]);
      buildByKeys(attempt);
      expect(results).toEqual(["helped"]);
    }
  });

  it("lets down no move that the pieces in view allow, and changes no piece that has shown", () => {
    const planner = plannerOf("albatross");
    const random = seededRandom(2);
    let redealt = 0;
    for (let round = 0; round < 10; round++) {
      const { queue } = deal(planner, random);
      // A second bag that may well not fit.
      const unkind = [...queue.slice(0, 7), ...BAGS[round * 500], ...queue.slice(14)];
      const attempt = new OpenerAttempt(planner, { queue: unkind, isBags: true }, { softDrop: Infinity });
      let shown = "";
      attempt.onChange = () => {
        const { next, hold } = attempt.practice.game.view();
        const letters = attempt.queue.map((piece) => PIECES[piece]).join("");
        const from = attempt.placed + (hold ? 2 : 1);
        expect([letters.slice(0, shown.length), letters.slice(from, from + 5)]).toEqual([shown, next]);
        shown = letters.slice(0, from + 5);
      };
      attempt.restart();
      buildByKeys(attempt);
      expect([attempt.isBuilt, isBags(attempt.queue)]).toEqual([true, true]);
      redealt += Number(attempt.queue !== unkind);
    }
    expect(redealt).toBeGreaterThan(2);
  });
});

describe("the quiz", () => {
  const quiz = new Quiz(tools, seededRandom(1));

  it("has choices that fit and choices that do not, as the solver judges them", async () => {
    for (let round = 0; round < 15; round++) {
      const { bag, choices } = quiz.ask(OPENERS);
      for (const { opener, isMirrored, fits } of choices) {
        const side = firstBagsOf(waysOf(opener)).filter((way) => way.isMirrored === isMirrored);
        expect((await solver.cover(shareQuery(blueprintOf(side), bag))).covered).toBe(Number(fits));
      }
      expect(new Set(choices.map(({ fits }) => fits)).size).toBe(2);
    }
  });

  it("asks again about a bag and the side that was misjudged", () => {
    const { bag, choices } = quiz.ask(OPENERS, { bag: "ZSTLJOI", opener: "tki", isMirrored: true });
    expect(bag).toBe("ZSTLJOI");
    expect(choices.filter(({ opener, isMirrored }) => opener.id === "tki" && isMirrored)).toMatchObject([
      { fits: false },
    ]);
  });
});
