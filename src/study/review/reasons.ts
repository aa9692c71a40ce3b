// Why one move is worse than another. Each reason is read off the boards, and the first that holds is given.

import { Piece } from "#spec/pieces.ts";
import { QUAD, Spin, VISIBLE_HEIGHT } from "#spec/rules.ts";
import type { Board } from "../../engine/board.ts";
import { cellsOf, type PiecePlacement } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { type PlayedMove, Position } from "../../engine/position.ts";
import type { Cell, Lock, Move } from "../../engine/types.ts";
import type { CoreSearch } from "../../search/search.ts";
import type { GradeGoal } from "../../search/types.ts";
import type { Coach, PlannedMove } from "./coach.ts";
import {
  coveredBy,
  coverOf,
  gapsIn,
  garbageHolesIn,
  holesIn,
  roughnessOf,
  sealedIn,
  wellOf,
} from "./stack.ts";
import type { MarkReason } from "./types.ts";

/** A move and what it leaves. */
interface Side extends Lock, Omit<PlayedMove, "lock"> {
  board: Board;
  /** The board before the move, with the piece drawn in. */
  drawn: Board;
}

interface Choice {
  search: CoreSearch;
  goal: GradeGoal;
  position: Position;
  board: Board;
  played: Side;
  better: Side;
}

type Finder = (choice: Choice) => MarkReason | false | undefined;

const HARMS: readonly MarkReason["id"][] = [
  "topsOut",
  "coversGarbageHole",
  "blocksWell",
  "coversCells",
  "sealsCells",
];
const HIGH = 0.6 * VISIBLE_HEIGHT;

function placementsOn(
  { search, position: { rules } }: Choice,
  board: Board,
  piece: number,
): PiecePlacement[] {
  return search.placements(new Position({ board, queue: [piece], rules }));
}

/** The T-spin that would clear the most lines, if any would clear one. */
function slotIn(choice: Choice, board: Board): { cells: Cell[]; lines: number } | undefined {
  return placementsOn(choice, board, Piece.T)
    .filter(({ spin }) => spin === Spin.Full)
    .map(cellsOf)
    .map((cells) => ({ cells, lines: board.painted(cells).fullRows().length }))
    .filter(({ lines }) => lines > 0)
    .sort((a, b) => b.lines - a.lines)[0];
}

function isSpinClear({ spin, lines }: Side): boolean {
  return spin !== "none" && lines > 0;
}

/** How many of a move's own cells it leaves above a hole, if that is still a hole. */
function cellsOver({ cells, rows, drawn }: Side, hole: Cell): number {
  const above = cells.filter(([x, y]) => x === hole[0] && y > hole[1] && !rows.includes(y));
  return Math.min(above.length, coverOf(drawn, hole));
}

/** Those of the holes that the move played stacks over, if it leaves more above them than the better one. */
function stackedOver({ played, better }: Choice, holes: Cell[]): Cell[] {
  const over = (side: Side): number => holes.reduce((sum, hole) => sum + cellsOver(side, hole), 0);
  return over(better) >= over(played) ? [] : holes.filter((hole) => cellsOver(played, hole) > 0);
}

const topsOut: Finder = ({ played, better }) => played.lost && !better.lost && { id: "topsOut", cells: [] };

const missesSpin: Finder = ({ goal, played, better }) => {
  if (goal !== "attack" || !isSpinClear(better) || isSpinClear(played) || better.attack <= played.attack)
    return undefined;
  return { id: "missesSpin", piece: better.piece, lines: better.lines, cells: better.cells };
};

const blocksSpin: Finder = (choice) => {
  const { goal, board, played, better } = choice;
  const slot = goal === "attack" && !isSpinClear(played) && slotIn(choice, board);
  if (!slot || slotIn(choice, played.board) || !slotIn(choice, better.board)) return undefined;
  return { id: "blocksSpin", ...slot };
};

const coversGarbageHole: Finder = (choice) => {
  const { played } = choice;
  const open = garbageHolesIn(played.drawn).filter(
    (hole) => coverOf(played.drawn, hole) === cellsOver(played, hole),
  );
  const cells = stackedOver(choice, open);
  return cells.length > 0 && { id: "coversGarbageHole", cells };
};

const blocksWell: Finder = (choice) => {
  const cells = wellOf(choice.board);
  const [floor] = cells;
  if (cells.length < 2 || stackedOver(choice, [floor]).length === 0) return undefined;
  const isBlocked = coveredBy(choice.board, choice.played.cells).some(([x]) => x === floor[0]);
  return isBlocked && { id: "blocksWell", cells };
};

const coversCells: Finder = (choice) => {
  const { goal, board, played, better } = choice;
  const cells = coveredBy(board, played.cells);
  if (cells.length <= coveredBy(board, better.cells).length) return undefined;
  // The roof of a T-spin covers a cell on purpose.
  const isRoof =
    goal === "attack" && cells.length === 1 && slotIn(choice, played.board) && !slotIn(choice, board);
  return !isRoof && { id: "coversCells", cells };
};

const sealsCells: Finder = ({ board, played, better }) => {
  const before = new Set(sealedIn(board).map(String));
  const [cells, others] = [played, better].map((side) =>
    sealedIn(side.drawn).filter((cell) => !before.has(String(cell))),
  );
  return cells.length > others.length && { id: "sealsCells", cells };
};

const missesQuad: Finder = ({ played, better }) =>
  better.lines === QUAD && played.lines === 0 && { id: "missesClear", lines: QUAD, cells: better.cells };

const missesCancel: Finder = ({ played, better }) => {
  const lines = better.attack - better.sent;
  return lines > 0 && played.lines === 0 && { id: "missesCancel", lines, cells: better.cells };
};

const missesGarbage: Finder = ({ board, played, better }) => {
  const lines = board.garbageRows - better.board.garbageRows;
  const digs = played.board.garbageRows < board.garbageRows;
  return lines > 0 && !digs && { id: "missesGarbage", lines, cells: better.cells };
};

const fillsWell: Finder = ({ goal, board, played, better }) => {
  const cells = wellOf(board);
  if (goal !== "attack" || cells.length < 2 || played.lines === QUAD || isSpinClear(played)) return undefined;
  const fills = (side: Side): boolean => side.cells.some(([x, y]) => x === cells[0][0] && y === cells[0][1]);
  return fills(played) && !fills(better) && { id: "fillsWell", cells };
};

const breaksBackToBack: Finder = ({ goal, position, played, better }) =>
  goal === "attack" &&
  position.chain > 0 &&
  played.position.chain === 0 &&
  better.position.chain > 0 && { id: "breaksBackToBack", cells: [] };

const breaksCombo: Finder = ({ goal, position, played, better }) =>
  goal === "attack" &&
  position.combo >= 2 &&
  played.lines === 0 &&
  better.lines > 0 && { id: "breaksCombo", cells: [] };

const wastesT: Finder = (choice) => {
  const { goal, played, better } = choice;
  if (goal !== "attack" || played.piece !== "T" || better.piece === "T" || isSpinClear(played))
    return undefined;
  return slotIn(choice, better.board) && { id: "wastesT", cells: [] };
};

const wastesI: Finder = ({ played, better }) =>
  played.piece === "I" &&
  played.lines === 0 &&
  better.piece !== "I" &&
  wellOf(better.board).length >= QUAD && { id: "wastesI", cells: [] };

const leavesHole: Finder = ({ board, played, better }) => {
  const cells = better.cells.filter((cell) => coverOf(board, cell) > 0 && coverOf(played.drawn, cell) > 0);
  const mends = holesIn(better.board).length < Math.min(holesIn(board).length, holesIn(played.board).length);
  return cells.length > 0 && mends && { id: "leavesHole", cells };
};

const missesClear: Finder = ({ goal, board, played, better }) => {
  const opens = holesIn(better.board).length < holesIn(board).length;
  const matters = opens || board.height >= HIGH || goal === "dig";
  return (
    matters &&
    better.lines > 0 &&
    played.lines === 0 && { id: "missesClear", lines: better.lines, cells: better.cells }
  );
};

const buriesHole: Finder = (choice) => {
  const { board, played } = choice;
  const holes = holesIn(board);
  const top = Math.max(...holes.map(([, y]) => y));
  const cells = stackedOver(
    choice,
    holes.filter((hole) => hole[1] === top && coverOf(played.drawn, hole) > coverOf(board, hole)),
  );
  return cells.length > 0 && { id: top < board.garbageRows ? "coversGarbageHole" : "buriesHole", cells };
};

const missesSetup: Finder = (choice) => {
  const { goal, board, played, better } = choice;
  const slot =
    goal === "attack" &&
    [better.position.hold, ...better.position.queue].includes(Piece.T) &&
    slotIn(choice, better.board);
  if (!slot || isSpinClear(played) || slotIn(choice, played.board) || slotIn(choice, board)) return undefined;
  return { id: "missesSetup", lines: slot.lines, cells: better.lines === 0 ? slot.cells : [] };
};

const stacksHigh: Finder = ({ board, played, better }) => {
  const { height } = played.board;
  const rises = height > Math.max(board.height, better.board.height);
  return rises && height >= HIGH && { id: "stacksHigh", height, cells: [] };
};

const makesGap: Finder = ({ board, played, better }) => {
  const gaps = gapsIn(played.board);
  // One such gap is a well.
  if (gaps.length <= Math.max(1, gapsIn(better.board).length)) return undefined;
  const gap = gaps.find(([[x]]) => !gapsIn(board).some(([[old]]) => old === x));
  return gap && { id: "makesGap", depth: gap.length, cells: played.lines === 0 ? gap : [] };
};

const stacksOnTop: Finder = ({ board, played, better }) =>
  played.board.height > Math.max(board.height, better.board.height) &&
  played.cells[0][1] >= better.cells[0][1] + 2 && { id: "stacksOnTop", cells: [] };

const leavesNoPlace: Finder = (choice) => {
  const { played, better } = choice;
  const fits = ({ board }: Side, piece: number): boolean =>
    placementsOn(choice, board, piece).some((placement) => coveredBy(board, cellsOf(placement)).length === 0);
  const piece = played.position.queue.slice(0, 2).find((next) => !fits(played, next) && fits(better, next));
  return piece !== undefined && { id: "leavesNoPlace", piece: PIECES[piece], cells: [] };
};

const roughens: Finder = ({ played, better }) =>
  roughnessOf(played.board) >= roughnessOf(better.board) + 2 && { id: "roughens", cells: [] };

/** What a player would notice first comes first. */
// biome-ignore format: a list
const FINDERS: readonly Finder[] = [
  topsOut, missesSpin, blocksSpin, coversGarbageHole, blocksWell, coversCells, sealsCells, missesQuad,
  missesCancel, missesGarbage, fillsWell, breaksBackToBack, breaksCombo, leavesHole, missesClear, wastesT, wastesI,
  buriesHole, missesSetup, stacksHigh, makesGap, stacksOnTop, leavesNoPlace, roughens,
];

export function reasonFor(
  { engine, search }: Coach,
  goal: GradeGoal,
  position: Position,
  moves: { played: Move; better: Move },
): MarkReason {
  const { board } = position;
  const [played, better] = [moves.played, moves.better].map((move): Side | null => {
    const after = position.play(engine, move);
    const drawn = board.painted(move.cells, PIECES.indexOf(move.piece));
    return after && { ...after.lock, ...after, board: after.position.board, drawn };
  });
  if (played && better) {
    const choice = { search, goal, position, board, played, better };
    for (const find of FINDERS) {
      const reason = find(choice);
      if (reason) return reason;
    }
  }
  return { id: "weakerFollowUp", cells: [] };
}

/** Whether a move clears as much garbage as the better one, and some, and neither loses nor closes a way down. */
export function digsCleanly({ board }: Position, played: Move, better: Move, { id }: MarkReason): boolean {
  const dug = ({ cells }: Move): number =>
    board
      .painted(cells)
      .fullRows()
      .filter((y) => y < board.garbageRows).length;
  return dug(played) >= Math.max(dug(better), 1) && !HARMS.includes(id);
}

/** For a move with no fault in sight: what the bot clears after it, and after the better one. */
export function reasonAhead(
  played: readonly PlannedMove[],
  better: readonly PlannedMove[],
): MarkReason | undefined {
  const pieces = Math.min(played.length, better.length);
  const [lines, betterLines] = [played, better].map((line) =>
    line
      .slice(0, pieces)
      .reduce((sum, { board, move }) => sum + board.painted(move.cells).fullRows().length, 0),
  );
  return lines < betterLines ? { id: "clearsLess", pieces, lines, betterLines, cells: [] } : undefined;
}
