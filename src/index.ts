export type { Backend, LoadOptions } from "./engine/backend.ts";
export { type Engine, loadEngine } from "./engine/engine.ts";
export type {
  Button,
  Cell,
  Game,
  GameOptions,
  Goal,
  Handling,
  Kicks,
  Lock,
  Piece,
  Placement,
  Spin,
  SpinRule,
  View,
} from "./engine/types.ts";
