// The bot's side of the Tetris Bot Protocol: it follows another program's game, and suggests moves.

import { isQuadOrSpin } from "#spec/attack.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { FULL_ROW, HEIGHT, MAX_COUNT, WIDTH } from "#spec/rules.ts";
import { version } from "../../package.json";
import type { Bot } from "../engine/bot.ts";
import { cellsAt, type PiecePlacement } from "../engine/cells.ts";
import { PIECES } from "../engine/names.ts";
import type { Rules } from "../engine/rules.ts";
import type { Situation } from "../engine/situation.ts";
import { formatMove, type GameMessage, parseMessage, typeOf } from "./protocol.ts";

/** What is held once this piece has been played, and how many pieces that takes from the queue. */
function takePiece({ queue, hold }: Situation, piece: number): [hold: number, taken: number] {
  if (piece === queue[0]) return [hold, 1];
  // With no queue, the piece that went to hold is still to be announced, and an empty hold offers the same choices.
  if (piece === hold) return [queue[0] ?? NO_PIECE, 1];
  if (hold === NO_PIECE && piece === queue[1]) return [queue[0], 2];
  throw new Error(`play: ${PIECES[piece]} is neither in play nor the piece that a hold would bring`);
}

/** The other game's field may end elsewhere than ours, so this knows of no way to lose. */
function afterMove(
  before: Situation,
  { piece, rotation, x, y, spin }: PiecePlacement,
  rules: Rules,
): Partial<Situation> {
  const rows = Array.from({ length: HEIGHT }, (_, row) => before.rows[row] ?? 0);
  const cells = cellsAt(piece, rotation, x, y);
  const isFree = (column: number, row: number): boolean =>
    column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT && (rows[row] & (1 << column)) === 0;
  if (!cells.every(([column, row]) => isFree(column, row)))
    throw new Error("play: the piece does not fit there");
  if (cells.every(([column, row]) => isFree(column, row - 1)))
    throw new Error("play: the piece could still fall");

  for (const [column, row] of cells) rows[row] |= 1 << column;
  const left = rows.filter((row) => row !== FULL_ROW);
  // Rows that were full at the start go too, but the piece did not make them.
  const lines = rows.filter((row, at) => row === FULL_ROW && before.rows[at] !== FULL_ROW).length;
  if (lines === 0) return { rows: left, combo: 0 };
  const difficult = isQuadOrSpin(lines, spin) || (rules.perfectChains && left.every((row) => row === 0));
  return {
    rows: left,
    combo: Math.min(before.combo + 1, MAX_COUNT),
    chain: difficult ? Math.min(before.chain + 1, MAX_COUNT) : 0,
  };
}

/** The bot's first message. */
export const BOT_INFO = {
  type: "info",
  name: "Bitfall",
  version,
  author: "The Bitfall project",
  features: [],
};

const CHANGES = ["start", "play", "new_piece"];
const NO_MOVES = { type: "suggestion", moves: [] };

export class ProtocolBot {
  private situation: (Situation & { queue: number[] }) | undefined = undefined;

  constructor(
    private readonly bot: Bot,
    private readonly nodes: number,
    private readonly rules: Rules,
  ) {}

  /** Returns the reply, if the message has one. Throws if it cannot be followed. */
  hear(json: unknown): object | undefined {
    const type = typeOf(json);
    try {
      return this.follow(parseMessage(json));
    } catch (error) {
      // The other game has changed and ours has not, so any move of ours would be wrong now.
      if (CHANGES.includes(type)) this.situation = undefined;
      throw error;
    }
  }

  private follow(message: GameMessage | undefined): object | undefined {
    switch (message?.type) {
      case "rules":
        return { type: "ready" };
      case "suggest":
        return this.situation ? this.suggestion(this.situation) : NO_MOVES;
      case "start": {
        const { board, queue, hold, combo, back_to_back } = message;
        this.situation = {
          rows: board,
          queue,
          hold: hold ?? NO_PIECE,
          combo,
          chain: Number(back_to_back),
          rules: this.rules,
        };
        return;
      }
      case "play": {
        const situation = this.current(message);
        const [hold, taken] = takePiece(situation, message.move.piece);
        Object.assign(situation, afterMove(situation, message.move, this.rules), { hold });
        for (let count = 0; count < taken; count++) situation.queue.shift();
        return;
      }
      case "new_piece":
        this.current(message).queue.push(message.piece);
        return;
      case "stop":
        this.situation = undefined;
        return;
    }
  }

  private current({ type }: GameMessage): Situation & { queue: number[] } {
    if (!this.situation) throw new Error(`${type}: no game is under way; send "start" first`);
    return this.situation;
  }

  private suggestion(situation: Situation): object {
    const { queue, hold } = situation;
    if (queue.length === 0 && hold === NO_PIECE) return NO_MOVES;
    const known = queue.length > 0 ? situation : { ...situation, queue: [hold], hold: NO_PIECE };
    // No piece can pass a full row, and the search takes none, so the highest one serves as the floor.
    const rows = Array.from(situation.rows);
    const floor = rows.lastIndexOf(FULL_ROW) + 1;
    const { moves, nodes, depth } = this.bot.rank(
      { ...known, rows: rows.slice(floor) },
      { nodes: this.nodes },
    );
    const raised = moves
      .map((move) => ({ ...move, y: move.y + floor }))
      .filter(({ piece, rotation, x, y }) => cellsAt(piece, rotation, x, y).every(([, row]) => row < HEIGHT));
    return { type: "suggestion", moves: raised.map(formatMove), move_info: { nodes, depth } };
  }
}
