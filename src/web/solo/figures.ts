// The figures under the result of a solo game, chosen to suit its mode.

import type { CoreEngine } from "../../engine/engine.ts";
import { formatDecimal } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import { effortOf, ratesOf } from "../../play/match.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import type { GameRecording } from "../../play/recording.ts";
import { countFinesse } from "../../study/finesse/finesse.ts";
import { type Child, h } from "../widgets/dom.ts";
import { formatClock, formatCount } from "../widgets/format.ts";
import { figures } from "../widgets/widgets.ts";
import type { KeptGame } from "./plan.ts";

type Figure = [name: string, value: Child];

/** Counting takes a moment, which a player who has started again must not lose. So these are filled in later. */
function finesseFigures(engine: CoreEngine, recording: GameRecording): Figure[] {
  const [keysAPiece, clean, faultCount] = [0, 1, 2].map(() => h("span", {}, "…"));
  setTimeout(() => {
    if (!clean.isConnected) return;
    const hasFiveButtons = clean.closest('[data-touch="simple"]') !== null;
    const { pieces, faults, keys } = countFinesse(engine, recording, !hasFiveButtons);
    keysAPiece.textContent = pieces ? formatDecimal(keys / pieces, 2) : "–";
    // Rounded down, so that 100% means no fault at all.
    const percent = formatCount(Math.floor((100 * (pieces - faults)) / pieces));
    clean.textContent = pieces ? t("{percent}%", { percent }) : "–";
    faultCount.textContent = formatCount(faults);
  });
  clean.title = t("Pieces placed with no more presses than they needed");
  return [
    [t("Keys/piece | key presses for each piece"), keysAPiece],
    [t("Finesse"), clean],
    [t("Finesse faults"), faultCount],
  ];
}

export function gameFigures(
  engine: CoreEngine,
  { plan: { mode }, recording, tally }: KeptGame,
  recorded: RecordedGame,
): HTMLElement {
  const end = recorded.game.view();
  const [keys, clean, faults] = finesseFigures(engine, recording);
  const pace: Figure = [
    t("Pieces/s | pieces a second"),
    formatDecimal(ratesOf([effortOf(recorded.game.state)]).piecesPerSecond, 2),
  ];
  const time: Figure = [t("Time"), formatClock(end.time)];
  const quads: Figure = [t("Quads"), formatCount(tally.quads)];
  const hasWon = end.status === "won";
  if (mode.race)
    return figures([
      pace,
      keys,
      clean,
      [t("Pieces"), formatCount(end.pieces)],
      faults,
      hasWon ? quads : time,
    ]);
  const hasRunItsTime = hasWon && mode.goal !== undefined && "ms" in mode.goal;
  return figures([
    [t("Lines"), formatCount(end.lines)],
    [t("Level"), formatCount(end.level)],
    hasRunItsTime ? [t("Spins"), formatCount(tally.spins)] : time,
    quads,
    pace,
    clean,
  ]);
}
