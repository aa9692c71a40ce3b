// Games that the bot plays without buttons or gravity, for the tuner, the benchmark and the tests.

import { Field } from "#spec/game.ts";
import { GARBAGE_DELAY } from "#spec/rules.ts";
import type { CoreGame } from "../../src/engine/game.ts";
import { Position } from "../../src/engine/position.ts";
import type { Bot, RankOptions } from "../../src/search/bot.ts";

/** The tuner plays seeds from here up, so that lower ones are fresh for measuring. */
export const FIRST_TUNING_SEED = 1_000_000;

/** Attacks come in these sizes, in turn. */
const ATTACK_SIZES = [2, 4, 1, 3, 2, 1, 4];

/** At this pace, an attack can be cancelled by two locks and rises at the second if that clears nothing. */
const MOVE_TIME = GARBAGE_DELAY / 2;

export function playBestMove(bot: Bot, game: CoreGame, thinking: RankOptions): void {
  game.advance(MOVE_TIME);
  if (!game.state.playing) return;
  const position = Position.of(game.state);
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

/** A piece each in turn, on the same pieces and with garbage both ways, until one loses or `pieces` are played. */
export function duel(
  bot: Bot,
  games: readonly CoreGame[],
  sides: readonly RankOptions[],
  pieces: number,
  afterTurn?: (turn: number) => void,
): void {
  for (let turn = 1; turn <= pieces && games.every(({ state }) => state.playing); turn++) {
    for (const [side, game] of games.entries()) playBestMove(bot, game, sides[side]);
    for (const [side, game] of games.entries()) game.receive(games[1 - side].state.field(Field.LockSent));
    afterTurn?.(turn);
  }
}
