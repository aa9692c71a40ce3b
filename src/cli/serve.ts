import type { AddressInfo } from "node:net";
import { Command } from "commander";
import { wholeNumber } from "../engine/arguments.ts";

const DEFAULT_PORT = 8400;

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the game")
    .option("--port <number>", "the port to listen on; 0 takes any that is free", String(DEFAULT_PORT))
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(async ({ port, host }: { port: string; host: string }) => {
      const { startServer } = await import("../server/server.ts");
      const server = await startServer(
        host,
        wholeNumber("--port", /^\d+$/.test(port) ? Number(port) : port, 0, 65535),
      );
      console.log(`Bitfall is at http://${host}:${(server.address() as AddressInfo).port}/`);
    });
}
