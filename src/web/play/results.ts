import type { CoreEngine } from "../../engine/engine.ts";
import { effortOf, ratesOf } from "../../match/battle-rules.ts";
import { type Mode, rankingOf } from "../../match/modes.ts";
import { countFinesse } from "../../match/practice/finesse.ts";
import { RecordedGame, type Recording } from "../../match/recorded-game.ts";
import { soloReplay } from "../../match/replay/record.ts";
import { keepReplay } from "../replays/library.ts";
import { h } from "../shell/dom.ts";
import { formatCount, formatRanking, formatTime } from "../shell/format.ts";
import type { Shell } from "../shell/shell.ts";
import { actions, button, figures, linkButton, menuButton } from "../shell/widgets.ts";
import { celebrate } from "../stage/celebrate.ts";
import { playEnding } from "../stage/music.ts";
import { panel } from "../stage/panel.ts";

export interface Ending {
  mode: Mode;
  recording: Recording;
  bestBefore: number | undefined;
  isBest: boolean;
}

/** Adds the game to the replays, and resolves to its route. The game itself may be gone by now. */
export function keepGame(engine: CoreEngine, { mode, recording, isBest }: Ending): Promise<string> {
  const recorded = RecordedGame.from(engine, recording);
  const replay = soloReplay(recorded, mode.id);
  recorded.game.dispose();
  return keepReplay(replay, { best: isBest });
}

export function resultsPanel(
  shell: Shell,
  { mode, bestBefore, isBest }: Ending,
  recorded: RecordedGame,
  replayRoute: Promise<string>,
  retry: () => void,
): HTMLElement {
  const end = recorded.game.view();
  const won = end.status === "won";
  const ranking = rankingOf(mode, end);
  playEnding(shell, won);
  if (won || isBest) celebrate(shell.settings.current);

  const finesse = h("span", {}, "…");
  const buttons = actions(button("Play again", retry, true), menuButton());
  replayRoute.then((route) => {
    // Counting takes a moment, which a player who has started again must not lose.
    if (!finesse.isConnected) return;
    finesse.textContent = formatCount(countFinesse(shell.engine, recorded).faults);
    buttons.append(linkButton("Replay", route));
  });

  const best = bestBefore !== undefined && formatRanking(mode.race, bestBefore);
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
