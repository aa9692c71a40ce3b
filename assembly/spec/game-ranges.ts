// What each field of a modern game may hold.

import { Field, LastMove } from "./game";
import { NO_PIECE, PIECE_COUNT, ROTATION_COUNT } from "./pieces";
import { Rule, ruleMax } from "./rule-table";
import {
  AT_ONCE,
  BUTTON_COUNT,
  Goal,
  GRAVITY_BY_LEVEL,
  HEIGHT,
  MAX_COUNT,
  MAX_HANDLING_DELAY,
  MAX_QUEUE,
  MAX_WAITING_ATTACKS,
  QUAD,
  ROW_UNITS,
  Spin,
  Status,
  WIDTH,
} from "./rules";

export const FIELD_COUNT = Field.Chain + 1;

/** The least value that a field may hold. */
export function fieldMin(field: i32): i32 {
  switch (field) {
    case Field.Seed:
    case Field.BagRandom:
    case Field.GarbageRandom:
    case Field.LockRows:
      return ~MAX_COUNT;
    case Field.StartLevel:
    case Field.Level:
    case Field.GoalAmount:
    case Field.SoftDrop:
      return 1;
    case Field.Gravity:
      return GRAVITY_BY_LEVEL;
    case Field.Hold:
      return NO_PIECE;
    case Field.Direction:
      return -1;
    default:
      return 0;
  }
}

/** The greatest value that a field may hold. */
export function fieldMax(field: i32): i32 {
  switch (field) {
    case Field.BackToBack:
    case Field.HoldUsed:
    case Field.LockPerfect:
    case Field.LockBackToBack:
    case Field.Direction:
    case Field.Touched:
    case Field.FallFirst:
    case Field.Scripted:
      return 1;
    case Field.Hold:
    case Field.Piece:
    case Field.LockPiece:
      return PIECE_COUNT - 1;
    case Field.Rotation:
    case Field.LockRotation:
      return ROTATION_COUNT - 1;
    case Field.X:
    case Field.LockX:
    case Field.DigHole:
      return WIDTH - 1;
    case Field.Y:
    case Field.LockY:
    case Field.LowestY:
    case Field.DigRows:
    case Field.Rising:
      return HEIGHT - 1;
    case Field.LockRisen:
      return ruleMax(Rule.GarbageCap);
    case Field.Das:
    case Field.Arr:
    case Field.Dcd:
    case Field.LeftWait:
    case Field.RightWait:
    case Field.ShiftPause:
      return MAX_HANDLING_DELAY;
    case Field.QueueLength:
    case Field.QueueUsed:
      return MAX_QUEUE;
    case Field.Gravity:
    case Field.SoftDrop:
      return AT_ONCE;
    case Field.Goal:
      return Goal.Dig;
    case Field.Status:
      return Status.Lost;
    case Field.LockLines:
      return QUAD;
    case Field.LockSpin:
      return Spin.Full;
    case Field.Buttons:
      return (1 << BUTTON_COUNT) - 1;
    case Field.FallProgress:
      return ROW_UNITS - 1;
    case Field.LockWait:
      return ruleMax(Rule.LockDelay);
    case Field.ResetsUsed:
      return ruleMax(Rule.LockResets);
    case Field.LastMove:
      return LastMove.FifthTestTurn;
    case Field.Bag:
      return (1 << PIECE_COUNT) - 1;
    case Field.WaitingAttacks:
      return MAX_WAITING_ATTACKS;
    default:
      return MAX_COUNT;
  }
}
