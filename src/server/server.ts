import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { staticFiles } from "./static-files.ts";

export async function startServer(host: string, port: number): Promise<Server> {
  const server = createServer(staticFiles()).listen(port, host);
  await once(server, "listening");
  return server;
}
