// The line to a bot that speaks the protocol, wherever that bot runs.

export interface BotLink {
  send(message: object): void;
  /** Resolves once the bot has gone. */
  close(): Promise<void>;
}

/** `fault` loses the bot its game. `error` means that it cannot be started at all. */
export type LinkEvent = { message: unknown } | { fault: string } | { error: string };

/** Starts a fresh bot. */
export type LaunchBot = (hear: (event: LinkEvent) => void) => BotLink;

export function workerLink(create: () => Worker): LaunchBot {
  return (hear) => {
    const worker = create();
    worker.onmessage = ({ data }) => hear({ message: data });
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that fails to load gives a plain event.
      hear(
        event.message
          ? { fault: `crashed: ${event.message}` }
          : { error: "could not load the worker's script" },
      );
    };
    return { send: (message) => worker.postMessage(message), close: async () => worker.terminate() };
  };
}
