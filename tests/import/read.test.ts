import fc from "fast-check";
import lzString from "lz-string";
import { describe, expect, test } from "vitest";
import { NO_PIECE } from "#spec/pieces.ts";
import { Board } from "../../src/engine/board.ts";
import { cellsOf, unpackPlacement } from "../../src/engine/cells.ts";
import { runJob } from "../../src/engine/job.ts";
import { parseRules } from "../../src/engine/rules.ts";
import { readImport } from "../../src/import/read.ts";
import { IMPORT_LIMITS, ImportEvent } from "../../src/import/types.ts";
import {
  eventsOf,
  jstrisFile,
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
} from "./made.ts";

const { replay } = leagueGame(1, 20);
const attacked = newGame(
  [
    ...["interaction", "interaction_confirm"].map((type) => message(0, type, { iid: 1, amt: 3 })),
    ...tap(30, "hardDrop"),
  ],
  { pieces: 1 },
  SEASON_2,
);
const match = matchFile({ ann: replay, bo: attacked }, { bo: replay, ann: attacked });
const text = JSON.stringify(match);
const HOUR = 60 * 60 * 60;

test.each([
  ["a BOM", `\uFEFF${text}`],
  ["indents", JSON.stringify(match, null, 2)],
  ["tabs and CRLF", `\r\n${JSON.stringify(match, null, "\t").replaceAll("\n", "\r\n")}\r\n`],
])("a file saved with %s gives the same games, as bytes or as text", (_, saved) => {
  const clean = read(text);
  expect(clean).toMatchObject({ rounds: [{ games: [{}, {}] }, {}] });
  expect(read(saved)).toEqual(clean);
  expect(read(new TextEncoder().encode(saved))).toEqual(clean);
});

test("a name that looks like JSON stays a name", () => {
  const name = '\\"}]{"frame":1,[[[<img src=x>';
  expect(read(matchFile({ [name]: attacked })).rounds[0].games[0].name).toBe(name);
});

test.each([
  "",
  "hello",
  "v115@vhAAgH",
  "[1]",
  '{"version":2,"replays":[]}',
  '{"events":[],"data":[]}',
  lzString.compressToEncodedURIComponent('{"a":1}'),
  Uint8Array.of(0xbf, 0xff, 0, 1),
])("%j is not one of these", (input) => {
  expect(read(input)).toBeNull();
});

test("a file cut short is damaged", () => {
  expect(read(text.slice(0, -9))).toEqual({ refused: { code: "damaged", at: "JSON" } });
});

test("the job tells its progress, and can be stopped", async () => {
  const long = JSON.stringify(soloFile(newGame([], { frames: HOUR })));
  const steps = [...readImport(long)];
  expect(steps.length).toBeGreaterThan(50);
  expect(steps).toEqual([...steps].sort((a, b) => a - b));
  expect(steps.at(-1)).toBe(1);
  await expect(runJob(readImport(long), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: "stopped",
  });
});

describe("limits", () => {
  const idle = newGame([]);
  const many = (count, make) => Array.from({ length: count + 1 }, (_, index) => make(index));
  const { packedBytes, nesting, objects, events, rounds, players, attacks } = IMPORT_LIMITS;

  test.each([
    ["nesting", () => `{"events":${"[".repeat(nesting)}`],
    ["objects", () => `{"events":[${"0,".repeat(objects)}0]}`],
    ["events", () => soloFile({ ...idle, events: Array(events + 1).fill(0) })],
    ["rounds", () => matchFile(...many(rounds, () => ({ ann: idle })))],
    ["players", () => matchFile(Object.fromEntries(many(players, (index) => [index, idle])))],
    ["minutes", () => soloFile(newGame([], { frames: 3 * HOUR + 1 }))],
    ["stepsPerByte", () => soloFile(newGame([], { frames: 2 * HOUR }))],
    [
      "stepsPerByte",
      () => JSON.stringify(soloFile(newGame([], { frames: 2 * HOUR }))).replace(":", ":".padEnd(1e6)),
    ],
    [
      "attacks",
      () =>
        soloFile(
          newGame(
            many(attacks, (iid) => message(0, "interaction", { iid, amt: 1 })),
            {},
            SEASON_2,
          ),
        ),
    ],
    ["packedBytes", () => lzString.compressToEncodedURIComponent(`{"c":"${"a".repeat(packedBytes)}"}`)],
    ["packedBytes", () => ({ ...jstrisFile([]), d: "A".repeat(packedBytes + 4) })],
    ["minutes", () => jstrisFile(many(200, () => [1, 15, `0000${"1".repeat(16)}`]))],
  ])("past the limit of %s, input is refused", (limit, make) => {
    expect(refusalOf(make())).toEqual({ code: "too-large", limit, most: IMPORT_LIMITS[limit] });
  });

  test("a file's rounds share its frames", () => {
    const round = { ann: newGame([], { frames: HOUR }) };
    expect(read(matchFile(round, round)).rounds).toMatchObject([
      { games: [{}] },
      { refused: { limit: "stepsPerByte" } },
    ]);
  });
});

/** Draws a game from its events alone. */
function expectToHappen(game) {
  let board = Board.EMPTY;
  let piece = NO_PIECE;
  let time = 0;
  for (const { ms, event, value, extra } of eventsOf(game)) {
    if (ms < time || ms > game.ms) throw new Error(`an event at ${ms} ms is out of order`);
    time = ms;
    if (event === ImportEvent.Spawn) piece = extra;
    if (event === ImportEvent.Rise)
      board = Board.parse([...board.toText(), `${"G".repeat(value)}.`.padEnd(10, "G")]);
    if (event !== ImportEvent.Lock) continue;
    const cells = cellsOf(unpackPlacement(piece, value));
    expect(cells.some(([x, y]) => board.isFilled(x, y))).toBe(false);
    expect(cells.some(([x, y]) => y === 0 || board.isFilled(x, y - 1))).toBe(true);
    board = board.painted(cells, piece).withoutFullRows();
  }
  expect(board.toText()).toEqual(game.board);
  expect(parseRules(game.rules)).toEqual(game.rules);
}

describe("a mutated file is refused, or gives games that can happen", () => {
  const users = [{ id: "1", username: "ann" }];
  const jstris = jstrisFile([
    [0, 11, "000110101"],
    ...[10, 5, 7, 2, 7, 8, 9, 6, 7].map((action) => [9, action]),
  ]);
  const files = [
    match,
    soloFile(attacked),
    { data: [{ board: users, replays: [oldGame(attacked, "ann")] }] },
    jstris,
  ];
  const texts = [
    ...files.map((file) => JSON.stringify(file)),
    lzString.compressToEncodedURIComponent(JSON.stringify(jstris)),
  ];

  function expectSound(inputs) {
    const seen = new Set();
    fc.assert(
      fc.property(inputs, (input) => {
        const result = read(input);
        for (const round of result?.rounds ?? [result]) {
          seen.add(round?.refused?.code ?? (round && "games"));
          round?.games?.forEach(expectToHappen);
        }
      }),
      { numRuns: 1000 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["games", "damaged", "differs", "unsupported", null]));
  }

  const anywhere = fc.noBias(fc.nat());

  test("in its letters", () => {
    const letters = fc.constantFrom("", ...'0179-e.,:"{}[]\\ Az+');
    const edits = fc.array(fc.tuple(anywhere, letters), { minLength: 1, maxLength: 3 });
    const edit = (text, [at, letter]) =>
      text.slice(0, at % text.length) + letter + text.slice((at % text.length) + 1);
    expectSound(fc.tuple(fc.constantFrom(...texts), edits).map(([text, edits]) => edits.reduce(edit, text)));
  });

  test("in its values", () => {
    const odd = fc.constantFrom(
      undefined,
      null,
      true,
      -1,
      0,
      0.5,
      1e-9,
      41,
      2 ** 31,
      1e300,
      "",
      "x",
      [],
      [null],
      {},
    );
    const mutate = (part, [step, ...path], value) => {
      const keys = typeof part === "object" && part !== null ? Object.keys(part) : [];
      if (step === undefined || keys.length === 0) return value;
      const key = keys[step % keys.length];
      return Object.assign(Array.isArray(part) ? [] : {}, part, { [key]: mutate(part[key], path, value) });
    };
    const paths = fc.array(anywhere, { minLength: 1, maxLength: 10 });
    expectSound(fc.tuple(fc.constantFrom(...files), paths, odd).map((parts) => mutate(...parts)));
  });
});
