import { Pin } from "../../src/bilines/buttons.ts";
import { RecordedMachine } from "../../src/bilines/recorded-machine.ts";
import { finish } from "../../src/engine/job.ts";
import { Battle } from "../../src/play/battle.ts";
import { Edge } from "../../src/play/edges.ts";
import { findMode, optionsFor } from "../../src/play/modes.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { crc32 } from "../../src/play/recording.ts";
import { GameWalk } from "../../src/play/walk.ts";
import { Bounds } from "../../src/replay/bounds.ts";
import { battleReplay, bilinesReplay, soloReplay } from "../../src/replay/replay.ts";
import { Track } from "../../src/replay/track.ts";
import { engines } from "./engines.ts";
import { ImitationPlayer } from "./imitation-player.ts";

const [engine] = engines;
export const HEADER_BYTES = 13;

/** A game of `mode` by the imitation of a person, left as it stands at `until`. */
export function playedSolo({
  mode = "sprint",
  seed = 1,
  pace = 150,
  waste = 1,
  until = 3_600_000,
  options = {},
} = {}) {
  const recorded = new RecordedGame(engine, { ...optionsFor(findMode(mode), {}), seed, ...options });
  new ImitationPlayer({ seed, pace, waste }).play(recorded, until);
  const replay = soloReplay(recorded.recording(), mode);
  recorded.game.dispose();
  return replay;
}

/** A game of the given `[time, edge]` pairs, run until `end`. */
export function scriptedSolo(options, pairs, end, mode = "endless") {
  const recorded = new RecordedGame(engine, { seed: 1, ...options });
  for (const [time, edge] of pairs) recorded.act(time, edge);
  recorded.game.advanceTo(end);
  const replay = soloReplay(recorded.recording(), mode);
  recorded.game.dispose();
  return replay;
}

/** A round for each seed, between a quick player and a slow one. */
export function playedBattle(seeds = [1, 2], names = ["Ada", "Bo"]) {
  const rounds = seeds.map((seed) => {
    const battle = new Battle(
      engine,
      seed,
      [70, 130].map((pace) => new ImitationPlayer({ seed, pace, waste: 0 })),
    );
    battle.advanceTo(3_600_000);
    const round = battle.recordings();
    battle.dispose();
    return round;
  });
  return battleReplay(names, rounds);
}

/** Spreads pieces left and right until the game is lost. */
export function playedBilines() {
  const recorded = new RecordedMachine(engine, { board: ["GGGG..GGGG", "GGGG..GGGG"], hiscore: 50 });
  let time = 0;
  const tap = (pin) => {
    recorded.act(time, Edge.Press + pin);
    recorded.act(time + 80, Edge.Release + pin);
    time += 171;
  };
  tap(Pin.Start);
  for (let piece = 0; recorded.machine.status === "playing"; piece++) {
    for (let step = 0; step < (piece * 7) % 5; step++) tap(piece % 2 ? Pin.Left : Pin.Right);
    tap(Pin.Drop);
    time += 1200;
    recorded.machine.advanceTo(time);
  }
  return bilinesReplay(recorded.recording());
}

/** Sets a file's length and checksum to suit its body, as a careful forger would. */
export function resealed(bytes) {
  const copy = Uint8Array.from(bytes);
  const words = new DataView(copy.buffer);
  words.setUint32(5, copy.length, true);
  words.setUint32(9, crc32(copy.subarray(HEADER_BYTES)), true);
  return copy;
}

export function gameWalk(engine, recording) {
  return new GameWalk(engine.createGame(recording.options), recording);
}

export function openTrack(walk) {
  return finish(Track.open(walk, new Bounds([walk.recording])));
}

export function openGameTrack(engine, recording) {
  return openTrack(gameWalk(engine, recording));
}
