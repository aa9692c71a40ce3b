// Carries the hub's connections over WebSocket.

import { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { MAX_MESSAGE_BYTES } from "../rooms/limits.ts";
import type { Hub } from "../rooms/server/hub.ts";
import type { ServerWire } from "../rooms/server/peer.ts";

const NORMAL_CLOSURE = 1000;
const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;

const OPTIONS: ServerOptions & { closeTimeout: number; maxFragments: number } = {
  noServer: true,
  path: "/rooms",
  clientTracking: false,
  // A message a little too long gets a refusal in words. One past this is not read at all: ws closes with 1009.
  maxPayload: 8 * MAX_MESSAGE_BYTES,
  maxFragments: 16,
  closeTimeout: 1000,
};

/**
 * Node 20 takes every offer to change protocol, such as curl's of HTTP/2, away from the request listener. It has
 * no option for that, but goes by `upgrade`, which this request keeps only for WebSocket.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.method === "GET" && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

/** The address that a connection counts against. This machine's own counts too, as a tunnel connects from it. */
function addressOf(request: IncomingMessage, behindProxy: boolean): string {
  // Only the last entry is the proxy's word. The client may have written the others.
  const forwarded =
    behindProxy &&
    String(request.headers["x-forwarded-for"] ?? "")
      .split(",")
      .pop()
      ?.trim();
  return forwarded || (request.socket.remoteAddress ?? "");
}

class SocketLink implements ServerWire {
  constructor(private readonly socket: WebSocket) {}

  get bufferedAmount(): number {
    return this.socket.bufferedAmount;
  }

  send(text: string): void {
    this.socket.send(text);
  }

  close(reason: string): void {
    const code = reason === "" ? NORMAL_CLOSURE : reason === "shutdown" ? GOING_AWAY : POLICY_VIOLATION;
    this.socket.close(code, reason);
  }
}

/** Makes the listener for a server's `upgrade` event. `onTaken` hears of each socket that the hub keeps. */
export function roomSockets(
  hub: Hub,
  behindProxy: boolean,
  onTaken: (socket: Socket) => void,
): (request: IncomingMessage, stream: Duplex, head: Buffer) => void {
  const sockets = new WebSocketServer(OPTIONS);
  return (request, stream, head) => {
    const code = new URLSearchParams(request.url?.split("?")[1]).get("code") ?? "";
    const address = addressOf(request, behindProxy);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const peer = hub.connect(new SocketLink(socket), code, address);
      if (hub.peers.has(peer)) onTaken(request.socket);
      const count = (): void => peer.receive(undefined, 0);
      const close = (): void => peer.close();
      socket.on("message", (data: Buffer) => peer.receive(data.toString(), data.length));
      socket.on("ping", count).on("pong", count).on("error", close).on("close", close);
    });
  };
}
