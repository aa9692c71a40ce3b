// What the viewer and the analysis board both show of a replay.

import { canRun } from "../../engine/backend.ts";
import { formatCount } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import type { GameRecording } from "../../play/recording.ts";
import { ReplayError } from "../../replay/codec/error.ts";
import { describeReplayError } from "../../replay/problems.ts";
import { type BattleReplay, roundNumber } from "../../replay/replay.ts";
import { h } from "../widgets/dom.ts";

export function picker(
  label: string,
  names: readonly string[],
  at: number,
  pick: (at: number) => void,
): HTMLElement {
  const options = names.map((name, index) => h("option", { selected: index === at }, name));
  const select = h("select", { "aria-label": label }, ...options);
  select.onchange = () => pick(select.selectedIndex);
  return select;
}

export function roundPicker(battle: BattleReplay, at: number, pick: (round: number) => void): HTMLElement {
  const labels = battle.rounds.map((_, index) =>
    t("Round {round}", { round: formatCount(roundNumber(battle, index)) }),
  );
  return picker(t("Round"), labels, at, pick);
}

/** The chosen player, and the rival who lasted longest, so that the round is seen to its end. */
export function playersShown(round: readonly Pick<GameRecording, "result">[], chosen: number): number[] {
  const rivals = [...round.keys()].filter((player) => player !== chosen);
  // The winner's game stops in the same millisecond as the last loser's.
  const lasted = (player: number): number =>
    round[player].result.time + Number(round[player].result.status !== "lost");
  return [chosen, ...rivals.sort((a, b) => lasted(b) - lasted(a)).slice(0, 1)];
}

/** Each entry has its keys, with spaces between them, and what they do. */
export function keyList(entries: readonly string[][]): HTMLElement {
  const items = entries.map(([keys, action]) =>
    h("li", {}, ...keys.split(" ").map((key) => h("kbd", { translate: false }, key)), action),
  );
  return h("ul", { className: "key-help", "aria-label": t("Keys") }, ...items);
}

/** Why a review failed. The coach's own errors are a programmer's. */
export function coachProblem(error: unknown): string {
  if (error instanceof ReplayError) return describeReplayError(error);
  return canRun("scalar")
    ? t("The coach could not review this. Check your connection, and reload the page.")
    : t("A review needs WebAssembly, which is switched off in this browser.");
}
