import { describe, expect, test } from "vitest";
import { Button, Spin } from "#spec/rules.ts";
import { placementRotation, placementSpin, placementX, placementY } from "#spec/search.ts";
import { PIECES, SPINS } from "../../src/engine/names.ts";
import { parseRules, rulePresets } from "../../src/engine/rules.ts";
import { Attacker } from "../../src/import/tetrio/attack.ts";
import { readOptions } from "../../src/import/tetrio/options.ts";
import { ImportEvent } from "../../src/import/types.ts";
import {
  down,
  eventsOf,
  gameOf,
  HANDLING,
  leagueGame,
  matchFile,
  message,
  newGame,
  oldGame,
  read,
  refusalOf,
  SEASON_2,
  soloFile,
  tap,
  up,
} from "./made.ts";

const play = (events, ending?, options?) => gameOf(soloFile(newGame(events, ending, options)));
const moves = (game) =>
  eventsOf(game, ImportEvent.Move).map(({ ms, value }) => [ms, placementX(value), placementY(value)]);
const values = (game, kind) => eventsOf(game, kind).map(({ value }) => value);
const letters = ({ queue }) => Array.from(queue, (piece) => PIECES[piece]).join("");
const drops = (...frames) => frames.flatMap((frame) => tap(frame, "hardDrop"));

describe("pieces", () => {
  test("come from the seed, with eight more than were played", () => {
    expect(letters(play(drops(0, 1, 2, 3, 4), { pieces: 5 }))).toBe("OJILSTZTOLJSIZ");
  });

  test("no_szo sends a leading O to the back of the first bag alone", () => {
    expect(letters(play([], {}, { no_szo: true }))).toBe("JILSTZOTO");
  });

  test("a hold works once for each piece", () => {
    const game = play([...tap(0, "hold"), ...tap(1, "hold"), ...drops(2), ...tap(3, "hold")], { pieces: 1 });
    expect(eventsOf(game, ImportEvent.Spawn).map(({ extra }) => PIECES[extra])).toEqual([..."OJIO"]);
    expect(eventsOf(game, ImportEvent.Hold).map(({ ms }) => ms)).toEqual([0, 50]);
  });
});

describe("handling", () => {
  test("a held key shifts at once, after das, and then every arr", () => {
    const game = play([down(0, "moveLeft"), up(30, "moveLeft", 0.6)]);
    expect(moves(game)).toEqual([0, 167, 200, 233].map((ms, step) => [ms, 3 - step, 21]));
    expect(eventsOf(game, ImportEvent.Release)).toMatchObject([{ ms: 510, value: Button.Left }]);
  });

  test("a key held since the countdown is charged, and arr 0 reaches the wall in one move", () => {
    const early = { ...down(0, "moveRight"), data: { key: "moveRight", subframe: 0, hoisted: true } };
    expect(moves(play([early], { frames: 5 }, { handling: { ...HANDLING, arr: 0 } }))).toEqual([
      [0, 5, 21],
      [17, 8, 21],
    ]);
  });

  test.each([
    [false, 267],
    [true, 417],
  ])("with cancel %s, the first direction takes over at %i ms", (cancel, ms) => {
    const events = [down(0, "moveLeft"), down(9, "moveRight"), up(15, "moveRight")];
    expect(moves(play(events, { frames: 30 }, { handling: { ...HANDLING, cancel } }))[2]).toEqual([
      ms,
      3,
      21,
    ]);
  });

  test("dcd makes a new piece wait if the last was at the wall", () => {
    const events = [down(0, "moveLeft"), ...drops(30)];
    const game = play(events, { pieces: 1, frames: 40 }, { handling: { ...HANDLING, arr: 0, dcd: 3 } });
    expect(moves(game).at(-1)).toEqual([550, 0, 21]);
  });

  test("soft drop falls its least distance in each stretch, however short", () => {
    const events = [down(0, "softDrop"), up(0, "hold", 0.1), up(0, "softDrop", 0.2)];
    expect(moves(play(events)).map(([, , y]) => y)).toEqual([20, 19]);
  });

  test.each([
    [true, 1],
    [false, 2],
  ])("with safelock %s, a drop just after a lock by time leaves %i locked", (safelock, pieces) => {
    const events = [down(0, "softDrop"), up(31, "softDrop"), ...drops(33)];
    const game = play(events, { pieces }, { handling: { ...HANDLING, sdf: 41, safelock } });
    expect(eventsOf(game, ImportEvent.Lock)[0].ms).toBe(517);
  });

  test("irs turns a new piece by a key that is down", () => {
    const events = [down(0, "rotateCW"), ...drops(1)];
    const game = play(events, { pieces: 1 }, { handling: { ...HANDLING, irs: "hold" } });
    expect(values(game, ImportEvent.Move).map(placementRotation)).toEqual([1, 1]);
  });
});

describe("falling", () => {
  test("a piece starts 0.04 above its row", () => {
    expect(moves(play([], { frames: 60 }, { g: 0.02 }))).toEqual([
      [33, 4, 20],
      [867, 4, 19],
    ]);
  });

  test("gravity grows after its margin", () => {
    // Frames 10 and 11 fall 0.03 and 0.06.
    expect(moves(play([], { frames: 12 }, { gmargin: 9, gincrease: 1.8 }))).toEqual([[200, 4, 20]]);
  });

  test("the fifteenth move on the ground locks", () => {
    const wiggle = Array.from({ length: 15 }, (_, step) =>
      tap(10 + 10 * step, step % 2 ? "moveLeft" : "moveRight"),
    );
    const game = play(wiggle.flat(), { pieces: 1 }, { g: 20 });
    expect(eventsOf(game, ImportEvent.Lock)[0].ms).toBe(2508);
  });

  test("levels set the gravity", () => {
    const { gravity } = play([], {}, { levels: true, gbase: 0.65, startinglevel: 3 });
    expect(gravity).toBeCloseTo(1 / 0.636 ** 2);
  });

  test("a blocked spawn ends the game, whatever keys follow", () => {
    const game = play(drops(...Array(40).keys()), { pieces: 12, frames: 100 });
    expect([game.ms, game.board.length]).toEqual([183, 22]);
  });
});

describe("attack", () => {
  test.each([1, 2, 3])("season 2 agrees with Bitfall's league rules, lock by lock (seed %i)", (seed) => {
    const { played, replay } = leagueGame(seed, 120);
    const game = gameOf(soloFile(replay));
    const locks = eventsOf(game, ImportEvent.Lock);
    expect(locks.map(({ value, extra }) => ({ attack: extra, spin: SPINS[placementSpin(value)] }))).toEqual(
      played.locks.map(({ attack, spin }) => ({ attack, spin })),
    );
    expect(played.locks.some(({ spin, attack }) => spin === "full" && attack > 0)).toBe(true);
    expect(game.board).toEqual(played.board);
  });

  const attacksOf = (options, clears) => {
    const attacker = new Attacker(readOptions(newGame([], {}, options).options));
    return clears.map(([lines, more]) => attacker.attacksOf({ lines, garbage: 0, ...more }, Spin.None));
  };
  const quads = (count) =>
    Array(count)
      .fill([[4], [0]])
      .flat();

  test("season 1's bonus grows with the chain", () => {
    expect(attacksOf({ b2bchaining: true }, quads(9)).flat()).toEqual([4, 5, 5, 6, 6, 6, 6, 6, 7]);
  });

  test("season 1 multiplies the bonus's fraction by the combo", () => {
    // (4 + 1 + 1.956 / 3) × 1.5 = 8.48
    expect(attacksOf({ b2bchaining: true }, [[4], [4], [4]]).flat()).toEqual([4, 6, 8]);
  });

  test("a surge is three attacks before the clear's own", () => {
    expect(attacksOf(SEASON_2, [...quads(6), [2]]).at(-1)).toEqual([2, 2, 1, 1]);
  });

  test("a perfect clear is an attack of its own, and chains only in season 2", () => {
    const clears = [[4], [0], [2, { perfect: true }]];
    expect(attacksOf({ b2bchaining: true }, clears).at(-1)).toEqual([1, 10]);
    expect(attacksOf(SEASON_2, clears).at(-1)).toEqual([2, 5]);
  });

  test("a quad that clears garbage sends one more in season 2", () => {
    expect(attacksOf(SEASON_2, [[4, { garbage: 1 }]])).toEqual([[5]]);
  });
});

describe("garbage", () => {
  const attack = (frame, data) =>
    ["interaction", "interaction_confirm"].map((type) => message(frame, type, data));

  test("shows at once, and rises 20 frames after it is confirmed, 8 rows at a time", () => {
    const game = play([...attack(6, { iid: 1, amt: 10 }), ...drops(25, 26, 27)], { pieces: 3 }, SEASON_2);
    expect(eventsOf(game, ImportEvent.Incoming).map(({ ms, value }) => [ms, value])).toEqual([
      [100, 10],
      [433, 2],
      [450, 0],
    ]);
  });

  test("never rises unconfirmed", () => {
    const game = play([message(0, "interaction", { iid: 1, amt: 3 }), ...drops(99)], { pieces: 1 }, SEASON_2);
    expect(values(game, ImportEvent.Rise)).toEqual([]);
  });

  test("each attack draws its hole", () => {
    // Seed 1 draws 0.00001, 0.13, 0.76, 0.46: a hole, a row, the attack's end, and the next hole.
    const events = [...attack(0, { iid: 1, amt: 2 }), ...attack(0, { iid: 2, amt: 1 }), ...drops(30)];
    const board = ["....OO....", "....OO....", ".GGGGGGGGG", ".GGGGGGGGG", "GGGG.GGGGG"];
    expect(values(play(events, { pieces: 1, board }, SEASON_2), ImportEvent.Rise)).toEqual([0, 0, 4]);
  });

  test("version 15 stores its holes", () => {
    const game = newGame(
      [...attack(0, { cid: 1, amt: 1, column: 7 }), ...drops(30)],
      { pieces: 1 },
      {
        version: 15,
        hasgarbage: true,
      },
    );
    expect(gameOf({ data: oldGame(game, "ann") }).board.at(-1)).toBe("GGGGGGG.GG");
  });

  const { played, replay } = leagueGame(1, 40);
  /** The waiting lines, if these messages come before or after all the keys. */
  const incoming = (before, after, options = {}) => {
    const events = [...before, ...replay.events.slice(0, -1), ...after];
    return values(play(events, played, { ...SEASON_2, ...options }), ImportEvent.Incoming);
  };

  test("attacks cancel waiting lines, and twice as many in the opening", () => {
    const waiting = [message(0, "interaction", { iid: 1, amt: 99 })];
    expect(incoming(waiting, [], { openerphase: 0 }).at(-1)).toBe(99 - played.attack);
    expect(incoming(waiting, [], { openerphase: 40 }).at(-1)).toBe(99 - 2 * played.attack);
  });

  test("attacks that the sender had not seen cancel its own", () => {
    const late = (ackiid) => [message(replay.frames, "interaction", { iid: 1, amt: 99, ackiid })];
    expect(incoming([], late(0))).toEqual([99 - played.attack]);
    expect(incoming([], late(50))).toEqual([99]);
  });
});

describe("files", () => {
  const lost = newGame(drops(5), { pieces: 1, board: ["....OO....", "....OO...."] }, SEASON_2);
  const won = newGame([], { reason: "winner", frames: 59 }, SEASON_2);

  test("a match names its players and its winners", () => {
    expect(read(matchFile({ ann: lost, "<b>": won }))).toMatchObject({
      source: "tetrio",
      kind: "match",
      mode: "versus",
      date: Date.UTC(2026, 0, 1) / 1000,
      rounds: [
        {
          games: [
            { name: "ann", id: "id-ann", won: false },
            { name: "<b>", won: true, ms: 1000 },
          ],
        },
      ],
    });
  });

  test("the old layout gives the same, though it lists its players in another order", () => {
    const board = [{ user: { _id: "id-bo", username: "bo" } }, { id: "id-ann", username: "ann" }];
    const old = {
      ts: "2026-01-01T00:00:00Z",
      data: [{ board, replays: [oldGame(lost, "ann"), oldGame(won, "bo")] }],
    };
    expect(read(old)).toEqual(read(matchFile({ ann: lost, bo: won })));
  });

  test("a sprint stops at its goal", () => {
    const keys = [
      ...[0, 1, 2, 3].flatMap((frame) => tap(frame, "moveRight")),
      ...drops(4),
      ...[5, 6, 7].flatMap((frame) => tap(frame, "moveLeft")),
      ...drops(8),
      ...tap(9, "moveRight"),
      ...drops(10),
      ...tap(11, "rotate180"),
      ...drops(12, 13),
    ];
    const options = { objective_type: "lines", objective_count: 1 };
    const file = (events) =>
      soloFile(newGame(events, { pieces: 4, lines: 1, reason: "clear" }, options), "40l");
    expect(read(file(keys))).toMatchObject({
      kind: "solo",
      mode: "sprint",
      goal: { lines: 1 },
      rounds: [{ games: [{ won: true, ms: 200 }] }],
    });
  });

  test("league options give the league rules, and wild ones give rules in range", () => {
    const league = { ...SEASON_2, nolockout: true, garbagemargin: 10800, garbageincrease: 0.008 };
    expect(play([], {}, league).rules).toEqual(rulePresets.league);
    const { rules } = play([], {}, { locktime: 1e9, lockresets: 0, garbagecap: 0 });
    expect(parseRules(rules)).toMatchObject({
      lockDelay: 60000,
      lockResets: 1,
      garbageCap: 1,
      spins: "corner",
    });
  });

  test.each([
    [{ pieces: 2 }, { figure: "pieces", stored: 2, played: 1 }],
    [{ lines: 1 }, { figure: "lines", stored: 1, played: 0 }],
    [{ attack: 4 }, { figure: "attack", stored: 4, played: 0 }],
    [{ board: ["...OO.....", "...OO....."] }, { code: "other-board" }],
  ])("a round that stores a false %j is refused, and the next still opens", (ending, refusal) => {
    const wrong = newGame(drops(5), { pieces: 1, ...ending }, SEASON_2);
    expect(read(matchFile({ ann: won, bo: wrong }, { bo: lost, ann: won })).rounds).toMatchObject([
      { refused: { code: "differs", player: "bo", ...refusal } },
      { games: [{ name: "bo" }, { name: "ann" }] },
    ]);
  });

  test.each([
    ["zenith", true],
    ["survivalmode", "timer"],
    ["garbageentry", "continuous"],
    ["boardheight", 50],
    ["bagtype", "14-bag"],
    ["spinbonuses", "stupid"],
    ["lineclear_are", 20],
    ["g", -1],
  ])("%s %s is refused by name", (option, value) => {
    const file = soloFile(newGame([], {}, { [option]: value }));
    expect(refusalOf(file)).toEqual({ code: "unsupported", option, value: String(value) });
  });

  test("undo is ignored unless the game allows it", () => {
    expect(play([...tap(0, "undo"), ...tap(1, "chat"), ...drops(2)], { pieces: 1 }).pieces).toBe(1);
    expect(refusalOf(soloFile(newGame(tap(0, "undo"), {}, { can_undo: true })))).toMatchObject({
      option: "can_undo",
    });
  });

  test("keys after the last frame are not played", () => {
    const game = newGame(drops(5), { pieces: 1 });
    expect(gameOf(soloFile({ ...game, events: [...game.events, ...drops(6)] })).pieces).toBe(1);
  });
});
