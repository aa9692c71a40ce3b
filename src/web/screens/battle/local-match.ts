// A match on this device, from its first countdown to its results.

import { rungAbove } from "../../../bot/levels.ts";
import { t } from "../../../language/t.ts";
import { LocalMatch } from "../../../play/local-match.ts";
import { botTitle, shownNames } from "../../../play/names.ts";
import { type GameRecording, upgradeRecording } from "../../../play/recording.ts";
import { QueuedSeat } from "../../../play/seat.ts";
import { battleReplay } from "../../../replay/replay.ts";
import { Driver } from "../../driver/driver.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { FALSE_START_MS, LONG_GAME_MS } from "../../stage/pause.ts";
import type { Session } from "../../stage/stage.ts";
import { keepReplay } from "../../store/replay-library.ts";
import { Unfinished } from "../../store/unfinished.ts";
import { type BattlePlan, routeOf } from "../../versus/battle-plan.ts";
import { TAB_ROUTES } from "../../versus/battle-tabs.ts";
import { faceOf } from "../../versus/faces.ts";
import { duelScore, resultsFrame, winTitle } from "../../versus/results.ts";
import { Versus } from "../../versus/versus.ts";
import { memoOnReturn } from "../../widgets/detour.ts";
import { replayLinks } from "../../widgets/link-controls.ts";
import { notify } from "../../widgets/notice.ts";
import { actions, backLink, button, menuButton, muted } from "../../widgets/widgets.ts";
import { keepResult, standingAgainst } from "./ladder.ts";
import { lineUp } from "./lineup.ts";

type Rounds = GameRecording[][];

/** A match that is over. */
interface Ending {
  rounds: Rounds;
  replayRoute: Promise<string>;
}

export async function playMatch(shell: Shell, plan: BattlePlan): Promise<Unmount> {
  const { engine, settings, sound } = shell;
  const { seatCodes, you, options, keySets, seats } = await lineUp(plan, settings.current, () => {
    notify(t("The bot has stopped. Reload the page to go on."));
    stage.pause();
  });
  const names = shownNames(seatCodes);
  const players = names.map((name, side) => ({ name, face: () => faceOf(seatCodes, side) }));
  const wayBack = TAB_ROUTES[plan.kind === "friend" ? "friend" : "bot"];
  let match = new LocalMatch(engine, plan.wins, options);
  const unfinished = new Unfinished<Rounds>({ bookmarked: true, route: routeOf(plan) }, [
    (rounds) => (rounds as unknown[][]).map((round) => round.map(upgradeRecording)),
  ]);
  const resumed = await unfinished.load((rounds) => match.resume(rounds, seats()));
  const revisited = resumed ? undefined : memoOnReturn<Ending>();
  let round = resumed ?? (revisited ? match.resume(revisited.rounds, seats()) : match.startRound(seats()));
  for (const side of resumed?.sides ?? []) side.releaseAll(round.time);

  const versus = new Versus(players, plan.kind !== "bot");
  const stage: Driver = new Driver(shell, {
    title: t("Battle"),
    aim: t("Clear several lines at once to send garbage, until the other board is full"),
    effects: {
      restart: t("Ends this match and starts a new one"),
      quit: t("Ends this match and leaves"),
      menu:
        plan.kind === "watch"
          ? t("Ends this match and opens the menu")
          : t("Keeps this match, to continue later"),
    },
    fields: versus.fields,
    players: keySets,
    lead: backLink(wayBack),
    saving: {
      unfinished,
      progress: () => (isUnderWay() ? match.progress : undefined),
      capture: () => match.recordings(),
    },
    hasMuchToLose: () => hasLasted(LONG_GAME_MS),
    onRetry: rematch,
    onQuit: quit,
    onOver: endRound,
  });
  const session: Session = {
    act(time, edge, player) {
      const seat = round.seats[player];
      if (seat instanceof QueuedSeat) seat.act(time, edge);
    },
    advanceTo: (time) => round.advanceTo(time),
    reached: () => round.time,
    isOver: () => round.outcome !== undefined,
  };

  function isUnderWay(): boolean {
    return plan.kind !== "watch" && !match.score().result && match.progress > 0;
  }

  function present(): void {
    versus.show(
      round.sides.map(({ game }) => game),
      plan.kind === "friend" ? [sound, sound] : [sound],
    );
    versus.showWins(match.score().wins, plan.wins);
  }

  function nextRound(): void {
    round = match.startRound(seats());
    present();
    stage.play(session);
  }

  function keepMatch(forfeit?: number): Promise<string> {
    return keepReplay(battleReplay(seatCodes, match.recordings(), forfeit), { seat: you });
  }

  function hasLasted(ms: number): boolean {
    return isUnderWay() && (match.score().outcomes.length > 0 || round.time > ms);
  }

  /** Between friends, nothing says which of them gave up. */
  function keepGivenUp(): void {
    keepMatch(you);
    if (plan.kind === "bot" && hasLasted(FALSE_START_MS)) keepResult(plan.level, false);
  }

  function rematch(): void {
    if (hasLasted(FALSE_START_MS)) keepGivenUp();
    match.dispose();
    match = new LocalMatch(engine, plan.wins, options);
    nextRound();
  }

  function quit(): void {
    if (isUnderWay()) {
      keepGivenUp();
      notify(t("That match is kept in Replays."));
    }
    location.hash = wayBack;
  }

  function endRound(): void {
    const personWon = typeof round.outcome === "number" && round.outcome < keySets.length;
    stage.playEnding(personWon || plan.kind === "watch");
    if (!match.score().result) {
      unfinished.save();
      showStanding();
    } else if (unfinished.forget()) {
      if (personWon) stage.celebrate();
      if (plan.kind === "bot") keepResult(plan.level, personWon);
      showStanding({ rounds: match.recordings(), replayRoute: keepMatch() });
    }
  }

  /** A win against a bot leads on up the ladder. */
  function waysOn(): HTMLElement {
    const above = round.outcome === you && rungAbove(plan.level);
    return actions(
      above &&
        button(
          t("Next: {bot} | button: play the next bot of the ladder", { bot: botTitle(above) }),
          () => location.replace(routeOf({ ...plan, level: above.id })),
          true,
        ),
      button(t("Rematch"), () => stage.restart(), !above),
      menuButton(),
    );
  }

  function showStanding(ending?: Ending, greeting?: string): void {
    const note =
      ending && plan.kind === "bot"
        ? standingAgainst(plan.level, round.outcome === you)
        : greeting && muted(greeting);
    const { outcome } = round;
    const title =
      typeof outcome === "number"
        ? winTitle(ending ? "match" : "round", outcome === you ? undefined : names[outcome])
        : t("A draw");
    const buttons = ending
      ? waysOn()
      : actions(
          button(t("Next round"), nextRound, true),
          button(t("Quit"), () => stage.quit()),
        );
    ending?.replayRoute.then((route) =>
      buttons.append(...replayLinks(route, ending, ending.rounds.length - 1)),
    );
    const isWon = !!ending && typeof outcome === "number" && outcome < keySets.length;
    const standing = { players, winner: outcome, wins: match.score().wins, rates: match.rates() };
    versus.showWins(match.score().wins, plan.wins);
    stage.showResults(resultsFrame(title, isWon, duelScore(standing), note, buttons));
  }

  present();
  if (revisited) showStanding(revisited);
  else if (!resumed) stage.play(session);
  else if (round.outcome === undefined) stage.playSaved(session, round.time);
  else if (match.score().result) endRound();
  else showStanding(undefined, t("This is the match that you left unfinished."));
  stage.onDispose(() => match.dispose());
  return () => stage.dispose();
}
