import { expect, test } from "vitest";
import { formatMove, parseMessage } from "../../src/bot/protocol.ts";
import { ProtocolBot } from "../../src/bot/protocol-bot.ts";
import { cellsAt } from "../../src/engine/cells.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { rulePresets } from "../../src/engine/rules.ts";

const engine = await CoreEngine.load();

const sorted = (cells) => cells.map(String).sort();

// Each piece facing north, around the cell that the protocol calls its centre.
// biome-ignore format: one piece a line
const NORTH = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
  J: [[-1, 1], [-1, 0], [0, 0], [1, 0]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
};

test.each(Object.keys(NORTH))("a location names the centre of %s, which turns with the piece", (type) => {
  let offsets = NORTH[type];
  for (const orientation of ["north", "east", "south", "west"]) {
    const written = { location: { type, orientation, x: 4, y: 7 }, spin: "none" };
    const { move } = parseMessage({ type: "play", move: written });
    const cells = cellsAt(move.piece, move.rotation, move.x, move.y);
    expect(sorted(cells)).toEqual(sorted(offsets.map(([x, y]) => [4 + x, 7 + y])));
    expect(formatMove(move)).toEqual(written);
    offsets = offsets.map(([x, y]) => [y, -x]);
  }
});

const empty = Array(10).fill(null);
const start = { type: "start", board: [], queue: ["T"], hold: null, combo: 0, back_to_back: false };

test("a board's first row is the floor, and its first cell the left", () => {
  const board = [["G", ...empty.slice(1)], [...empty.slice(1), "T"], empty];
  expect(parseMessage({ ...start, board }).board.toText()).toEqual([".........T", "G........."]);
});

test("unknown types and fields are ignored", () => {
  expect(parseMessage({ type: "weather", board: 7 })).toBeUndefined();
  expect(parseMessage({ type: "constructor" })).toBeUndefined();
  expect(parseMessage({ ...start, randomizer: { type: "seven_bag" } })).toEqual(parseMessage(start));
});

test("letter case does not matter", () => {
  expect(parseMessage({ ...start, queue: ["t"], hold: "i" })).toEqual(parseMessage({ ...start, hold: "I" }));
});

test.each([
  [null, 'a message must be an object with a "type"'],
  [[], 'a message must be an object with a "type"'],
  [{ type: 7 }, 'a message must be an object with a "type"'],
  [{ type: "start", queue: [] }, "start: board is missing"],
  [{ ...start, board: [empty, [null]] }, "start: board.1 must have 10 cells"],
  [{ ...start, board: [Array(10).fill(0)] }, "start: board.0.0 must be null or a letter"],
  [{ ...start, board: Array(41).fill(empty) }, "start: board must have 40 rows at most"],
  [{ ...start, queue: "TIO" }, "start: queue must be a list of pieces"],
  [{ ...start, combo: -1 }, "start: combo must be a whole number"],
  [{ type: "new_piece", piece: "Q" }, "new_piece: piece must be one of I, O, T, S, Z, J, L"],
  [{ type: "play", move: 3 }, "play: move must be an object"],
  [
    { type: "play", move: { location: { type: "T", orientation: "up" } } },
    "move.location.orientation must be",
  ],
])("%j is refused", (message, reason) => {
  expect(() => parseMessage(message)).toThrow(reason);
});

test.each([
  ["standard", 0],
  ["league", 3],
])("under the %s rules, two quads and a perfect single leave a chain of %i", (preset, chain) => {
  const asked = [];
  const bot = { rank: (position) => asked.push(position) && { moves: [] } };
  const session = new ProtocolBot(engine, bot, 1, rulePresets[preset]);
  const rowWith = (gaps) => empty.map((_, x) => (x < gaps ? null : "G"));
  session.hear({
    ...start,
    queue: [..."IIIT"],
    board: [rowWith(4), ...Array(8).fill(rowWith(0).with(9, null))],
  });
  for (const [orientation, x, y] of [
    ["east", 9, 3],
    ["east", 9, 3],
    ["north", 1, 0],
  ]) {
    session.hear({ type: "play", move: { location: { type: "I", orientation, x, y } } });
    session.hear({ type: "suggest" });
  }
  expect(asked.map((position) => position.chain)).toEqual([1, 2, chain]);
  expect(asked[2].rules.preset).toBe(preset);
});

test.each([
  { type: "play", move: { location: { type: "T", orientation: "north", x: 4, y: 9 } } },
  { type: "play", move: { location: { type: "Z", orientation: "north", x: 4, y: 0 } } },
  { type: "play" },
  { type: "new_piece", piece: "Q" },
])("once %j is refused, there are no moves until the next start", (message) => {
  const bot = { rank: () => ({ moves: [{ piece: 2, rotation: 0, x: 0, y: 0, spin: 0 }] }) };
  const session = new ProtocolBot(engine, bot, 1, rulePresets.standard);
  session.hear(start);
  expect(() => session.hear(message)).toThrow(message.type);
  expect(session.hear({ type: "suggest" }).moves).toEqual([]);
  session.hear(start);
  expect(session.hear({ type: "suggest" }).moves).toHaveLength(1);
});

test("only the rows that a start calls garbage count as garbage, also after a move", () => {
  const asked = [];
  const bot = { rank: ({ board }) => asked.push(board.garbageRows) && { moves: [] } };
  const session = new ProtocolBot(engine, bot, 1, rulePresets.league);
  session.hear({ ...start, queue: [..."OT"], board: ["G", "J"].map((cell) => empty.with(0, cell)) });
  session.hear({ type: "suggest" });
  session.hear({ type: "play", move: { location: { type: "O", orientation: "north", x: 0, y: 2 } } });
  session.hear({ type: "suggest" });
  expect(asked).toEqual([1, 1]);
});

test("it counts the bag on from the start, and hears of the chain and of garbage that waits", () => {
  const asked = [];
  const bot = { rank: (position) => asked.push(position.toPlain()) && { moves: [] } };
  const session = new ProtocolBot(engine, bot, 1, rulePresets.league);
  session.hear({ ...start, chain: 6, randomizer: { type: "seven_bag", bag_state: ["Z", "I"] } });
  session.hear({ type: "suggest", incoming: 5, incoming_ready: 2 });
  for (const piece of "IZLL") {
    session.hear({ type: "new_piece", piece });
    session.hear({ type: "suggest" });
  }
  expect(asked[0]).toMatchObject({ chain: 6, incoming: 5, incomingReady: 2 });
  expect(asked.map(({ bag }) => bag)).toEqual(["IZ", "Z", "IOTSZJL", "IOTSZJ", undefined]);
  session.hear({ ...start, randomizer: { type: "general_bag" } });
  session.hear({ type: "suggest" });
  expect(asked[5].bag).toBeUndefined();
});
