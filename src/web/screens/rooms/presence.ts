// Words for the connection, for who is away, for what has changed, and for what a member missed.

import { differingRules, parseRules, rulePresets } from "../../../engine/rules.ts";
import type { Preset, SpinRule } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { memberName } from "../../../play/names.ts";
import type { Announcement } from "../../../rooms/client/announcements.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MemberView, RoomEvent, RoomSetup } from "../../../rooms/protocol.ts";
import { describeRefusal } from "../../../rooms/refusals.ts";

const MOST_TOLD = 6;

export const AWAY_NAMES: Record<NonNullable<MemberView["away"]>, string> = {
  hidden: t("Away: on another screen"),
  stalled: t("Connection stalled"),
  dropped: t("Away: not connected"),
};

/** What is wrong with this page's own connection, or nothing. */
export function connectionTrouble({ connection, setback }: RoomClient): string {
  if (connection === "stalled") return t("Your connection has stalled…");
  if (connection !== "reconnecting") return "";
  return setback ? `${describeRefusal(setback.reason)} ${t("Reconnecting…")}` : t("Reconnecting…");
}

export function readyCount(players: readonly MemberView[]): string {
  const ready = players.filter((player) => player.ready).length;
  return t("{ready, number} of {count, number} are ready. | players", { ready, count: players.length });
}

const RULES_NAMES: Record<Preset, string> = { standard: t("Standard rules"), league: t("League rules") };

const SPIN_NAMES: Record<SpinRule, string> = {
  corner: t("3-corner T-spins"),
  immobile: t("Immobile T-spins"),
  both: t("3-corner immobile T-spins"),
  all: t("Spins with all pieces"),
};

export function describeSetup({ wins, rules: option }: RoomSetup): string {
  const rules = parseRules(option);
  const { preset, kicks, spins } = rules;
  const usual = rulePresets[preset];
  return [
    t("First to {count, plural, one {# win} other {# wins}}", { count: wins }),
    RULES_NAMES[preset],
    kicks !== usual.kicks &&
      t("{system} kicks | wall kicks; the system is such as SRS", { system: kicks.toUpperCase() }),
    spins !== usual.spins && SPIN_NAMES[spins],
    differingRules(rules, { ...usual, kicks, spins }).length > 0 && t("Some rules changed"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function describeAnnouncement(change: Announcement): string {
  switch (change.what) {
    case "reopened":
      return t("The room had closed, or the server restarted. It is open again.");
    case "host":
      return change.isYou
        ? t("You are now the host.")
        : change.name === undefined
          ? t("Someone who is away is now the host.")
          : t("{name} is now the host.", { name: memberName(change.name) });
    case "setup":
      return t("The room now plays: {setup}.", { setup: describeSetup(change.setup) });
    case "lock":
      return change.locked ? t("The room is now locked.") : t("The room is no longer locked.");
    case "name":
      return t("Your name here is {name}.", { name: memberName(change.name) });
    case "seat":
      return change.waiting ? t("Every seat is taken, so you wait for one.") : t("You now have a seat.");
  }
}

/** A change of host or of set-up has none, as it is announced. */
function sentenceFor({ what, name: code = "", place }: RoomEvent): string | undefined {
  const name = memberName(code);
  const sentences: Partial<Record<RoomEvent["what"], string>> = {
    joined: t("{name} joined.", { name }),
    left: t("{name} left.", { name }),
    removed: t("The host removed someone."),
    unready: t("{name} was away, and so stopped being ready.", { name }),
    started: t("A match started."),
    out: place ? t("{name} went out in place {place, number}.", { name, place }) : undefined,
    round: name ? t("{name} won a round.", { name }) : t("A round was drawn."),
    forfeit: t("{name} forfeited.", { name }),
    match: name ? t("{name} won the match.", { name }) : t("The match was drawn."),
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
  return [
    t("While you were away:"),
    ...told.map(sentenceFor),
    untold > 0 ? t("(And {count, number} more.) | more things happened", { count: untold }) : "",
  ]
    .join(" ")
    .trim();
}
