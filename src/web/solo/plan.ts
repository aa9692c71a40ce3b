// What a screen tells `playSolo` about the game that it wants.

import type { GameState } from "../../engine/game-state.ts";
import type { GameOptions } from "../../engine/options.ts";
import type { Mode } from "../../play/modes.ts";
import type { GameRecording } from "../../play/recording.ts";
import type { ClearTally } from "../../play/tally.ts";
import type { FieldView } from "../field/field-view.ts";
import type { ResultToBeat } from "../field/lead.ts";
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

/** Another field, which plays beside the player's on the same clock. */
export interface Companion {
  readonly field: FieldView;
  /** Jumps to the time of the player's game, which is new or resumed. */
  startBeside(own: FieldView): void;
  keepUpWith(own: GameState): void;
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
  best?: ResultToBeat | undefined;
  beside?: Companion;
  /** A panel that comes before the first countdown, and calls `start` to begin it. */
  intro?(start: () => void): HTMLElement;
  /** Hears once of each game that is kept, whether it ended or was given up. */
  onEnd?(game: KeptGame): ResultExtras;
}

/** A game that has been kept. */
export interface KeptGame {
  plan: SoloPlan;
  recording: GameRecording;
  tally: ClearTally;
  /** See `rankingOf`. */
  ranking: number | undefined;
  bestBefore: GameRecord | undefined;
  isBest: boolean;
  /** A best with no line cleared is kept, but is nothing to show off. */
  showsBest: boolean;
  /** Whether there is something to celebrate. */
  won?: boolean;
  replayRoute: Promise<string | undefined>;
  /** What the plan said of it. */
  extras?: ResultExtras | undefined;
}

/** The places in the panel where its details go. */
export type ResultParts = Record<"headline" | "badge" | "mainButtons", HTMLElement>;
