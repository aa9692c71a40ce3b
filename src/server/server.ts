import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { CoreEngine } from "../engine/engine.ts";
import { CONNECTIONS_PER_ROOM, SERVER_TICK } from "../rooms/limits.ts";
import { VERSION } from "../rooms/protocol.ts";
import { Hub } from "../rooms/server/hub.ts";
import { isForwarded, isFromThisMachine, type ServerUrls, urlsOf } from "./addresses.ts";
import { ConnectionLimit, MAX_ADDRESS_SOCKETS } from "./connection-limit.ts";
import { roomSockets, WebSocketOnlyRequest } from "./room-sockets.ts";
import { staticFiles } from "./static-files.ts";

/** Sockets beyond the players', for files and for those who are being turned away. No one address can fill them. */
const SPARE_SOCKETS = 4 * MAX_ADDRESS_SOCKETS;
/** Requests sent without waiting for their answers are all held in memory. */
const REQUESTS_PER_SOCKET = 100;
const REQUEST_TIMEOUT = 10_000;
const SPOKEN = { version: VERSION, versions: [VERSION] };
/** A room's link without its `#`. The page reads the code, and explains a wrong one. */
const ROOM_PATH = /^\/rooms?\/([^/]+)(\/?)$/i;

export interface ServerOptions {
  host: string;
  port: number;
  maxRooms: number;
  behindProxy: boolean;
}

export interface RunningServer {
  urls: ServerUrls;
  /** Tells every player, and resolves once the last connection has closed. */
  stop(): Promise<void>;
}

function sendJson(response: ServerResponse, body: object): void {
  response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

export async function startServer({
  host,
  port,
  maxRooms,
  behindProxy,
}: ServerOptions): Promise<RunningServer> {
  const engine = await CoreEngine.load();
  const hub = new Hub({ engine, now: () => performance.now(), newSeed: () => randomInt(2 ** 32) }, maxRooms);
  const files = staticFiles();
  const timeouts = { requestTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: REQUEST_TIMEOUT / 2 };
  const server = createServer({ ...timeouts, IncomingMessage: WebSocketOnlyRequest }, (request, response) => {
    const path = request.url?.split("?")[0];
    const room = path?.match(ROOM_PATH);
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD", Connection: "close" }).end();
    } else if (room) {
      // Relative, as a proxy may serve the page under a prefix.
      const [, code, slash] = room;
      response.writeHead(302, { Location: `${slash ? "../../" : "../"}#/rooms/${code}` }).end();
    } else if (path === "/health") {
      sendJson(response, { ...SPOKEN, rooms: hub.rooms.size, connections: hub.peers.size });
    } else if (path === "/rooms") {
      // Our own page, opened on this machine, needs another address for its links. Nobody else is told.
      const local = !behindProxy && !request.headers.origin && isFromThisMachine(request);
      response.setHeader("Access-Control-Allow-Origin", "*");
      sendJson(response, { ...SPOKEN, shared: local ? urls.shared : [] });
    } else {
      files(request, response);
    }
  });
  server.maxConnections = maxRooms * CONNECTIONS_PER_ROOM + SPARE_SOCKETS;
  server.maxRequestsPerSocket = REQUESTS_PER_SOCKET;
  server.timeout = 3 * REQUEST_TIMEOUT;
  const limit = new ConnectionLimit();
  // A proxy's connections are everybody's.
  if (!behindProxy) server.on("connection", (socket) => limit.add(socket));
  server.on("request", ({ socket }) => limit.use(socket));
  server.on(
    "upgrade",
    roomSockets(hub, behindProxy, (socket) => limit.release(socket)),
  );
  server.on("upgrade", function advise(request) {
    if (behindProxy || !isForwarded(request)) return;
    server.off("upgrade", advise);
    console.error(
      "Players who come through a proxy or tunnel share one address's limits. See --behind-proxy.",
    );
  });
  await once(server.listen(port, host), "listening");
  // A connection that could not be accepted is no reason to end the matches in play.
  server.on("error", (error) => console.error(error.message));
  const urls = urlsOf(server.address() as AddressInfo);
  const ticker = setInterval(() => hub.tick(), SERVER_TICK);
  return {
    urls,
    async stop() {
      clearInterval(ticker);
      hub.shutdown();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
