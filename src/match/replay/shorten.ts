// How long a tap lasted takes two fifths of a replay, and seldom matters. A link that would be too long
// leaves it out wherever the game is the same without it.

import { BUTTON_COUNT, Button, DEFAULT_DAS } from "../../../assembly/spec/rules.ts";
import { encodeReplay } from "../../formats/replay/file.ts";
import { replayToText, SAFE_LINK_LENGTH } from "../../formats/replay/link.ts";
import type { GameRecording, Replay } from "../../formats/replay/types.ts";
import { Edge } from "../edges.ts";
import { pressedButton } from "./buttons.ts";

const NONE = -1;

/** Maps the press of each tap whose length changes nothing to its release. */
function idleTaps({ times, edges, options }: GameRecording): Map<number, number> {
  const das = options.handling?.das ?? DEFAULT_DAS;
  const taps = new Map<number, number>();
  const down = new Uint8Array(BUTTON_COUNT);
  /** The press by which each button is down, while its length cannot have mattered yet. */
  const idleSince = new Int32Array(BUTTON_COUNT).fill(NONE);
  edges.forEach((edge, index) => {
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
        taps.set(press, index);
      idleSince[button] = NONE;
      down[button] = 0;
    }
  });
  return taps;
}

/** The same game, with each such tap released as soon as it is pressed. */
export function withInstantTaps(recording: GameRecording): GameRecording {
  const taps = idleTaps(recording);
  const moved = new Set(taps.values());
  const times = recording.times.slice();
  const edges = recording.edges.slice();
  let length = 0;
  recording.edges.forEach((edge, index) => {
    if (moved.has(index)) return;
    for (const written of taps.has(index) ? [edge, edge + Edge.Release] : [edge]) {
      times[length] = recording.times[index];
      edges[length++] = written;
    }
  });
  return { ...recording, times, edges };
}

function shortened(replay: Replay): Replay {
  if (replay.kind === "solo") return { ...replay, game: withInstantTaps(replay.game) };
  if (replay.kind === "bilines") return replay;
  return {
    ...replay,
    rounds: replay.rounds.map(([first, second]) => [withInstantTaps(first), withInstantTaps(second)]),
  };
}

/** `prefix` is the address up to the replay's text. The link holds the very replay if that fits. */
export function linkTo(prefix: string, replay: Replay): string {
  const exact = prefix + replayToText(encodeReplay(replay));
  return exact.length <= SAFE_LINK_LENGTH ? exact : prefix + replayToText(encodeReplay(shortened(replay)));
}
