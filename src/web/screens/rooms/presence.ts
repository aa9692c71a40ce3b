// Words for the connection, for who is away, for what has changed, and for what a member missed.

import { differingRules, parseRules, rulePresets } from "../../../engine/rules.ts";
import type { SpinRule } from "../../../engine/types.ts";
import type { Announcement } from "../../../rooms/client/announcements.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MemberView, RoomEvent, RoomSetup } from "../../../rooms/protocol.ts";
import { PRESET_NAMES } from "../../versus/choices.ts";

const MOST_TOLD = 6;

export const AWAY_NAMES: Record<NonNullable<MemberView["away"]>, string> = {
  hidden: "Away: on another screen",
  stalled: "Connection stalled",
  dropped: "Away: not connected",
};

/** What is wrong with this page's own connection, or nothing. */
export function connectionTrouble({ connection, setback }: RoomClient): string {
  if (connection === "stalled") return "Your connection has stalled…";
  if (connection !== "reconnecting") return "";
  return setback ? `${setback.message} Reconnecting…` : "Reconnecting…";
}

const SPIN_NAMES: Record<SpinRule, string> = {
  corner: "3-corner T-spins",
  immobile: "immobile T-spins",
  both: "3-corner immobile T-spins",
  all: "spins with all pieces",
};

export function describeSetup({ wins, rules: option }: RoomSetup): string {
  const rules = parseRules(option);
  const { preset, kicks, spins } = rules;
  const changed = differingRules(rules, { ...rulePresets[preset], kicks, spins }).length > 0;
  const name = `${PRESET_NAMES[preset]} rules${changed ? ", with changes" : ""}`;
  return `First to ${wins} · ${name} · ${kicks.toUpperCase()} kicks · ${SPIN_NAMES[spins]}`;
}

export function describeAnnouncement(change: Announcement): string {
  switch (change.what) {
    case "reopened":
      return "The room had closed, or the server restarted. It is open again.";
    case "host":
      return change.isYou
        ? "You are now the host."
        : `${change.name ?? "Someone who is away"} is now the host.`;
    case "setup":
      return `The room now plays: ${describeSetup(change.setup)}.`;
    case "lock":
      return change.locked ? "The room is now locked." : "The room is no longer locked.";
    case "name":
      return `Your name here is ${change.name}.`;
    case "seat":
      return change.waiting ? "Every seat is taken, so you wait for one." : "You now have a seat.";
  }
}

/** A change of host or of set-up has none, as it is announced. */
function sentenceFor({ what, name, place }: RoomEvent): string | undefined {
  const sentences: Partial<Record<RoomEvent["what"], string>> = {
    joined: `${name} joined.`,
    left: `${name} left.`,
    removed: "The host removed someone.",
    unready: `${name} was away, and so stopped being ready.`,
    started: "A match started.",
    out: `${name} went out${place ? ` in place ${place}` : ""}.`,
    round: name ? `${name} won a round.` : "A round was drawn.",
    forfeit: `${name} forfeited.`,
    match: name ? `${name} won the match.` : "The match was drawn.",
  };
  return sentences[what];
}

/** The latest happenings, oldest first. Those about `ownName` are never left out for others. */
export function describeMissed(all: RoomEvent[], ownName: string | undefined): string | undefined {
  const happenings = all.filter(sentenceFor);
  if (happenings.length === 0) return undefined;
  const own = happenings.filter(({ name }) => name === ownName).slice(-MOST_TOLD);
  const told = happenings.filter((each, at) => at >= happenings.length - MOST_TOLD || own.includes(each));
  const untold = happenings.length - told.length;
  return ["While you were away:", ...told.map(sentenceFor), untold > 0 ? `(And ${untold} more.)` : ""]
    .join(" ")
    .trim();
}
