// Where a puzzle from the player's mistakes comes from: the move that was played, and its game.

import { runJob } from "../../../engine/job.ts";
import { PIECES } from "../../../engine/names.ts";
import type { Move } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { decodeJob } from "../../../replay/codec/file.ts";
import { summaryOf } from "../../../replay/summary.ts";
import { summaryInWords } from "../../../replay/words.ts";
import { type Puzzle, parseMove } from "../../../study/puzzles/puzzle.ts";
import { diagram } from "../../field/diagram.ts";
import type { MistakeOrigin } from "../../store/puzzles.ts";
import { readKept } from "../../store/replay-library.ts";
import { formatDate } from "../../widgets/dates.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { momentWords, playedAt, roundNumbers } from "../../widgets/moment.ts";
import { keptRoute, reviewRoute } from "../../widgets/routes.ts";

const PICTURE_ROWS = 6;

/** The rows around the move, with only its piece in colour. */
function playedPicture({ position }: Puzzle, { piece, cells }: Move): SVGSVGElement {
  const rows = position.board.inGrey().painted(cells, PIECES.indexOf(piece)).toText();
  const floor = Math.max(Math.min(...cells.map(([, y]) => y)) - 2, 0);
  return diagram(rows.slice(0, rows.length - floor), t("The move that you played"), PICTURE_ROWS);
}

async function gameLink({ game, move }: MistakeOrigin): Promise<Child> {
  const entry = game && (await readKept(game.kept));
  if (!game || !entry) return undefined;
  const replay = await runJob(decodeJob(entry.bytes));
  const { title } = summaryInWords(summaryOf(replay));
  const moment = momentWords(title, roundNumbers(replay)?.[game.round], move);
  const href = reviewRoute(keptRoute(game.kept), game.round, game.player, move);
  return h("a", { href }, `${moment} (${formatDate(playedAt(replay, entry.keptAt))})`);
}

/** The puzzle opens even if its game cannot be read. */
export async function originView(puzzle: Puzzle, origin: MistakeOrigin): Promise<HTMLElement> {
  const played = parseMove(origin.played);
  const link = await gameLink(origin).catch(() => undefined);
  return h(
    "span",
    { className: "puzzle-origin" },
    playedPicture(puzzle, played),
    h(
      "span",
      {},
      played.hold
        ? t("In the game you held, and played this {piece}.", played)
        : t("In the game you played this {piece}.", played),
      h("br"),
      link ?? t("That game is not among your replays."),
    ),
  );
}
