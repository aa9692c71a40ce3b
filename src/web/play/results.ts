import { effortOf, ratesOf } from "../../match/battle-rules.ts";
import { type Mode, rankingOf } from "../../match/modes.ts";
import type { RecordedGame } from "../../match/recorded-game.ts";
import { h } from "../shell/dom.ts";
import { formatCount, formatRanking, formatTime, messageOf } from "../shell/format.ts";
import { notify } from "../shell/notice.ts";
import type { Shell } from "../shell/shell.ts";
import { actions, button, figures, linkButton } from "../shell/widgets.ts";
import { celebrate } from "../stage/celebrate.ts";
import { playEnding } from "../stage/music.ts";
import { panel } from "../stage/panel.ts";
import { addResult, bestOf } from "../store/records.ts";

/** Keeps the result of a game that has just ended, and returns the panel that shows it. */
export function finishGame(shell: Shell, mode: Mode, recorded: RecordedGame, retry: () => void): HTMLElement {
  const end = recorded.game.view();
  const won = end.status === "won";
  const ranking = rankingOf(mode, end);
  const before = bestOf(mode.id);
  const isBest = ranking !== undefined && addResult(mode.id, ranking);
  playEnding(shell, won);
  if (won || (isBest && before)) celebrate(shell.settings.current);

  const finesse = h("span", {}, "…");
  const buttons = actions(button("Play again", retry, true), linkButton("Menu", "#/"));
  const reviewed = { recording: recorded.recording(), modeId: mode.id, best: isBest, finesse, buttons };
  import("./review.ts")
    .then(({ review }) => review(shell.engine, reviewed))
    .catch((error: unknown) => notify(`The replay could not be kept: ${messageOf(error)}`));
  const best = before && formatRanking(mode.race, before.ranking);
  return panel(
    won ? `${mode.title} complete` : "Game over",
    ranking !== undefined && h("p", { className: "headline" }, formatRanking(mode.race, ranking)),
    isBest
      ? h("p", { className: "badge" }, best ? `New best, beating ${best}` : "New best")
      : best && h("p", { className: "muted" }, `Best ${best}`),
    figures([
      mode.race && won ? ["Score", formatCount(end.score)] : ["Time", formatTime(end.time)],
      ["Lines", formatCount(end.lines)],
      ["Pieces", formatCount(end.pieces)],
      ["Pieces/s", ratesOf([effortOf(recorded.game.state)]).piecesPerSecond.toFixed(2)],
      ["Sent", formatCount(end.sent)],
      ["Finesse faults", finesse],
    ]),
    buttons,
  );
}
