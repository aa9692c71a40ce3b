// Where a room is: its code and its server, as a route, a link and a socket's address.

import { t } from "../language/t.ts";
import { formatCode, parseCode } from "./codes.ts";

export interface RoomAddress {
  code: string;
  /** An http or https URL that ends in a slash. */
  server: string;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** With no scheme given, a bare address, a local name or a port suggests `bitfall serve` itself. */
const LOOKS_LOCAL = /^([\d.]+|\[.*\]|[^.]+|.*\.local|.*:\d+)$/i;
/** What prose and chat programs put around a link: spaces, invisible marks, quotes, brackets and Markdown. */
const AROUND_A_LINK = /[\s\p{Cf}\p{Pi}\p{Pf}"'`*<>()]+/u;
/** A label that touches a link's start, or punctuation that touches its end. */
const LINK_PUNCTUATION = /^[^/]*?(?=https?:\/\/)|[.,;:!?\]]+$/gi;
/** A link's page and route. Its `#` may have been escaped, or else left out, which the server accepts too. */
const LINK_FORMS = [/^(.*?)(?:#|%23)\/?rooms\/([^?]*)/i, /^(.+)\/rooms?\/([^?]*)/i];

const SENTENCES = {
  server: t("That is not a server's address. One looks like 192.168.1.20:8400 or https://example.org."),
  code: t("That is not a room's code. One has ten letters and digits, like 7K2MQ-9XD4T."),
};

class AddressError extends Error {
  constructor(readonly code: keyof typeof SENTENCES) {
    super(SENTENCES[code]);
  }
}

export function isLoopback(server: string): boolean {
  return LOOPBACK.test(new URL(server).hostname);
}

/** The server that a page came from, whether or not it has rooms. */
export function serverOf(page: string): string {
  return new URL("./", page).href;
}

/** Reads a server's address as people type or paste it. */
export function parseServer(typed: string): string {
  const text = typed.trim().replace(/^ws(s?):\/\//i, "http$1://");
  const scheme = text.includes("://") ? "" : LOOKS_LOCAL.test(text.split("/")[0]) ? "http://" : "https://";
  try {
    const { protocol, origin, pathname } = new URL(scheme + text);
    if (/^https?:$/.test(protocol) && !/\s/.test(text))
      return `${origin}${pathname.replace(/(\/rooms|\/index\.html)?\/*$/, "")}/`;
  } catch {}
  throw new AddressError("server");
}

/** Whether a page on HTTPS asks for a server without it. Safari blocks them all. */
export function isDowngrade(page: string, server: string): boolean {
  return page.startsWith("https:") && server.startsWith("http:");
}

/** Whether every browser blocks it: most let a page reach a server on the same machine. */
export function isMixedContent(page: string, server: string): boolean {
  return isDowngrade(page, server) && !isLoopback(server);
}

/** Chat programs cut links short, even in the middle of an escape. */
function unescaped(text: string): string {
  return new URLSearchParams(`text=${text}`).get("text") ?? "";
}

/** Reads what follows `#/rooms/`. */
export function parseRoute([typedCode, ...typedServer]: string[], server: string): RoomAddress {
  const code = parseCode(unescaped(typedCode));
  if (!code) throw new AddressError("code");
  const named = unescaped(typedServer.join("/"));
  return { code, server: named ? parseServer(named) : server };
}

/** Reads a code, which is for `server`, or a link with any words around it, which names its own. */
export function parseInvitation(typed: string, server: string): RoomAddress {
  const words = typed.split(AROUND_A_LINK).map((word) => word.replace(LINK_PUNCTUATION, ""));
  const link = LINK_FORMS.flatMap((form) => words.map((word) => word.match(form))).find(Boolean);
  if (!link) return parseRoute([encodeURIComponent(typed)], server);
  const [, page, route] = link;
  return parseRoute(route.split("/"), page ? parseServer(page) : server);
}

export function routeOf({ code, server }: RoomAddress, page: string): string {
  return `#/rooms/${formatCode(code)}${server === serverOf(page) ? "" : `/${encodeURIComponent(server)}`}`;
}

export function linkOf(address: RoomAddress, page: string): string {
  return new URL(routeOf(address, page), page).href;
}

export function socketUrlOf({ code, server }: RoomAddress): string {
  return `${server.replace(/^http/, "ws")}rooms?code=${code}`;
}

/** The inverse of `socketUrlOf`. */
export function addressOfSocket(url: string): RoomAddress {
  const [socket, code = ""] = url.split("rooms?code=");
  return { code, server: socket.replace(/^ws/, "http") };
}
