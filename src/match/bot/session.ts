// The bot's side of the Tetris Bot Protocol: it follows another program's game, and suggests moves.

import { isDifficult } from "../../../assembly/spec/attack.ts";
import { NO_PIECE } from "../../../assembly/spec/pieces.ts";
import { FULL_ROW, HEIGHT, MAX_COUNT, WIDTH } from "../../../assembly/spec/rules.ts";
import type { Bot, Move, Situation } from "../../engine/bot.ts";
import { cellsAt } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { formatMove, type GameMessage } from "../../formats/bot-protocol.ts";

/** The queue and hold once this piece has been played. Any piece but the first implies a hold. */
function takePiece({ queue, hold }: Situation, piece: number): Pick<Situation, "queue" | "hold"> {
  if (piece === queue[0]) return { queue: queue.slice(1), hold };
  if (piece === hold && queue.length > 0) return { queue: queue.slice(1), hold: queue[0] };
  if (hold === NO_PIECE && piece === queue[1]) return { queue: queue.slice(2), hold: queue[0] };
  throw new Error(`play: ${PIECES[piece]} is neither in play nor the piece that a hold would bring`);
}

/** The other game's field may end elsewhere than ours, so this knows of no way to lose. */
function afterMove(before: Situation, { piece, rotation, x, y, spin }: Move): Situation {
  const pieces = takePiece(before, piece);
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
  const lines = HEIGHT - left.length;
  if (lines === 0) return { ...pieces, rows, combo: 0, backToBack: before.backToBack };
  return {
    ...pieces,
    rows: left,
    combo: Math.min(before.combo + 1, MAX_COUNT),
    backToBack: isDifficult(lines, spin),
  };
}

export class BotSession {
  private situation: Situation | undefined = undefined;

  constructor(
    private readonly bot: Bot,
    private readonly nodes: number,
  ) {}

  /** Returns the reply, if the message has one. Throws, and changes nothing, if it cannot be followed. */
  hear(message: GameMessage): object | undefined {
    switch (message.type) {
      case "rules":
        return { type: "ready" };
      case "suggest":
        return this.suggestion(this.current(message));
      case "start": {
        const { board, queue, hold, combo, back_to_back } = message;
        this.situation = { rows: board, queue, hold: hold ?? NO_PIECE, combo, backToBack: back_to_back };
        return;
      }
      case "play":
        this.situation = afterMove(this.current(message), message.move);
        return;
      case "new_piece": {
        const situation = this.current(message);
        this.situation = { ...situation, queue: [...situation.queue, message.piece] };
        return;
      }
      default:
        this.situation = undefined;
        return;
    }
  }

  private current({ type }: GameMessage): Situation {
    if (!this.situation) throw new Error(`${type}: no game is under way; send "start" first`);
    return this.situation;
  }

  private suggestion(situation: Situation): object {
    if (situation.queue.length === 0) return { type: "suggestion", moves: [] };
    const { moves, nodes, depth } = this.bot.rank(situation, { nodes: this.nodes });
    return { type: "suggestion", moves: moves.map(formatMove), move_info: { nodes, depth } };
  }
}
