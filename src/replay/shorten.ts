// How long a tap lasted takes two fifths of a replay, and seldom matters. A link that would be too long
// leaves it out wherever the game is the same without it.

import { BUTTON_COUNT, Button, DEFAULT_DAS } from "#spec/rules.ts";
import { finish, type Job, partOf } from "../engine/job.ts";
import { pressedButton } from "../play/edge-tools.ts";
import { Edge } from "../play/edges.ts";
import type { GameRecording } from "../play/recording.ts";
import { EDGES_A_STEP } from "./codec/edges.ts";
import { encodeJob } from "./codec/file.ts";
import { MAX_LINK_BYTES, within } from "./codec/limits.ts";
import { replayToText, SAFE_LINK_LENGTH } from "./codec/link.ts";
import { mapGames, type Replay, roundsOf } from "./replay.ts";

const NONE = -1;

/** Marks the press and the release of each tap whose length changes nothing. */
function* idleTaps({ times, edges, options }: GameRecording): Job<Uint8Array> {
  const das = options.handling?.das ?? DEFAULT_DAS;
  const idle = new Uint8Array(edges.length);
  const down = new Uint8Array(BUTTON_COUNT);
  /** The press by which each button is down, while its length cannot have mattered yet. */
  const idleSince = new Int32Array(BUTTON_COUNT).fill(NONE);
  for (let index = 0; index < edges.length; index++) {
    if (index % EDGES_A_STEP === 0) yield index / edges.length;
    const edge = edges[index];
    const pressed = pressedButton(edge);
    if (pressed !== undefined) {
      const plain = !down[pressed] && edge === Edge.Press + pressed && pressed !== Button.SoftDrop;
      idleSince[pressed] = plain ? index : NONE;
      down[pressed] = 1;
      if (down[Button.Left] && down[Button.Right]) idleSince[Button.Left] = idleSince[Button.Right] = NONE;
    } else if (edge < Edge.PressCharged) {
      const button = edge - Edge.Release;
      const press = idleSince[button];
      if (press !== NONE && (button > Button.Right || times[index] - times[press] < das))
        idle[press] = idle[index] = 1;
      idleSince[button] = NONE;
      down[button] = 0;
    }
  }
  return idle;
}

/** The same game, with each such tap released as soon as it is pressed. */
export function* withInstantTaps(recording: GameRecording): Job<GameRecording> {
  const idle = yield* idleTaps(recording);
  const times = recording.times.slice();
  const edges = recording.edges.slice();
  for (let from = 0, to = 0; from < idle.length; from++) {
    const edge = recording.edges[from];
    if (idle[from] && edge >= Edge.Release) continue;
    times[to] = recording.times[from];
    edges[to++] = edge;
    if (!idle[from]) continue;
    times[to] = recording.times[from];
    edges[to++] = edge + Edge.Release;
  }
  return { ...recording, times, edges };
}

function* shortened(replay: Replay): Job<Replay> {
  // Its keys are all that shows how they were held.
  if (replay.imported) return replay;
  const games = roundsOf(replay).flat();
  for (const [index, game] of games.entries())
    games[index] = yield* partOf(index, games.length, withInstantTaps(game));
  return mapGames(replay, () => games.shift() as GameRecording);
}

/**
 * `prefix` is the address up to the replay's text. The link holds the very replay if that fits. Throws a
 * `ReplayError` if the replay is too large for any link.
 */
export function* linkJob(prefix: string, replay: Replay): Job<string> {
  const exact = yield* partOf(0, 3, encodeJob(replay));
  const whole = exact.length < SAFE_LINK_LENGTH && prefix + replayToText(exact);
  if (whole && whole.length <= SAFE_LINK_LENGTH) return whole;
  const bytes = yield* partOf(2, 3, encodeJob(yield* partOf(1, 3, shortened(replay))));
  within(bytes.length, MAX_LINK_BYTES, "linkBytes");
  return prefix + replayToText(bytes);
}

export function linkTo(prefix: string, replay: Replay): string {
  return finish(linkJob(prefix, replay));
}
