// The kinds of player, from what a user writes to something that picks moves.

import { objectWith, refuse } from "../../engine/arguments.ts";
import { moveOf } from "../../engine/cells.ts";
import { type PlainPosition, Position } from "../../engine/position.ts";
import { scatter, seededRandom } from "../../engine/random.ts";
import { botTitle } from "../../play/names.ts";
import type { CoreSearch } from "../../search/search.ts";
import { chooseRank, findRung, RUNG_CHOICES, type Rung } from "../levels.ts";
import { thinkingOf } from "../planner.ts";
import { type ClaimedMove, firstLegal, legalMove } from "./legal.ts";
import { Forfeit, inTime, type MatchPlayer } from "./player.ts";
import { programLink } from "./program.ts";
import { type LaunchBot, ProtocolPlayer, type TimeLimits, workerLink } from "./protocol-player.ts";

/** Returns a move as `game.play` takes it, or null to give up. */
export type PlayerFunction = (
  own: PlainPosition,
  opponent: PlainPosition,
) => ClaimedMove | null | Promise<ClaimedMove | null>;

/**
 * A function, a level such as `"level:3"` or `"level:novice"`, or a bot that speaks the protocol: a command
 * (Node only) or a Web Worker.
 */
export type Player = PlayerFunction | string | { worker: () => Worker };

/** The level that a player's text names, or nothing for a command. `name` is the option's. */
export function levelIn(name: string, text: string): Rung | undefined {
  const named = /^level\s*(?::|(?=\d+$))\s*(.*)$/i.exec(text.trim());
  if (named) return findRung(named[1]) ?? refuse(`the level of ${name}`, RUNG_CHOICES, named[1]);
  return text.trim() ? undefined : refuse(name, "a level, such as level:3, or a command", text);
}

export function levelPlayer(level: Rung, search: CoreSearch): MatchPlayer {
  const { bot } = search;
  let random = seededRandom(0);
  return {
    name: typeof level.id === "number" ? `Level ${level.id}` : botTitle(level),
    begin(seed) {
      random = seededRandom(scatter(seed));
    },
    async pick(own) {
      const rank = chooseRank(level, own, random);
      const position = Position.counted(own);
      const { moves } = bot.rank(position, { ...thinkingOf(level, rank), game: own });
      return firstLegal(rank < moves.length ? moves.slice(rank) : moves, (placement) =>
        legalMove(search, position, moveOf(placement, position.piece)),
      );
    },
  };
}

function functionPlayer(choose: PlayerFunction, search: CoreSearch, { timeoutMs }: TimeLimits): MatchPlayer {
  return {
    name: choose.name || "Function",
    async pick(own, opponent) {
      const position = Position.counted(own);
      let claim: ReturnType<PlayerFunction>;
      try {
        claim = choose(position.toPlain(), Position.counted(opponent).toPlain());
        // An answer that is there already needs no timer.
        if (typeof (claim as Promise<unknown>)?.then === "function")
          claim = await inTime(claim, timeoutMs, "move");
      } catch (error) {
        throw error instanceof Forfeit ? error : new Forfeit(`crashed: ${error}`);
      }
      return firstLegal(claim === null ? [] : [claim as ClaimedMove], (move) =>
        legalMove(search, position, move),
      );
    },
  };
}

/** `name` is the option that gave the player. `linkTo` says how a command is started. */
export function moverOf(
  name: string,
  player: Player,
  search: CoreSearch,
  limits: TimeLimits,
  linkTo: (command: string) => LaunchBot = programLink,
): MatchPlayer {
  if (typeof player === "function") return functionPlayer(player, search, limits);
  if (typeof player === "string") {
    const level = levelIn(name, player);
    return level ? levelPlayer(level, search) : new ProtocolPlayer(player, linkTo(player), search, limits);
  }
  if (typeof player?.worker !== "function")
    refuse(name, "a function, a level, a command or { worker: () => Worker }", player);
  objectWith(name, player, ["worker"]);
  return new ProtocolPlayer("Worker", workerLink(player.worker), search, limits);
}
