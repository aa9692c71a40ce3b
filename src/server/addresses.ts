// The addresses at which a server can be reached.

import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface Urls {
  /** The one to open on this machine. */
  own: string;
  /** Those that other devices can open. */
  shared: string[];
}

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

export function urlsOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): Urls {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::")
    return { own: urlOf(address), shared: isLoopback(address) ? [] : [urlOf(address)] };
  const outward = Object.values(interfaces())
    .flatMap((list = []) => list)
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { own: urlOf("127.0.0.1"), shared: outward.map((each) => urlOf(each.address)) };
}
