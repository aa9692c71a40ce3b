import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Edge } from "../../src/play/edges.ts";
import { crc32 } from "../../src/play/recording.ts";
import { Writer } from "../../src/replay/codec/coder.ts";
import { ReplayError } from "../../src/replay/codec/error.ts";
import { choice, optional, Stream, text, whole } from "../../src/replay/codec/fields.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { MAX_FILE_BYTES } from "../../src/replay/codec/limits.ts";
import { replayFromFile, replayFromText, replayToText } from "../../src/replay/codec/link.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { engines } from "../support/engines.ts";
import { HEADER_BYTES, playedBattle, playedBilines, playedSolo, resealed } from "../support/replays.ts";

const sprint = playedSolo();
const file = encodeReplay(sprint);
const changed = (at, byte) => file.map((old, index) => (index === at ? byte : old));

function faultOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof ReplayError) return error.fault;
    throw error;
  }
  return "none";
}

const word = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const anyText = fc.string({ unit: "binary", maxLength: 20 });
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const gameOptions = some(
  {
    seed: word,
    board: fc.array(fc.constantFrom("GGG....GGG", "..TTT_xx#."), { maxLength: 40 }),
    queue: fc.stringMatching(/^[IOTSZJL]*$/),
    hold: fc.constantFrom(..."IOTSZJL"),
    rules: fc.constantFrom("league", { preset: "standard", hold: false, lockDelay: 60_000 }),
    combo: fc.integer({ min: 1 }),
    chain: fc.integer({ min: 1 }),
    level: fc.nat(),
    levelEvery: fc.nat(),
    gravity: fc.double({ min: 0, noNaN: true }),
    kicks: fc.constantFrom("srs", "srs+"),
    spins: fc.constantFrom("corner", "immobile", "both", "all"),
    goal: fc
      .tuple(fc.constantFrom("lines", "ms", "dig"), fc.nat())
      .map(([key, amount]) => ({ [key]: amount })),
    handling: some({
      das: fc.nat(),
      arr: fc.nat(),
      dcd: fc.nat(),
      fallFirst: fc.constant(true),
      softDrop: fc.constantFrom(1, 20, Infinity),
    }),
  },
  ["seed"],
);
const recording = (options) =>
  fc
    .tuple(
      options,
      fc.array(
        fc.tuple(
          fc.oneof(fc.nat(2), fc.nat(100_000)),
          fc.oneof(
            fc.nat(15),
            fc.nat(18),
            fc.nat(65_567),
            fc.nat(2 ** 31 - 1),
            fc.integer({ min: Edge.Place, max: Edge.Place + 2 ** 15 }),
          ),
        ),
        { size: "medium" },
      ),
      fc.record({
        status: fc.constantFrom("playing", "won", "lost"),
        time: fc.nat(9999),
        score: word,
        lines: word,
        pieces: fc.nat(10_000),
        board: word,
      }),
    )
    .map(([options, steps, result]) => {
      let time = 0;
      const times = Int32Array.from(steps, ([wait]) => (time += wait));
      return {
        options,
        times,
        edges: Int32Array.from(steps, ([, edge]) => edge),
        result: { ...result, time: time + result.time },
      };
    });
const game = recording(gameOptions);
const anyReplay = fc.oneof(
  fc.record({ kind: fc.constant("solo"), date: word, mode: anyText, game }),
  some(
    {
      kind: fc.constant("battle"),
      date: word,
      names: fc.tuple(anyText, anyText),
      rounds: fc.array(fc.tuple(game, game), { minLength: 1, maxLength: 3 }),
      forfeit: fc.nat(1),
    },
    ["kind", "date", "names", "rounds"],
  ),
  fc.record({
    kind: fc.constant("bilines"),
    date: word,
    machine: recording(some({ board: fc.constant(["GGGGGGGGGG"]), hiscore: fc.nat() })),
  }),
);

test("the checksum is the standard CRC-32", () => {
  expect(crc32(new TextEncoder().encode("123456789"))).toBe(0xcbf43926);
});

test("any replay comes back the same from its file and from its link", () => {
  fc.assert(
    fc.property(anyReplay, (replay) => {
      const bytes = encodeReplay(replay);
      expect(decodeReplay(bytes)).toEqual(replay);
      expect(replayToText(bytes)).toMatch(/^[\w-]*[A-Za-z0-9]$/);
      expect(replayFromText(replayToText(bytes))).toEqual(bytes);
    }),
    { numRuns: 200 },
  );
});

describe("a bad file says what is wrong with it", () => {
  test("cut at any byte, it is cut off", () => {
    for (let length = 0; length < file.length; length++)
      expect(faultOf(() => decodeReplay(file.subarray(0, length)))).toBe("cut off");
  });

  test("a link cut at any letter is cut off", () => {
    const payload = replayToText(file).slice(0, Math.ceil((file.length * 4) / 3));
    for (let length = 0; length < payload.length; length++) {
      const link = `https://example.org/#/replays/${payload.slice(0, length)}`;
      expect(faultOf(() => decodeReplay(replayFromText(link)))).toBe("cut off");
    }
  });

  test("with a bit changed anywhere after the versions, or a byte added, it is damaged", () => {
    for (let at = 5; at < file.length; at++)
      expect(faultOf(() => decodeReplay(changed(at, file[at] ^ (1 << (at % 8)))))).toBe("damaged");
    expect(faultOf(() => decodeReplay(Uint8Array.of(...file, 10)))).toBe("damaged");
    expect(faultOf(() => decodeReplay(resealed([...file, 0])))).toBe("damaged");
  });

  test("a later format or later rules are newer", () => {
    expect(() => decodeReplay(changed(3, 4))).toThrow("from a newer Bitfall: it has format version 4");
    expect(() => decodeReplay(changed(4, 4))).toThrow("from a newer Bitfall: it has rules version 4");
  });

  test("anything else is not a replay", () => {
    for (const other of ["\x89PNG\r\n", '{"score": 1}', "v115@vhAAgH"])
      expect(faultOf(() => replayFromFile(new TextEncoder().encode(other)))).toBe("not a replay");
  });
});

describe("limits", () => {
  /** The start of a solo replay that states its time and its number of edges, and holds none. */
  function boasting(time, edgeCount) {
    const writer = new Writer();
    const stream = new Stream(writer, 1);
    choice(["solo"])(stream, "solo");
    whole(stream, 0);
    text(stream, "endless");
    whole(stream, 1);
    for (let option = 0; option < 10; option++) optional(whole)(stream, undefined);
    for (const figure of [0, time, 0, 0, 0, 0, edgeCount]) whole(stream, figure);
    return resealed([...file.subarray(0, HEADER_BYTES), ...writer.finish()]);
  }

  test("24 hours are read, and a millisecond more is oversized", () => {
    expect(decodeReplay(boasting(86_400_000, 0)).game.result.time).toBe(86_400_000);
    expect(() => decodeReplay(boasting(86_400_001, 0))).toThrow("oversized: it has 86,400,001 milliseconds");
  });

  test("a tiny file that would unpack to too many edges is refused before any is read", () => {
    expect(() => decodeReplay(boasting(1, 4_000_000_000))).toThrow(
      "oversized: it has 4,000,000,000 edges, and the limit is 2,000,000",
    );
    expect(faultOf(() => decodeReplay(boasting(1, 2_000_000)))).toBe("damaged");
  });

  test("a file or a text past 8 MiB is oversized", () => {
    expect(faultOf(() => decodeReplay(new Uint8Array(MAX_FILE_BYTES + 1)))).toBe("oversized");
    expect(faultOf(() => replayFromText("A".repeat(MAX_FILE_BYTES + 1)))).toBe("oversized");
  });

  test("what could not be read is not written", () => {
    const rounds = Array(100).fill([sprint.game, sprint.game]);
    expect(() => encodeReplay({ kind: "battle", date: 0, names: ["a", "b"], rounds })).toThrow(
      "oversized: it has 100 rounds",
    );
  });
});

describe("a link in a text file opens", () => {
  const payload = replayToText(file);
  const link = `https://example.org/bitfall/?from=chat#/replays/${payload}`;
  test.each([
    ["alone", Buffer.from(link)],
    ["without its address", Buffer.from(payload)],
    ["after a BOM, with CRLF and blank lines", Buffer.from(`\ufeff\r\n${link}\r\n\r\n`)],
    ["in UTF-16", Buffer.from(`\ufeff${link}\r\n`, "utf16le")],
    ["among words", Buffer.from(`Beat this: ${link} and tell me.`)],
    ["in Markdown", Buffer.from(`[my run](${link}).`)],
    ["wrapped and quoted by mail", Buffer.from(link.replace(/.{72}/g, "$&\r\n> "))],
    ["as an Internet shortcut", Buffer.from(`[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`)],
  ])("%s", (_, contents) => expect(replayFromFile(contents)).toEqual(file));
});

describe("mutated replays never crash or hang", () => {
  const replays = [
    playedSolo({ until: 20_000 }),
    playedSolo({ until: 9000, options: { rules: { preset: "league", previews: 2 } } }),
    playedBattle([3]),
    playedBilines(),
  ];
  const verdictOn = async (read) => {
    try {
      return (await verifyReplay(engines[0], read())).mismatches;
    } catch (error) {
      expect(error).toBeInstanceOf(ReplayError);
      return [error.fault];
    }
  };

  test("with bytes changed under a good checksum", async () => {
    const edits = fc.array(fc.tuple(fc.oneof(fc.nat(60), fc.nat()), fc.nat(255)), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...replays.map(encodeReplay)), edits, async (valid, changes) => {
        const bytes = valid.slice();
        for (const [at, byte] of changes) bytes[HEADER_BYTES + (at % (bytes.length - HEADER_BYTES))] = byte;
        expect(await verdictOn(() => decodeReplay(resealed(bytes)))).toBeInstanceOf(Array);
      }),
      { numRuns: 400 },
    );
  });

  test("with any options, edges and claims, none of which verify", async () => {
    await fc.assert(
      fc.asyncProperty(anyReplay, async (replay) => {
        expect(await verdictOn(() => replay)).not.toEqual([]);
      }),
      { numRuns: 200 },
    );
  });
});
