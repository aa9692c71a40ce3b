// What the ladder says of each bot must stay true of its row in the table.

import { expect, test } from "vitest";
import { botLevel, LADDER } from "../../src/bot/levels.ts";
import { paceOf } from "../../src/rooms/client/room-bot.ts";
import { MANNERS } from "../../src/web/screens/battle/manners.ts";

const others = (bot) => LADDER.filter((other) => other !== bot);

const CLAIMS = {
  "Clears what it can, and often misplaces a piece.": (bot) => !bot.attacks && bot.slips > 1 / 3,
  "Tries to attack, but often misplaces a piece.": (bot) => bot.attacks && bot.slips > 1 / 3,
  "Misplaces one piece in four.": (bot) => Math.round(1 / bot.slips) === 4,
  "Misplaces one piece in eight.": (bot) => Math.round(1 / bot.slips) === 8,
  "Seldom slips, but never plans ahead.": (bot) => bot.slips <= 0.05 && bot.nodes === 1,
  "The first that plans ahead.": (bot) => bot === LADDER.find(({ nodes }) => nodes > 1),
  "Plays a steady piece a second.": (bot) => Math.abs(paceOf(bot) - 1) < 0.1,
  "Weighs a thousand positions for each piece.": (bot) => bot.nodes === 1000,
  "Almost never misplaces a piece.": (bot) => bot.slips > 0 && bot.slips < 0.02,
  "Never misplaces a piece.": (bot) => bot.slips === 0,
  "Reacts in a quarter of a second.": (bot) => bot.reaction > 200 && bot.reaction <= 250,
  "Searches more than any other.": (bot) => others(bot).every(({ nodes }) => nodes < bot.nodes),
  "Taught itself, and needs little thought.": (bot) => bot.learned && bot.nodes < botLevel("expert").nodes,
  "Taught itself, and is the fastest of all.": (bot) =>
    bot.learned && others(bot).every((other) => paceOf(other) < paceOf(bot)),
};

test.each(LADDER)("the manner of $name is true", (bot) => {
  expect(CLAIMS[MANNERS[bot.name]](bot)).toBe(true);
});
