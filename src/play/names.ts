// The names that no person chose. Replays and rooms hold them as codes, and each viewer reads them in their own language.

import { t } from "../language/t.ts";

/** A battle on one device has one of these for every seat. */
const SEAT_CODE = /^@(you|bot|left|right)(?::([a-z]+))?$/;
/** A room has these among people's names. A number at the end tells two of one name apart. */
const ROOM_CODE = /^#(?:(player|removed):(\d+)|bot:([a-z]+))( \d+)?$/;

const BOT_TITLES = new Map(
  Object.entries({
    beginner: t("Beginner | the name of bot 1 of 14, the weakest; one word, at most 8 letters"),
    novice: t("Novice | the name of bot 2 of 14; one short word"),
    learner: t("Learner | the name of bot 3 of 14; one short word"),
    amateur: t("Amateur | the name of bot 4 of 14; one short word"),
    casual: t("Casual | the name of bot 5 of 14; one short word"),
    regular: t("Regular | the name of bot 6 of 14, one who plays often; one short word"),
    capable: t("Capable | the name of bot 7 of 14; one short word"),
    skilled: t("Skilled | the name of bot 8 of 14; one short word"),
    veteran: t("Veteran | the name of bot 9 of 14; one short word"),
    expert: t("Expert | the name of bot 10 of 14; one short word"),
    champion: t("Champion | the name of bot 11 of 14; one short word"),
    master: t("Master | the name of bot 12 of 14; one short word"),
    virtuoso: t("Virtuoso | the name of bot 13 of 14; one short word"),
    legend: t("Legend | the name of bot 14 of 14, the strongest; one short word"),
  }),
);

/** "Novice". A replay of a later version may have a bot that this one does not know. */
export function botTitle({ name }: { name: string }): string {
  return BOT_TITLES.get(name) ?? name;
}

/** "Novice bot", for where it could be taken for a person. */
export function botName(bot: { name: string }): string {
  return t("{title} bot | a bot's full name; the title is such as Novice", { title: botTitle(bot) });
}

/** A member with no name, one who was removed, or a bot of the ladder. */
export function roomCode(kind: "player" | "removed" | "bot", which: number | string): string {
  return `#${kind}:${which}`;
}

export function isRoomCode(name: string): boolean {
  return ROOM_CODE.test(name);
}

/** The ladder's name for the bot that a room's code stands for. */
export function botInRoom(name: string): string | undefined {
  return ROOM_CODE.exec(name)?.[3];
}

/** The name of a room's member, as it is shown. */
export function memberName(name: string): string {
  const [isCode, kind, digits, bot, twin = ""] = ROOM_CODE.exec(name) ?? [];
  if (!isCode) return name;
  if (bot) return botName({ name: bot }) + twin;
  const number = Number(digits);
  return kind === "player"
    ? t("Player {number, number} | the name of someone who gave none", { number }) + twin
    : t("Removed {number, number} | in place of the name of someone whom the host removed", { number });
}

function seatName(code: string): string {
  const [, seat, name] = SEAT_CODE.exec(code) as string[];
  if (seat === "you") return t("You | the name over the player's own board");
  if (seat === "bot") return botName({ name: name ?? "" }).trim();
  if (!name)
    return seat === "left"
      ? t("Left | the name of the player on the left")
      : t("Right | the name of the player on the right");
  const title = botTitle({ name });
  return seat === "left"
    ? t("Left {title} | the name of the left one of two bots; the title is such as Novice", { title })
    : t("Right {title} | the name of the right one of two bots; the title is such as Novice", { title });
}

/** Whether a battle was played on one device. */
export function hasSeatCodes(names: readonly string[]): boolean {
  return names.every((name) => SEAT_CODE.test(name));
}

/** A battle's `names` as they are shown. Where people chose them, one that looks like a seat's code stays as it is. */
export function shownNames(names: readonly string[]): readonly string[] {
  return names.map(hasSeatCodes(names) ? seatName : memberName);
}

/** Such a side needs sentences of its own, as "You" does not fit where a name does. */
export function isYou(names: readonly string[], side: number): boolean {
  return hasSeatCodes(names) && names[side] === "@you";
}

/** The ladder's name for the bot on a side, if one played there. */
export function botAt(names: readonly string[], side: number): string | undefined {
  return hasSeatCodes(names) ? SEAT_CODE.exec(names[side])?.[2] : botInRoom(names[side]);
}
