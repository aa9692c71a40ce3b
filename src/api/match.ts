export type { GameResult } from "../bot/match/game.ts";
export type { MatchScore } from "../bot/match/match.ts";
export { type MatchOptions, type MatchResult, playMatch } from "../bot/match/match.ts";
export type { Player, PlayerFunction } from "../bot/players/kinds.ts";
export type { PlainPosition as Position } from "../engine/position.ts";
