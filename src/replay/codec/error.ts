// Why a replay cannot be read, written or played, for a programmer. ../problems.ts tells a player.

import { formatCount } from "../../formats/figures.ts";

/** What a limit counts, and what a list of tags holds. */
const NOUNS = {
  bytes: "bytes",
  linkBytes: "bytes to put in a link",
  raceLetters: "characters for a race link",
  letters: "characters in a name or option",
  ms: "milliseconds in one game",
  pieces: "pieces",
  edges: "edges",
  rounds: "rounds",
  players: "players",
  aims: "changes of aim",
  rows: "rows in a board",
  steps: "steps in a rule",
  tags: "tags in one list",
  packedBytes: "characters in a Jstris replay",
  nesting: "lists within each other",
  objects: "lists, objects and values",
  events: "keys and messages",
  minutes: "minutes in one game",
  stepsPerByte: "frames of play for each byte",
  attacks: "attacks that wait for one player",
  field: "field",
  detail: "detail",
  option: "option",
  rule: "rule",
  handling: "handling option",
  bilines: "BiLines option",
};

export type Noun = keyof typeof NOUNS;

/** What players call the options of other games that are most often refused. */
const FEATURES = new Map<unknown, string>([
  ["zenith", "a Quick Play mode"],
  ["survivalmode", "a survival mode"],
  ["garbageentry", "a way of raising garbage"],
  ["boardwidth", "a size of field"],
  ["boardheight", "a size of field"],
  ["bagtype", "a way of dealing pieces"],
  ["kickset", "a way of turning pieces"],
  ["map", "a starting board"],
  ["m", "a mode"],
  ["r", "a set of rules"],
]);

/** For each code: its fault, and its English. `{name}` stands for a value, and `{#name}` for a count. */
const CAUSES = {
  noMagic: ["not a replay", 'it does not begin with "BFR"'],
  noLink: ["not a replay", "it is neither a replay file nor a link to one"],
  unknownFormat: [
    "not a replay",
    "it holds no link to one, and is no TETR.IO or Jstris replay saved as UTF-8 text",
  ],
  empty: ["cut off", "it is empty"],
  emptyLink: ["cut off", "its link ends where it should begin"],
  shortHeader: ["cut off", "it ends inside its header"],
  shortFile: ["cut off", "only {bytes} of its {stated} bytes are here"],
  wrongLength: ["damaged", "it has {bytes} bytes, but its header says {stated}"],
  checksum: ["damaged", "its checksum does not match"],
  versionZero: ["damaged", "there is no {part} version 0"],
  beyondItsRules: ["damaged", "it has an option or an edge that rules version {version} does not"],
  shortBody: ["damaged", "it holds less than it lists"],
  longBody: ["damaged", "it goes on after its last game"],
  longNumber: ["damaged", "a number is too long"],
  badChoice: ["damaged", "a value is none of {choices}"],
  edgeOrder: ["damaged", "its edges are out of order"],
  lateEdge: ["damaged", "an edge comes after its game's end"],
  noRounds: ["damaged", "it has no rounds"],
  unevenRound: ["damaged", "a round does not have one game for each player"],
  fewPlayers: ["damaged", "its battle has fewer than two players"],
  strangerStayed: ["damaged", "the player who stayed is not in its battle"],
  strangerLeft: ["damaged", "the player who left is not in its battle"],
  refusedByRules: ["damaged", "the rules refuse it ({cause})"],
  overLimit: ["oversized", "it has {#amount} {noun}, and the limit is {#limit}"],
  largeFile: ["oversized", "it is over the limit of {#limit} bytes"],
  playsTooLong: ["oversized", "it plays more than {#limit} pieces"],
  // Another game's file, or one of its rounds. The values are those of its `Refusal`.
  importTooLarge: ["oversized", "it passes the limit of {#most} {noun}"],
  importDamaged: ["damaged", 'its part "{at}" is missing, cut short or of the wrong kind'],
  importMoreText: ["damaged", "more text follows its end; give one replay at a time, with nothing after it"],
  importUnsupported: [
    "beyond Bitfall",
    'it uses {feature} that Bitfall cannot follow ("{option}" is {value})',
  ],
  importDiffers: ["beyond Bitfall", 'for "{player}" it stores {figure} {stored}, but plays to {played}'],
  importOtherBoard: ["beyond Bitfall", 'for "{player}" it plays to another board than it stores'],
  importShortRace: ["beyond Bitfall", "its moves clear {cleared} of the {goal} lines of its race"],
  importLatePiece: ["beyond Bitfall", "its game ends with piece {pieces}, but more pieces follow"],
  newerVersion: ["from a newer Bitfall", "it has {part} version {version}, and this one knows {known}"],
  newerTag: ["from a newer Bitfall", "it has {noun} {tag}, which this one does not know"],
  newerChoice: ["from a newer Bitfall", "a value is none of {choices}"],
} as const;

type Values = { noun?: Noun; [name: string]: unknown };

function inWords(value: unknown, name: string, isCount: boolean): string {
  if (name === "noun") return NOUNS[value as Noun];
  if (Array.isArray(value)) return value.join(", ");
  if (value instanceof Error) return value.message;
  return isCount ? formatCount(value as number) : String(value);
}

export class ReplayError extends Error {
  readonly fault: (typeof CAUSES)[keyof typeof CAUSES][0];
  /** The cause alone, as the end of a sentence. */
  readonly detail: string;

  constructor(
    readonly code: keyof typeof CAUSES,
    readonly values: Values = {},
  ) {
    const [fault, text] = CAUSES[code];
    const shown: Values = { ...values, feature: FEATURES.get(values.option) ?? "a setting" };
    const detail = text.replace(/\{(#?)(\w+)\}/g, (_, count, name) => inWords(shown[name], name, !!count));
    super(
      `${fault === "not a replay" ? "this is not a Bitfall replay" : `this replay is ${fault}`}: ${detail}`,
    );
    this.fault = fault;
    this.detail = detail;
  }
}
