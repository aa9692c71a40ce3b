// The raw exports of the modern game. Each checks its own arguments, and returns a negative `Failure`
// without changing anything if one is bad. Those that play return `GameEvent` bits, and do nothing once
// the game has ended.

import { claimSlot, freeSlot, isLive } from "../memory/slots";
import { AS_USUAL, Failure, SETUP_ADDRESS } from "../spec/abi";
import { Field, GAME_FORMAT } from "../spec/game";
import { PIECE_COUNT, Piece, ROTATION_COUNT, shapeOf } from "../spec/pieces";
import { MAX_GARBAGE_DELAY, PRESET_COUNT, Preset } from "../spec/rule-table";
import { BUTTON_COUNT, Button, MAX_ATTACK_LINES, Spin, WIDTH } from "../spec/rules";
import { press, release } from "./buttons";
import { read, write } from "./fields";
import { fits, ghostY } from "./fit";
import { incomingLines, receiveAttack } from "./garbage";
import { lockAt } from "./lock";
import { fallOneRow } from "./movement";
import { playStep, showButton } from "./script";
import { restoreGame, startGame, upgradeSnapshot, writeDefaults } from "./setup";
import { shapeEntry } from "./shapes";
import { isPlaying } from "./spawn";
import { advanceTo, resolve } from "./step";
import { checkSetup, checkSnapshot } from "./validate";

function isGame(handle: i32): bool {
  return inline.always(isLive(handle, GAME_FORMAT));
}

/** @inline */
function isScripted(game: i32): bool {
  return read(game, Field.Scripted) !== 0;
}

/** Fills the setup block with the default options, the standard rules, an empty board and no queue. Returns its address. */
export function gameSetup(): i32 {
  return gameSetupRules(Preset.Standard);
}

/** Does the same with the rules of a `Preset`. */
export function gameSetupRules(preset: i32): i32 {
  if (u32(preset) >= u32(PRESET_COUNT)) return Failure.BadArgument;
  writeDefaults(SETUP_ADDRESS, preset);
  return SETUP_ADDRESS;
}

/** Starts a game from the options, board and queue in the setup block. Returns its handle. */
export function gameCreate(): i32 {
  const failure = checkSetup(SETUP_ADDRESS);
  if (failure !== 0) return failure;
  const game = claimSlot(GAME_FORMAT);
  if (game > 0) startGame(game, SETUP_ADDRESS);
  return game;
}

/** Checks the snapshot in the setup block, and copies it over the game. An older one is first upgraded there. */
export function gameRestore(game: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  upgradeSnapshot(SETUP_ADDRESS);
  const failure = checkSnapshot(SETUP_ADDRESS);
  if (failure === 0) restoreGame(game, SETUP_ADDRESS);
  return failure;
}

/** Frees the game's slot. */
export function gameDispose(game: i32): i32 {
  return freeSlot(game, GAME_FORMAT);
}

/** Puts a button down, at the game's time. */
export function gamePress(game: i32, button: i32): i32 {
  if (!inline.always(isGame(game))) return Failure.BadHandle;
  if (u32(button) >= u32(BUTTON_COUNT)) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 1) : press(game, button, read(game, Field.Das));
}

/** Puts left or right down with its auto-shift already charged. */
export function gamePressCharged(game: i32, button: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  if (u32(button) > u32(Button.Right)) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 1) : press(game, button, read(game, Field.Arr));
}

/** Lets a button up, at the game's time. */
export function gameRelease(game: i32, button: i32): i32 {
  if (!inline.always(isGame(game))) return Failure.BadHandle;
  if (u32(button) >= u32(BUTTON_COUNT)) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 0) : release(game, button);
}

/** Runs the game until `time`, but stops after a lock. The `Time` field says how far it got. */
export function gameAdvanceTo(game: i32, time: i32): i32 {
  if (!inline.always(isGame(game))) return Failure.BadHandle;
  if (time < read(game, Field.Time)) return Failure.BadTime;
  if (!isPlaying(game)) return 0;
  if (!isScripted(game)) return advanceTo(game, time);
  write(game, Field.Time, time);
  return 0;
}

/** Moves the piece down one row if it can, for no points. */
export function gameStepDown(game: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  return isPlaying(game) ? fallOneRow(game) | resolve(game, 0) : 0;
}

/** Adds an incoming attack. */
export function gameReceive(game: i32, lines: i32): i32 {
  return gameReceiveWith(game, lines, AS_USUAL, AS_USUAL);
}

/** Adds an incoming attack with its hole in this column, ready after so many milliseconds. Either may be `AS_USUAL`. */
export function gameReceiveWith(game: i32, lines: i32, hole: i32, delay: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  if (u32(lines) > u32(MAX_ATTACK_LINES) || hole < AS_USUAL || hole >= WIDTH) return Failure.BadArgument;
  if (delay < AS_USUAL || delay > MAX_GARBAGE_DELAY) return Failure.BadArgument;
  if (lines > 0 && isPlaying(game)) receiveAttack(game, lines, hole, delay);
  return 0;
}

/** Locks the piece in play with its leftmost column at `x` and its lowest row at `y`, by no route. */
export function gamePlace(game: i32, rotation: i32, x: i32, y: i32, spin: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  if (u32(rotation) >= u32(ROTATION_COUNT) || u32(spin) > u32(Spin.Full)) return Failure.BadArgument;
  if (!isPlaying(game)) return 0;
  const piece = read(game, Field.Piece);
  if (spin === Spin.Full && piece !== Piece.T) return Failure.BadArgument;
  const shape = shapeEntry(piece, rotation);
  if (!fits(game, shape, x, y)) return Failure.DoesNotFit;
  if (fits(game, shape, x, y - 1)) return Failure.NotResting;
  return lockAt(game, rotation, x, y, spin);
}

/** Plays one `Script` step. From the first on, time only passes, and buttons only show. */
export function gameScript(game: i32, step: i32, value: i32): i32 {
  if (!isGame(game)) return Failure.BadHandle;
  if (!isPlaying(game)) return 0;
  const events = playStep(game, step, value);
  if (events >= 0) write(game, Field.Scripted, 1);
  return events;
}

/** Returns the lowest row of the ghost. */
export function gameGhostY(game: i32): i32 {
  return isGame(game) ? ghostY(game) : Failure.BadHandle;
}

/** Returns the incoming lines: all of them, or if `readyOnly` is not 0, those that have waited long enough. */
export function gameIncoming(game: i32, readyOnly: i32): i32 {
  return isGame(game) ? incomingLines(game, readyOnly !== 0) : Failure.BadHandle;
}

/** Returns a piece's cells: bit `4 * y + x`, counted from its lowest row and leftmost column. */
export function pieceShape(piece: i32, rotation: i32): i32 {
  if (u32(piece) >= u32(PIECE_COUNT) || u32(rotation) >= u32(ROTATION_COUNT)) return Failure.BadArgument;
  return shapeOf(piece, rotation);
}
