// A review in plain English.

import type { GradeGoal } from "../../search/types.ts";
import type { FinesseMove } from "../finesse/finesse-route.ts";
import type { Habit, MarkKind, MarkReason } from "./types.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const CLEARS = ["", "single", "double", "triple", "quad"];

export const GOAL_WORDS: Record<GradeGoal, string> = {
  attack: "attack and safety",
  dig: "digging down",
  clean: "a clean stack and few keys",
};

export const MARK_WORDS: Record<MarkKind, string> = {
  mistake: "Mistake",
  inaccuracy: "Inaccuracy",
  missedSpin: "Missed spin",
  missedPerfectClear: "Missed perfect clear",
  finesse: "Finesse fault",
  slow: "Slow piece",
};

export const HABIT_WORDS: Record<Habit, { name: string; advice: string }> = {
  holes: {
    name: "Covering empty cells",
    advice: "Look under the piece before you drop it, and hold it if it fits nowhere.",
  },
  digging: {
    name: "Burying holes",
    advice: "Keep the column above the top hole free, and clear down to it.",
  },
  well: { name: "Spoiling the well", advice: "Keep one column open, and save an I for it." },
  spins: {
    name: "Passing up spins",
    advice: "When a T is near, look for its slot, and keep the way in open.",
  },
  clears: {
    name: "Clearing at the wrong time",
    advice: "Before each drop, check what the piece in play and the held one can clear.",
  },
  height: { name: "Stacking too high", advice: "Above half way, clear lines before you build." },
  surface: {
    name: "Leaving a rough surface",
    advice: "Fill the low places first, and keep to one deep gap.",
  },
  planning: {
    name: "Not looking ahead",
    advice: "Find a place for the next two pieces before you drop this one.",
  },
  keys: {
    name: "Pressing more keys than needed",
    advice: "The finesse drill teaches the short way to each place.",
  },
};

const PRESS_WORDS: Record<FinesseMove, string> = {
  left: "tap left",
  right: "tap right",
  farLeft: "hold left",
  farRight: "hold right",
  dragLeft: "drag left",
  dragRight: "drag right",
  cw: "turn right",
  ccw: "turn left",
  half: "half turn",
  softDrop: "soft drop",
};

function inWords(count: number): string {
  return NUMBERS[count] ?? String(count);
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${inWords(count)} ${count === 1 ? one : many}`;
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** What the move did, to follow "It" or a piece's name: "covers two cells". */
export function describeReason(reason: MarkReason): string {
  switch (reason.id) {
    case "topsOut":
      return "ends the game, when another move survives";
    case "coversCells":
      return `covers ${counted(reason.cells.length, "cell")}`;
    case "sealsCells":
      return `shuts in ${counted(reason.cells.length, "empty cell")}`;
    case "coversGarbageHole":
      return "stacks over the garbage hole";
    case "buriesHole":
      return "buries a hole deeper";
    case "leavesHole":
      return "leaves a covered cell that could be filled now";
    case "blocksWell":
      return "blocks the well";
    case "fillsWell":
      return "fills the well without a quad";
    case "wastesT":
      return "spends the T, which could be kept for a T-spin";
    case "wastesI":
      return "spends the I, which could be kept for a quad";
    case "breaksBackToBack":
      return "breaks the back-to-back chain";
    case "breaksCombo":
      return "ends a combo that could go on";
    case "blocksSpin":
      return `blocks the T-spin ${CLEARS[reason.lines]}`;
    case "missesSetup":
      return `misses the chance to set up a T-spin ${CLEARS[reason.lines]}`;
    case "missesSpin":
      return `passes up the ${reason.piece}-spin ${CLEARS[reason.lines]}`;
    case "missesClear":
      return `clears nothing, when a ${CLEARS[reason.lines]} is ready`;
    case "missesGarbage":
      return `leaves ${counted(reason.lines, "row")} of garbage that could be cleared now`;
    case "missesCancel":
      return `passes up a clear that cancels ${counted(reason.lines, "incoming line")}`;
    case "missesPerfectClear":
      return `misses a perfect clear in ${counted(reason.pieces, "piece")}`;
    case "stacksHigh":
      return `raises the stack to ${reason.height} rows`;
    case "makesGap":
      return `makes another narrow gap, ${counted(reason.depth, "cell")} deep`;
    case "stacksOnTop":
      return "builds on the high ground, while a lower place is open";
    case "clearsLess":
      return `leads to ${counted(reason.lines, "line")} cleared in ${counted(reason.pieces, "piece")}, where the better move gets ${inWords(reason.betterLines)}`;
    case "leavesNoPlace":
      return `leaves no clean place for the coming ${reason.piece}`;
    case "roughens":
      return "leaves a rougher surface";
    case "weakerFollowUp":
      return "leaves the next pieces with worse places";
    case "wastesPresses": {
      const route = [...reason.route.map((move) => PRESS_WORDS[move]), "drop"].join(", ");
      return `takes ${counted(reason.presses, "press", "presses")}, ${inWords(reason.wasted)} too many: ${route}`;
    }
    case "slow":
      return `takes ${seconds(reason.ms)}, against a usual ${seconds(reason.usualMs)}`;
  }
}
