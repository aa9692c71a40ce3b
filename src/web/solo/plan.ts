// What a screen tells `playSolo` about the game that it wants.

import type { GameOptions } from "../../engine/types.ts";
import type { Mode } from "../../play/modes.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import type { GameRecording } from "../../play/recording.ts";
import type { FieldView } from "../field/field-view.ts";
import type { Best } from "../field/lead.ts";
import type { Session } from "../stage/session.ts";
import type { Stage } from "../stage/stage.ts";
import type { GameRecord } from "../store/records.ts";
import type { Child } from "../widgets/dom.ts";

/** What a plan adds to the results. */
export interface ResultExtras {
  /** In place of the panel's own heading. */
  heading?: string;
  /** For a game that is won or lost against something else than its own goal. */
  won?: boolean;
  lines?: Child[];
  buttons?: Child[];
}

export interface SoloPlan {
  mode: Mode;
  /** The screen's address, under which an unfinished game is kept. */
  route: string;
  /** Where Back leads, if not to the menu. */
  back?: string;
  /** In place of a `route` that is too long to name a saved game. */
  saveKey?: string;
  /** The mode's, if left out. */
  title?: string;
  /** What its replay gives as the mode, if not the mode's id. */
  replayMode?: string;
  /** Options that every try shares, such as a seed. They overrule the mode's and the player's. */
  options?: GameOptions;
  /** Set for a game that is kept as a replay but never as a record. It is the sentence that tells the player so. */
  unranked?: string;
  /** The result to beat in a game that is unranked. */
  best?: Best | undefined;
  /** Another field to show, which `accompany` keeps going. */
  beside?: FieldView;
  /** A panel that comes before the first countdown, and calls `start` to begin it. */
  intro?(start: () => void): HTMLElement;
  /** Hears once of each game that is kept, whether it ended or was given up. */
  onEnd?(ending: KeptGame): void;
  /** Asked whenever the results are shown, which is again on coming back from the replay. */
  extras?(ending: KeptGame): ResultExtras;
  /** For a game with something running beside it: wraps the session of each game that is put on the stage. */
  accompany?(session: Session, recorded: RecordedGame, stage: Stage): Session;
}

/** A game that has been kept. */
export interface KeptGame {
  plan: SoloPlan;
  mode: Mode;
  title: string;
  /** Why the game is never a best, if it is not. */
  unranked: string | undefined;
  recording: GameRecording;
  /** See `rankingOf`. */
  ranking: number | undefined;
  bestBefore: GameRecord | undefined;
  isBest: boolean;
  replayRoute: Promise<string | undefined>;
}

/** The places in the panel where its details go. */
export type ResultParts = Record<"headline" | "mainButtons" | "otherButtons", HTMLElement>;
