// The messages of a room, as JSON text. Each end checks what the other sends.

import * as v from "valibot";
import { Field } from "#spec/game.ts";
import { fieldMax, fieldMin } from "#spec/game-ranges.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { refuse } from "../engine/arguments.ts";
import type { GameOptions } from "../engine/options.ts";
import { parseRules, type RulesOption, shortRules } from "../engine/rules.ts";
import type { Handling } from "../engine/types.ts";
import { Edge } from "../play/edges.ts";
import { MAX_WINS } from "../play/match.ts";
import { roundOptions } from "../play/round.ts";
import { AIMS } from "../play/targets.ts";
import { RULES_VERSION } from "../replay/codec/file.ts";
import { KEY_PATTERN } from "./codes.ts";
import { MAX_EVENTS_PER_MESSAGE, MAX_NAME_LENGTH, MAX_ROUNDS, SEATS } from "./limits.ts";
import { Refusal } from "./refusals.ts";

/** The version of these messages, then that of the game's rules. */
export const VERSION = `2.${RULES_VERSION}`;

const LONGEST_DETAIL = 120;

// One check rather than a pipe of four: a report is mostly numbers, and a server reads thousands a second.
const whole = (least: number, most: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    `Expected a whole number from ${least} to ${most}`,
  );
const inField = (field: Field) => whole(fieldMin(field), fieldMax(field));
const perSeat = <Schema extends v.GenericSchema>(item: Schema) =>
  v.pipe(v.array(item), v.minLength(2), v.maxLength(SEATS));
const message = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

const count = whole(0, MAX_COUNT);
const clockTime = v.pipe(v.number(), v.finite());
const side = whole(0, SEATS - 1);
const outcome = v.union([side, v.literal("draw")]);
const key = v.pipe(v.string(), v.regex(KEY_PATTERN));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const wins = whole(1, MAX_WINS);
const rules = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }): RulesOption => {
    try {
      const parsed = parseRules(dataset.value);
      if (parsed.freshStart) refuse("rules.freshStart", "false, or nobody could lose a round", true);
      return shortRules(parsed);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);
export const roomSetup = v.strictObject({ wins, rules });
const handling = v.partial(
  v.strictObject({
    das: inField(Field.Das),
    arr: inField(Field.Arr),
    dcd: inField(Field.Dcd),
    softDrop: v.union([inField(Field.SoftDrop), v.literal("Infinity")]),
    fallFirst: v.boolean(),
  }),
);
/** A button's edge, or the receipt of an attack by its number. A client never states an attack's lines. */
const event = v.union([
  v.strictTuple([count, whole(Edge.Press, Edge.StepDown - 1)]),
  v.strictTuple([count, v.literal("attack"), count]),
]);

const flag = v.optional(v.boolean());
const aim = v.picklist(AIMS);

const clientMessage = v.variant("type", [
  message("play", {
    round: count,
    epoch: count,
    events: v.pipe(v.array(event), v.maxLength(MAX_EVENTS_PER_MESSAGE)),
    until: count,
  }),
  message("ping", { sent: clockTime }),
  message("hello", {
    version: v.literal(VERSION),
    key,
    spare: v.optional(key),
    name,
    open: v.optional(roomSetup),
    reopen: v.optional(roomSetup),
    handling: v.optional(handling),
    watch: flag,
    bot: flag,
    hidden: flag,
    /** Refuses to take the key's seat from another connection. */
    ifAway: flag,
    /** Asks for codes in place of the names that no person chose, which otherwise come in English. */
    nameCodes: flag,
    /** Asks for `roles` messages. It is the last charter that one brought, if any. */
    charter: v.optional(v.nullable(v.string())),
  }),
  message("name", { name }),
  message("ready", { handling: v.nullable(handling) }),
  message("aim", { aim }),
  message("hidden", { hidden: v.boolean() }),
  message("watch", { watch: v.boolean() }),
  message("setup", { wins, rules }),
  message("start", {}),
  message("lock", { locked: v.boolean() }),
  message("remove", { id: count }),
  message("readmit", { id: count }),
  message("dismiss", {}),
  message("leave", {}),
]);

/** What is false or does not apply is left out, as a room may list 64. */
const member = v.strictObject({
  id: count,
  name,
  /** A `waiting` spectator gets the next free seat. A player has neither. */
  spectator: v.optional(v.picklist(["watching", "waiting"])),
  bot: flag,
  ready: flag,
  away: v.optional(v.picklist(["hidden", "stalled", "dropped"])),
  /** By when a member who has dropped must be back. */
  awayUntil: v.optional(clockTime),
});
const match = v.strictObject({
  firstRound: count,
  /** How many rounds have begun. */
  rounds: count,
  wins,
  /** The member on each side. Those who join later get the next sides. */
  ids: perSeat(count),
  names: perSeat(name),
  bots: v.array(side),
  outcomes: v.pipe(v.array(outcome), v.maxLength(MAX_ROUNDS)),
  result: v.nullable(v.strictObject({ outcome, forfeit: v.boolean() })),
  /** The side whose going ended the match. */
  forfeiter: v.optional(side),
});
const happening = v.strictObject({
  time: clockTime,
  what: v.picklist([
    "joined",
    "left",
    "removed",
    "host",
    "setup",
    "unready",
    "started",
    "out",
    "round",
    "forfeit",
    "match",
  ]),
  /** Whom it is about. A drawn round or match is about nobody. */
  name: v.optional(name),
  place: v.optional(count),
});
const roundEnd = v.strictObject({ time: count, outcome });
// One check for a whole list, as a client reads some thousands of numbers a second.
const numbers = v.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isInteger));
/**
 * A side, the time until which it has run, its events taken, its epoch, its new edges as pairs of (ms since the
 * one before, edge), and the new attacks on it as triples of (earliest ms, lines, attacker).
 */
const progress = v.strictTuple([side, count, count, count, numbers, numbers]);
const note = v.variant("type", [
  message("aim", { player: side, time: count, aim }),
  message("left", { player: side, time: count }),
  message("out", { player: side, time: count, place: count, by: v.nullable(side) }),
]);

const serverMessage = v.variant("type", [
  message("update", {
    round: count,
    games: v.array(progress),
    notes: v.optional(v.array(note)),
    more: flag,
    end: v.optional(roundEnd),
  }),
  message("pong", { sent: clockTime, time: clockTime }),
  message("room", {
    you: count,
    /** Tells a room from an earlier one with its code. */
    opened: clockTime,
    host: count,
    locked: v.boolean(),
    wins,
    rules,
    members: v.array(member),
    match: v.nullable(match),
  }),
  message("round", {
    round: count,
    start: clockTime,
    seed: whole(0, 2 ** 32 - 1),
    rules,
    handling: perSeat(v.nullable(handling)),
  }),
  message("roles", {
    charter: v.nullable(v.string()),
    removed: v.array(v.strictObject({ id: count, name })),
    /** Those whom the host stands in for, and cannot remove. */
    keepers: v.array(count),
  }),
  message("missed", { from: clockTime, until: clockTime, happenings: v.array(happening) }),
  message("probe", {}),
  // Every version must be able to read this one.
  v.object({ type: v.literal("refused"), reason: v.string(), message: v.string(), retry: v.boolean() }),
]);

const otherVersion = v.object({
  type: v.literal("hello"),
  version: v.pipe(
    v.unknown(),
    v.check((version) => version !== VERSION),
  ),
});

export type ClientMessage = v.InferOutput<typeof clientMessage>;
export type ServerMessage = v.InferOutput<typeof serverMessage>;
export type Message<Type> = Extract<ClientMessage | ServerMessage, { type: Type }>;
/** What the host chooses. */
export type RoomSetup = v.InferOutput<typeof roomSetup>;
export type JsonHandling = v.InferOutput<typeof handling>;
export type PlayEvent = v.InferOutput<typeof event>;
export type MatchView = v.InferOutput<typeof match>;
export type MemberView = v.InferOutput<typeof member>;
export type RoomEvent = v.InferOutput<typeof happening>;
export type SideProgress = v.InferOutput<typeof progress>;
export type Note = v.InferOutput<typeof note>;
/** What a member may say once it is in a room. */
export type MemberMessage = Exclude<ClientMessage, { type: "hello" | "ping" }>;

function parse<Schema extends v.GenericSchema>(schema: Schema, text: string): v.InferOutput<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal("malformed", "it is not JSON");
  }
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  if (v.is(otherVersion, data)) throw new Refusal("version");
  const detail = `${v.getDotPath(issues[0]) ?? "message"}: ${issues[0].message}`;
  throw new Refusal("malformed", detail.slice(0, LONGEST_DETAIL));
}

export function parseClientMessage(text: string): ClientMessage {
  return parse(clientMessage, text);
}

export function parseServerMessage(text: string): ServerMessage {
  return parse(serverMessage, text);
}

/** JSON would turn `Infinity` into `null`. */
export function handlingToJson({ softDrop, ...others }: Handling): JsonHandling {
  return { ...others, softDrop: softDrop === Infinity ? "Infinity" : softDrop };
}

/** The options of each player's game in a round. */
export function optionsOf({ seed, rules, handling }: Message<"round">): GameOptions[] {
  return handling.map((each) => {
    const { softDrop, ...others } = each ?? {};
    return roundOptions(seed, {
      rules,
      handling: { ...others, ...(softDrop !== undefined && { softDrop: Number(softDrop) }) },
    });
  });
}

/** The timed edges in a side's progress. */
export function edgesIn([, , , , packed]: SideProgress): [time: number, edge: number][] {
  const edges: [number, number][] = [];
  for (let at = 0, time = 0; at < packed.length; at += 2) {
    time += packed[at];
    edges.push([time, packed[at + 1]]);
  }
  return edges;
}

export type SentAttack = [earliest: number, lines: number, attacker: number];

export function attacksIn([, , , , , packed]: SideProgress): SentAttack[] {
  const attacks: SentAttack[] = [];
  for (let at = 0; at < packed.length; at += 3) attacks.push([packed[at], packed[at + 1], packed[at + 2]]);
  return attacks;
}
