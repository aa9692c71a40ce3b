// The bot's side of the Tetris Bot Protocol: it follows another program's game, and suggests moves.

import { BOT_MAX_QUEUE, FULL_BAG } from "#spec/bot.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { version } from "../../package.json";
import { Board } from "../engine/board.ts";
import { cellsOf, moveOf, type PiecePlacement } from "../engine/cells.ts";
import { CoreEngine } from "../engine/engine.ts";
import { PIECES } from "../engine/names.ts";
import { bagHolding, type PlayedMove, Position } from "../engine/position.ts";
import type { Rules } from "../engine/rules.ts";
import type { Bot } from "../search/bot.ts";
import { CoreSearch } from "../search/search.ts";
import { formatMove, type GameMessage, parseMessage, typeOf } from "./protocol.ts";

/** The other program's game. Its queue may be of any length, so it is kept apart. */
interface Followed {
  position: Position;
  queue: number[];
  /** The rows up to the highest full one. No piece can pass that, so it serves as the position's floor. */
  below: Board;
}

/** With no queue, the piece that will go to hold is still to be announced, and an empty hold offers the same choices. */
function withPieces({ position, queue }: Followed): Position {
  if (queue.length > 0 || position.hold === NO_PIECE)
    return position.with({ queue: queue.slice(0, BOT_MAX_QUEUE) });
  return position.with({ queue: [position.hold], hold: NO_PIECE });
}

/** A piece that was not in the bag shows that the bag is not known. */
function bagWithout(bag: number | undefined, piece: number): number | undefined {
  return bag !== undefined && (bag >> piece) & 1 ? bag ^ (1 << piece) || FULL_BAG : undefined;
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
  private game: Followed | undefined = undefined;

  constructor(
    private readonly engine: CoreEngine,
    private readonly bot: Bot,
    private readonly nodes: number,
    private readonly rules: Rules,
  ) {}

  static async load(nodes: number, rules: Rules): Promise<ProtocolBot> {
    const [engine, { bot }] = await Promise.all([CoreEngine.load(), CoreSearch.loadLearned()]);
    return new ProtocolBot(engine, bot, nodes, rules);
  }

  /** Returns the reply, if the message has one. Throws if it cannot be followed. */
  hear(json: unknown): object | undefined {
    const type = typeOf(json);
    try {
      return this.follow(parseMessage(json));
    } catch (error) {
      // The other game has changed and ours has not, so any move of ours would be wrong now.
      if (CHANGES.includes(type)) this.game = undefined;
      throw error;
    }
  }

  private follow(message: GameMessage | undefined): object | undefined {
    switch (message?.type) {
      case "rules":
        return { type: "ready" };
      case "suggest":
        return this.game ? this.suggestion(this.game, message.incoming, message.incoming_ready) : NO_MOVES;
      case "start": {
        const { queue, hold, combo, back_to_back, chain = Number(back_to_back), randomizer } = message;
        const { rows, colours } = message.board;
        const floor = rows.lastIndexOf(FULL_ROW) + 1;
        const below = new Board(rows.slice(0, floor), colours.slice(0, floor));
        const board = new Board(rows.slice(floor), colours.slice(floor));
        const bag = randomizer && bagHolding(randomizer.bag_state);
        const position = new Position({
          board,
          hold: hold ?? NO_PIECE,
          combo,
          chain,
          bag,
          rules: this.rules,
        });
        this.game = { position, queue, below };
        return;
      }
      case "play":
        this.play(this.current(message), message.move);
        return;
      case "new_piece": {
        const game = this.current(message);
        game.queue.push(message.piece);
        game.position = game.position.with({ bag: bagWithout(game.position.bag, message.piece) });
        return;
      }
      case "stop":
        this.game = undefined;
        return;
    }
  }

  private current({ type }: GameMessage): Followed {
    if (!this.game) throw new Error(`${type}: no game is under way; send "start" first`);
    return this.game;
  }

  private play(game: Followed, placement: PiecePlacement): void {
    const before = withPieces(game);
    const { piece } = placement;
    const holds = piece !== before.piece;
    if (holds && piece !== before.pieceByHold)
      throw new Error(`play: ${PIECES[piece]} is neither in play nor the piece that a hold would bring`);
    // The other game's field may end elsewhere than ours, so no move loses, and no piece has to spawn.
    const alone = before.with({ queue: [piece], rules: { ...this.rules, lockOut: false } });
    const move = moveOf({ ...placement, y: placement.y - game.below.height }, piece);
    // The core's own refusals speak of cells, which the protocol does not have.
    const fits = (drop: number): boolean =>
      move.cells.every(
        ([x, y]) => x >= 0 && x < WIDTH && y >= drop && y < HEIGHT && !before.board.isFilled(x, y - drop),
      );
    if (!fits(0)) throw new Error("play: the piece does not fit there");
    if (fits(1)) throw new Error("play: the piece could still fall");
    const { board, combo, chain } = (alone.play(this.engine, move, true) as PlayedMove).position;
    // Rows that were full at the start go too, but the piece did not make them.
    const kept = game.below.rows.flatMap((row, y) => (row === FULL_ROW ? [] : [y]));
    const lower = (values: readonly number[]): number[] => kept.map((y) => values[y]);
    const whole = new Board(
      [...lower(game.below.rows), ...board.rows],
      [...lower(game.below.colours), ...board.colours],
    );
    game.position = before.withPieceUsed(holds).with({ board: whole, combo, chain });
    game.below = Board.EMPTY;
    game.queue.splice(0, before.queue.length - before.queueAfter(holds).length);
  }

  private suggestion(game: Followed, incoming: number, incomingReady: number | undefined): object {
    const position = withPieces(game).with({ incoming, incomingReady });
    if (position.piece === NO_PIECE) return NO_MOVES;
    const { moves, nodes, depth } = this.bot.rank(position, { nodes: this.nodes, learned: true });
    const raised = moves
      .map((move) => ({ ...move, y: move.y + game.below.height }))
      .filter((move) => cellsOf(move).every(([, y]) => y < HEIGHT));
    return { type: "suggestion", moves: raised.map(formatMove), move_info: { nodes, depth } };
  }
}
