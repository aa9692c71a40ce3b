// `#/review/<round>/<player>/<replay>` is the analysis board of a game. `<replay>` is what follows `#/replays/` in the
// viewer's route, and `move-<number>/` before it names a move.

import { canRun } from "../../../engine/backend.ts";
import { runJob } from "../../../engine/job.ts";
import type { JobWorker } from "../../../engine/worker.ts";
import { t } from "../../../language/t.ts";
import { shownNames } from "../../../play/names.ts";
import { ReplayError } from "../../../replay/codec/error.ts";
import { decodeJob } from "../../../replay/codec/file.ts";
import { describeReplayError } from "../../../replay/problems.ts";
import { namesIn, type Replay, roundsOf } from "../../../replay/replay.ts";
import type { Review } from "../../../study/review/types.ts";
import { picker, playersShown, roundPicker } from "../../playback/parts.ts";
import { BadAddress } from "../../shell/failure.ts";
import { historyNote } from "../../shell/history-note.ts";
import { replayAt } from "../../shell/replay-opening.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { readKept } from "../../store/replay-library.ts";
import { type Child, setChildren, stopAll } from "../../widgets/dom.ts";
import { KEPT, LIBRARY_ROUTE, MOVE, reviewRoute } from "../../widgets/routes.ts";
import { backLink } from "../../widgets/widgets.ts";
import { pageWorker } from "../../workers/page-worker.ts";
import type { ReviewJobs } from "../../workers/review.worker.ts";
import workerUrl from "../../workers/review.worker.ts?worker&url";
import { ReviewView } from "./review-view.ts";
import { ReviewedGame, type Seat } from "./reviewed-game.ts";
import { RivalField } from "./rival.ts";
import { gameTitle } from "./words.ts";
import "./review.css";
import "./layout.css";

/** So that coming back from its puzzles needs no second wait. */
let latest: { route: string; review: Review } | undefined;

async function readReplay(path: string[]): Promise<Replay> {
  try {
    return await runJob(decodeJob(await replayAt(path)));
  } catch (error) {
    throw error instanceof ReplayError ? new BadAddress(describeReplayError(error)) : error;
  }
}

/** Splits off the move that a path may start with, counted from 0. */
function moveIn(path: string[]): [move: number | undefined, source: string[]] {
  const [, number] = new RegExp(`^${MOVE}(\\d+)$`, "i").exec(path[0]) ?? [];
  return number ? [Number(number) - 1, path.slice(1)] : [undefined, path];
}

async function showBoard(
  shell: Shell,
  path: string[],
  worker: JobWorker<ReviewJobs> | undefined,
): Promise<Unmount> {
  const { root, engine } = shell;
  const [roundText, playerText, ...rest] = path;
  const [firstMove, source] = moveIn(rest);
  const replayRoute = [LIBRARY_ROUTE, ...source].join("/");
  const replay = await readReplay(source);
  const names = shownNames(namesIn(replay));
  const kept = source[0] === KEPT ? await readKept(source[1]) : undefined;
  let seat: Seat = { round: Number(roundText) - 1, player: Number(playerText) - 1 };
  let move = firstMove;
  let close = (): void => {};

  if (replay.kind === "bilines") throw new BadAddress(t("A BiLines game cannot be reviewed."));
  const pieces = roundsOf(replay)[seat.round]?.[seat.player]?.result.pieces;
  if (pieces === undefined)
    throw new BadAddress(
      t("This replay has no round {round} with a player {player}.", {
        round: String(roundText),
        player: String(playerText),
      }),
    );
  if (move !== undefined && (move < 0 || move >= Math.max(pieces, 1)))
    throw new BadAddress(t("This game has no move {move, number}.", { move: move + 1 }));
  // A screen that the player has left while it loaded must not write over the new one's history.
  if (!root.isConnected) return close;
  const note = historyNote(() =>
    history.replaceState(history.state, "", reviewRoute(replayRoute, seat.round, seat.player, move)),
  );

  function choose(chosen: Partial<Seat>): void {
    const label = document.activeElement?.getAttribute("aria-label");
    seat = { ...seat, ...chosen };
    move = undefined;
    note.now();
    open();
    for (const select of root.querySelectorAll("select"))
      if (select.getAttribute("aria-label") === label) select.focus();
  }

  function pickers(): Child[] {
    if (replay.kind !== "battle") return [];
    return [
      replay.rounds.length > 1 && roundPicker(replay, seat.round, (round) => choose({ round })),
      Object.assign(
        picker(t("Player"), names, seat.player, (player) => choose({ player })),
        { translate: false },
      ),
    ];
  }

  function rivalField(): RivalField | undefined {
    if (replay.kind !== "battle") return undefined;
    const games = replay.rounds[seat.round];
    const [, rival] = playersShown(games, seat.player);
    return new RivalField(names[rival], games[rival]);
  }

  async function open(): Promise<void> {
    const route = reviewRoute(replayRoute, seat.round, seat.player);
    const game = new ReviewedGame(engine, worker, replay, seat);
    const rival = rivalField();
    close();
    game.grade(latest?.route === route ? latest.review : undefined);
    const view = new ReviewView(shell, game, {
      title: gameTitle(replay, seat),
      back: backLink(replayRoute),
      pickers: pickers(),
      rival,
      move,
      onSelect(selected) {
        if (selected !== move) note.soon();
        move = selected;
      },
      async onReviewed(review) {
        latest = { route, review };
        const { keepFindings } = await import("./keeping.ts");
        return keepFindings(review, replay, kept, game.seat);
      },
    });
    close = stopAll(
      () => game.dispose(),
      view.dispose,
      () => rival?.dispose(),
    );
    setChildren(root, view.element);
    await game.read((move ?? 0) + 1);
    await game.read();
    if (rival && !game.signal.aborted) await game.attempt(rival.open(engine, game.signal));
  }

  open();
  return () => {
    note.dispose();
    close();
  };
}

/** The worker starts first, as it takes longest. It ends with the screen, which gives its memory back. */
export async function mount(shell: Shell, path: string[]): Promise<Unmount> {
  const worker = canRun("scalar") ? pageWorker<ReviewJobs>(workerUrl) : undefined;
  const endWorker = (): void => void worker?.end();
  try {
    return stopAll(await showBoard(shell, path, worker), endWorker);
  } catch (error) {
    endWorker();
    throw error;
  }
}
