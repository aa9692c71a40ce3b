// Every screen, and every size that it is measured at.

import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { SEATS } from "../../../src/rooms/limits.ts";
import { formatDay, localDay } from "../../../src/study/daily/days.ts";
import { linkRoute } from "../../../src/web/widgets/routes.ts";
import { Classmates } from "../../support/classmates.ts";
import { engine } from "../../support/page.ts";
import { finishedSprint } from "../../support/sprint.ts";
import { openSavedMatch, wonMatch } from "../../support/won-match.ts";
import { LAPTOP } from "./player.ts";

export const SIZES = [
  LAPTOP,
  { width: 360, height: 640, touch: true },
  { width: 640, height: 360, touch: true },
  // On its side, under the browser's own bars.
  { width: 640, height: 290, touch: true },
];

const FIELD = ".field canvas";
const PANEL = ".panel .primary";
const CARD = ".how-to-play .primary";
const NEWCOMER = { welcomed: false };
const GESTURES = { touch: "gestures" };
const FIVE = { touch: "simple" };
const LARGEST = { buttonSize: 140, hand: "left" };

const replay = (kind) => linkRoute(readFileSync(`tests/samples/v1-${kind}.bitfall`)).slice("#/".length);
const click = (selector, text) => (player) => player.click(selector, text);
const lose = (player) => player.dropUntil(PANEL);
const pause = click('[aria-label="Pause"]');

const RACE = replay("sprint").replace("replays", "race");
const startTheRace = click(".primary", "Race");

async function openAMistake(player) {
  await player.click(".review-costly");
  await player.sees(".review-lines:not(.waiting)");
}

async function tryAMove(player) {
  await player.sees(".board-marks .placed");
  await player.click(".review-steps .button");
  await player.dropUntil(".review-words [data-grade]");
}

async function loseTheRace(player) {
  await startTheRace(player);
  await player.dropUntil(".solo-results");
}

async function challenge(player) {
  await lose(player);
  await player.sees(".cover:not(.guarded)");
  await player.click(".solo-details .button", "Challenge a friend");
}

async function shareTheBest(player) {
  await finishSprint100(player);
  await player.sees(".cover:not(.guarded)");
  await player.click(".results .button", "Share");
}

async function askByTouch(player) {
  await pause(player);
  await player.run(() => void document.querySelector(".stage").dispatchEvent(new Event("touchstart")));
  await player.click(".button", "How to play");
}

async function retryAfterARound(player) {
  await player.dropUntil(".panel");
  await player.click('[aria-label="Restart"]');
  await player.sees('.panel[aria-label*="?"], .panel[aria-label*="？"]');
}

/** Only a narrow screen shows this button. */
async function openTools(player) {
  await player.resize(SIZES[1]);
  await player.click('[aria-label="Tools"]');
}

async function openSettingsByFinger(player) {
  await player.run(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("(pointer: coarse)", "all"));
    location.assign("#/settings/controls");
  });
  await player.sees(".group .trial");
}

const afterAGame = (route) => async (player) => {
  await lose(player);
  await player.sees('.panel [href^="#/replays"]');
  await player.run((route) => location.assign(route), route);
};

/** Stores `items` in localStorage, by their names, and then goes to `route`. */
const withStored = (items, route) => (player) =>
  player.run(
    (items, route) => {
      for (const [name, item] of Object.entries(items))
        localStorage[`bitfall.${name}`] = JSON.stringify(item);
      location.assign(route);
    },
    items,
    route,
  );

/** Records of `count` games in each of a few modes, which get better unevenly. */
function history(count) {
  const games = (first, last) =>
    Array.from({ length: count }, (_, game) => ({
      ranking: Math.round((first + ((last - first) * game) / count) * (1 + Math.sin(game * game) / 6)),
      date: Date.UTC(2026, 0, 1, 8 * game),
    }));
  const data = { endless: games(2000, 1_900_000), sprint: games(190_000, 75_000), bilines: games(500, 9000) };
  return { records: { version: 1, data } };
}

/** The fullest results: ten splits, each against a best. The game is taken up from a save of its last moment. */
async function finishSprint100(player) {
  const { times, edges, ...rest } = finishedSprint(900, 100);
  const splits = Array.from({ length: 100 }, (_, line) => 2000 * (line + 1) + 6 * line ** 2);
  const stored = {
    records: { version: 1, data: { "sprint-100": [{ ranking: splits[99], date: 1, splits }] } },
    "save #/play/sprint-100 spare": {
      version: 2,
      revision: 1,
      data: { ...rest, times: [...times], edges: [...edges] },
    },
  };
  await withStored(stored, "#/play/sprint-100")(player);
  // The pause panel grows as it loads, so a click at a place could miss Resume.
  await player.until("the results", () =>
    player.run((resume) => {
      document.querySelector(resume)?.click();
      return !!document.querySelector('.panel [href^="#/replays"]');
    }, player.localised('[aria-label="Paused"] .primary')),
  );
}

/** Some bots beaten, and a streak of twelve days. */
function progress() {
  const { ladder } = JSON.parse(readFileSync("tests/samples/v2-ladder-and-daily.json", "utf8")).backup.data;
  const results = [{ best: 4200, solved: true }, { solved: true }, { best: 61_250 }];
  const days = Array.from({ length: 12 }, (_, back) => [formatDay(localDay() - back), results[back % 3]]);
  return { "ladder results": ladder, "daily results": { version: 1, data: Object.fromEntries(days) } };
}

async function beatABot(player) {
  await player.run(openSavedMatch, wonMatch("#/battle/bot/1/capable"));
  await player.sees('.panel [href^="#/replays"]');
}

async function joinARoom(player, members) {
  const mates = new Classmates(engine, await player.run(() => `${location.origin}/`), 3000);
  onTestFinished(() => mates.dispose());
  await mates.seat(members);
  await player.run((code) => location.assign(`#/rooms/${code}`), mates.code);
  await player.sees(".room-code");
  return mates;
}

async function showTheCode(player) {
  await joinARoom(player, 1);
  await player.click('[aria-label="Show QR code"]');
}

async function missADuel(player) {
  const mates = await joinARoom(player, 2);
  mates.getReady();
  await player.until("two to be ready", () => mates.clients[0].room.members[1].ready);
  mates.clients[0].start();
}

/** Leaves the player as the host of a room with `others` more members. */
async function hostAClass(player, others) {
  const mates = await joinARoom(player, 1);
  mates.clients[0].leave();
  await player.sees(".room-seat:only-child");
  await mates.seat(others);
  await player.until("the class", () =>
    player.run((others) => document.querySelectorAll(".room-seat").length > others, others),
  );
  return mates;
}

const fillTheLobby = (player) => hostAClass(player, 2 * SEATS - 1);

async function startARound(player) {
  const mates = await hostAClass(player, SEATS - 1);
  await player.click(".primary", "Ready");
  mates.getReady();
  await player.sees(".mini");
  return mates;
}

async function goOutOfARound(player) {
  const mates = await startARound(player);
  await player.dropUntil(".watching");
  return mates;
}

async function finishARound(player) {
  const mates = await goOutOfARound(player);
  mates.topOut(...mates.clients.slice(2));
  await player.sees('.panel [href^="#/replays"]');
}

async function listThePeople(player) {
  await startARound(player);
  await player.click('[aria-label="People"]');
}

/** `main` is what must be in view. `reach` leads from the route to the screen, and `settings` are stored first. */
// biome-ignore format: a table
export const SCREENS = [
  { name: "menu", route: "", main: ".card.primary" },
  { name: "modes", route: "menu/modes", main: ".cards > .card:first-child" },
  { name: "learn", route: "menu/learn", main: ".card" },
  { name: "progress", route: "menu/progress", main: ".card" },
  { name: "primer", route: "play/marathon", main: ".primer", settings: { ...NEWCOMER, ...FIVE } },
  { name: "first card", route: "drill", main: CARD, settings: NEWCOMER },
  { name: "first card by touch", route: "play/marathon", main: `${CARD}, .touch-choice`, reach: askByTouch },
  { name: "first card for two", route: "battle/friend/1", main: CARD, settings: NEWCOMER },
  { name: "menu with a best", route: "play/marathon", main: ".card .best", reach: afterAGame("#/") },
  { name: "marathon", route: "play/marathon", main: FIELD },
  { name: "sprint", route: "play/sprint", main: `${FIELD}, [data-figure="lines-left"]` },
  { name: "ultra", route: "play/ultra", main: `${FIELD}, .lead [data-figure="time"]` },
  { name: "gestures", route: "play/marathon", main: `${FIELD}, [data-touch] .gesture-help`, settings: GESTURES },
  { name: "five buttons", route: "play/marathon", main: FIELD, settings: FIVE },
  { name: "largest buttons", route: "play/marathon", main: FIELD, settings: LARGEST },
  { name: "battle by five buttons", route: "battle/bot/2/1", main: FIELD, settings: { ...FIVE, ...LARGEST } },
  { name: "pause", route: "play/marathon", main: `${PANEL}, .pause-choices, .pause-extras`, reach: pause },
  { name: "results", route: "play/marathon", main: PANEL, reach: lose },
  { name: "results with splits", route: "", main: `${PANEL}, .medal-line`, reach: finishSprint100, settings: { theme: "dark" } },
  { name: "results of a lost race", route: "play/sprint", main: `${PANEL}, .medal-line`, reach: lose },
  { name: "custom form", route: "custom/edit/sprint-30?level=5&seed=7", main: ".primary, .setting" },
  { name: "custom results", route: "custom/marathon?level=5", main: PANEL, reach: lose },
  { name: "race invitation", route: RACE, main: `${PANEL}, .headline` },
  { name: "race", route: RACE, main: `${FIELD}, .race-tag`, reach: startTheRace },
  { name: "race verdict", route: RACE, main: PANEL, reach: loseTheRace },
  { name: "card of a best", route: "", main: `.best-card, ${PANEL}`, reach: shareTheBest },
  { name: "race link", route: "play/marathon", main: `.link-panel .primary`, reach: challenge },
  { name: "battle setup", route: "battle", main: ".primary" },
  { name: "battle with a friend", route: "battle/here", main: "[role=tab], .primary" },
  { name: "ladder half climbed", route: "", main: ".rung, .ladder .primary", reach: withStored(progress(), "#/battle") },
  { name: "ladder win", route: "", main: PANEL, reach: beatABot },
  { name: "daily", route: "daily", main: ".card" },
  { name: "daily with a streak", route: "", main: ".daily .card", reach: withStored(progress(), "#/daily") },
  { name: "daily game", route: "daily/2027-01-03", main: FIELD },
  { name: "daily results", route: "daily/2027-01-05", main: PANEL, reach: lose },
  { name: "daily puzzle", route: "puzzles/daily/2040-12-01", main: `${FIELD}, .goal` },
  { name: "bot battle", route: "battle/bot/2/1", main: FIELD },
  { name: "bot battle by gestures", route: "battle/bot/2/1", main: FIELD, settings: GESTURES },
  { name: "equal fields", route: "battle/watch/2/1", main: FIELD },
  { name: "battle results", route: "battle/bot/1/1", main: PANEL, reach: lose },
  { name: "question", route: "battle/bot/2/1", main: PANEL, reach: retryAfterARound },
  { name: "rooms", route: "rooms", main: ".primary" },
  { name: "lobby", route: "rooms", main: ".room-go .primary, .room-seat", reach: click(".primary") },
  { name: "QR code", route: "rooms", main: ".room-qr svg, .room-poster .primary", reach: showTheCode },
  { name: "full lobby", route: "rooms", main: ".primary", reach: fillTheLobby },
  { name: "left out of a duel", route: "rooms", main: `${FIELD}, .watch-note .primary`, reach: missADuel },
  { name: "round of 32", route: "rooms", main: `${FIELD}, .mini, .aim-choice`, reach: startARound },
  { name: "watching 32", route: "rooms", main: `${FIELD}, .mini, .watch-note`, reach: goOutOfARound },
  { name: "results of 32", route: "rooms", main: PANEL, reach: finishARound },
  { name: "people of 32", route: "rooms", main: ".people > .primary", reach: listThePeople },
  { name: "no such room", route: "rooms/nonsense", main: ".button" },
  { name: "practice", route: "practice", main: FIELD },
  { name: "pause in practice", route: "practice", main: `${PANEL}, .pause-choices`, reach: pause },
  { name: "painting", route: "practice", main: `${FIELD}, .swatches`, reach: click('[aria-label="Paint"]') },
  { name: "practice tools", route: "practice", main: ".tools [aria-pressed]", reach: openTools },
  { name: "solver", route: "solver", main: ".solver-grid, .solver-go .primary", reach: (player) => player.sees(".solver-pictures > *") },
  { name: "solver's cover", route: "solver", main: ".solver-grid, .solver-brushes", reach: click(".solver > .segments > :nth-child(2)") },
  { name: "puzzles", route: "puzzles", main: ".card.primary, .course" },
  { name: "failed puzzle", route: "puzzles/course/1", main: PANEL, reach: lose },
  { name: "solver's failing queues", route: "solver", main: "h1", reach: async (player) => { await player.sees(".solver-tools"); await player.click(".solver-list .segments > :last-child"); } },
  { name: "openers", route: "openers", main: ".card.primary" },
  { name: "opener", route: "openers/mountainous", main: ".primary" },
  { name: "opener trainer", route: "openers/dt-cannon/train/JLIOSZT", main: `${FIELD}, .goal` },
  { name: "opener quiz", route: "openers/quiz", main: ".opener-bag" },
  { name: "puzzle", route: "puzzles/course/4", main: `${FIELD}, .goal` },
  { name: "drill", route: "drill", main: FIELD },
  { name: "bilines", route: "bilines", main: ".lcd, .console button" },
  { name: "inside bilines", route: "bilines", main: ".opened .lcd", reach: click("summary") },
  { name: "settings", route: "settings", main: ".tabs, .languages" },
  { name: "settings of keys", route: "settings/controls", main: ".tabs" },
  { name: "settings of the game", route: "settings/game", main: ".tabs" },
  { name: "settings of backups", route: "settings/data", main: ".tabs, .group .primary" },
  { name: "settings on a phone", route: "", main: "h1", reach: openSettingsByFinger, settings: FIVE },
  { name: "replays", route: "play/marathon", main: ".opener .primary", reach: afterAGame("#/replays") },
  { name: "solo replay", route: replay("sprint"), main: `${FIELD}, .play, .primary` },
  { name: "battle replay", route: replay("battle"), main: `${FIELD}, .play, .primary` },
  { name: "bilines replay", route: replay("bilines"), main: ".lcd, .play" },
  { name: "review summary", route: replay("battle").replace("replays", "review/1/1"), main: ".review-accuracy", reach: (player) => player.sees(".review-costly") },
  { name: "review", route: replay("battle").replace("replays", "review/1/1"), main: ".review > .field canvas, .review-steps", reach: openAMistake },
  { name: "own move in a review", route: replay("sprint").replace("replays", "review/1/1/move-1"), main: ".review > .field canvas, .review-steps", reach: tryAMove },
  { name: "share", route: replay("sprint"), main: PANEL, reach: click('[aria-label="Share link"]') },
  { name: "records", route: "play/marathon", main: ".mode-record:first-child > summary", reach: afterAGame("#/records") },
  { name: "records with no game", route: "records/marathon", main: "[open] .medal-row" },
  { name: "records of many scores", route: "", main: "[open] > summary", reach: withStored(history(500), "#/records/endless"), settings: { theme: "dark" } },
  { name: "records of a few times", route: "", main: ".mode-record:first-child > summary", reach: withStored(history(25), "#/records/sprint") },
  { name: "insights with no game", route: "insights", main: ".insights .button" },
  { name: "insights of a game", route: "play/marathon", main: ".insight-choices", reach: async (player) => { await afterAGame("#/insights")(player); await player.sees(".habit-list"); } },
  { name: "insights of many scores", route: "", main: ".trend-tiles", reach: withStored(history(500), "#/insights/endless") },
  { name: "modes with medals", route: "", main: "h1", reach: withStored(history(25), "#/menu/modes") },
  { name: "benchmark", route: "bench", main: ".primary" },
  { name: "no such screen", route: "404", main: ".button" },
];

/** Between them, these use every stylesheet of the page. */
// biome-ignore format: a list
export const ONE_OF_EACH_KIND = [
  "menu", "modes with medals", "first card", "results with splits", "custom form", "race invitation",
  "ladder half climbed", "daily with a streak", "bot battle", "lobby", "round of 32", "painting", "solver", "puzzle",
  "drill", "inside bilines", "settings", "replays", "share", "review", "records of many scores", "insights of a game", "benchmark",
];
