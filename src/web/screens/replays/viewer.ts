// The screen that plays one replay.

import "./viewer.css";
import { t } from "../../../language/t.ts";
import { shownNames } from "../../../play/names.ts";
import type { PlaybackPoint } from "../../../replay/playback.ts";
import { describeMismatch } from "../../../replay/problems.ts";
import { type BattleReplay, namesIn } from "../../../replay/replay.ts";
import { roundOutcome, summaryOf } from "../../../replay/summary.ts";
import type { PlayedReplay } from "../../../replay/verify.ts";
import { summaryInWords } from "../../../replay/words.ts";
import { keyLabel } from "../../input/key-labels.ts";
import { goBack } from "../../input/menu-navigation.ts";
import { keyList, picker, playersShown, roundPicker } from "../../playback/parts.ts";
import { gameTrackView, type PlaySound, type TrackView } from "../../playback/track-view.ts";
import { muteButton } from "../../shell/mute-button.ts";
import { openInPractice } from "../../shell/practice-handover.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { ownName, ownSeat } from "../../store/own-name.ts";
import { readKept } from "../../store/replay-library.ts";
import { ordinal } from "../../versus/results.ts";
import { h, icon, listen, setChildren } from "../../widgets/dom.ts";
import { keptRoute, LIBRARY_ROUTE, reviewFromViewer } from "../../widgets/routes.ts";
import { actions, backLink, button, iconButton } from "../../widgets/widgets.ts";
import { PLAY, ReplayControls } from "./controls.ts";
import { ReplayPlayer } from "./player.ts";
import { saveReplay, showSharePanel } from "./share.ts";
import { askWho } from "./who.ts";

const SAVE = "M12 4v11M7 11l5 5 5-5M5 17v3h14v-3";
const CROWN = "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z";
const SHARE = "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
/** Faster than this, sounds would only be a rattle. */
const FASTEST_HEARD = 2;
const START: PlaybackPoint = { time: 0, played: 0, followed: 0 };
const KEY_HELP = [
  [keyLabel("Space"), PLAY],
  ["← →", t("Piece")],
  ["Shift ← →", t("5 seconds")],
  ["− +", t("Speed")],
];

/** Where t("Play from here") or "Review" was chosen. It is kept in the tab's history, so that Back returns there. */
interface Moment {
  version: 1;
  round: number;
  /** The player on the left, if not the first. */
  chosen?: number;
  position: PlaybackPoint;
}

function momentInHistory(): Moment | undefined {
  return history.state?.moment?.version === 1 ? history.state.moment : undefined;
}

/** What the player must know before they trust what they see. */
function warningOf({ replay, mismatches }: PlayedReplay): string | undefined {
  if (mismatches.length > 0) return describeMismatch(mismatches[0], replay);
  const leftOut = replay.imported?.leftOut.map((round) => round + 1) ?? [];
  if (leftOut.length === 0) return undefined;
  if (leftOut.length === 1)
    return t("Round {round, number} is left out, also of the score.", { round: leftOut[0] });
  return t("{count, plural, one {# round is} other {# rounds are}} left out, also of the score.", {
    count: leftOut.length,
  });
}

export async function showViewer(
  { root, sound, settings }: Shell,
  played: PlayedReplay,
  bytes: Uint8Array,
): Promise<Unmount> {
  const { replay, rounds, knockouts, machine } = played;
  const names = shownNames(namesIn(replay));
  const warning = warningOf(played);
  const { title, headline } = summaryInWords(summaryOf(replay));
  const moment = momentInHistory();
  let round = moment?.round ?? 0;
  const [, keptId] = location.hash.split(keptRoute(""));
  const kept = keptId && replay.kind === "battle" && !replay.imported ? await readKept(keptId) : undefined;
  let chosen = moment?.chosen ?? ownSeat(replay, kept) ?? 0;
  let player: ReplayPlayer;

  const play: PlaySound = (song) => void (player.speed <= FASTEST_HEARD && sound.play(song));
  const makeViews = await viewMaker();
  const seats = h("div", { className: "seats" });
  const cover = h("div", { className: "cover", hidden: true });
  const takeOver = button(t("Play from here"), playFromHere);
  const share = iconButton(t("Share link"), SHARE, openShare);
  const controls = new ReplayControls(
    () => player,
    replay.kind === "battle" && roundChoice(replay),
    replay.kind !== "bilines" &&
      actions(takeOver, button(t("Review | button: have the coach go through the game"), openReview, true)),
  );

  async function viewMaker(): Promise<() => TrackView[]> {
    if (machine) {
      const { bilinesTrackView } = await import("./bilines-view.ts");
      return () => [bilinesTrackView(machine, play)];
    }
    const labels = replay.kind === "battle" ? names.map((name) => t("Board of {name}", { name })) : [];
    return () =>
      playersShown(rounds[round], chosen).map((index) =>
        gameTrackView(rounds[round][index], labels[index], index === chosen ? play : undefined),
      );
  }

  function roundChoice(battle: BattleReplay): HTMLElement {
    return roundPicker(battle, round, (picked) => {
      const { followed } = player.playback;
      player.dispose();
      round = picked;
      showRound({ ...START, followed });
      controls.toggle();
    });
  }

  /** Steps and t("Play from here") take the side that is followed. */
  function nameTag(name: string, side: number, hasWon: boolean): HTMLElement {
    const onchange = (): void => {
      player.playback.followed = side;
      controls.reset();
      onDraw();
    };
    const checked = side === player.playback.followed;
    return h(
      "label",
      { className: "name-tag" },
      h("input", {
        type: "radio",
        name: "follow",
        checked,
        onchange,
        "aria-label": t("Follow {name} | button: watch this player", { name }),
      }),
      h("span", { translate: false }, name),
      hasWon && h("i", { role: "img", "aria-label": t("Winner") }, icon(CROWN)),
    );
  }

  /** One who sat the round out, or whom it did not last to place, has none. */
  function placeOf(battle: BattleReplay, index: number): number | undefined {
    const out = knockouts[round].find(({ player }) => player === index);
    return out?.place ?? (roundOutcome(battle.rounds[round]) === index ? 1 : undefined);
  }

  function placedName(battle: BattleReplay, index: number): string {
    const place = placeOf(battle, index);
    return place ? `${ordinal(place)} · ${names[index]}` : names[index];
  }

  /** Two fields fit on the screen, so a larger battle has a list of its players, by place, over the left one. */
  function playerChoice(battle: BattleReplay): HTMLElement {
    const rank = (index: number): number => placeOf(battle, index) ?? names.length + 1;
    const order = [...names.keys()].sort((a, b) => rank(a) - rank(b));
    const labels = order.map((index) => placedName(battle, index));
    return picker(
      t("Follow | label of a list of players in a replay"),
      labels,
      order.indexOf(chosen),
      (picked) => {
        const { playing, playback } = player;
        player.dispose();
        chosen = order[picked];
        showRound(START);
        player.jump(() => player.playback.seek(playback.time));
        if (playing) controls.toggle();
        seats.querySelector("select")?.focus();
      },
    );
  }

  function heading(battle: BattleReplay, side: number): HTMLElement {
    const index = playersShown(rounds[round], chosen)[side];
    if (names.length === 2) return nameTag(names[index], side, placeOf(battle, index) === 1);
    return h(
      "div",
      { className: "name-tag" },
      side === 0 ? playerChoice(battle) : h("span", { translate: false }, placedName(battle, index)),
    );
  }

  function showRound(position: PlaybackPoint): void {
    player = new ReplayPlayer(makeViews(), onDraw);
    player.jump(() => player.playback.returnTo(position));
    const seatOf = ({ element }: TrackView, side: number): HTMLElement =>
      h(
        "div",
        { className: "seat" },
        replay.kind === "battle" && heading(replay, side),
        element,
        player.strips[side].element,
      );
    setChildren(seats, ...player.views.map(seatOf));
    controls.reset();
  }

  function onDraw(): void {
    controls.draw();
    seats.classList.toggle("round-over", player.playback.ended);
    const over = !player.playback.track.walk.playing;
    if (takeOver.disabled !== over) takeOver.disabled = over;
  }

  function playFromHere(): void {
    player.pause();
    const snapshot = player.views[player.playback.followed].snapshot?.();
    if (!snapshot) return;
    noteMoment();
    openInPractice(snapshot);
  }

  function noteMoment(): void {
    const moment: Moment = { version: 1, round, chosen, position: player.playback.point };
    history.replaceState({ ...history.state, moment }, "");
  }

  function openReview(): void {
    noteMoment();
    const followed =
      replay.kind === "battle" ? playersShown(rounds[round], chosen)[player.playback.followed] : 0;
    reviewFromViewer(round, followed);
  }

  function openShare(): void {
    player.pause();
    cover.hidden = false;
    showSharePanel(cover, played, `Bitfall ${title}: ${headline}`, closeShare);
  }

  function uncover(focus: HTMLElement): void {
    cover.hidden = true;
    setChildren(cover);
    focus.focus();
  }

  function closeShare(): void {
    uncover(share);
  }

  function startOnOwnSeat(): void {
    uncover(controls.playButton);
    player.dispose();
    chosen = ownSeat(replay, kept) ?? 0;
    showRound(START);
    controls.toggle();
  }

  root.append(
    h(
      "div",
      { className: "viewer" },
      h(
        "header",
        { className: "bar" },
        backLink(LIBRARY_ROUTE),
        h("h1", {}, `${title} `, h("span", {}, headline)),
        muteButton(settings),
        iconButton(t("Save file"), SAVE, () => saveReplay(replay, title, bytes)),
        share,
      ),
      warning && h("p", { className: "problem", role: "alert" }, warning),
      seats,
      controls.element,
      keyList(KEY_HELP),
      cover,
    ),
  );
  showRound(moment?.position ?? START);
  // A match in a link is most likely somebody else's.
  if (!moment && keptId && replay.imported && replay.kind === "battle" && ownName.read().name === null) {
    cover.hidden = false;
    askWho(cover, replay.names, startOnOwnSeat);
  } else if (!moment) controls.toggle();

  function onKey(event: KeyboardEvent): void {
    if (!cover.hidden) return;
    // The menus leave Escape alone while a slider has the focus.
    if (event.key === "Escape") {
      event.preventDefault();
      if (!event.repeat) goBack();
    } else {
      controls.onKey(event);
    }
  }

  // On the document, these come before the menus' own use of the arrow keys.
  const stopKeys = listen(document, "keydown", onKey);
  return () => {
    stopKeys();
    player.dispose();
    played.dispose();
  };
}
