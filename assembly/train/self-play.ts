// Games that the network plays to make its own samples. It learns by TD(λ): a position should be worth what a short
// search finds a turn later, mixed with what the game then really brought.

import { RULES as BOT_RULES, movePiece, movePlacement, readField, writeField } from "../bot/block";
import { writeGame } from "../bot/game";
import { resultDepth, resultScore } from "../bot/ranking";
import { firstNode, isHoldEmpty, think } from "../bot/think";
import { clearBytes, copyBytes } from "../memory/slots";
import { takeNext } from "../modern/bag";
import { read, write } from "../modern/fields";
import { incomingLines, receiveAttack } from "../modern/garbage";
import { lockAt } from "../modern/lock";
import { copyRules, gameRule } from "../modern/rules";
import { startGame, writeDefaults } from "../modern/setup";
import { hold, isPlaying, spawn } from "../modern/spawn";
import { FEW_PREVIEWS } from "../network/inputs";
import { DISCOUNT } from "../network/value";
import { stackHeight, topOf } from "../search/board";
import { AS_USUAL } from "../spec/abi";
import { BotField } from "../spec/bot";
import { Field, GAME_BYTES, NEXT, ROWS, RULES } from "../spec/game";
import { LINE_UNITS, networkJudges } from "../spec/network";
import { PIECE_COUNT } from "../spec/pieces";
import { PRESET_COUNT, Preset, Rule, RuleSwitch } from "../spec/rule-table";
import { PREVIEWS, QUAD } from "../spec/rules";
import { AT_SPAWN, placementRotation, placementSpin, placementX, placementY } from "../spec/search";
import { FIRST_TRAINING_SEED, Tally } from "../spec/train";
import { keepSample, MOST_CHOICES, randomBelow, randomShare, SAMPLE_BYTES, Sample } from "./samples";

/** What losing costs, in lines. */
const LOSS: f32 = 60;
/** High, because a search looks ahead as if no attack could come: only what really followed shows that danger. */
const LAMBDA: f32 = 0.88;
const GAMMA: f32 = f32(DISCOUNT) / 1024;
/** At this pace an attack can be cancelled by two locks, under either preset. */
const MOVE_MS = 250;
const LONGEST_GAME = 300;
/** A network that chains perfect clears would otherwise learn from little else. */
const LONGEST_LOW_GAME = 16;
/** One move in so many is chosen at random, so that the network also sees the stacks that mistakes leave. */
const SLIP_EVERY = 100;
/** How many pieces, of the earlier battles under each preset, the attacks are remembered for. */
const REMEMBERED = 4096;

enum Kind {
  /** Under the attacks that an earlier battle sent. */
  Battle,
  Alone,
  /** It keeps under four rows for as long as it can, which is where perfect clears are. */
  Low,
}

/** One turn of the game in hand. Its sample follows. */
@unmanaged
class Turn {
  attack!: f32;
  sent!: u8;
  /** Whether the move was not the best that the search found. */
  strays!: bool;
  /** Whether the search expected the move to survive. */
  counts!: bool;

  get sample(): Sample {
    return changetype<Sample>(changetype<i32>(this) + 8);
  }
}

const TURN_BYTES = 8 + SAMPLE_BYTES;
const TURNS = i32(memory.data(LONGEST_GAME * TURN_BYTES, 16));
const SETUP = i32(memory.data(GAME_BYTES, 16));
/** The game, and a copy for each other choice. */
const GAMES = i32(memory.data(MOST_CHOICES * GAME_BYTES, 16));
const SENT = i32(memory.data(PRESET_COUNT * REMEMBERED, 16));
const SENT_COUNTS = i32(memory.data(4 * PRESET_COUNT, 4));
export const TALLIES = i32(memory.data(8 * Tally.Count, 8));

let kind = Kind.Battle;
let nodes = 0;
let depth = 0;
/** Of the last search: how many moves it ranked. */
let moves = 0;

export function tally(which: Tally, amount: f64): void {
  store<f64>(TALLIES + 8 * which, load<f64>(TALLIES + 8 * which) + amount);
}

function turnAt(index: i32): Turn {
  return changetype<Turn>(TURNS + index * TURN_BYTES);
}

/** Searches a game's position, and returns its value in lines. The ranked moves stay in the bot's block. */
function search(game: i32): f32 {
  if (!isPlaying(game)) return -LOSS;
  writeGame(game);
  writeField(BotField.IncomingReady, incomingLines(game, true));
  writeField(BotField.Nodes, nodes);
  moves = think(depth);
  const inView = max(min(readField(BotField.QueueLength) - i32(isHoldEmpty()), depth), 1);
  const survives = resultDepth(0) >= inView || readField(BotField.NodesUsed) >= nodes;
  return survives ? max(f32(resultScore(0)) / f32(LINE_UNITS), -LOSS) : -LOSS;
}

function playMove(game: i32, move: i32): void {
  const placement = movePlacement(move);
  if (movePiece(move) !== read(game, Field.Piece)) hold(game);
  const x = placementX(placement);
  lockAt(game, placementRotation(placement), x, placementY(placement), placementSpin(placement));
}

/** A rank below `count`. With more `skew` it is more often a good move. */
function randomRank(count: i32, skew: i32): i32 {
  const share = randomShare();
  return i32(f32(count) * (skew === 2 ? share * share : share * share * share));
}

/** The best move that stays low, or -1. */
function lowMove(game: i32, count: i32): i32 {
  const room = QUAD - (read(game, Field.Lines) % QUAD);
  for (let move = 0; move < count; move++)
    if (topOf(movePiece(move), movePlacement(move)) <= room) return move;
  return -1;
}

function noteOutlook(sample: Sample, game: i32): void {
  // With an empty hold the piece in play is the spare, and each move takes the first preview.
  const skipped = i32(isHoldEmpty());
  sample.queue = load<u64>(game + NEXT) >> (8 * skipped);
  sample.previews = u8(gameRule(game, Rule.Previews));
  sample.known = u8(max(i32(sample.previews) - skipped, 0));
  sample.bag = u8(readField(BotField.Bag));
  sample.preset = u8(gameRule(game, Rule.Preset));
}

/** Plays a move of the last search, and others on copies of the game. Returns false if a low game can stay low no longer. */
function playTurn(turn: Turn): bool {
  const sample = turn.sample;
  let safe = 0;
  while (safe < moves && resultDepth(safe) > 0) safe++;
  let played = randomBelow(SLIP_EVERY) === 0 ? randomRank(safe, 3) : 0;
  if (kind === Kind.Low) played = lowMove(GAMES, safe);
  if (played < 0) return false;
  noteOutlook(sample, GAMES);
  sample.choices = u8(max(min(safe, MOST_CHOICES), 1));
  for (let choice = i32(sample.choices) - 1; choice >= 0; choice--) {
    // One rival is among the best few, and the other is any move.
    const other = randomRank(choice === 1 ? min(safe - 1, 7) : safe - 1, 2);
    const move = choice === 0 ? played : other + i32(other >= played);
    const game = GAMES + choice * GAME_BYTES;
    if (choice > 0) copyBytes(game, GAMES, GAME_BYTES);
    sample.keepNode(choice, firstNode(move));
    playMove(game, move);
  }
  turn.attack = f32(read(GAMES, Field.LockAttack));
  turn.strays = played !== 0;
  turn.counts = safe > 0;
  return true;
}

/** Every choice meets the same attack, and gets the value of a search after it. The game's own search comes last. */
function valueChoices(sample: Sample, attack: i32): void {
  for (let choice = i32(sample.choices) - 1; choice >= 0; choice--) {
    const game = GAMES + choice * GAME_BYTES;
    if (attack > 0) receiveAttack(game, attack, AS_USUAL, AS_USUAL);
    write(game, Field.Time, read(game, Field.Time) + MOVE_MS);
    sample.setTarget(choice, search(game));
  }
}

/** From the last turn back, mixes what followed into each target, and keeps the samples. */
function keepTurns(count: i32): void {
  let later: f32 = 0;
  for (let index = count - 1; index >= 0; index--) {
    const sample = turnAt(index).sample;
    const next = turnAt(index + 1);
    const searched = sample.target(0);
    let target = searched;
    if (index < count - 1 && !next.strays)
      target = max(searched + LAMBDA * (next.attack - 1 + GAMMA * later - searched), -LOSS);
    later = target;
    sample.setTarget(0, target);
    // The other choices share the luck of the one that was played, so that only their differences are learned.
    for (let choice = 1; choice < i32(sample.choices); choice++) {
      const own = sample.target(choice);
      const shifted = max(min(own + target - searched, max(own, target) + 5), -LOSS);
      sample.setTarget(choice, own <= -LOSS && searched > -LOSS ? min(target, 5 - LOSS) : shifted);
    }
    if (turnAt(index).counts) keepSample(sample);
  }
}

function startAnyGame(): void {
  // Low games are short, and give about a sixth of the samples.
  const draw = randomBelow(100);
  kind = draw < 24 ? Kind.Battle : draw < 29 ? Kind.Alone : Kind.Low;
  const preset = kind === Kind.Low && randomBelow(2) === 0 ? Preset.Standard : randomBelow(PRESET_COUNT);
  writeDefaults(SETUP, preset);
  write(SETUP, Field.Seed, FIRST_TRAINING_SEED + randomBelow(1 << 30));
  write(SETUP, Field.Gravity, 0);
  // A few games have other rules, so that the network plays sensibly under those too.
  if (randomBelow(12) === 0) {
    const previews = 1 + randomBelow(FEW_PREVIEWS);
    store<u8>(SETUP + RULES + RuleSwitch.Hold, networkJudges(previews, false) ? randomBelow(2) : 1);
    store<u8>(SETUP + RULES + Rule.Previews, previews);
  }
  clearBytes(GAMES, GAME_BYTES);
  startGame(GAMES, SETUP);
  if (kind === Kind.Low && randomBelow(4) > 0) {
    // As after an earlier perfect clear: anywhere in the bag, and with a piece held.
    hold(GAMES);
    for (let skipped = randomBelow(PIECE_COUNT); skipped > 0; skipped--) spawn(GAMES, takeNext(GAMES));
    write(GAMES, Field.HoldUsed, 0);
  }
  copyRules(BOT_RULES, GAMES + RULES);
  writeField(BotField.Learned, 1);
  writeField(BotField.HalfTurns, i32(preset !== Preset.Standard));
  writeField(BotField.Start, AT_SPAWN);
}

/** Plays one game, with searches of so many nodes and pieces. */
export function playGame(usualNodes: i32, usualDepth: i32): void {
  startAnyGame();
  // A perfect clear is further away than most gains.
  nodes = kind === Kind.Low ? 3 * usualNodes : usualNodes;
  depth = kind === Kind.Low ? PREVIEWS : usualDepth;
  const preset = gameRule(GAMES, Rule.Preset);
  const sent = SENT + preset * REMEMBERED;
  const rivalAt = randomBelow(REMEMBERED);
  const extraEvery = 10 + randomBelow(150);
  const longest = kind === Kind.Low ? LONGEST_LOW_GAME : LONGEST_GAME;
  let turns = 0;
  for (search(GAMES); turns < longest && isPlaying(GAMES) && playTurn(turnAt(turns)); turns++) {
    let attack = 0;
    if (kind === Kind.Battle) {
      attack = load<u8>(sent + ((rivalAt + turns) % REMEMBERED));
      if (randomBelow(extraEvery) === 0) attack += 1 + randomBelow(6);
    }
    turnAt(turns).sent = u8(min(read(GAMES, Field.LockSent), u8.MAX_VALUE));
    tally(Tally.PerfectClears, read(GAMES, Field.LockPerfect));
    valueChoices(turnAt(turns).sample, attack);
    if (kind === Kind.Low && stackHeight(GAMES + ROWS) === 0) write(GAMES, Field.Lines, 0);
  }
  keepTurns(turns);
  if (kind !== Kind.Battle || gameRule(GAMES, Rule.Previews) < PREVIEWS) return;
  const count = SENT_COUNTS + 4 * preset;
  for (let turn = 0; turn < turns; turn++)
    store<u8>(sent + ((load<i32>(count) + turn) % REMEMBERED), turnAt(turn).sent);
  store<i32>(count, (load<i32>(count) + turns) % REMEMBERED);
  tally(Tally.Pieces, turns);
  tally(Tally.Attack, read(GAMES, Field.Attack));
  tally(Tally.Losses, f64(!isPlaying(GAMES)));
}
