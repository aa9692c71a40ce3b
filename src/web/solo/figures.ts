// The figures under the result of a solo game, chosen to suit its mode.

import type { CoreEngine } from "../../engine/engine.ts";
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
    keysAPiece.textContent = pieces ? (keys / pieces).toFixed(2) : "–";
    // Rounded down, so that 100% means no fault at all.
    clean.textContent = pieces ? `${Math.floor((100 * (pieces - faults)) / pieces)}%` : "–";
    faultCount.textContent = formatCount(faults);
  });
  clean.title = "Pieces placed with no more shifts and turns than they needed";
  return [
    ["Keys/piece", keysAPiece],
    ["Clean", clean],
    ["Finesse faults", faultCount],
  ];
}

export function gameFigures(
  engine: CoreEngine,
  { plan: { mode }, recording, tally }: KeptGame,
  recorded: RecordedGame,
): HTMLElement {
  const end = recorded.game.view();
  const [keys, clean, faults] = finesseFigures(engine, recording);
  const pace: Figure = ["Pieces/s", ratesOf([effortOf(recorded.game.state)]).piecesPerSecond.toFixed(2)];
  const time: Figure = ["Time", formatClock(end.time)];
  const quads: Figure = ["Quads", formatCount(tally.quads)];
  const hasWon = end.status === "won";
  if (mode.race)
    return figures([pace, keys, clean, ["Pieces", formatCount(end.pieces)], faults, hasWon ? quads : time]);
  const hasRunItsTime = hasWon && mode.goal !== undefined && "ms" in mode.goal;
  return figures([
    ["Lines", formatCount(end.lines)],
    ["Level", formatCount(end.level)],
    hasRunItsTime ? ["Spins", formatCount(tally.spins)] : time,
    quads,
    pace,
    clean,
  ]);
}
