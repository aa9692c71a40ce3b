// Why one move is worse than another. Each reason is read off the boards, and the first that holds is given.

import { QUAD, VISIBLE_HEIGHT } from "#spec/rules.ts";
import type { PlainPosition } from "../../engine/position.ts";
import type { Cell, Move, Piece } from "../../engine/types.ts";
import type { GradeGoal, Outcome, Search } from "../../search/types.ts";
import { Shape } from "./shape.ts";
import type { LineStep, Reason } from "./types.ts";

/** A move and what it leaves. */
interface Side extends Outcome {
  shape: Shape;
}

interface Choice {
  search: Search;
  goal: GradeGoal;
  position: PlainPosition;
  shape: Shape;
  played: Side;
  better: Side;
}

type Finder = (choice: Choice) => Reason | false | undefined;

const HARMS: readonly Reason["id"][] = [
  "topsOut",
  "coversGarbageHole",
  "blocksWell",
  "coversCells",
  "sealsCells",
];
const HIGH = 0.6 * VISIBLE_HEIGHT;

/** The T-spin that would clear the most lines, if any would clear one. */
function slotIn({ search, position }: Choice, shape: Shape): { cells: Cell[]; lines: number } | undefined {
  return search
    .placements({ board: shape.board, piece: "T", rules: position.rules })
    .filter(({ spin }) => spin === "full")
    .map(({ cells }) => ({ cells, lines: shape.rowsClearedBy(cells).length }))
    .filter(({ lines }) => lines > 0)
    .sort((a, b) => b.lines - a.lines)[0];
}

function isInView({ position }: Side, piece: Piece): boolean {
  return position.hold === piece || position.queue.includes(piece);
}

function isSpinClear({ spin, lines }: Side): boolean {
  return spin !== "none" && lines > 0;
}

/** How many of a move's own cells it leaves above a hole, if that is still a hole. */
function cellsOver(shape: Shape, { cells }: Side, hole: Cell): number {
  const above = shape.remainsOf(cells).filter(([x, y]) => x === hole[0] && y > hole[1]);
  return Math.min(above.length, shape.coverOf(hole, cells));
}

/** Those of the holes that the move played stacks over, if it leaves more above them than the better one. */
function stackedOver({ shape, played, better }: Choice, holes: Cell[]): Cell[] {
  const over = (side: Side): number => holes.reduce((sum, hole) => sum + cellsOver(shape, side, hole), 0);
  return over(better) >= over(played) ? [] : holes.filter((hole) => cellsOver(shape, played, hole) > 0);
}

const topsOut: Finder = ({ played, better }) => played.lost && !better.lost && { id: "topsOut", cells: [] };

const missesSpin: Finder = ({ goal, played, better }) => {
  if (goal !== "attack" || !isSpinClear(better) || isSpinClear(played) || better.attack <= played.attack)
    return undefined;
  return { id: "missesSpin", piece: better.piece, lines: better.lines, cells: better.cells };
};

const blocksSpin: Finder = (choice) => {
  const { goal, shape, played, better } = choice;
  const slot = goal === "attack" && !isSpinClear(played) && slotIn(choice, shape);
  if (!slot || slotIn(choice, played.shape) || !slotIn(choice, better.shape)) return undefined;
  return { id: "blocksSpin", ...slot };
};

const coversGarbageHole: Finder = (choice) => {
  const { shape, played } = choice;
  const open = shape
    .garbageHoles(played.cells)
    .filter((hole) => shape.coverOf(hole, played.cells) === cellsOver(shape, played, hole));
  const cells = stackedOver(choice, open);
  return cells.length > 0 && { id: "coversGarbageHole", cells };
};

const blocksWell: Finder = (choice) => {
  const cells = choice.shape.well();
  const [floor] = cells;
  if (cells.length < 2 || stackedOver(choice, [floor]).length === 0) return undefined;
  const isBlocked = choice.shape.coveredBy(choice.played.cells).some(([x]) => x === floor[0]);
  return isBlocked && { id: "blocksWell", cells };
};

const coversCells: Finder = (choice) => {
  const { goal, shape, played, better } = choice;
  const cells = shape.coveredBy(played.cells);
  if (cells.length <= shape.coveredBy(better.cells).length) return undefined;
  // The roof of a T-spin covers a cell on purpose.
  const isRoof =
    goal === "attack" && cells.length === 1 && slotIn(choice, played.shape) && !slotIn(choice, shape);
  return !isRoof && { id: "coversCells", cells };
};

const sealsCells: Finder = ({ shape, played, better }) => {
  const before = new Set(shape.sealed().map(String));
  const [cells, others] = [played, better].map((side) =>
    shape.sealed(side.cells).filter((cell) => !before.has(String(cell))),
  );
  return cells.length > others.length && { id: "sealsCells", cells };
};

const missesQuad: Finder = ({ played, better }) =>
  better.lines === QUAD && played.lines === 0 && { id: "missesClear", lines: QUAD, cells: better.cells };

const missesCancel: Finder = ({ played, better }) => {
  const lines = better.attack - better.sent;
  return lines > 0 && played.lines === 0 && { id: "missesCancel", lines, cells: better.cells };
};

const missesGarbage: Finder = ({ shape, played, better }) => {
  const lines = shape.garbageRows - better.shape.garbageRows;
  const digs = played.shape.garbageRows < shape.garbageRows;
  return lines > 0 && !digs && { id: "missesGarbage", lines, cells: better.cells };
};

const fillsWell: Finder = ({ goal, shape, played, better }) => {
  const cells = shape.well();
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
  return slotIn(choice, better.shape) && { id: "wastesT", cells: [] };
};

const wastesI: Finder = ({ played, better }) =>
  played.piece === "I" &&
  played.lines === 0 &&
  better.piece !== "I" &&
  better.shape.well().length >= QUAD && { id: "wastesI", cells: [] };

const leavesHole: Finder = ({ shape, played, better }) => {
  const cells = better.cells.filter(
    (cell) => shape.coverOf(cell) > 0 && shape.coverOf(cell, played.cells) > 0,
  );
  const mends = better.shape.holes().length < Math.min(shape.holes().length, played.shape.holes().length);
  return cells.length > 0 && mends && { id: "leavesHole", cells };
};

const missesClear: Finder = ({ goal, shape, played, better }) => {
  const opens = better.shape.holes().length < shape.holes().length;
  const matters = opens || shape.height >= HIGH || goal === "dig";
  return (
    matters &&
    better.lines > 0 &&
    played.lines === 0 && { id: "missesClear", lines: better.lines, cells: better.cells }
  );
};

const buriesHole: Finder = (choice) => {
  const { shape, played } = choice;
  const holes = shape.holes();
  const top = Math.max(...holes.map(([, y]) => y));
  const cells = stackedOver(
    choice,
    holes.filter((hole) => hole[1] === top && shape.coverOf(hole, played.cells) > shape.coverOf(hole)),
  );
  return cells.length > 0 && { id: top < shape.garbageRows ? "coversGarbageHole" : "buriesHole", cells };
};

const missesSetup: Finder = (choice) => {
  const { goal, shape, played, better } = choice;
  const slot = goal === "attack" && isInView(better, "T") && slotIn(choice, better.shape);
  if (!slot || isSpinClear(played) || slotIn(choice, played.shape) || slotIn(choice, shape)) return undefined;
  return { id: "missesSetup", lines: slot.lines, cells: better.lines === 0 ? slot.cells : [] };
};

const stacksHigh: Finder = ({ shape, played, better }) => {
  const { height } = played.shape;
  const rises = height > Math.max(shape.height, better.shape.height);
  return rises && height >= HIGH && { id: "stacksHigh", height, cells: [] };
};

const makesGap: Finder = ({ shape, played, better }) => {
  const gaps = played.shape.gaps();
  // One such gap is a well.
  if (gaps.length <= Math.max(1, better.shape.gaps().length)) return undefined;
  const gap = gaps.find(([[x]]) => !shape.gaps().some(([[old]]) => old === x));
  return gap && { id: "makesGap", depth: gap.length, cells: played.lines === 0 ? gap : [] };
};

const stacksOnTop: Finder = ({ shape, played, better }) =>
  played.shape.height > Math.max(shape.height, better.shape.height) &&
  played.cells[0][1] >= better.cells[0][1] + 2 && { id: "stacksOnTop", cells: [] };

const leavesNoPlace: Finder = ({ search, played, better }) => {
  const fits = ({ position: { board, rules }, shape }: Side, piece: Piece): boolean =>
    search.placements({ board, piece, rules }).some(({ cells }) => shape.coveredBy(cells).length === 0);
  const piece = ([...played.position.queue.slice(0, 2)] as Piece[]).find(
    (next) => !fits(played, next) && fits(better, next),
  );
  return piece && { id: "leavesNoPlace", piece, cells: [] };
};

const roughens: Finder = ({ played, better }) =>
  played.shape.roughness >= better.shape.roughness + 2 && { id: "roughens", cells: [] };

/** What a player would notice first comes first. */
// biome-ignore format: a list
const FINDERS: readonly Finder[] = [
  topsOut, missesSpin, blocksSpin, coversGarbageHole, blocksWell, coversCells, sealsCells, missesQuad,
  missesCancel, missesGarbage, fillsWell, breaksBackToBack, breaksCombo, leavesHole, missesClear, wastesT, wastesI,
  buriesHole, missesSetup, stacksHigh, makesGap, stacksOnTop, leavesNoPlace, roughens,
];

export function reasonFor(
  search: Search,
  goal: GradeGoal,
  position: PlainPosition,
  moves: { played: Move; better: Move },
): Reason {
  const [played, better] = [moves.played, moves.better].map((move): Side | null => {
    const outcome = search.after({ ...position, move });
    return outcome && { ...outcome, shape: new Shape(outcome.position.board) };
  });
  if (played && better) {
    const choice = { search, goal, position, shape: new Shape(position.board), played, better };
    for (const find of FINDERS) {
      const reason = find(choice);
      if (reason) return reason;
    }
  }
  return { id: "weakerFollowUp", cells: [] };
}

/** Whether a move clears as much garbage as the better one, and some, and neither loses nor closes a way down. */
export function digsCleanly({ board }: PlainPosition, played: Move, better: Move, { id }: Reason): boolean {
  const shape = new Shape(board);
  const dug = ({ cells }: Move): number =>
    shape.rowsClearedBy(cells).filter((y) => y < shape.garbageRows).length;
  return dug(played) >= Math.max(dug(better), 1) && !HARMS.includes(id);
}

/** For a move with no fault in sight: what the bot clears after it, and after the better one. */
export function reasonAhead(played: readonly LineStep[], better: readonly LineStep[]): Reason | undefined {
  const pieces = Math.min(played.length, better.length);
  const [lines, betterLines] = [played, better].map((line) =>
    line
      .slice(0, pieces)
      .reduce((sum, { board, move }) => sum + new Shape(board).rowsClearedBy(move.cells).length, 0),
  );
  return lines < betterLines ? { id: "clearsLess", pieces, lines, betterLines, cells: [] } : undefined;
}
