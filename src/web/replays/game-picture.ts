import { Field } from "../../../assembly/spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { BUTTONS } from "../../engine/names.ts";
import type { GameRecording } from "../../formats/replay/types.ts";
import { openGameTrack } from "../../match/replay/open.ts";
import { FieldView } from "../field/field-view.ts";
import { ACTION_LABELS } from "../input/bindings.ts";
import { PICTURES } from "../input/thumb-buttons.ts";
import type { Picture, PlaySound } from "./picture.ts";

export function gamePicture(
  engine: CoreEngine,
  recording: GameRecording,
  label?: string,
  play?: PlaySound,
): Picture {
  const track = openGameTrack(engine, recording);
  const game = track.runner.subject;
  const field = new FieldView(label);
  const speaker = play && { play, pauseMusic() {}, resumeMusic() {}, stopMusic() {} };
  return {
    element: field.element,
    track,
    buttons: BUTTONS.map((name, button) => [ACTION_LABELS[name], PICTURES[button]]),
    held: () => game.state.field(Field.Buttons),
    setLive(live) {
      field.show(game, speaker);
      if (!live) game.onEvents = undefined;
    },
    draw: (now) => field.draw(now),
    snapshot: () => (game.state.playing ? game.snapshot() : undefined),
    dispose() {
      field.dispose();
      game.dispose();
    },
  };
}
