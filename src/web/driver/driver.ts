// The stage of every screen but the solo game's. A screen gives its fields and a session.

import "../style/results.css";
import { welcome } from "../guide/guide.ts";
import type { Session } from "../stage/stage.ts";
import { PageStage } from "./page-stage.ts";

export class Driver extends PageStage {
  /** A newcomer's first game waits on the guide's card. A room's clock cannot wait. */
  override start(session: Session, countdownMs?: number, time?: number): void {
    const play = (): void => super.start(session, countdownMs, time);
    this.load(session, time);
    if (this.isNewcomer && this.options.pausable !== false && this.players.length > 0)
      welcome(this.shell, this, play);
    else play();
  }
}
