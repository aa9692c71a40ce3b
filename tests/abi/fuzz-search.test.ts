import { expect, test } from "vitest";
import {
  BOT_BYTES,
  BOT_MAX_QUEUE,
  BOT_MAX_WEIGHT,
  BOT_MOVE_BYTES,
  BOT_MOVES,
  BOT_QUEUE,
  BOT_ROWS,
  BOT_RULES,
  BOT_WEIGHTS,
  BotField,
  botFieldMax,
  botFieldMin,
} from "#spec/bot.ts";
import { WEIGHT_COUNT } from "#spec/bot-weights.ts";
import { RULES_BYTES, ruleMax, ruleMin, WIDE_RULES_END } from "#spec/rule-table.ts";
import { HEIGHT } from "#spec/rules.ts";
import {
  MAX_PERFT_QUEUE,
  MAX_PLACEMENTS,
  PLACEMENT_BYTES,
  packPlacement,
  SEARCH_OPTIONS_BYTES,
  SearchField,
} from "#spec/search.ts";
import { BothBuilds, dice, FUZZ, insist } from "../support/fuzz.ts";

const SESSIONS = 4 * FUZZ;
const CALLS = 1500;
// These two cost what they are asked for, so a valid request is kept small.
const LONGEST_PERFT = 3;
const MOST_NODES = 2000;

/** What a caller can see in one build's memory. The rest is tables and scratch space. */
function blocksOf({ exports, bytes }) {
  const at = (address, length) => bytes.subarray(address, address + length);
  return {
    board: at(exports.searchBoard(), 2 * HEIGHT),
    queue: at(exports.searchQueue(), MAX_PERFT_QUEUE),
    results: at(exports.searchResults(), MAX_PLACEMENTS * PLACEMENT_BYTES),
    options: at(exports.searchSetup(0), SEARCH_OPTIONS_BYTES),
    bot: at(exports.botSetup(), BOT_BYTES),
  };
}

/** Each build lays out its own memory. */
const ADDRESSES = [
  "searchBoard",
  "searchQueue",
  "searchResults",
  "searchSetup",
  "botSetup",
  "botSetupRules",
  "botNetwork",
];
const WRITES = {
  searchPlacements: "results",
  searchRoute: "results",
  searchPlay: "board",
  searchSetup: "options",
  botSetup: "bot",
  botSetupRules: "bot",
  botThink: "bot",
};

function session(search, { below, pick, number }) {
  const builds = search.builds.map(blocksOf);
  const write = (block, method, ...args) => {
    for (const blocks of builds) blocks[block][method](...args);
  };
  const piece = () => (below(100) === 0 ? number() & 255 : below(7));
  const anyStart = () =>
    pick([-1, -1, number(), packPlacement(below(4), below(10), below(HEIGHT), below(3))]);

  function call(name, args) {
    const before = builds.map((blocks) =>
      Object.entries(blocks).map(([key, bytes]) => [key, Buffer.from(bytes)]),
    );
    const [result, other] = search.call(name, args);
    insist(result === other || ADDRESSES.includes(name), `the builds returned ${result} and ${other}`);
    for (const [index, blocks] of builds.entries()) {
      for (const [key, bytes] of before[index]) {
        insist((result >= 0 && WRITES[name] === key) || blocks[key].equals(bytes), `it changed the ${key}`);
      }
    }
    insist(builds[0].board.equals(builds[1].board), "the builds' boards differ");
    return result;
  }

  function drawBoard(block, offset) {
    const height = pick([0, 3, 8, 16, 19, 22, 37, HEIGHT]) - below(3);
    const layers = pick([1, 1, 2, 3]);
    for (let y = 0; y < HEIGHT; y++) {
      let row = below(4) === 0 ? 1023 ^ (1 << below(10)) : below(1023);
      for (let layer = 1; layer < layers; layer++) row &= below(1024);
      write(block, "writeUInt16LE", y < height ? row : 0, offset + 2 * y);
    }
    if (below(20) === 0) write(block, "writeUInt16LE", number() & 0xffff, offset + 2 * below(HEIGHT));
  }

  function askBot() {
    if (below(2) === 0) call("botSetup", []);
    else call("botSetupRules", [below(2)]);
    for (let edits = below(6); edits > 0; edits--) {
      const field = BotField.Chain + below(BotField.Start - BotField.Chain);
      const rule = WIDE_RULES_END + below(RULES_BYTES - WIDE_RULES_END);
      write("bot", "writeInt32LE", pick([0, 1, botFieldMax(field)]), 4 * field);
      write("bot", "writeUInt8", pick([ruleMin(rule), ruleMax(rule)]), BOT_RULES + rule);
    }
    if (below(4) === 0) write("bot", "writeInt32LE", anyStart(), 4 * BotField.Start);
    for (const field of [BotField.Learned, BotField.Bag, BotField.IncomingReady])
      write("bot", "writeInt32LE", below(40) === 0 ? number() : pick([0, 1, botFieldMax(field)]), 4 * field);
    drawBoard("bot", BOT_ROWS);
    for (let at = 0; at < BOT_MAX_QUEUE; at++) write("bot", "writeUInt8", piece(), BOT_QUEUE + at);
    for (let field = 0; field <= BotField.GivenMoves; field++) {
      const least = botFieldMin(field);
      const most = field === BotField.Nodes ? MOST_NODES : botFieldMax(field);
      const inRange = pick([least, least, most, Math.max(least, Math.min(most, number()))]);
      const value = below(40) === 0 ? pick([least - 1, botFieldMax(field) + 1]) : inRange;
      write("bot", "writeInt32LE", value | 0, 4 * field);
    }
    for (let edits = pick([0, 3, 100]); edits > 0; edits--) {
      write(
        "bot",
        "writeInt32LE",
        pick([-BOT_MAX_WEIGHT, 0, BOT_MAX_WEIGHT]),
        BOT_WEIGHTS + 4 * below(WEIGHT_COUNT),
      );
    }
    // Given moves need only fit, so one move in the air, many times over, is allowed.
    const move = [builds[0].bot[BOT_QUEUE], 0, 0, 0, below(4), below(10), below(HEIGHT), below(3)];
    if (below(4) === 0) move[below(BOT_MOVE_BYTES)] = number() & 255;
    write("bot", "fill", Buffer.from(move), BOT_MOVES);
    while (below(8) === 0)
      write("bot", "writeUInt8", number() & 255, BOT_QUEUE + below(BOT_MOVES - BOT_QUEUE));
  }

  for (let calls = 0; calls < CALLS; calls++) {
    if (below(6) === 0) drawBoard("board", 0);
    write("queue", "writeUInt8", piece(), below(MAX_PERFT_QUEUE));
    write("options", "writeInt32LE", below(2), 4 * below(SearchField.Start));
    write("options", "writeInt32LE", anyStart(), 4 * SearchField.Start);
    if (below(10) === 0) write("options", "writeUInt8", number() & 255, below(SEARCH_OPTIONS_BYTES));
    const [name, raw] = pick(search.exports);
    const args = Array.from({ length: raw.length }, number);
    if (name === "botThink") askBot();
    if (name === "searchPerft" && args[0] <= MAX_PERFT_QUEUE) args[0] = Math.min(args[0], LONGEST_PERFT);
    if (/Play|Spin/.test(name) && below(2) === 0) {
      const type = below(7);
      const at = PLACEMENT_BYTES * below(Math.max(0, call("searchPlacements", [type, 0, 0])));
      args.splice(0, 4, type, ...builds[0].results.subarray(at, at + 3));
    }
    call(name, args);
  }
}

/** Answers that would change if anything had overwritten a table. */
function answers(build) {
  const { board, queue, bot } = blocksOf(build);
  board.fill(0).set([0xf7, 3, 0xe3, 3, 0x07, 2]);
  const perfts = Array.from({ length: 14 }, (_, index) => {
    queue.set([index % 7, (index + 2) % 7]);
    return build.exports.searchPerft(2, index & 1);
  });
  bot.set(board, BOT_ROWS);
  bot.set([2, 0, 5], BOT_QUEUE);
  bot.writeInt32LE(3, 4 * BotField.QueueLength);
  bot.writeInt32LE(MOST_NODES, 4 * BotField.Nodes);
  return [perfts, [...bot.subarray(BOT_MOVES, BOT_MOVES + BOT_MOVE_BYTES * build.exports.botThink())]];
}

test(
  "no export of search.wasm traps, hangs, writes outside its block or differs between builds",
  () => {
    const expected = answers(new BothBuilds("search").builds[0]);
    expect(expected[1].length).toBeGreaterThan(0);
    for (let stream = 0; stream < SESSIONS; stream++) {
      const search = new BothBuilds("search").withNetwork("botNetwork");
      search.guard(() => session(search, dice(stream)));
      expect(search.neverAccepted).toEqual([]);
      expect(search.builds.map(answers)).toEqual([expected, expected]);
    }
  },
  120_000 * FUZZ,
);
