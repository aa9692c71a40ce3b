// The messages of the Tetris Bot Protocol: one JSON object a line.

import * as v from "valibot";
import { boxBottom, boxCellX, boxCellY, boxLeft } from "#spec/pieces.ts";
import { HEIGHT, MAX_COUNT, WIDTH } from "#spec/rules.ts";
import { Board } from "../engine/board.ts";
import type { PiecePlacement } from "../engine/cells.ts";
import { PIECES, SPINS } from "../engine/names.ts";

const ORIENTATIONS = ["north", "east", "south", "west"];
/** The protocol locates a piece by one of its cells, which turns with it. */
const CENTRE_CELLS = [1, 0, 1, 1, 0, 1, 1];

/** How far a piece's centre lies from its leftmost column and its lowest row. */
function centreOf(piece: number, rotation: number): [across: number, up: number] {
  return [
    boxCellX(piece, rotation, CENTRE_CELLS[piece]) - boxLeft(piece, rotation),
    boxCellY(piece, rotation, CENTRE_CELLS[piece]) - boxBottom(piece, rotation),
  ];
}

/** One of the names, in any case, as its index. */
function nameIn(names: readonly string[]) {
  const accepted = `must be one of ${names.join(", ")}`;
  return v.pipe(
    v.string(accepted),
    v.transform((text) => names.findIndex((name) => name.toLowerCase() === text.toLowerCase())),
    v.minValue(0, accepted),
  );
}

function wholeUpTo(most: number) {
  const accepted = `must be a whole number from 0 to ${most}`;
  return v.pipe(v.number(accepted), v.integer(accepted), v.minValue(0, accepted), v.maxValue(most, accepted));
}

function record<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object(entries, ({ input }) => (input === undefined ? "is missing" : "must be an object"));
}

const piece = nameIn(PIECES);

const row = v.pipe(
  v.array(v.nullable(v.string("must be null or a letter")), "must be a list of cells"),
  v.length(WIDTH, `must have ${WIDTH} cells`),
  v.transform((cells) =>
    cells.map((cell) => (cell === null ? "." : /^[IOTSZJL]$/i.test(cell) ? cell : "G")).join(""),
  ),
);

const move = v.pipe(
  record({
    location: record({
      type: piece,
      orientation: nameIn(ORIENTATIONS),
      x: wholeUpTo(WIDTH - 1),
      y: wholeUpTo(HEIGHT - 1),
    }),
    spin: v.optional(nameIn(SPINS), "none"),
  }),
  v.transform(({ location: { type, orientation, x, y }, spin }): PiecePlacement => {
    const [across, up] = centreOf(type, orientation);
    return { piece: type, rotation: orientation, x: x - across, y: y - up, spin };
  }),
);

const message = v.variant("type", [
  record({ type: v.picklist(["rules", "stop", "quit"]) }),
  record({
    type: v.literal("suggest"),
    incoming: v.optional(wholeUpTo(MAX_COUNT), 0),
    incoming_ready: v.optional(wholeUpTo(MAX_COUNT)),
  }),
  record({
    type: v.literal("start"),
    board: v.pipe(
      v.array(row, "must be a list of rows"),
      v.maxLength(HEIGHT, `must have ${HEIGHT} rows at most`),
      v.transform((rows) => Board.parse(rows.reverse())),
    ),
    queue: v.array(piece, "must be a list of pieces"),
    hold: v.nullish(piece),
    combo: v.optional(wholeUpTo(MAX_COUNT), 0),
    back_to_back: v.optional(v.boolean("must be true or false"), false),
    chain: v.optional(wholeUpTo(MAX_COUNT)),
    // The protocol lets a bot ignore a kind of randomizer that it does not know.
    randomizer: v.fallback(
      v.optional(record({ type: v.literal("seven_bag"), bag_state: v.array(piece) })),
      undefined,
    ),
  }),
  record({ type: v.literal("play"), move }),
  record({ type: v.literal("new_piece"), piece }),
]);

/** A message from the game, in the core's numbers. */
export type GameMessage = v.InferOutput<typeof message>;

export function typeOf(json: unknown): string {
  const type = (json as { type?: unknown } | null)?.type;
  if (typeof type !== "string") throw new Error('a message must be an object with a "type"');
  return type;
}

/** Returns nothing for a message of a type that the protocol says to ignore. */
export function parseMessage(json: unknown): GameMessage | undefined {
  const type = typeOf(json);
  const { success, output, issues } = v.safeParse(message, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  if (issue.type === "variant") return undefined;
  throw new Error(`${type}: ${v.getDotPath(issue)} ${issue.message}`);
}

/** One move of a bot's suggestion. */
export function parseMove(json: unknown): PiecePlacement {
  const { success, output, issues } = v.safeParse(move, json, { abortEarly: true });
  if (success) return output;
  throw new Error(`${v.getDotPath(issues[0]) ?? "a move"} ${issues[0].message}`);
}

export function formatMove({ piece, rotation, x, y, spin }: PiecePlacement): object {
  const [across, up] = centreOf(piece, rotation);
  return {
    location: { type: PIECES[piece], orientation: ORIENTATIONS[rotation], x: x + across, y: y + up },
    spin: SPINS[spin],
  };
}
