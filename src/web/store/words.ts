// What storage has to tell the player.

import { t } from "../../language/t.ts";

/** By the name under which each is stored. */
const DATA_NAMES: Record<string, string> = {
  settings: t("Settings"),
  records: t("Records"),
  puzzles: t("Puzzles"),
  openers: t("Openers"),
  "daily results": t("Daily"),
  "ladder results": t("Battle"),
  battle: t("Battle"),
  rooms: t("Battle"),
  "player names": t("Replays"),
  "nameless games": t("Replays"),
  advice: t("Reminders"),
  backup: t("Backup"),
};

/** A label, not a part of a sentence. All the rest belongs to saved games, whose names hold their routes. */
export function dataName(stored: string): string {
  return DATA_NAMES[stored] ?? t("Unfinished games");
}

const damaged = (name: string): string => t("{name}: the data is damaged.", { name });

export const STORAGE_FAULTS = {
  refused: () => t("Storage is full or blocked, so nothing is being saved."),
  newer: (name: string) => t("{name}: the data is from a newer Bitfall.", { name }),
  damaged,
  unversioned: damaged,
  "not-json": (name: string) => t("{name}: the data is cut off, or Bitfall did not write it.", { name }),
  "too-large": () => t("The file is too large to be a backup."),
  "in-the-way": (name: string) =>
    t("{name}: the data stored here cannot be read. Download it first.", { name }),
};
