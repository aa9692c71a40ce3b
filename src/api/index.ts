export type { Backend, LoadOptions } from "../engine/backend.ts";
export { type Engine, loadEngine } from "../engine/engine.ts";
export type { GameOptions } from "../engine/options.ts";
export { type Rules, type RulesOption, rulePresets } from "../engine/rules.ts";
export type {
  Button,
  Cell,
  Game,
  Goal,
  Handling,
  Kicks,
  Lock,
  Move,
  Piece,
  Placement,
  Preset,
  Spin,
  SpinRule,
  View,
} from "../engine/types.ts";
