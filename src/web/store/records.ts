// The results of finished games, by mode. A personal best is the best of them.

import { MAX_COUNT } from "#spec/rules.ts";
import { wholeNumber } from "../../engine/arguments.ts";
import { beats, findMode } from "../../play/modes.ts";
import { listOf, recordOf, Stored } from "./stored.ts";

export interface GameRecord {
  /** Milliseconds in a race, otherwise points. */
  ranking: number;
  /** When the game ended, in milliseconds since 1970. */
  date: number;
  /** The `lineTimes` of the game's tally. Only a race's best has them. */
  splits?: number[];
}

/** Each list is oldest first. The ids are those of the solo modes, and "bilines". */
export type Records = Record<string, GameRecord[]>;

const LAST_DATE = 8.64e15;

function parseRecord(result: Partial<GameRecord> | null): GameRecord {
  return {
    ranking: wholeNumber("ranking", result?.ranking, 0, MAX_COUNT),
    date: wholeNumber("date", result?.date, 0, LAST_DATE),
    ...(result?.splits !== undefined && {
      splits: listOf("splits", result.splits, (time) => wholeNumber("each split", time, 0, MAX_COUNT)),
    }),
  };
}

export const records: Stored<Records> = new Stored({
  name: "records",
  upgrades: [],
  empty: {},
  parse: (data) =>
    recordOf("records", data, (results) => listOf("each mode's results", results, parseRecord)),
});

function bestAmong(modeId: string, results: readonly GameRecord[]): GameRecord | undefined {
  const mode = findMode(modeId) ?? { race: false };
  let best: GameRecord | undefined;
  for (const result of results) if (beats(mode, result.ranking, best?.ranking)) best = result;
  return best;
}

export function bestOf(modeId: string): GameRecord | undefined {
  return bestAmong(modeId, records.read()[modeId] ?? []);
}

/** Both sets of results, with none twice, and with splits only for the best. */
export function mergedRecords(stored: Records, added: Records): Records {
  const merged = new Map(Object.entries(stored));
  for (const [modeId, results] of Object.entries(added)) {
    const all = [...(merged.get(modeId) ?? []), ...results].sort((a, b) => a.date - b.date);
    const byGame = new Map<string, GameRecord>();
    for (const result of all) {
      const game = `${result.date} ${result.ranking}`;
      byGame.set(game, { ...byGame.get(game), ...result });
    }
    const unique = [...byGame.values()];
    const best = bestAmong(modeId, unique);
    merged.set(
      modeId,
      unique.map((result) => (result === best ? result : { ranking: result.ranking, date: result.date })),
    );
  }
  return Object.fromEntries(merged);
}

/** Tells whether the result is a new personal best. */
export function addResult(modeId: string, ranking: number): boolean {
  const before = bestOf(modeId)?.ranking;
  records.update((stored) => mergedRecords(stored, { [modeId]: [{ ranking, date: Date.now() }] }));
  return bestOf(modeId)?.ranking !== before;
}
