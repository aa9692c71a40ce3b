// A solo game, from its countdown to its results.

import { Field } from "#spec/game.ts";
import type { GameOptions } from "../../engine/options.ts";
import { t } from "../../language/t.ts";
import { optionsFor } from "../../play/modes.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import { type GameRecording, upgradeRecording } from "../../play/recording.ts";
import { modeTitle } from "../../play/words.ts";
import { loadGuide, PageStage } from "../driver/page-stage.ts";
import { FieldView } from "../field/field-view.ts";
import type { Shell, Unmount } from "../shell/shell.ts";
import { FALSE_START_MS, LONG_GAME_MS } from "../stage/pause.ts";
import { QUICK_COUNTDOWN_MS, type Session } from "../stage/stage.ts";
import { bestOf } from "../store/records.ts";
import { soloOptions } from "../store/settings.ts";
import { Unfinished } from "../store/unfinished.ts";
import { memoOnReturn } from "../widgets/detour.ts";
import { notify } from "../widgets/notice.ts";
import { backLink, button } from "../widgets/widgets.ts";
import type { KeptGame, SoloPlan } from "./plan.ts";
import { keepGame, loadDetails, resultsPanel } from "./results.ts";

export async function playSolo(shell: Shell, plan: SoloPlan): Promise<Unmount> {
  const { mode, route, beside, title = modeTitle(mode.id) } = plan;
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

  resumed?.releaseAll(resumed.game.state.time);

  const field = new FieldView();
  const stage: PageStage = new PageStage(shell, {
    title,
    aim: mode,
    fields: beside ? [field, beside.field] : [field],
    lead: backLink(plan.back),
    saving: { unfinished, progress, capture: () => recorded.recording() },
    pauseNote: () => isOutdated() && t("Restart to use your new settings."),
    pauseActions: () => [mode.relaxed && button(t("Finish game"), finish)],
    hasMuchToLose: () => isUnderWay() && stage.time > LONG_GAME_MS,
    onRetry: retry,
    onQuit: mode.relaxed ? undefined : () => (isUnderWay() ? finish() : location.assign("#/")),
    onOver: finish,
  });
  const session: Session = {
    act: (time, edge) => recorded.act(time, edge),
    advanceTo(time) {
      recorded.advanceTo(time);
      beside?.keepUpWith(recorded.game.state);
    },
    isOver: () => recorded.isOver(),
  };

  function progress(): number | undefined {
    const { game, edges } = recorded;
    const hasBegun = edges.length + game.state.field(Field.Pieces) > 0;
    return game.state.playing && hasBegun ? game.state.time + edges.length : undefined;
  }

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

  function finish(): void {
    if (!unfinished.forget()) return;
    ending = keepGame(plan, recorded);
    stage.playEnding(ending.won || !!mode.relaxed);
    if (ending.won) stage.celebrate();
    showResults(ending);
  }

  function showResults(kept: KeptGame): void {
    stage.showResults(resultsPanel(engine, kept, recorded, () => stage.restart()));
  }

  function retry(): void {
    if (isUnderWay() && !isFalseStart() && keepGame(plan, recorded).isBest)
      notify(t("That game was a new best. It is in Records."));
    ending = undefined;
    recorded.game.dispose();
    recorded = new RecordedGame(engine, options());
    show();
    stage.play(session, QUICK_COUNTDOWN_MS);
  }

  function show(): void {
    field.best = plan.unranked ? plan.best : bestOf(mode.id);
    field.show(recorded.game, sound);
    beside?.startBeside(field);
  }

  loadDetails().then((details) => details?.recoverSplits(engine, mode));
  show();
  if (resumed) stage.playSaved(session, resumed.game.state.time);
  else if (ending) showResults(ending);
  else if (plan.intro) stage.standBy(plan.intro(() => stage.play(session)));
  else stage.play(session);
  if (stage.isNewcomer) loadGuide().then((guide) => guide?.showPrimer(stage, settings));
  stage.onDispose(() => recorded.game.dispose());
  return () => stage.dispose();
}
