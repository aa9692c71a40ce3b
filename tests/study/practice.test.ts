import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { BUTTONS } from "../../src/engine/names.ts";
import { Position } from "../../src/engine/position.ts";
import { lastLockOf } from "../../src/engine/view.ts";
import { fumenPosition, parseFumen } from "../../src/formats/fumen.ts";
import { Edge } from "../../src/play/edges.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { gameFumen, positionFumen, startAtPage } from "../../src/study/practice/fumen.ts";
import { packHistory, unpackHistory } from "../../src/study/practice/history.ts";
import { findPlan, movesLeft, planThrough } from "../../src/study/practice/perfect-clear.ts";
import { Practice } from "../../src/study/practice/practice.ts";
import { techniqueOf } from "../../src/study/practice/technique.ts";
import { loadSolver } from "../../src/study/solver/solver.ts";
import { engines } from "../support/engines.ts";
import { bottom, left, play } from "../support/play.ts";
import { tap } from "../support/tap.ts";

const [engine] = engines;
const practise = ({ board = [], ...dealing } = {}, player = {}) =>
  new Practice(engine, player, { seed: 3, board: Board.parse(board), ...dealing });
const queueOf = ({ position }) => position.toPlain().queue;

describe.each(engines)("undo on $backend", (engine) => {
  test("past the first hold gives exactly the start", () => {
    const practice = new Practice(engine, {}, { seed: 3 });
    const start = practice.game.snapshot();
    tap(practice, "100 left hold 50 cw hardDrop hold hardDrop");
    while (practice.canUndo) practice.undo();
    expect(practice.game.snapshot()).toEqual(start);
  });

  test("walks back and forth through any play and edits", () => {
    const action = fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...BUTTONS, "farLeft", "sonic", "600") },
      fc.constantFrom(
        (practice) => practice.paint(Board.parse(["GGGGGGGGGG", "T....SS..."])),
        (practice) => practice.paint(Board.parse(Array(22).fill("GGGGGGGGG."))),
        (practice) => practice.setQueue("oi", "T"),
        (practice) => practice.undo(),
        (practice) => practice.rewind(),
      ),
    );
    fc.assert(
      fc.property(fc.array(action, { minLength: 30, maxLength: 80 }), (actions) => {
        const practice = new Practice(engine, {}, { seed: 3 });
        const seen = [practice.game.view()];
        practice.onChange = () => {
          seen[practice.history.at] = practice.game.view();
        };
        let time = 0;
        for (const next of actions) {
          if (typeof next === "string") time = tap(practice, next, time);
          else next(practice);
        }
        practice.onChange = undefined;
        do practice.undo();
        while (practice.canUndo);
        for (; practice.canRedo; practice.redo())
          expect(practice.game.view()).toEqual(seen[practice.history.at]);
        practice.dispose();
      }),
      { numRuns: 30 },
    );
  });
});

const search = await CoreSearch.load();

describe("practice", () => {
  test("a new move ends what could be redone", () => {
    const practice = practise({ queue: "IO" });
    tap(practice, "hardDrop hardDrop");
    practice.undo();
    expect(practice.canRedo).toBe(true);
    tap(practice, "left hardDrop");
    expect(practice.canRedo).toBe(false);
    expect(practice.board.toText()).toEqual(["...OO.....", "...OO.....", "...IIII..."]);
  });

  test("no button is held after an undo, and the piece is back where it spawns", () => {
    const practice = practise({ queue: "OOO" }, { handling: { das: 50, arr: 0 } });
    practice.act(0, Edge.Press + BUTTONS.indexOf("left"));
    tap(practice, "100 hardDrop hardDrop");
    practice.undo();
    practice.advanceTo(5000);
    expect(left(practice.game)).toBe(4);
  });

  test("after an undo time waits for the first press, and then neither jumps nor stalls", () => {
    const practice = practise();
    practice.setGravity(true);
    tap(practice, "9000 hardDrop");
    practice.undo();
    tap(practice, "left", 60_000);
    practice.advanceTo(60_999);
    expect(bottom(practice.game)).toBe(19);
    practice.advanceTo(61_000);
    expect(bottom(practice.game)).toBe(18);
  });

  test("gravity is off at first, and can be turned on and off mid-piece", () => {
    const practice = practise();
    practice.advanceTo(5000);
    practice.setGravity(true);
    practice.advanceTo(8000);
    practice.setGravity(false);
    practice.advanceTo(20_000);
    expect(bottom(practice.game)).toBe(16);
  });

  test("a typed queue starts with the piece in play, and keeps the board and the score", () => {
    const practice = practise({ queue: "I" });
    tap(practice, "hardDrop");
    practice.setQueue("t, s z jlo ii", "O");
    expect(practice.game.view()).toMatchObject({
      board: ["...IIII..."],
      score: 38,
      piece: { type: "T" },
      next: "SZJLO",
      hold: "O",
    });
    expect(queueOf(practice)).toBe("TSZJLOII");
  });

  test("a bad queue changes nothing", () => {
    const practice = practise();
    const before = practice.game.snapshot();
    expect(() => practice.setQueue("TX", null)).toThrow("queue letter 2");
    expect([practice.game.snapshot(), practice.canUndo]).toEqual([before, false]);
  });

  test("a stroke of paint is one step, and keeps the pieces", () => {
    const practice = practise();
    const queue = queueOf(practice);
    practice.paint(Board.parse(["G........."]));
    practice.paint(Board.parse(["GG........"]), true);
    expect([practice.game.view().board, queueOf(practice)]).toEqual([["GG........"], queue]);
    practice.undo();
    expect([practice.board.toText(), practice.canUndo]).toEqual([[], false]);
  });

  test("a painted full row stays in the drawing and clears in play", () => {
    const practice = practise();
    practice.paint(Board.parse(["L.........", "GGGGGGGGGG"]));
    expect(practice.board.toText()).toEqual(["L.........", "GGGGGGGGGG"]);
    expect(practice.game.view()).toMatchObject({ board: ["L........."], lines: 0 });
  });

  test("a drawing is stored as text, full rows included", () => {
    const practice = practise({ board: ["L.........", "GGGGGGGGGG"] });
    const packed = structuredClone(packHistory(practice.history, 1));
    expect(packed.steps[0].drawn).toEqual(["L.........", "GGGGGGGGGG"]);
    const later = practise();
    later.resume(unpackHistory(packed));
    expect(later.board).toEqual(practice.board);
    expect(() => unpackHistory({ steps: [{ drawn: ["GG"] }], at: 0 })).toThrow("board row 1");
  });

  test("a new start can be undone, unless the last one was blank and never played", () => {
    const practice = practise();
    practice.start({ queue: "I" });
    expect(practice.canUndo).toBe(false);
    tap(practice, "hardDrop");
    practice.start({});
    practice.undo();
    expect(practice.board.toText()).toEqual(["...IIII..."]);
  });

  test("a pasted board that was never played comes back after a new game", () => {
    const practice = practise();
    tap(practice, "hardDrop");
    practice.start({ board: Board.parse(["GG........"]) });
    practice.start({});
    practice.start({});
    practice.undo();
    expect(practice.board.toText()).toEqual(["GG........"]);
  });

  test("a checkpoint takes a hold back, and brings back what could be redone", () => {
    const practice = practise({ queue: "IO" });
    tap(practice, "hardDrop");
    practice.undo();
    tap(practice, "left");
    const before = practice.game.view();
    const takeBack = practice.checkpoint();
    tap(practice, "hold");
    takeBack();
    expect(practice.game.view()).toEqual(before);
    practice.redo();
    expect(practice.board.toText()).toEqual(["...IIII..."]);
  });

  test("a lost game plays on after an undo or a painted way out", () => {
    const practice = practise();
    tap(practice, "hardDrop ".repeat(30));
    expect(practice.game.view().status).toBe("lost");
    practice.undo();
    expect(practice.game.view().status).toBe("playing");
    practice.redo();
    practice.paint(Board.parse([]));
    expect(practice.game.view().status).toBe("playing");
  });

  test("a damaged history is refused and changes nothing", () => {
    const practice = practise({ board: ["G........."] });
    const steps = [{ kind: "start", snapshot: new Uint8Array(3) }];
    expect(() => practice.resume({ steps, at: 0 })).toThrow("snapshot");
    expect(() => practice.resume({ steps: [], at: 0 })).toThrow("no step 0");
    expect(practice.board.toText()).toEqual(["G........."]);
  });
});

describe("starting from another game", () => {
  test("keeps the moment, the bag and the incoming garbage", () => {
    const game = engine.createGame({ seed: 9, gravity: 0 });
    play(game, "hardDrop hold left 300 cw");
    game.receive(3);
    const practice = practise();
    practice.startFrom(game.snapshot());
    expect(practice.game.view()).toEqual(game.view());
    const moves = "left 600 hardDrop left hardDrop right hardDrop hardDrop";
    tap(practice, moves);
    expect(practice.game.view()).toEqual(play(game, moves));
  });

  test("a resting piece waits for the first press, so a rewind keeps its redo", () => {
    const game = engine.createGame({ queue: "IO", gravity: 0 });
    play(game, "sonic 400");
    const practice = practise();
    practice.startFrom(game.snapshot());
    practice.advanceTo(5000);
    expect(practice.board.toText()).toEqual([]);
    tap(practice, "left hardDrop", 5000);
    practice.rewind();
    practice.advanceTo(10_000);
    practice.redo();
    expect(practice.board.toText()).toEqual(["..IIII...."]);
  });

  test.each([
    [{ lines: 1 }, "hardDrop", "O"],
    [{ ms: 100 }, "left 100", "I"],
  ])("plays on past the goal %j", (goal, moves, type) => {
    const game = engine.createGame({ goal, board: ["GGG....GGG"], queue: "IO" });
    const practice = practise();
    practice.startFrom(game.snapshot());
    practice.advanceTo(tap(practice, moves));
    expect(practice.game.view()).toMatchObject({ status: "playing", piece: { type } });
    expect(play(game, moves).status).toBe("won");
    practice.startFrom(game.snapshot());
    expect(practice.game.view()).toMatchObject({ status: "playing", piece: { type } });
  });

  test("a dig's last row does not end it", () => {
    const game = engine.createGame({ seed: 1, goal: { dig: 1 }, queue: "IO" });
    const hole = game.view().board[0].indexOf(".");
    const practice = practise();
    practice.startFrom(game.snapshot());
    practice.game.place({ cells: [0, 1, 2, 3].map((y) => [hole, y]) });
    expect(practice.game.view()).toMatchObject({ status: "playing", lines: 1, piece: { type: "O" } });
  });
});

describe("practice and fumens", () => {
  const PAGES = ["G.........", "GG........", "GGG......."].map((row) => ({ board: [row], comment: row }));

  test("each step knows its page, through undo and a new game", () => {
    const practice = practise();
    for (const index of PAGES.keys()) startAtPage(practice, PAGES, index);
    tap(practice, "hardDrop");
    practice.start({});
    expect(practice.history.steps.map(({ page }) => page?.index)).toEqual([0, 1, 2, 2, undefined]);
  });

  test("a stored history keeps the pages once, even when their start is out of reach", () => {
    const practice = practise();
    startAtPage(practice, PAGES, 1);
    tap(practice, "hardDrop hardDrop hardDrop");
    const packed = structuredClone(packHistory(practice.history, 1));
    expect([packed.steps.length, packed.fumens]).toEqual([2, [PAGES]]);
    const next = practise();
    next.resume(unpackHistory(packed));
    expect([next.step.page, next.board.toText()]).toEqual([
      { pages: PAGES, index: 1 },
      practice.board.toText(),
    ]);
  });

  test("a page with full rows is drawn with them, and with the piece in play", () => {
    const practice = practise();
    startAtPage(practice, [{ board: ["GGGGGGGGGG"], comment: "#Q=[](I)" }], 0);
    const game = engine.createGame();
    game.restore(practice.drawing(true));
    expect(game.view().board.filter((row) => row !== "..........")).toEqual(["...IIII...", "GGGGGGGGGG"]);
  });

  test("the position comes back with its hold and queue", () => {
    const practice = practise({ board: ["GG..GGGGSS"], queue: "TIOJLSZ", hold: "L" });
    expect(fumenPosition(parseFumen(positionFumen(practice)))).toEqual({
      board: ["GG..GGGGSS"],
      queue: "TIOJLSZ",
      hold: "L",
    });
  });

  test("the game has a page for each lock since the start, up to where it was undone", () => {
    const practice = practise();
    tap(practice, "hardDrop");
    startAtPage(practice, [{ board: ["GGG....GGG"], comment: "#Q=[](T)IOS" }], 0);
    tap(practice, "hold hardDrop left hardDrop hardDrop");
    practice.undo();
    const pages = parseFumen(gameFumen(engine, practice));
    expect(pages.map(({ board, piece }) => [board, piece?.type])).toEqual([
      [["GGG....GGG"], "I"],
      [[], "O"],
      [["...OO.....", "...OO....."], undefined],
    ]);
    expect(fumenPosition(pages, 2).hold).toBe("T");
  });
});

describe("practice under any rules", () => {
  const rulesOf = ({ game }) => game.state.rules();
  const resumed = (practice, player) => {
    const later = practise({}, player);
    later.resume(unpackHistory(packHistory(practice.history, 200)));
    return later;
  };

  test.each(["league", { previews: 8, spawnRow: 25 }, { previews: 1, hold: false }])(
    "undo and edits keep the player's rules and handling: %j",
    (rules) => {
      const player = { rules, handling: { fallFirst: true } };
      const plain = engine.createGame({ seed: 3, gravity: 0, ...player });
      const practice = practise({}, player);
      tap(practice, "hardDrop hold hardDrop");
      practice.paint(Board.parse(["GGGG..GGGG"]));
      practice.setQueue("TIOSZJLTIO", null);
      expect(queueOf(practice)).toBe("TIOSZJLTIO");
      expect(rulesOf(practice)).toEqual(plain.state.rules());
      while (practice.canUndo) practice.undo();
      expect(practice.game.snapshot()).toEqual(plain.snapshot());
    },
  );

  test("a chosen preset is a step, and lasts through new games and a reload", () => {
    const practice = practise({ queue: "T" }, { rules: { previews: 8 } });
    const queue = queueOf(practice);
    practice.setPreset("league");
    expect(practice.game.view().piece).toEqual(
      engine.createGame({ rules: "league", queue: "T" }).view().piece,
    );
    expect(queueOf(practice)).toBe(queue);
    practice.undo();
    expect(rulesOf(practice).preset).toBe("standard");
    practice.redo();
    practice.start({});
    expect(rulesOf(resumed(practice, {})).preset).toBe("league");
    practice.setPreset("standard");
    expect(rulesOf(practice).previews).toBe(8);
  });

  test("a moment of a replay keeps its rules until a new game", () => {
    const played = engine.createGame({ seed: 1, kicks: "srs+" });
    const practice = practise({}, { rules: "league" });
    practice.startFrom(played.snapshot());
    tap(practice, "hardDrop");
    expect(rulesOf(resumed(practice, { rules: "league" }))).toEqual(played.state.rules());
    practice.start({});
    expect(rulesOf(practice).preset).toBe("league");
  });

  test("steps saved as first-version snapshots follow the player's rules", () => {
    const saved = engine.createGame({ seed: 1, board: ["GGGG..GGGG"], hold: "I" });
    const practice = practise({}, { rules: "league" });
    practice.resume({ steps: [{ kind: "start", snapshot: saved.snapshot() }], at: 0 });
    const { board, hold, next } = saved.view();
    expect(practice.game.view()).toMatchObject({ board, hold, next });
    expect(rulesOf(practice)).toMatchObject({ preset: "league", kicks: "srs+" });
  });
});

describe("a way to a perfect clear", async () => {
  const solver = await loadSolver();
  const wayOf = (practice) => findPlan(engine, solver, practice.step.snapshot);
  const OPENER = ["GGG.....GG", "GGG....GGG", "GGG...GGGG", "GGG....GGG"];
  const GAP = Array(2).fill("GGGG..GGGG");

  test.each(["standard", "league"])(
    "goes on at every hold and lock, and back at every undo: %s",
    async (rules) => {
      const practice = practise({ board: OPENER, queue: "TOSZ", hold: "I" }, { rules });
      const { game } = practice;
      const way = await wayOf(practice);
      const first = movesLeft(way, game);
      expect(first).toHaveLength(4);
      for (const [index, move] of first.entries()) {
        expect(movesLeft(way, game)).toEqual(first.slice(index));
        if (move.hold) tap(practice, "hold");
        expect(movesLeft(way, game)[0]).toEqual({ ...move, hold: false });
        game.play({ ...move, hold: false });
      }
      expect(game.view().lastLock.perfect).toBe(true);
      expect(movesLeft(way, game)).toEqual([]);
      while (practice.canUndo) practice.undo();
      expect(movesLeft(way, game)).toEqual(first);
      tap(practice, "farLeft hardDrop");
      expect(movesLeft(way, game)).toBeUndefined();
    },
  );

  test.each([
    ["the next piece, by a hold", {}, true],
    ["no hold where the rules have none", { hold: false }, false],
    ["no piece that the previews hide", { previews: 0 }, false],
  ])("uses %s", async (_, rules, found) => {
    const way = await wayOf(practise({ board: GAP, queue: "SOSSSSS" }, { rules }));
    expect(way !== undefined).toBe(found);
  });

  test.each([
    ["with hold", { board: OPENER, pattern: "*p5" }],
    ["with no piece to spare", { board: OPENER, pattern: "*p4" }],
    ["with no hold", { board: OPENER, pattern: "*p4", hold: false }],
    ["by hard drops", { board: OPENER, pattern: "*p5", hardDropsOnly: true }],
    ["by half turns", { board: OPENER, pattern: "*p5", halfTurns: true, kicks: "srs+" }],
    ["around a full row", { board: ["GGGGGG....", "GGGGGGGGGG", "GGGGGG...."], pattern: "*,*,*", lines: 3 }],
    ["past the previews", { board: Array(4).fill("GGG......."), pattern: "TIOSZJL,*" }],
  ])("builds each chosen solution as it is drawn, %s", async (_, problem) => {
    const { solutions } = await solver.paths(problem);
    expect(solutions.length).toBeGreaterThan(0);
    for (const solution of solutions) {
      const { board, kicks } = problem;
      const game = engine.createGame({
        seed: 1,
        board: Board.parse(board).withoutFullRows(),
        queue: solution.example,
        kicks,
      });
      const way = planThrough(engine, search, game.snapshot(), { ...problem, ...solution });
      const built = [...board].reverse().map((row) => [...row]);
      for (let moves = movesLeft(way, game); moves.length > 0; moves = movesLeft(way, game)) {
        const [{ piece, cells, hold }] = moves;
        const uncleared = built.filter((row) => row.includes("."));
        for (const [x, y] of cells) uncleared[y][x] = piece;
        if (problem.hold === false) expect(hold).toBe(false);
        game.play(moves[0]);
      }
      expect(built.map((row) => row.join("")).reverse()).toEqual(solution.board);
      game.dispose();
    }
  });

  /** Makes a move by the presses of its technique, and gives that technique's name. */
  function makeByHand(game, move) {
    const { name, route } = techniqueOf({ engine, search }, Position.of(game.state), move);
    function push(button, times = 1) {
      for (let left = times; left > 0; left--) {
        game.press(button);
        game.release(button);
      }
    }
    if (move.hold) push("hold");
    for (const step of route) {
      const rows = step === "softDrop" ? 20 : step;
      if (typeof rows === "number") for (let left = rows; left > 0; left--) game.stepDown();
      else if (step.startsWith("far")) push(step.slice(3).toLowerCase(), 9);
      else push(step);
    }
    push("hardDrop");
    expect(lastLockOf(game.state).cells).toEqual(move.cells);
    return name;
  }

  function techniquesOn(way, game) {
    const names = [];
    for (let moves = movesLeft(way, game); moves.length > 0; moves = movesLeft(way, game))
      names.push(makeByHand(game, moves[0]));
    expect(game.view().board).toEqual([]);
    return names;
  }

  test("takes hard drops wherever they will do, and its presses clear the board", async () => {
    const { failed } = await solver.percent({ board: OPENER, pattern: "I,*p4", hardDropsOnly: true });
    const { solutions } = await solver.paths({ board: OPENER, pattern: "I,*p4" });
    for (const queue of new Set(solutions.map(({ example }) => example))) {
      const game = engine.createGame({ board: OPENER, queue, rules: { previews: 4 }, gravity: 0 });
      const names = techniquesOn(await findPlan(engine, solver, game.snapshot()), game);
      expect(
        names.every((name) => name === "drop"),
        queue,
      ).toBe(!failed.includes(queue));
      game.dispose();
    }
  });

  test("builds a chosen solution by hard drops if its queue can", async () => {
    const { solutions } = await solver.paths({ board: OPENER, pattern: "*p5" });
    for (const solution of solutions) {
      const { board, example } = solution;
      const { covered } = await solver.cover({ board, pattern: example, hardDropsOnly: true });
      const game = engine.createGame({ board: OPENER, queue: example, gravity: 0 });
      const names = techniquesOn(planThrough(engine, search, game.snapshot(), solution), game);
      expect(
        names.every((name) => name === "drop"),
        `${board}`,
      ).toBe(covered === 1);
      game.dispose();
    }
  });

  test.each([
    ["slide along the floor", ["GG........", "..........", ".........."], "O", "0,0 1,0 0,1 1,1"],
    ["slide in the air", ["GG........", "..........", "..........", "GG........"], "O", "0,1 1,1 0,2 1,2"],
    ["spin into a slot", ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "T", "4,0 3,1 4,1 5,1"],
  ])("a %s is named, and its presses make it", (title, board, piece, places) => {
    const cells = places.split(" ").map((place) => place.split(",").map(Number));
    const game = engine.createGame({ board, queue: piece, gravity: 0 });
    expect(makeByHand(game, { piece, cells, spin: "none" })).toBe(title.split(" ")[0]);
    game.dispose();
  });

  test("does not hold twice", async () => {
    const practice = practise({ board: GAP, queue: "OSSSSSS" });
    tap(practice, "hold");
    expect(await wayOf(practice)).toBeUndefined();
  });

  test("holds for the last piece in view", async () => {
    const practice = practise({ board: GAP, queue: "S", hold: "O" }, { rules: { previews: 0 } });
    expect(movesLeft(await wayOf(practice), practice.game)).toMatchObject([{ piece: "O", hold: true }]);
  });
});
