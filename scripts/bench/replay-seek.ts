// Seeking in long replays, and the memory that they take: `npx tsx --expose-gc scripts/bench/replay-seek.ts`.

import { median } from "../../src/bench/statistics.ts";
import { Pin } from "../../src/bilines/buttons.ts";
import { MachineWalk, RecordedMachine } from "../../src/bilines/recorded-machine.ts";
import { BACKENDS } from "../../src/engine/backend.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { finish } from "../../src/engine/job.ts";
import { Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { GameWalk, type Walk } from "../../src/play/walk.ts";
import { Bounds } from "../../src/replay/bounds.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { bilinesReplay, type Replay, soloReplay } from "../../src/replay/replay.ts";
import { Track } from "../../src/replay/track.ts";
import { ImitationPlayer } from "../../tests/support/imitation-player.ts";

const HOUR = 3_600_000;
const SEEKS = 1000;
const FRAME_MS = 1000 / 60;
/** Multiples of it jump all over a replay, backward as often as forward. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function modernGames(engine: CoreEngine, hours: number[]): Replay[] {
  const recorded = new RecordedGame(engine, { seed: 1, gravity: 1 });
  const player = new ImitationPlayer({ seed: 1, pace: 60, waste: 0 });
  return hours.map((length) => {
    player.play(recorded, length * HOUR);
    if (!recorded.game.state.playing) throw new Error("the imitation player lost");
    return soloReplay(recorded.recording(), "endless");
  });
}

/** An hour of games, one after another, at four taps a second. */
function bilinesHour(engine: CoreEngine): Replay {
  const recorded = new RecordedMachine(engine, {});
  const pins = [Pin.Left, Pin.Left, Pin.Right, Pin.Right, Pin.Rotate, Pin.Drop];
  for (let tap = 0; tap < HOUR / 250; tap++) {
    const pin =
      recorded.machine.status === "playing"
        ? pins[Math.floor(((tap * tap * GOLDEN) % 1) * pins.length)]
        : Pin.Start;
    recorded.act(250 * tap, Edge.Press + pin);
    recorded.act(250 * tap + 90, Edge.Release + pin);
  }
  return bilinesReplay(recorded.recording());
}

function memoryInUse(): number {
  if (!globalThis.gc) throw new Error("run this with --expose-gc");
  // The second pass waits for the first to free its buffers.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function open(engine: CoreEngine, bytes: Uint8Array): Track {
  const replay = decodeReplay(bytes);
  if (replay.kind === "battle") throw new Error("a battle is two tracks");
  const walk: Walk =
    replay.kind === "solo"
      ? new GameWalk(engine.createGame(replay.game.options), replay.game)
      : MachineWalk.start(engine, replay.machine);
  return finish(Track.open(walk, new Bounds([walk.recording])));
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(engine: CoreEngine, replay: Replay): Record<string, string | number> {
  const bytes = encodeReplay(replay);
  const opening = timed(() => open(engine, bytes).game.dispose());
  const before = memoryInUse();
  const track = open(engine, bytes);
  const memory = memoryInUse() - before;
  const seeks = Array.from({ length: SEEKS }, (_, index) =>
    timed(() => track.seek(Math.floor(((index * GOLDEN) % 1) * track.duration))),
  );
  const round = (figure: number): number => Number(figure.toPrecision(2));
  return {
    game: `${replay.kind}, ${round(track.duration / HOUR)} h`,
    backend: engine.backend,
    edges: track.walk.recording.edges.length,
    "file KB": round(bytes.length / 1000),
    "open ms": round(opening),
    "memory MB": round(memory / 1e6),
    "median seek ms": round(median(seeks)),
    "worst seek ms": round(Math.max(...seeks)),
    "worst, frames": round(Math.max(...seeks) / FRAME_MS),
  };
}

const engines = await Promise.all(BACKENDS.map((backend) => CoreEngine.load({ backend })));
const [hour, ...longer] = modernGames(engines[0], [1, 2, 4]);
console.table([
  ...engines.map((engine) => measure(engine, hour)),
  ...[...longer, bilinesHour(engines[0])].map((replay) => measure(engines[0], replay)),
]);
