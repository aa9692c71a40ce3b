import { expect, test } from "vitest";
import { FIRST_SLOT, PAGE_BYTES, SETUP_ADDRESS, SLOT_BYTES } from "#spec/abi.ts";
import * as bilines from "#spec/bilines.ts";
import { Field, GAME_BYTES, GAME_VERSION, ROWS, RULES } from "#spec/game.ts";
import { FIELD_COUNT, fieldMax, fieldMin } from "#spec/game-ranges.ts";
import { RULES_BYTES, ruleMax, ruleMin, WIDE_RULES_END } from "#spec/rule-table.ts";
import { SOUND_ADDRESS } from "#spec/sound.ts";
import { BothBuilds, dice, FUZZ, insist } from "../support/fuzz.ts";

const SESSIONS = 60 * FUZZ;
const CALLS = 1000;

const KINDS = {
  game: {
    fields: FIELD_COUNT,
    limits: (field) => [fieldMin(field), fieldMax(field)],
    bytes: GAME_BYTES,
    rows: ROWS,
    height: 40,
    row: (cells) => cells,
  },
  bilines: {
    fields: bilines.BILINES_FIELD_COUNT,
    limits: (field) => [0, bilines.bilinesFieldMax(field)],
    bytes: bilines.BILINES_BYTES,
    rows: bilines.BILINES_ROWS + 2 * bilines.FLOOR_ROWS,
    height: 22,
    row: (cells) => bilines.WALLS | (cells << bilines.WALL_COLUMNS),
  },
};

/** The only bytes that a call may change. */
function territory(name, args, result) {
  if (result < 0) return [0, 0];
  if (name.startsWith("sound")) return [SOUND_ADDRESS, SETUP_ADDRESS];
  if (name.includes("Setup") || name.endsWith("Create")) return [result, result + SLOT_BYTES];
  return /^(game|bilines)/.test(name) ? [args[0], args[0] + SLOT_BYTES] : [0, 0];
}

function session(core, { below, pick, number }) {
  const [{ bytes }] = core.builds;
  const before = core.builds.map((build) => Buffer.from(build.bytes));
  const handles = { game: [], bilines: [] };
  const write = (method, ...args) => {
    for (const memory of [...core.builds.map((build) => build.bytes), ...before]) memory[method](...args);
  };

  function call(name, args) {
    const [result, other] = core.call(name, args);
    insist(result === other, `the builds returned ${result} and ${other}`);
    // An older snapshot is upgraded where it lies.
    if (name === "gameRestore" && before[0][SETUP_ADDRESS + 3] < GAME_VERSION)
      for (const copy of before) bytes.copy(copy, SETUP_ADDRESS, SETUP_ADDRESS, FIRST_SLOT);
    const [from, to] = territory(name, args, result);
    for (const [index, build] of core.builds.entries()) {
      build.bytes.copy(before[index], from, from, to);
      insist(build.bytes.equals(before[index]), `${build.file} wrote outside bytes ${from} to ${to}`);
    }
    insist(bytes.compare(core.builds[1].bytes, from, to, from, to) === 0, "the builds wrote different bytes");
    return result;
  }

  /** Writes a fresh or a live game to the setup block, and then tampers with it. */
  function prepare(kind, handle) {
    const { fields, limits, rows, height, row } = KINDS[kind];
    if (handle) write("set", Buffer.from(bytes.subarray(handle, handle + SLOT_BYTES)), SETUP_ADDRESS);
    else if (kind === "game" && below(2) === 0) call("gameSetupRules", [below(2)]);
    else call(`${kind}Setup`, []);
    for (let edits = kind === "game" ? below(6) : 0; edits > 0; edits--) {
      const rule = WIDE_RULES_END + below(RULES_BYTES - WIDE_RULES_END);
      write("writeUInt8", pick([ruleMin(rule), ruleMax(rule)]), SETUP_ADDRESS + RULES + rule);
    }
    for (let edits = below(8); edits > 0; edits--) {
      const field = 1 + below(handle || kind !== "game" ? fields - 1 : Field.Hold);
      const [least, most] = limits(field);
      const inRange = Math.max(least, Math.min(most, number()));
      const value =
        below(12) === 0 ? pick([least - 1, most + 1, number()]) : pick([least, most, inRange, inRange]);
      write("writeInt32LE", value | 0, SETUP_ADDRESS + 4 * field);
    }
    if (kind === "game" && below(8) === 0) write("writeUInt8", below(GAME_VERSION + 2), SETUP_ADDRESS + 3);
    const well = 1023 ^ (pick([1, 3, 15]) << below(7));
    for (let y = below(3) === 0 ? below(height) : -1; y >= 0; y--) {
      write("writeUInt16LE", row(below(3) === 0 ? below(1024) : well), SETUP_ADDRESS + rows + 2 * y);
    }
    while (below(3) === 0) write("writeUInt8", number() & 255, SETUP_ADDRESS + below(KINDS[kind].bytes));
  }

  for (let calls = 0; calls < CALLS; calls++) {
    const [name, raw] = pick(core.exports);
    const args = Array.from({ length: raw.length }, number);
    const kind = name.match(/^(game|bilines)/)?.[0];
    const live = handles[kind];
    const anySlot = FIRST_SLOT + SLOT_BYTES * (below(52) - 2) + pick([0, 0, 0, 4, -1]);
    const handle =
      live?.length > 0 && below(10) > 0 ? live.at(-1 - below(Math.min(2, live.length))) : undefined;
    if (kind && args.length > 0 && !name.includes("Setup")) args[0] = handle ?? pick([anySlot, args[0]]);

    if (name.endsWith("Create")) prepare(kind);
    if (name.endsWith("Restore")) prepare(kind, handle);
    if (name === "soundReset" && below(2) === 0) args[0] = pick([8000, 44100, 384000]);
    if (name === "gameAdvanceTo" && handle)
      args[1] = (args[1] * pick([1, 50]) + bytes.readInt32LE(handle + 4 * Field.Time)) | 0;
    // Most new games and most ends are passed over, so that a game lives long enough to get somewhere.
    if (/Create|Dispose/.test(name) && live.length > 0 && below(4) > 0) continue;

    const result = call(name, args);
    if (name.endsWith("Create") && result > 0) live.push(result);
    if (name.endsWith("Dispose") && result === 0) live.splice(live.indexOf(args[0]), 1);
  }
}

test(
  "no export of core.wasm traps, hangs, writes outside its block or differs between builds",
  () => {
    const neverAccepted = Array.from({ length: SESSIONS }, (_, stream) => {
      const core = new BothBuilds("core");
      core.guard(() => session(core, dice(stream)));
      return core.neverAccepted;
    });
    // A fuzzer that every export refused would show nothing.
    expect(neverAccepted[0].filter((name) => neverAccepted.every((names) => names.includes(name)))).toEqual(
      [],
    );
  },
  120_000 * FUZZ,
);

test("when every slot is taken, nothing is written past the last", () => {
  for (const { exports } of new BothBuilds("core").builds) {
    exports.gameSetup();
    const handles = Array.from({ length: 49 }, () => exports.gameCreate());
    expect(handles.slice(-2)).toEqual([PAGE_BYTES - SLOT_BYTES, -2]);
  }
});
