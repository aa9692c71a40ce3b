export type { Backend, LoadOptions } from "./engine/backend.ts";
export type { Suggestion, SuggestOptions } from "./engine/bot-types.ts";
export { loadSearch } from "./engine/search.ts";
export type { PerftQuery, PlacementsQuery, RouteQuery, Search, Step } from "./engine/search-types.ts";
export type { Cell, Kicks, Piece, Placement, Spin, SpinRule } from "./engine/types.ts";
