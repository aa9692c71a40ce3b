import { BOT_PLAYER, botLevel } from "../../../bot/levels.ts";
import type { PlayerOptions } from "../../../play/modes.ts";
import { QueuedSeat, type Seat } from "../../../play/seat.ts";
import type { KeySet } from "../../input/bindings.ts";
import { playerOptions, type Settings } from "../../store/settings.ts";
import type { BattlePlan } from "../../versus/battle-plan.ts";
import { rulesFor } from "../../versus/choices.ts";
import { loadBot } from "../../workers/bot.ts";

/** Who sits where. People take the first seats. */
export interface Lineup {
  names: string[];
  options: PlayerOptions[];
  /** The player who is spoken to, if just one is a person. */
  you?: number;
  keySets: KeySet[];
  /** Fresh seats for a round. */
  seats(): Seat[];
}

export async function lineUp(
  { kind, level, preset }: BattlePlan,
  settings: Settings,
  onBotFailure: (error: Error) => void,
): Promise<Lineup> {
  const person = { handling: playerOptions(settings).handling, rules: rulesFor(preset, settings) };
  if (kind === "friend") {
    return {
      names: ["Left", "Right"],
      options: [person, person],
      keySets: ["leftKeys", "rightKeys"],
      seats: () => [new QueuedSeat(), new QueuedSeat()],
    };
  }
  const bot = await loadBot();
  const botSeat = (): Seat => bot.seat(level, onBotFailure);
  const botOptions = { ...person, ...BOT_PLAYER };
  const { title } = botLevel(level);
  if (kind === "bot") {
    return {
      names: ["You", `${title} bot`],
      you: 0,
      options: [person, botOptions],
      keySets: ["keys"],
      seats: () => [new QueuedSeat(), botSeat()],
    };
  }
  return {
    names: [`Left ${title}`, `Right ${title}`],
    options: [botOptions, botOptions],
    keySets: [],
    seats: () => [botSeat(), botSeat()],
  };
}
