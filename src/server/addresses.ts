// The addresses at which a server can be reached, and why it could not listen on one.

import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface ServerUrls {
  /** The one to open on this machine. */
  own: string;
  /** Those that other devices can open. */
  shared: string[];
}

function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** Whether a proxy or a tunnel says that it passed the request on. */
export function isForwarded({ headers }: IncomingMessage): boolean {
  return ["x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded"].some((name) => name in headers);
}

/** A tunnel connects from this machine too, but its visitors ask for another host. */
export function isFromThisMachine(request: IncomingMessage): boolean {
  const asksForLoopback = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:\d+)?$/i.test(
    request.headers.host ?? "",
  );
  return asksForLoopback && !isForwarded(request) && isLoopback(request.socket.remoteAddress ?? "");
}

export function urlsOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): ServerUrls {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::")
    return { own: urlOf(address), shared: isLoopback(address) ? [] : [urlOf(address)] };
  const outward = Object.values(interfaces())
    .flatMap((list = []) => list)
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { own: urlOf("127.0.0.1"), shared: outward.map((each) => urlOf(each.address)) };
}

/** Says in the command's own terms why a server could not start. */
export function explainListenError(
  error: NodeJS.ErrnoException,
  { host, port }: { host: string; port: number },
): Error {
  if (error.code === "EADDRINUSE") return new Error(`port ${port} is in use; choose another with --port`);
  if (error.code === "EACCES") return new Error(`port ${port} needs more rights; choose another with --port`);
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return new Error(`--host ${host} is not an address of this machine; --host alone takes all that it has`);
}
