// The bot's choice in one of a batch's games. It is told what `suggest` tells it of a game.

import { RULES as BOT_RULES, movePiece, movePlacement, writeField } from "../bot/block";
import { botSetupRules } from "../bot/exports";
import { writeGame } from "../bot/game";
import { think } from "../bot/think";
import { read } from "../modern/fields";
import { copyRules, gameRule } from "../modern/rules";
import { isPlaying } from "../modern/spawn";
import { BatchArray, BatchField } from "../spec/batch";
import { BOT_MAX_QUEUE, BotField } from "../spec/bot";
import { Field, RULES } from "../spec/game";
import { Rule } from "../spec/rule-table";
import { entryAt, gameAt, option } from "./memory";

export function suggest(index: i32, nodes: i32): i32 {
  const game = gameAt(index);
  if (!isPlaying(game)) return 0;
  botSetupRules(gameRule(game, Rule.Preset));
  copyRules(BOT_RULES, game + RULES);
  writeGame(game);
  writeField(BotField.Learned, 1);
  writeField(BotField.Nodes, nodes);
  writeField(BotField.HalfTurns, option(BatchField.HalfTurns));
  writeField(BotField.HardDropsOnly, option(BatchField.HardDropsOnly));
  think(BOT_MAX_QUEUE);
  // The bot lists its first moves as the batch does, so its best is among them.
  const first = load<i32>(entryAt(BatchArray.Offsets, index));
  let action =
    movePiece(0) === read(game, Field.Piece) ? 0 : i32(load<u16>(entryAt(BatchArray.FirstHold, index)));
  while (load<i32>(entryAt(BatchArray.Moves, first + action)) !== movePlacement(0)) action++;
  return action;
}
