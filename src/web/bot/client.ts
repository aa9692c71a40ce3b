// The page's side of the bot's worker.

import { botLevel, type RungId } from "../../bot/levels.ts";
import type { Plan } from "../../bot/planner.ts";
import { BotSeat, type Think } from "../../bot/seat.ts";
import { canRun } from "../../engine/backend.ts";
import { randomSeed } from "../../engine/options.ts";
import type { Seat } from "../../play/seat.ts";
import type { Suggestion, SuggestOptions } from "../../search/types.ts";
import workerUrl from "./bot.worker.ts?worker&url";
import type { BotServices, Reply } from "./messages.ts";

export interface PageBot {
  /** A seat for a rung of the ladder. If the worker fails later, `onFailure` hears why and the battle waits for good. */
  seat(level: RungId, onFailure: (error: Error) => void): Seat;
  suggest(options: SuggestOptions): Promise<Suggestion | null>;
}

/** Why this browser can have no bot, as a sentence for the player, if that is so. */
export function whyNoBot(): string | undefined {
  return canRun("scalar") ? undefined : "The bot needs WebAssembly, which is switched off in this browser.";
}

class BotWorker implements PageBot {
  // The development server bundles nothing, so there the worker has to be a module.
  private readonly worker = new Worker(workerUrl, { type: import.meta.env.DEV ? "module" : "classic" });
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private failure: Reply | undefined = undefined;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.failure = { error: event.message || `could not load ${new URL(workerUrl, location.href)}` };
      for (const settle of this.waiting.splice(0)) settle(this.failure);
    };
  }

  seat(level: RungId, onFailure: (error: Error) => void): Seat {
    const think: Think = (question) =>
      this.call("plan", question).catch((error) => {
        onFailure(error);
        return new Promise<Plan>(() => {});
      });
    return new BotSeat(botLevel(level), think, randomSeed());
  }

  suggest(options: SuggestOptions): Promise<Suggestion | null> {
    return this.call("suggest", options);
  }

  async started(): Promise<this> {
    try {
      await this.call("load", undefined);
      return this;
    } catch (error) {
      this.worker.terminate();
      throw new Error(`The bot could not start: ${(error as Error).message}`);
    }
  }

  private async call<Name extends keyof BotServices>(
    name: Name,
    argument: Parameters<BotServices[Name]>[0],
  ): Promise<ReturnType<BotServices[Name]>> {
    const reply =
      this.failure ??
      (await new Promise<Reply>((settle) => {
        this.worker.postMessage({ name, argument });
        this.waiting.push(settle);
      }));
    if ("error" in reply) throw new Error(reply.error);
    return reply.result as ReturnType<BotServices[Name]>;
  }
}

let loading: Promise<PageBot> | undefined;

/** Starts the page's one worker. It rejects with a sentence for the player, and may then be tried again. */
export async function loadBot(): Promise<PageBot> {
  const reason = whyNoBot();
  if (reason) throw new Error(reason);
  loading ??= new BotWorker().started().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
