// The opponents: a ladder of rungs, five of which are the numbered levels, and a player's way up it.

import { BOT_DEFAULT_NODES } from "#spec/bot.ts";
import { Field } from "#spec/game.ts";
import { refuse } from "../engine/arguments.ts";
import type { GameState } from "../engine/game-state.ts";
import type { PlayerOptions } from "../play/modes.ts";

export interface BotLevel {
  /** As commands and replays give it, so it never changes. */
  name: string;
  /** How many positions it looks at for each piece. With 1, it looks no further than its next move. */
  nodes: number;
  /** Milliseconds from a new piece to its first button, on average. */
  reaction: number;
  /** Milliseconds from one button to the next. */
  gap: number;
  /** The share of its pieces that it misplaces. */
  slips: number;
  /** Whether it builds quads and spins, or just clears what it can. */
  attacks: boolean;
  /** Whether it judges by the network. The others keep the hand weights, and so the strength that players know. */
  learned?: boolean;
}

/** Names a rung in links, commands and stored data, so it never changes: a number from 1 to 5, or a word. */
export type RungId = number | string;

export interface Rung extends BotLevel {
  id: RungId;
  /** As `scripts/bench/bot.ts levels` measures it. */
  attackPerMinute: number;
}

/** The weakest comes first. */
// biome-ignore format: a table
export const LADDER: readonly Rung[] = [
  { id: 1,          name: "beginner", attackPerMinute: 2,   nodes: 1,    reaction: 1100, gap: 260, slips: 0.4,   attacks: false },
  { id: "novice",   name: "novice",   attackPerMinute: 4,   nodes: 1,    reaction: 1100, gap: 255, slips: 0.38,  attacks: true },
  { id: "learner",  name: "learner",  attackPerMinute: 6,   nodes: 1,    reaction: 1020, gap: 235, slips: 0.24,  attacks: true },
  { id: "amateur",  name: "amateur",  attackPerMinute: 10,  nodes: 1,    reaction: 870,  gap: 205, slips: 0.13,  attacks: true },
  { id: 2,          name: "casual",   attackPerMinute: 16,  nodes: 1,    reaction: 700,  gap: 170, slips: 0.05,  attacks: true },
  { id: "regular",  name: "regular",  attackPerMinute: 23,  nodes: 320,  reaction: 650,  gap: 155, slips: 0.04,  attacks: true },
  { id: "capable",  name: "capable",  attackPerMinute: 34,  nodes: 500,  reaction: 570,  gap: 135, slips: 0.03,  attacks: true },
  { id: 3,          name: "skilled",  attackPerMinute: 50,  nodes: 1000, reaction: 480,  gap: 110, slips: 0.025, attacks: true },
  { id: "veteran",  name: "veteran",  attackPerMinute: 70,  nodes: 2500, reaction: 410,  gap: 88,  slips: 0.015, attacks: true },
  { id: 4,          name: "expert",   attackPerMinute: 108, nodes: 8000, reaction: 300,  gap: 65,  slips: 0,     attacks: true },
  { id: "champion", name: "champion", attackPerMinute: 142, nodes: 14_000, reaction: 225, gap: 48, slips: 0,     attacks: true },
  { id: 5,          name: "master",   attackPerMinute: 187, nodes: BOT_DEFAULT_NODES, reaction: 160, gap: 35, slips: 0, attacks: true },
  { id: "virtuoso", name: "virtuoso", attackPerMinute: 235, nodes: 2000, reaction: 160, gap: 34, slips: 0, attacks: true, learned: true },
  { id: "legend",   name: "legend",   attackPerMinute: 285, nodes: 15_000, reaction: 130, gap: 28, slips: 0,     attacks: true, learned: true },
];

/** The handling that the levels' paces assume. The bot can play with any other, but more slowly. */
export const BOT_PLAYER: PlayerOptions = { handling: { softDrop: Infinity } };

/** What `findRung` takes, for messages. */
export const RUNG_CHOICES = `1 to 5, or a name (${LADDER.map(({ name }) => name).join(", ")})`;

/** By its level's number, or by its name in any letter case. */
export function findRung(typed: RungId): Rung | undefined {
  const word = String(typed).toLowerCase();
  return LADDER.find(({ id, name }) => id === Number(typed) || name === word);
}

export function botLevel(typed: RungId): Rung {
  return findRung(typed) ?? refuse("the bot's level", RUNG_CHOICES, typed);
}

export interface RungTally {
  wins: number;
  losses: number;
}

/** Matches, by the id of each rung that has been played. */
export type LadderTallies = Partial<Record<RungId, RungTally>>;

export function tallyOf(tallies: LadderTallies, id: RungId): RungTally {
  return tallies[id] ?? { wins: 0, losses: 0 };
}

/** The top rung has none. */
export function rungAbove(id: RungId): Rung | undefined {
  return LADDER[LADDER.findIndex((rung) => rung.id === id) + 1];
}

/** The one above the highest that has been beaten, so that a strong player may skip the low ones. */
export function nextRung(tallies: LadderTallies): Rung | undefined {
  const highest = LADDER.filter(({ id }) => tallyOf(tallies, id).wins > 0).pop();
  return highest ? rungAbove(highest.id) : LADDER[0];
}

/** A slip plays the move of this rank, counting from 0. */
const SLIP_RANK = 5;
/** It opens with one of so many moves, or two bots with the same pieces would build the same stack. */
const OPENINGS = 6;

/** How far down the order of moves a level plays its new piece. 0 is the best move. */
export function chooseRank(level: BotLevel, state: GameState, random: () => number): number {
  const opening = state.field(Field.Pieces) === 0 && state.row(0) === 0;
  if (opening) return Math.floor(random() * OPENINGS);
  return random() < level.slips ? SLIP_RANK : 0;
}
