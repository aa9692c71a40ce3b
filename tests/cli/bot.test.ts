import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { parseMessage } from "../../src/bot/protocol.ts";
import { bitfall, CLI } from "../support/cli.ts";
import { engines } from "../support/engines.ts";

function startOf({ board, piece, next, hold, combo, backToBack }) {
  const cells = Array.from({ length: 40 }, (_, y) =>
    Array.from(board[board.length - 1 - y] ?? "..........", (cell) => (cell === "." ? null : cell)),
  );
  return {
    type: "start",
    board: cells,
    queue: [...(piece.type + next)],
    hold,
    combo,
    back_to_back: backToBack,
  };
}

const start = (queue, hold = null, board = []) =>
  startOf({ board, piece: { type: queue[0] }, next: queue.slice(1), hold, combo: 0, backToBack: false });
const play = (type, orientation, x, y) => ({
  type: "play",
  move: { location: { type, orientation, x, y }, spin: "none" },
});
const suggest = { type: "suggest" };
const text = (lines) =>
  lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n");

function converse(input) {
  const { status, stdout, stderr } = bitfall(["bot", "--nodes", "500"], input);
  expect(status).toBe(0);
  const [info, ...replies] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { info, replies, errors: stderr.split("\n").filter(Boolean) };
}

const piecesIn = ({ moves }) => [...new Set(moves.map(({ location }) => location.type))].sort().join("");

test("it introduces itself, and is ready for any rules", () => {
  expect(converse(text([{ type: "rules", randomizer: "seven_bag" }]))).toEqual({
    info: {
      type: "info",
      name: "Bitfall",
      version: expect.any(String),
      author: expect.any(String),
      features: [],
    },
    replies: [{ type: "ready" }],
    errors: [],
  });
});

test("it follows a whole game with garbage, and quits while its input is still open", async () => {
  const bot = spawn(process.execPath, [CLI, "bot", "--nodes", "2000"]);
  onTestFinished(() => bot.kill());
  let errors = "";
  bot.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const lines = createInterface(bot.stdout)[Symbol.asyncIterator]();
  const send = (message) => bot.stdin.write(`${JSON.stringify(message)}\n`);
  const ask = async () => {
    send(suggest);
    return JSON.parse((await lines.next()).value);
  };
  await lines.next();

  const game = engines[0].createGame({ seed: 5, gravity: 0 });
  send(startOf(game.view()));
  for (let pieces = 1; pieces <= 150; pieces++) {
    const before = game.view();
    let suggestion = await ask();
    if (pieces % 5 === 0) {
      // What it has followed is what it would be told afresh.
      send({ type: "stop" });
      send(startOf(before));
      const followed = suggestion;
      suggestion = await ask();
      expect(followed).toEqual(suggestion);
    }
    const message = { type: "play", move: suggestion.moves[0] };
    const { rotation, x, y, spin } = parseMessage(message).move;
    const holds = message.move.location.type !== before.piece.type;
    if (holds) game.press("hold");
    game.release("hold");
    game.placeAt(rotation, x, y, spin);
    send(message);
    for (const piece of game.view().next.slice(holds && !before.hold ? -2 : -1))
      send({ type: "new_piece", piece });

    if (pieces % 40 === 0) game.receive(6);
    game.advance(250);
    if (before.incoming > 0) {
      send({ type: "stop" });
      send(startOf(game.view()));
    }
  }
  expect(game.view().status).toBe("playing");
  expect(game.view().sent).toBeGreaterThan(40);
  send({ type: "quit" });
  expect(await once(bot, "close")).toEqual([0, null]);
  expect(errors).toBe("");
});

test("the piece that a move names implies the hold", () => {
  const { replies } = converse(
    text([
      ...[start("TOIS"), play("T", "north", 1, 0), suggest],
      ...[start("TOIS"), play("O", "south", 1, 1), suggest],
      ...[start("TOIS", "L"), play("L", "north", 1, 0), suggest],
    ]),
  );
  expect(replies.map(piecesIn)).toEqual(["IO", "IT", "OT"]);
});

test("a line that it cannot follow gets one message on stderr", () => {
  const bad = ["{oops", "7", "x".repeat(3_000_000)];
  const refused = [
    { type: "new_piece" },
    play("Z", "north", 4, 0),
    play("T", "north", 0, 0),
    play("T", "north", 4, 5),
  ].flatMap((message) => [start("TO"), message, suggest]);
  const { replies, errors } = converse(
    text([play("T", "north", 1, 0), start("TO"), suggest, ...bad, { type: "novel" }, suggest, ...refused]),
  );
  expect(replies.map(piecesIn)).toEqual(["OT", "OT", "", "", "", ""]);
  expect(replies[1]).toEqual(replies[0]);
  expect(errors).toEqual([
    'line 1 ignored: play: no game is under way; send "start" first',
    expect.stringMatching(/^line 4 ignored: .*JSON/),
    'line 5 ignored: a message must be an object with a "type"',
    "line 6 ignored: a message must be 100000 characters at most",
    "line 10 ignored: new_piece: piece is missing",
    "line 13 ignored: play: Z is neither in play nor the piece that a hold would bring",
    "line 16 ignored: play: the piece does not fit there",
    "line 19 ignored: play: the piece could still fall",
  ]);
});

test("CRLF, a BOM and blank lines change nothing", () => {
  const clean = text([{ type: "rules" }, start("TO"), suggest]);
  expect(converse(`\ufeff${clean.replace(/\n/g, "\r\n\r\n")}\r\n`)).toEqual(converse(clean));
});

test("with no piece or no room it suggests no move, and the queue may come after the start", () => {
  const { replies } = converse(
    text([
      ...[{ ...start("T"), queue: [] }, suggest, { type: "new_piece", piece: "S" }, suggest],
      ...[start("T", null, Array(23).fill(".GGGGGGGG.")), suggest],
    ]),
  );
  expect(replies.map(piecesIn)).toEqual(["", "S", ""]);
});

test("every suggest is answered: with no moves before a game, and after a start that was refused", () => {
  const { replies, errors } = converse(text([suggest, start("TO"), suggest, start("SQ"), suggest]));
  expect(replies.map(piecesIn)).toEqual(["", "OT", ""]);
  expect(errors).toEqual(["line 4 ignored: start: queue.1 must be one of I, O, T, S, Z, J, L"]);
});

test("full rows stay until the first move, which rests above them and clears them", () => {
  const board = ["GG........", "GGGGGGGGGG", "G.........", "GGGGGGGGGG"];
  const { replies, errors } = converse(
    text([
      ...[start("OOTI", null, board), suggest, play("O", "north", 8, 3), suggest],
      ...[start("OTI", null, ["........OO", "GG......OO", "G........."]), suggest],
      ...[start("O", null, Array(40).fill("GGGGGGGGGG")), suggest],
    ]),
  );
  const [first, followed, afresh, noRoom] = replies;
  const corners = first.moves
    .map((move) => parseMessage({ type: "play", move }).move)
    .map(({ x, y }) => `${x},${y}`);
  expect([...new Set(corners)].sort()).toEqual([
    "0,4",
    "1,4",
    "2,3",
    "3,3",
    "4,3",
    "5,3",
    "6,3",
    "7,3",
    "8,3",
  ]);
  expect(followed).toEqual(afresh);
  expect(noRoom.moves).toEqual([]);
  expect(errors).toEqual([]);
});

test("with an empty queue it plays the held piece, and the next piece takes its place", () => {
  const next = (piece) => ({ type: "new_piece", piece });
  const { replies } = converse(
    text([
      { ...start("T", "L"), queue: [] },
      suggest,
      play("L", "north", 1, 0),
      next("S"),
      next("O"),
      suggest,
    ]),
  );
  expect(replies.map(piecesIn)).toEqual(["L", "OS"]);
});

test("bitfall-bot needs no arguments, and goes on when stderr is closed", async () => {
  const bot = spawn(process.execPath, ["dist/lib/bot-cli.js"]);
  bot.stderr.destroy();
  bot.stdin.end(text(["{oops", "{oops", start("T"), "{oops", suggest]));
  const [output, [status]] = await Promise.all([readText(bot.stdout), once(bot, "close")]);
  expect([status, output.match(/"type":"(info|suggestion)"/g).length]).toEqual([0, 2]);
});

test("it reads no further while its replies are not read", async () => {
  const bot = spawn(process.execPath, [CLI, "bot", "--nodes", "1"]);
  onTestFinished(() => bot.kill());
  // The replies are far more than a pipe holds, so the bad line is reached only once they are read.
  bot.stdin.end(text([start("TL"), ...Array(500).fill(suggest), "{oops"]));
  let read = 0;
  const readAtComplaint = once(bot.stderr, "data").then(() => read);
  for await (const chunk of bot.stdout) {
    read += chunk.length;
    await setTimeout(20);
  }
  expect(await readAtComplaint).toBeGreaterThan(0.7 * read);
});

test("a bad --nodes is refused in one line", () => {
  expect(bitfall(["bot", "--nodes", "lots"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: 'error: --nodes must be a whole number from 1 to 1000000; got "lots"\n',
  });
});
