import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { refuse } from "../../engine/arguments.ts";
import { DEFAULT_MAX_ROOMS } from "../../rooms/limits.ts";
import { explainListenError } from "../../server/addresses.ts";
import { type RunningServer, type ServerOptions, startServer } from "../../server/server.ts";
import { parseNumberFlag } from "../flags.ts";

const DEFAULT_PORT = 8400;
/** With no `--port`, so many are tried in turn. */
const PORTS_TRIED = 20;
const EVERY_ADDRESS = "0.0.0.0";
const MOST_ROOMS = 100_000;

interface Flags {
  port?: string;
  host: string | true;
  maxRooms: string;
  behindProxy?: true;
}

function hostFlag(host: string | true): string {
  if (host === true) return EVERY_ADDRESS;
  const bare = host.trim().replace(/^\[(.*)\]$/, "$1");
  // To Node, an empty host means every address.
  const isName = /^[\w.-]+$/.test(bare);
  const isIPv6 = /^[\da-f]*:[\da-f]*:[\w:.%]*$/i.test(bare);
  return isName || isIPv6 ? bare : refuse("--host", "an address or name alone, such as 0.0.0.0", host);
}

async function start(options: ServerOptions, lastPort: number): Promise<RunningServer> {
  try {
    return await startServer(options);
  } catch (caught) {
    const error = caught as NodeJS.ErrnoException;
    if (error.code !== "EADDRINUSE" || options.port >= lastPort) throw explainListenError(error, options);
    console.error(`Port ${options.port} is in use, so trying the next.`);
    return start({ ...options, port: options.port + 1 }, lastPort);
  }
}

async function serve(flags: Flags): Promise<void> {
  const port = flags.port === undefined ? DEFAULT_PORT : parseNumberFlag("--port", flags.port, 0, 65535);
  const options = {
    host: hostFlag(flags.host),
    port,
    maxRooms: parseNumberFlag("--max-rooms", flags.maxRooms, 1, MOST_ROOMS),
    behindProxy: flags.behindProxy ?? false,
  };
  // Left alone, V8 marks a heap this small every ten seconds, which on one core holds up every match for 60 ms.
  setFlagsFromString("--heap-growing-percent=300");
  const server = await start(options, flags.port === undefined ? port + PORTS_TRIED - 1 : port);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.stop());
  const { own, shared } = server.urls;
  const hint = options.host === "127.0.0.1" ? ["To let other devices on your network join, add --host."] : [];
  const invitations = shared.map((url) => `Other devices on your network can open ${url}`);
  console.log([`Bitfall is at ${own}`, ...invitations, ...hint].join("\n"));
  if (flags.port === undefined && new URL(own).port !== String(port)) {
    console.error(
      `A browser keeps settings, records and replays by address, so those from port ${port} do not show here. ` +
        "They are not lost: free that port and start again, or export them there and import them here.",
    );
  }
}

export function define(command: Command): void {
  command
    .option(
      "--port <number>",
      `the port to listen on; 0 takes any (default: the first free from ${DEFAULT_PORT})`,
    )
    .option("--host [address]", "the address to listen on; alone, all of this machine's", "127.0.0.1")
    .option("--max-rooms <number>", "the most rooms open at once", String(DEFAULT_MAX_ROOMS))
    .option("--behind-proxy", "take each player's address from X-Forwarded-For")
    .action(serve);
}
