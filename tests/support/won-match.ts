// A quick way to beat a bot: the page is given a saved match whose last round the bot has just lost.

import { Button } from "#spec/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { LocalMatch } from "../../src/play/local-match.ts";
import { QueuedSeat } from "../../src/play/seat.ts";
import { engine, SEED } from "./page.ts";

/** `route` must be that of a match to one win. */
export function wonMatch(route) {
  const match = new LocalMatch(engine, 1, [{}, {}]);
  const bot = new QueuedSeat();
  for (let time = 500; time < 20_000; time += 500) {
    bot.act(time, Edge.Press + Button.HardDrop);
    bot.act(time, Edge.Release + Button.HardDrop);
  }
  match.startRound([new QueuedSeat(), bot], SEED).advanceTo(20_000);
  const saved = savedMatch(route, match.recordings());
  match.dispose();
  return saved;
}

/** What `openSavedMatch` takes. */
export function savedMatch(route, rounds) {
  return {
    route,
    rounds: JSON.stringify(rounds, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)),
  };
}

/** Runs in the page. */
export async function openSavedMatch({ route, rounds }) {
  const opening = indexedDB.open("keyval-store");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
  await new Promise((opened) => opening.addEventListener("success", opened));
  const writing = opening.result.transaction("keyval", "readwrite");
  writing.objectStore("keyval").put({ version: 2, data: JSON.parse(rounds) }, route);
  await new Promise((written) => writing.addEventListener("complete", written));
  opening.result.close();
  localStorage[`bitfall.save ${route}`] = JSON.stringify({ version: 1, data: { revision: 1, live: true } });
  location.assign(route);
}
