// The rival's field, at the moment of a move.

import type { CoreEngine } from "../../../engine/engine.ts";
import type { CoreGame } from "../../../engine/game.ts";
import { runJob } from "../../../engine/job.ts";
import { t } from "../../../language/t.ts";
import type { GameRecording } from "../../../play/recording.ts";
import { GameWalk } from "../../../play/walk.ts";
import { Bounds, startOrRefuse } from "../../../replay/bounds.ts";
import { Track } from "../../../replay/track.ts";
import { gameTrackView, type TrackView } from "../../playback/track-view.ts";
import { h } from "../../widgets/dom.ts";

export class RivalField {
  readonly element: HTMLElement;
  private game: CoreGame | undefined = undefined;
  private view: TrackView | undefined = undefined;
  private time = 0;

  constructor(
    private readonly name: string,
    private readonly recording: GameRecording,
  ) {
    const tag = h("div", { className: "name-tag" }, h("span", { translate: false }, name));
    this.element = h("div", { className: "review-rival" }, tag);
  }

  async open(engine: CoreEngine, signal: AbortSignal): Promise<void> {
    const { recording } = this;
    this.game = startOrRefuse(() => engine.createGame(recording.options));
    const walk = new GameWalk(this.game, recording);
    const track = await runJob(Track.open(walk, new Bounds([recording])), { signal });
    if (signal.aborted) return;
    this.view = gameTrackView(track, t("Board of {name}", { name: this.name }));
    this.element.append(this.view.element);
    this.show(this.time);
  }

  show(time: number): void {
    this.time = time;
    this.view?.track.seek(time);
    this.view?.setLive(false);
    this.view?.draw(0);
  }

  dispose(): void {
    this.view?.dispose();
    this.game?.dispose();
  }
}
