// The options of a TETR.IO game: those that we follow, with their values when left out, and those that we cannot.

import * as v from "valibot";
import { MAX_PREVIEWS, RULES_BYTES, Rule, ruleMax, ruleMin } from "#spec/rule-table.ts";
import { HEIGHT, MAX_COUNT, Spin, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { type Rules, rulePresets } from "../../engine/rules.ts";
import type { Goal, Handling } from "../../engine/types.ts";
import { between, damaged, fieldOf, unsupported, whole } from "../refusal.ts";

export const FRAMES_A_SECOND = 60;
/** The soft drop factor that stands for "at once". */
export const INSTANT_SOFT_DROP = 41;
export const SPAWN_ROW = 21;

export function msOf(frames: number): number {
  return Math.floor(frames * (1000 / FRAMES_A_SECOND) + 0.5);
}

/** For each `spinbonuses`, what a piece that cannot move scores: a T without its corners, and any other. */
export const IMMOBILE_SPINS = {
  "T-spins": { t: Spin.None, other: Spin.None },
  "T-spins+": { t: Spin.Mini, other: Spin.None },
  "all-mini": { t: Spin.None, other: Spin.Mini },
  "all-mini+": { t: Spin.Mini, other: Spin.Mini },
  all: { t: Spin.None, other: Spin.Full },
  "all+": { t: Spin.Mini, other: Spin.Full },
} as const;

const OFF = [false, 0, "", null];

/** Options that change play, with the only values that we follow. The likeliest cause of a refusal is first. */
const FIXED = Object.entries<readonly unknown[]>({
  zenith: OFF,
  survivalmode: ["none"],
  garbageentry: ["instant"],
  boardwidth: [WIDTH],
  boardheight: [VISIBLE_HEIGHT],
  boardbuffer: [HEIGHT - VISIBLE_HEIGHT],
  bagtype: ["7-bag", "7bag"],
  kickset: ["SRS+"],
  combotable: ["multiplier"],
  garbageblocking: ["combo blocking"],
  garbagetargetbonus: ["none"],
  roundmode: ["down"],
  passthrough: ["zero", "limited", false],
  garbageholesize: [1],
  receivemultiplier: [1],
  cancelmultiplier: [1],
  ...Object.fromEntries(
    `map are lineclear_are stock infinite_stock infinite_hold infinite_movement infinitemovement inverted
    room_handling masterlevels usezenconfig zenlevels tutorial usebombs shielded void_holes new_payback b2bextras
    allclear_charges garbagephase garbagequeue garbagecapincrease garbageabsolutecap garbageattackcap
    messiness_nosame messiness_center messiness_timeout`
      .split(/\s+/)
      .map((name) => [name, OFF]),
  ),
});

const flag = (absent: boolean) => v.optional(v.boolean(), absent);
const amount = (absent: number, most: number) => v.optional(between(0, most), absent);
const count = (absent: number, most: number) => v.optional(whole(0, most), absent);
const spawnKeys = v.optional(v.picklist(["off", "tap", "hold"]), "tap");

const OPTIONS = v.object({
  version: whole(15, MAX_COUNT),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  no_szo: flag(false),
  nextcount: count(5, MAX_PREVIEWS),
  display_hold: flag(true),
  allow180: flag(true),
  allow_harddrop: flag(true),
  can_undo: flag(false),
  clutch: flag(true),
  nolockout: flag(false),
  handling: v.object({
    das: between(0, 600),
    arr: between(0, 600),
    dcd: amount(0, 600),
    sdf: between(1, INSTANT_SOFT_DROP),
    safelock: flag(false),
    cancel: flag(false),
    may20g: flag(false),
    irs: spawnKeys,
    ihs: spawnKeys,
  }),
  g: amount(0.02, MAX_COUNT),
  gincrease: amount(0, 1000),
  gmargin: amount(0, MAX_COUNT),
  gravitymay20g: flag(true),
  locktime: amount(30, MAX_COUNT),
  lockresets: count(15, MAX_COUNT),
  levels: flag(false),
  startinglevel: v.optional(whole(1, 1000), 1),
  levelspeed: v.optional(between(0.01, 1000), 1),
  levelstatic: flag(false),
  levelstaticspeed: v.optional(whole(1, MAX_COUNT), 10),
  levelgbase: amount(0.8, 10),
  levelgspeed: amount(0.007, 10),
  objective_type: v.optional(v.string(), "none"),
  objective_count: count(0, MAX_COUNT),
  objective_time: count(0, MAX_COUNT),
  spinbonuses: v.optional(
    v.picklist(Object.keys(IMMOBILE_SPINS) as (keyof typeof IMMOBILE_SPINS)[]),
    "T-spins",
  ),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: count(4, 1000),
  b2bcharge_base: count(0, 1000),
  allclears: flag(true),
  allclear_garbage: count(10, 1000),
  allclear_b2b: count(0, 100),
  allclear_b2b_sends: flag(false),
  allclear_b2b_dupes: flag(true),
  garbagespecialbonus: flag(false),
  garbagemultiplier: amount(1, 100),
  garbageincrease: amount(0, 10),
  garbagemargin: amount(0, MAX_COUNT),
  hasgarbage: flag(false),
  passthrough: v.optional(v.unknown(), "zero"),
  openerphase: count(0, MAX_COUNT),
  garbagespeed: amount(20, MAX_COUNT),
  garbagecap: amount(8, MAX_COUNT),
  garbagecapmax: amount(40, MAX_COUNT),
  messiness_change: amount(1, 1),
  messiness_inner: amount(0, 1),
});

export type Options = v.InferOutput<typeof OPTIONS>;

function withNewNames(old: object): object {
  const objective = fieldOf(old, "objective");
  return {
    levelgbase: fieldOf(old, "gbase"),
    levelgspeed: fieldOf(old, "gspeed"),
    objective_type: fieldOf(objective, "type"),
    objective_count: fieldOf(objective, "count"),
    objective_time: fieldOf(objective, "time"),
    ...old,
  };
}

export function readOptions(given: unknown): Options {
  if (typeof given !== "object" || given === null) damaged("options");
  for (const [name, values] of FIXED) {
    const value = fieldOf(given, name);
    if (value !== undefined && !values.includes(value)) unsupported(name, value);
  }
  const isOld = "objective" in given || "gbase" in given;
  const result = v.safeParse(OPTIONS, isOld ? withNewNames(given) : given, { abortEarly: true });
  // A copy is quicker to read than an object that was built key by key.
  if (result.success) return { ...result.output };
  const [issue] = result.issues;
  const name = v.getDotPath(issue) ?? "";
  return issue.input === undefined ? damaged(`options.${name}`) : unsupported(name, issue.input);
}

/** Rows a frame. */
export function gravityAt(options: Options, level: number): number {
  if (!options.levels) return options.g;
  const seconds = Math.max(options.levelgbase - options.levelgspeed * (level - 1), 0) ** (level - 1);
  return Math.min(1 / (FRAMES_A_SECOND * seconds), MAX_COUNT);
}

export function goalOf({ objective_type, objective_count, objective_time }: Options): Goal | undefined {
  if (objective_type === "lines" && objective_count > 0) return { lines: objective_count };
  return objective_type === "timed" && objective_time > 0 ? { ms: objective_time } : undefined;
}

export function risesWhenBlocked(options: Options): boolean {
  return options.clutch && options.version >= 19;
}

export function nearestHandling({ handling: { das, arr, dcd, sdf, may20g } }: Options): Handling {
  const softDrop = sdf === INSTANT_SOFT_DROP ? Number.POSITIVE_INFINITY : Math.round(sdf);
  return { das: msOf(das), arr: msOf(arr), dcd: msOf(dcd), softDrop, fallFirst: may20g };
}

const RULE_RANGES = Array.from({ length: RULES_BYTES }, (_, rule) => [ruleMin(rule), ruleMax(rule)]);

function nearest(rule: Rule, value: number): number {
  const [least, most] = RULE_RANGES[rule];
  return Math.min(Math.max(Math.round(value), least), most);
}

export function nearestRules(options: Options): Rules {
  return Object.freeze({
    ...rulePresets.league,
    spins: IMMOBILE_SPINS[options.spinbonuses].other === Spin.None ? "corner" : "all",
    previews: options.nextcount,
    hold: options.display_hold,
    lockDelay: nearest(Rule.LockDelay, msOf(options.locktime)),
    lockResets: nearest(Rule.LockResets, options.lockresets),
    lockOut: !options.nolockout,
    spawnRise: risesWhenBlocked(options),
    garbageDelay: nearest(Rule.GarbageDelay, msOf(options.garbagespeed)),
    garbageCap: nearest(Rule.GarbageCap, Math.min(options.garbagecap, options.garbagecapmax)),
    holeChange: nearest(Rule.HoleChange, options.messiness_inner * 100),
    openingPieces: nearest(Rule.OpeningPieces, options.openerphase),
    rampAfter: nearest(Rule.RampAfter, options.garbagemargin / FRAMES_A_SECOND),
    rampRate: nearest(Rule.RampRate, options.garbageincrease * 1000),
    perfectAttack: nearest(Rule.PerfectAttack, options.allclears ? options.allclear_garbage : 0),
    perfectChains: options.allclear_b2b > 0,
    garbageAttack: Number(options.garbagespecialbonus),
    surgeChain: nearest(Rule.SurgeChain, options.b2bcharging ? options.b2bcharge_at + 1 : 0),
  });
}
