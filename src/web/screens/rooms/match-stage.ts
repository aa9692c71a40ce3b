import "./match.css";
import { t } from "../../../language/t.ts";
import { memberName } from "../../../play/names.ts";
import type { WinnerOrDraw } from "../../../play/round.ts";
import type { BattleReplay } from "../../../replay/replay.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { ClientRound } from "../../../rooms/client/client-round.ts";
import type { MatchView } from "../../../rooms/protocol.ts";
import { Driver } from "../../driver/driver.ts";
import { muteButton } from "../../shell/mute-button.ts";
import type { Shell } from "../../shell/shell.ts";
import { forget, keepReplay } from "../../store/replay-library.ts";
import { readTabSeat, writeTabSeat } from "../../store/rooms.ts";
import { type Child, h, setText } from "../../widgets/dom.ts";
import { keptRoute, reviewRoute } from "../../widgets/routes.ts";
import { actions, backLink, button, linkButton, muted } from "../../widgets/widgets.ts";
import { CrowdView } from "./crowd-view.ts";
import { startButton } from "./host-controls.ts";
import { forfeitNote, rematchNote, resultsPanel } from "./match-results.ts";
import { memberAt } from "./match-table.ts";
import { leaveButton, type RoomPart, type RoomView, readyButton, secondsLeft, setHidden } from "./parts.ts";
import { PeoplePanel } from "./people-panel.ts";
import { connectionTrouble } from "./presence.ts";
import { duelSides, duelView, type RoundView } from "./round-view.ts";
import { watchNote } from "./watch-note.ts";

const UNDONE_NOTICE_MS = 4000;

/** Resolves to the route of `replay`. The one at `old`, if any, goes only once that is kept. */
async function replaceReplay(old: string, replay: BattleReplay, seat: number | undefined): Promise<string> {
  const route = await keepReplay(replay, { seat });
  const prefix = keptRoute("");
  if (route !== old && route.startsWith(prefix) && old.startsWith(prefix))
    forget([old.slice(prefix.length)]).catch(() => {});
  return route;
}

/** A match in a room, from its first countdown to its results, for a player or a spectator. */
export class MatchStage implements RoomView {
  private readonly alert: HTMLElement = h("p", { className: "room-alert", role: "status" });
  readonly element: HTMLElement = h("div", { className: "room-stage" }, this.alert);
  private readonly rematchNote: HTMLElement = h("p", { className: "muted", role: "status" });
  private readonly rematch: RoomPart;
  private readonly startEarly: RoomPart;
  private readonly watchNote: RoomPart;
  private readonly people: PeoplePanel;
  private readonly leave: HTMLElement;
  private readonly lobby: HTMLElement;
  /** A duel gets a new one when a third player joins it. */
  private scene: { isDuel: boolean; view: RoundView; stage: Driver } | undefined = undefined;
  private round: ClientRound | undefined = undefined;
  private shown: "play" | "round" | "match" = "play";
  /** The names in the results that are showing. */
  private names = "";
  private replayLinks: HTMLElement[] = [];
  /** The replay's route, once it is being kept, and who of its players had then been removed. */
  private kept: { route: Promise<string>; removed: string } | undefined = undefined;
  private voided = 0;
  private undoneAt = -Infinity;
  private disposed = false;

  constructor(
    private readonly shell: Shell,
    private readonly client: RoomClient,
    toLobby: () => void,
  ) {
    this.rematch = readyButton(shell, client, t("Rematch"));
    this.startEarly = startButton(client);
    this.watchNote = watchNote(shell, client);
    this.people = new PeoplePanel(shell, client, this.element);
    this.leave = leaveButton(client);
    this.lobby = button(t("Lobby | button: go to where players wait between matches"), toLobby);
  }

  update(): void {
    const { round, matchOver, side } = this.client;
    const match = this.client.room?.match;
    if (!round || !match) return;
    const { view, stage } = this.sceneFor(round, match);
    const isPlaying = side !== undefined && round.own && (round.sides.length === 2 || round.isIn(side));
    stage.element.classList.toggle("watching", !isPlaying);
    stage.element.classList.toggle("hosting", this.client.isHost);
    view.update(round, match);
    if (!isPlaying) this.watchNote.update();
    this.people.update();
    if (round !== this.round) this.start(round, view, stage);
    const names = match.names.join("\n");
    const isRenamed = names !== this.names;
    this.names = names;
    if (match.result && matchOver) {
      this.keepMatch(match, match.result.outcome);
      if (this.shown !== "match" || isRenamed) this.showMatch(match, match.result.outcome);
      this.updateOffers();
    } else if (round.end && (this.shown === "play" || isRenamed)) {
      this.showRound(match, round.end.outcome);
    }
    const voided = round.own?.voided ?? 0;
    if (voided > this.voided) this.undoneAt = performance.now();
    this.voided = voided;
    setText(this.alert, this.trouble(match));
  }

  dispose(): void {
    this.disposed = true;
    this.people.dispose();
    this.closeScene();
  }

  private closeScene(): void {
    this.scene?.view.dispose?.();
    this.scene?.stage.dispose();
    this.scene?.stage.element.remove();
  }

  private sceneFor(round: ClientRound, match: MatchView): { view: RoundView; stage: Driver } {
    const { shell, client } = this;
    const isDuel = round.sides.length === 2;
    if (this.scene?.isDuel === isDuel) return this.scene;
    this.closeScene();
    const view: RoundView = isDuel ? duelView(match, client.side, shell.sound) : new CrowdView(shell, client);
    // Escape pauses any other game. Here it must not walk out of the match.
    const back = backLink("#/rooms");
    delete back.dataset.back;
    const stage = new Driver(shell, {
      title: t("Room"),
      fields: view.fields,
      lead: back,
      tools: [...(view.tools ?? []), this.people.opener, muteButton(shell.settings)],
      pausable: false,
    });
    stage.view.arena.after(this.watchNote.element);
    view.furnish?.(stage);
    this.people.takeInput();
    this.alert.before(stage.element);
    this.scene = { isDuel, view, stage };
    return this.scene;
  }

  private start(round: ClientRound, view: RoundView, stage: Driver): void {
    const { client } = this;
    this.round = round;
    this.shown = "play";
    if (round.end) return;
    // The stage only carries stamps to and fro. The client keeps the round's time, by the server's clock.
    const now = Math.round(performance.now());
    const time = client.roundTime(now);
    const origin = now - time;
    const act = (at: number, edge: number): void => {
      client.act(origin + at, edge);
      view.act?.(edge);
    };
    stage.play(
      { act, advanceTo: (at) => client.advanceTo(origin + at) },
      Math.max(-time, 0),
      Math.max(time, 0),
    );
  }

  private showPanel(match: MatchView, outcome: WinnerOrDraw, of: "round" | "match", ...rest: Child[]): void {
    this.shown = of;
    this.scene?.stage.showResults(resultsPanel(this.client, match, outcome, of, ...rest));
  }

  /** A spectator has not lost, whoever wins. */
  private playEnding(outcome: WinnerOrDraw): void {
    this.scene?.stage.playEnding(outcome === (this.client.side ?? outcome));
  }

  private showRound(match: MatchView, outcome: WinnerOrDraw): void {
    if (this.shown === "play") this.playEnding(outcome);
    this.showPanel(match, outcome, "round", muted(t("The next round starts in a moment.")));
  }

  private showMatch(match: MatchView, outcome: WinnerOrDraw): void {
    const buttons = actions(
      this.rematch.element,
      ...this.replayLinks,
      this.leave,
      this.lobby,
      this.startEarly.element,
    );
    this.showPanel(match, outcome, "match", forfeitNote(this.client, match), this.rematchNote, buttons);
  }

  /** Keeps the replay and offers it. If a player is removed from the results, one without their name replaces it. */
  private keepMatch(match: MatchView, outcome: WinnerOrDraw): void {
    const { client, kept } = this;
    const { firstRound, names, rounds } = match;
    const removed = names.filter((_, side) => client.removed.some(({ id }) => id === match.ids[side])).join();
    if (removed === kept?.removed) return;
    const seat = readTabSeat();
    const earlier = seat?.kept?.firstRound === firstRound ? seat.kept : undefined;
    const isKept = earlier !== undefined && (earlier.removed ?? "") === removed;
    const replay = isKept ? undefined : client.replay();
    if (!kept && !earlier) {
      this.playEnding(outcome);
      if (outcome === client.side) this.scene?.stage.celebrate();
    }
    const before = kept?.route ?? Promise.resolve(earlier?.route ?? "");
    const route = replay ? before.then((old) => replaceReplay(old, replay, client.side)) : before;
    this.kept = { route, removed };
    route.then((route) => {
      if (this.disposed) return;
      if (seat) writeTabSeat({ ...seat, kept: { firstRound, route, removed } });
      for (const link of this.replayLinks) link.remove();
      this.replayLinks = [
        linkButton(t("Replay"), route),
        linkButton(t("Review"), reviewRoute(route, rounds - 1, client.side)),
      ];
      this.rematch.element.after(...this.replayLinks);
    });
  }

  /** Two players who are both here need no lobby to play again. */
  private updateOffers(): void {
    const members = this.client.room?.members ?? [];
    const isPair =
      members.length === 2 && members.every(({ spectator, away }) => !spectator && away !== "dropped");
    this.rematch.update();
    this.startEarly.update();
    setHidden(this.leave, !isPair);
    setHidden(this.lobby, isPair);
    setText(this.rematchNote, rematchNote(this.client));
  }

  private trouble({ names }: MatchView): string {
    const { client } = this;
    const own = connectionTrouble(client);
    if (own) return own;
    if (this.shown === "match") return "";
    if (performance.now() - this.undoneAt < UNDONE_NOTICE_MS)
      return t("The connection stalled, so your last moves were undone");
    // Among more than two, the small fields and the table say who is away.
    for (const side of this.scene?.isDuel ? duelSides(client.side) : []) {
      const member = memberAt(client, side);
      if (!member?.away || side === client.side) continue;
      const seconds = secondsLeft(client, member);
      const name = memberName(names[side]);
      if (seconds !== undefined)
        return t(
          "{name} has dropped, and has {seconds, number} s to come back | dropped: lost the connection",
          { name, seconds },
        );
      return member.away === "hidden"
        ? t("{name} is away.", { name })
        : t("{name} has a stalled connection", { name });
    }
    return "";
  }
}
