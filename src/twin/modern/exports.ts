// The raw exports of the modern game, as assembly/modern/exports.ts describes them.

import { AS_USUAL, Failure, SETUP_ADDRESS } from "#spec/abi.ts";
import { Field, GAME_FORMAT } from "#spec/game.ts";
import { PIECE_COUNT, Piece, ROTATION_COUNT, shapeOf } from "#spec/pieces.ts";
import { MAX_GARBAGE_DELAY, PRESET_COUNT, Preset } from "#spec/rule-table.ts";
import { BUTTON_COUNT, Button, MAX_ATTACK_LINES, Spin, WIDTH } from "#spec/rules.ts";
import { claimSlot, freeSlot, isLive } from "../memory/slots.ts";
import { words } from "../memory/views.ts";
import { press, release } from "./buttons.ts";
import { fits, ghostY } from "./fit.ts";
import { incomingLines, receiveAttack } from "./garbage.ts";
import { lock } from "./lock.ts";
import { fallOneRow } from "./movement.ts";
import { playStep, showButton } from "./script.ts";
import { restoreGame, startGame, upgradeSnapshot, writeDefaults } from "./setup.ts";
import { shapeEntry } from "./shapes.ts";
import { isPlaying } from "./spawn.ts";
import { advanceTo, resolve } from "./step.ts";
import { checkSetup, checkSnapshot } from "./validate.ts";

const SETUP = SETUP_ADDRESS >> 2;

function isGame(handle: number): boolean {
  return isLive(handle, GAME_FORMAT);
}

function isScripted(game: number): boolean {
  return words[game + Field.Scripted] !== 0;
}

export function gameSetup(): number {
  return gameSetupRules(Preset.Standard);
}

export function gameSetupRules(preset: number): number {
  if (preset >>> 0 >= PRESET_COUNT) return Failure.BadArgument;
  writeDefaults(SETUP, preset);
  return SETUP_ADDRESS;
}

export function gameCreate(): number {
  const failure = checkSetup(SETUP);
  if (failure !== 0) return failure;
  const handle = claimSlot(GAME_FORMAT);
  if (handle > 0) startGame(handle >> 2, SETUP);
  return handle;
}

export function gameRestore(handle: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  upgradeSnapshot(SETUP);
  const failure = checkSnapshot(SETUP);
  if (failure === 0) restoreGame(handle >> 2, SETUP);
  return failure;
}

export function gameDispose(handle: number): number {
  return freeSlot(handle, GAME_FORMAT);
}

export function gamePress(handle: number, button: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (button >>> 0 >= BUTTON_COUNT) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 1) : press(game, button, words[game + Field.Das]);
}

export function gamePressCharged(handle: number, button: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (button >>> 0 > Button.Right) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 1) : press(game, button, words[game + Field.Arr]);
}

export function gameRelease(handle: number, button: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (button >>> 0 >= BUTTON_COUNT) return Failure.BadButton;
  if (!isPlaying(game)) return 0;
  return isScripted(game) ? showButton(game, button, 0) : release(game, button);
}

export function gameAdvanceTo(handle: number, time: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (time < words[game + Field.Time]) return Failure.BadTime;
  if (!isPlaying(game)) return 0;
  if (!isScripted(game)) return advanceTo(game, time);
  words[game + Field.Time] = time;
  return 0;
}

export function gameStepDown(handle: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  return isPlaying(game) ? fallOneRow(game) | resolve(game, 0) : 0;
}

export function gameReceive(handle: number, lines: number): number {
  return gameReceiveWith(handle, lines, AS_USUAL, AS_USUAL);
}

export function gameReceiveWith(handle: number, lines: number, hole: number, delay: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (lines >>> 0 > MAX_ATTACK_LINES || hole < AS_USUAL || hole >= WIDTH) return Failure.BadArgument;
  if (delay < AS_USUAL || delay > MAX_GARBAGE_DELAY) return Failure.BadArgument;
  if (lines > 0 && isPlaying(game)) receiveAttack(game, lines, hole, delay);
  return 0;
}

export function gamePlace(handle: number, rotation: number, x: number, y: number, spin: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (rotation >>> 0 >= ROTATION_COUNT || spin >>> 0 > Spin.Full) return Failure.BadArgument;
  if (!isPlaying(game)) return 0;
  const piece = words[game + Field.Piece];
  if (spin === Spin.Full && piece !== Piece.T) return Failure.BadArgument;
  const shape = shapeEntry(piece, rotation);
  if (!fits(game, shape, x, y)) return Failure.DoesNotFit;
  if (fits(game, shape, x, y - 1)) return Failure.NotResting;
  words[game + Field.Rotation] = rotation;
  words[game + Field.X] = x;
  words[game + Field.Y] = y;
  return lock(game, spin);
}

export function gameScript(handle: number, step: number, value: number): number {
  if (!isGame(handle)) return Failure.BadHandle;
  const game = handle >> 2;
  if (!isPlaying(game)) return 0;
  const events = playStep(game, step, value);
  if (events >= 0) words[game + Field.Scripted] = 1;
  return events;
}

export function gameGhostY(handle: number): number {
  return isGame(handle) ? ghostY(handle >> 2) : Failure.BadHandle;
}

export function gameIncoming(handle: number, readyOnly: number): number {
  return isGame(handle) ? incomingLines(handle >> 2, readyOnly !== 0) : Failure.BadHandle;
}

export function pieceShape(piece: number, rotation: number): number {
  if (piece >>> 0 >= PIECE_COUNT || rotation >>> 0 >= ROTATION_COUNT) return Failure.BadArgument;
  return shapeOf(piece, rotation);
}
