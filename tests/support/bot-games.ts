// Games that the bot plays without buttons or gravity, for training, the benchmark and the tests.

import { Field } from "#spec/game.ts";
import { GARBAGE_DELAY } from "#spec/rules.ts";
import type { CoreEngine } from "../../src/engine/engine.ts";
import type { CoreGame } from "../../src/engine/game.ts";
import type { GameOptions } from "../../src/engine/options.ts";
import { Position } from "../../src/engine/position.ts";
import type { Bot, RankOptions } from "../../src/search/bot.ts";

/** Attacks come in these sizes, in turn. */
const ATTACK_SIZES = [2, 4, 1, 3, 2, 1, 4];

/** At this pace, an attack can be cancelled by two locks and rises at the second if that clears nothing. */
const MOVE_TIME = GARBAGE_DELAY / 2;

export function playBestMove(bot: Bot, game: CoreGame, thinking: RankOptions): void {
  game.advance(MOVE_TIME);
  if (!game.state.playing) return;
  const position = Position.counted(game.state);
  const [{ piece, rotation, x, y, spin }] = bot.rank(position, { ...thinking, game: game.state }).moves;
  if (piece !== position.piece) {
    game.press("hold");
    game.release("hold");
  }
  game.placeAt(rotation, x, y, spin);
}

/** Calls `move` for each piece until the game is lost or has had so many, and sends it `pressure` lines a piece. */
export function playUnderPressure(game: CoreGame, pieces: number, pressure: number, move: () => void): void {
  let received = 0;
  let attacks = 0;
  while (game.state.playing && game.state.field(Field.Pieces) < pieces) {
    const size = ATTACK_SIZES[attacks % ATTACK_SIZES.length];
    if (received + size <= pressure * (game.state.field(Field.Pieces) + 1)) {
      game.receive(size);
      received += size;
      attacks++;
    }
    move();
  }
}

/** Lets a game's clock run, and makes its next move. */
export type Duellist = (game: CoreGame) => void;

/** Even duels between strong bots end well before this. */
const LONGEST_DUEL = 5000;

/**
 * A piece each in turn, on the same pieces and with garbage both ways, until one loses. Returns the winner's index, or
 * nothing for a draw.
 */
export function duel(
  engine: CoreEngine,
  options: GameOptions,
  sides: readonly Duellist[],
): number | undefined {
  const games = sides.map(() => engine.createGame({ ...options, gravity: 0 }));
  for (let turn = 0; turn < LONGEST_DUEL && games.every(({ state }) => state.playing); turn++) {
    for (const [side, game] of games.entries()) sides[side](game);
    for (const [side, game] of games.entries()) game.receive(games[1 - side].state.field(Field.LockSent));
  }
  const [first, second] = games.map(({ state }) => state.playing);
  for (const game of games) game.dispose();
  return first === second ? undefined : Number(second);
}
