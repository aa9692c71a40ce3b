// Finds the games in a `.ttr` or `.ttrm` file. The new layout has them under `replay`, and the old under `data`.

import * as v from "valibot";
import { MAX_COUNT } from "#spec/rules.ts";
import { type Job, partOf } from "../../engine/job.ts";
import type { Goal } from "../../engine/types.ts";
import { checkLimit, damaged, fieldOf, orRefused, shaped, shortText, tooLarge, whole } from "../refusal.ts";
import { IMPORT_LIMITS, type ImportedFile, type ImportedGame, type ImportedRound } from "../types.ts";
import { FRAMES_A_SECOND, goalOf, readOptions } from "./options.ts";
import { playStored, type StoredGame } from "./play.ts";

const FRAMES_A_MINUTE = 60 * FRAMES_A_SECOND;
/** Even the smallest file may hold a player who thinks for a long time. */
const FREE_FRAMES = 60 * FRAMES_A_MINUTE;

const optionalText = v.nullish(shortText, "");
const USER = v.object({ id: optionalText, _id: optionalText, username: optionalText });

function dig(part: unknown, ...names: string[]): unknown {
  return names.reduce(fieldOf, part);
}

function listAt(at: string, part: unknown): unknown[] {
  return Array.isArray(part) && part.length > 0 ? part : damaged(at);
}

function lastOfType(events: unknown[], type: string): unknown {
  let index = events.length - 1;
  while (index >= 0 && fieldOf(events[index], "type") !== type) index--;
  return events[index];
}

/** `userOf` finds the player, given the name in the game's options. */
function storedGame(replay: unknown, userOf: (name: unknown) => unknown): StoredGame {
  const events = listAt("events", fieldOf(replay, "events"));
  const end = lastOfType(events, "end");
  const results = fieldOf(replay, "results") ?? dig(end, "data", "export");
  const given =
    fieldOf(replay, "options") ??
    dig(
      events.find((event) => fieldOf(event, "type") === "full"),
      "data",
      "options",
    ) ??
    fieldOf(results, "options");
  const options = readOptions(given);
  const user = shaped("user", USER, userOf(fieldOf(given, "username")) ?? {});
  const reason = fieldOf(results, "gameoverreason") ?? dig(end, "data", "reason");
  return {
    name: user.username,
    id: user.id || user._id,
    won: reason === "winner" || reason === "clear",
    options,
    events,
    lastFrame: shaped("frames", whole(0, MAX_COUNT), fieldOf(end, "frame") ?? fieldOf(replay, "frames")),
    stats: fieldOf(results, "stats"),
    board: dig(end, "data", "game", "board") ?? dig(results, "game", "board"),
  };
}

function playersAt(at: string, part: unknown): unknown[] {
  const players = listAt(at, part);
  checkLimit("players", players.length);
  return players;
}

function newRound(round: unknown): StoredGame[] {
  return playersAt("rounds", round).map((player) => storedGame(fieldOf(player, "replay"), () => player));
}

/** Its `board` lists the players, but not always in the order of their games. */
function oldRound(round: unknown): StoredGame[] {
  const users = playersAt("board", fieldOf(round, "board")).map((entry) => fieldOf(entry, "user") ?? entry);
  return playersAt("replays", fieldOf(round, "replays")).map((replay, index) =>
    storedGame(replay, (name) =>
      name === undefined
        ? users[index]
        : (users.find((user) => fieldOf(user, "username") === name) ?? damaged("board")),
    ),
  );
}

/** For each round, a function that reads its games. Null if this is no TETR.IO file. */
function roundsOf(file: unknown): { isSolo: boolean; readers: (() => StoredGame[])[] } | null {
  const body = fieldOf(file, "replay") ?? fieldOf(file, "data");
  if (fieldOf(body, "events") !== undefined && fieldOf(body, "frames") !== undefined) {
    const user = dig(file, "users", "0") ?? fieldOf(file, "user");
    const shownMs = dig(body, "results", "stats", "finaltime") ?? dig(file, "endcontext", "finalTime");
    return { isSolo: true, readers: [() => [{ ...storedGame(body, () => user), shownMs }]] };
  }
  const isOld = dig(body, "0", "replays") !== undefined;
  if (!isOld && dig(file, "replay", "rounds") === undefined) return null;
  const rounds = listAt("rounds", isOld ? body : fieldOf(body, "rounds"));
  checkLimit("rounds", rounds.length);
  return { isSolo: false, readers: rounds.map((round) => () => (isOld ? oldRound : newRound)(round)) };
}

/** `size` is the file's length without its spacing, which bounds how many frames it may ask for. */
export function* readTetrio(file: unknown, size: number): Job<ImportedFile | null> {
  const found = roundsOf(file);
  if (!found) return null;
  const { isSolo, readers } = found;
  const stamp = fieldOf(file, "ts");
  const date = Math.max((typeof stamp === "string" && Date.parse(stamp)) || 0, 0);
  let framesLeft = FREE_FRAMES + size * IMPORT_LIMITS.stepsPerByte;
  let events = 0;
  let goal: Goal | undefined;

  function* playRound(read: () => StoredGame[]): Job<ImportedRound> {
    const players = read();
    if (isSolo) goal = goalOf(players[0].options);
    const games: ImportedGame[] = [];
    for (const stored of players) {
      events += stored.events.length;
      checkLimit("events", events);
      checkLimit("minutes", stored.lastFrame / FRAMES_A_MINUTE);
      if (stored.lastFrame > framesLeft) tooLarge("stepsPerByte");
      framesLeft -= stored.lastFrame;
      // A file with no date is played by today's rules.
      games.push(
        yield* partOf(games.length, players.length, playStored(stored, date || Number.POSITIVE_INFINITY)),
      );
    }
    return { games };
  }

  const rounds: ImportedRound[] = [];
  for (const read of readers)
    rounds.push(yield* partOf(rounds.length, readers.length, orRefused(playRound(read))));
  const type = fieldOf(file, "gamemode") ?? fieldOf(file, "gametype");
  return {
    source: "tetrio",
    kind: isSolo ? "solo" : "match",
    mode: !isSolo ? "versus" : type === "40l" ? "sprint" : type === "blitz" ? "blitz" : "custom",
    ...(goal && { goal }),
    date: Math.floor(date / 1000),
    rounds,
  };
}
