// The figures under the result of a solo game, chosen to suit its mode.

import type { CoreEngine } from "../../engine/engine.ts";
import { effortOf, ratesOf } from "../../play/match.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import type { GameRecording } from "../../play/recording.ts";
import { countFinesse } from "../../study/finesse/finesse.ts";
import { h } from "../widgets/dom.ts";
import { formatClock, formatCount } from "../widgets/format.ts";
import { figures } from "../widgets/widgets.ts";
import type { KeptGame } from "./plan.ts";

type FinesseFigures = Record<"Keys/piece" | "Clean" | "Finesse faults", HTMLElement>;

/** Counting takes a moment, which a player who has started again must not lose. So these are filled in later. */
function finesseFigures(engine: CoreEngine, recording: GameRecording): FinesseFigures {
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
  return { "Keys/piece": keysAPiece, Clean: clean, "Finesse faults": faultCount };
}

export function gameFigures(
  engine: CoreEngine,
  { plan: { mode }, recording, tally }: KeptGame,
  recorded: RecordedGame,
): HTMLElement {
  const end = recorded.game.view();
  const all = {
    ...finesseFigures(engine, recording),
    Lines: formatCount(end.lines),
    Level: formatCount(end.level),
    Time: formatClock(end.time),
    Pieces: formatCount(end.pieces),
    "Pieces/s": ratesOf([effortOf(recorded.game.state)]).piecesPerSecond.toFixed(2),
    Quads: formatCount(tally.quads),
    Spins: formatCount(tally.spins),
  };
  const hasRunItsTime = end.status === "won" && mode.goal !== undefined && "ms" in mode.goal;
  const names: (keyof typeof all)[] = mode.race
    ? ["Pieces/s", "Keys/piece", "Clean", "Pieces", "Finesse faults", end.status === "won" ? "Quads" : "Time"]
    : ["Lines", "Level", hasRunItsTime ? "Spins" : "Time", "Quads", "Pieces/s", "Clean"];
  return figures(names.map((name) => [name, all[name]]));
}
