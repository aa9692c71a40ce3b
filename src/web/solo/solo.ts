// A solo game, from its countdown to its results.

import { Field } from "#spec/game.ts";
import type { GameOptions } from "../../engine/types.ts";
import { optionsFor } from "../../play/modes.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import { type GameRecording, upgradeRecording } from "../../play/recording.ts";
import { FieldView } from "../field/field-view.ts";
import { muteButton } from "../shell/mute-button.ts";
import type { Shell, Unmount } from "../shell/shell.ts";
import { celebrate, playEnding, startMusic } from "../stage/fanfare.ts";
import { FALSE_START_MS, LONG_GAME_MS } from "../stage/pause.ts";
import { type Session, soloSession } from "../stage/session.ts";
import { COUNTDOWN_MS, QUICK_COUNTDOWN_MS, Stage } from "../stage/stage.ts";
import { bestOf } from "../store/records.ts";
import { soloOptions } from "../store/settings.ts";
import { Unfinished } from "../store/unfinished.ts";
import { dropMemo, memoOnReturn } from "../widgets/detour.ts";
import { notify } from "../widgets/notice.ts";
import { backLink, button } from "../widgets/widgets.ts";
import type { KeptGame, SoloPlan } from "./plan.ts";
import { keepGame, loadDetails, resultsPanel } from "./results.ts";

export async function playSolo(shell: Shell, plan: SoloPlan): Promise<Unmount> {
  const { mode, route, title = mode.title } = plan;
  const { engine, settings, sound } = shell;
  const unfinished = new Unfinished<GameRecording>({ bookmarked: true, route, key: plan.saveKey }, [
    upgradeRecording,
  ]);
  const resumed = await unfinished.load((saved) => RecordedGame.from(engine, saved));
  /** Set while the game on the stage is one that has been kept. */
  let ending = resumed ? undefined : memoOnReturn<KeptGame>();
  const options = (): GameOptions => ({
    ...optionsFor(mode, soloOptions(settings.current)),
    ...plan.options,
  });
  let recorded =
    resumed ?? (ending ? RecordedGame.from(engine, ending.recording) : new RecordedGame(engine, options()));

  const field = new FieldView();
  field.onPerfectClear = () => celebrate(shell);
  const stage: Stage = new Stage(shell, {
    title,
    aim: mode,
    fields: plan.beside ? [field, plan.beside] : [field],
    lead: backLink(plan.back),
    tools: [muteButton(settings)],
    pauseNote: () => isOutdated() && "Restart to use your new settings.",
    pauseActions: () => [mode.relaxed && button("Finish game", finish)],
    hasMuchToLose: () => isUnderWay() && stage.time > LONG_GAME_MS,
    onPause: () => unfinished.save(),
    onRetry: retry,
    onQuit: mode.relaxed ? undefined : quit,
    onOver: finish,
  });

  function isUnderWay(): boolean {
    const { state } = recorded.game;
    return !ending && state.playing && state.field(Field.Pieces) > 0;
  }

  function isFalseStart(): boolean {
    const best = mode.race ? undefined : bestOf(mode.id);
    return stage.time <= FALSE_START_MS && !(best && recorded.game.state.field(Field.Score) > best.ranking);
  }

  function isOutdated(): boolean {
    return JSON.stringify(recorded.options) !== JSON.stringify({ ...recorded.options, ...options() });
  }

  function keep(): KeptGame {
    ending = keepGame(plan, recorded);
    plan.onEnd?.(ending);
    return ending;
  }

  function finish(): void {
    if (!unfinished.forget()) return;
    stage.stop();
    const kept = keep();
    const { status } = kept.recording.result;
    const won = plan.extras?.(kept).won ?? (status === "won" || kept.isBest);
    playEnding(shell, won || !!mode.relaxed);
    if (won) celebrate(shell);
    showResults(kept);
  }

  function showResults(kept: KeptGame): void {
    stage.view.showResults(resultsPanel(engine, kept, recorded, retry, plan.extras?.(kept)));
  }

  function retry(): void {
    if (!unfinished.forget()) return;
    if (isUnderWay() && !isFalseStart() && keep().isBest)
      notify("That game was a new best. It is in Records.");
    dropMemo();
    ending = undefined;
    recorded.game.dispose();
    recorded = new RecordedGame(engine, options());
    play(QUICK_COUNTDOWN_MS);
  }

  function quit(): void {
    if (isUnderWay()) finish();
    else if (unfinished.forget()) location.hash = "#/";
  }

  /** Puts the game in the field, and gives what runs it. */
  function show(): Session {
    field.best = plan.unranked ? plan.best : bestOf(mode.id);
    field.show(recorded.game, sound);
    const session = soloSession(recorded);
    return plan.accompany?.(session, recorded, stage) ?? session;
  }

  function play(countdownMs: number): void {
    startMusic(shell);
    stage.start(show(), countdownMs);
  }

  resumed?.releaseAll(resumed.game.state.time);
  const stopSaving = unfinished.autosave({
    progress() {
      const { state } = recorded.game;
      return state.playing && recorded.edges.length + state.field(Field.Pieces) > 0
        ? state.time + recorded.edges.length
        : undefined;
    },
    capture: () => recorded.recording(),
  });

  loadDetails().then((details) => details?.recoverSplits(engine, mode));
  shell.root.append(stage.element);
  if (resumed) {
    startMusic(shell);
    stage.startPaused(show(), resumed.game.state.time);
  } else if (ending) {
    show();
    stage.redraw();
    showResults(ending);
  } else if (plan.intro) {
    show();
    stage.standBy(plan.intro(() => play(COUNTDOWN_MS)));
  } else {
    play(COUNTDOWN_MS);
  }

  return () => {
    stopSaving();
    stage.dispose();
    recorded.game.dispose();
  };
}
