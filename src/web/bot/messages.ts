import type { Plan, Question } from "../../bot/planner.ts";
import type { Suggestion, SuggestOptions } from "../../search/types.ts";

/** What the worker does, for the page to ask by name. */
export interface BotServices {
  load(): null;
  plan(question: Question): Plan;
  suggest(options: SuggestOptions): Suggestion | null;
}

export type Request = {
  [Name in keyof BotServices]: { name: Name; argument: Parameters<BotServices[Name]>[0] };
}[keyof BotServices];

/** Each request gets one reply, in order. */
export type Reply = { result: unknown } | { error: string };
