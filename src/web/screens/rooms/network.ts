// The page's two ways of reaching a server.

import * as v from "valibot";
import type { Wire, WireListener } from "../../../rooms/client/channel.ts";

const ANSWER_MS = 6000;

const serverInfo = v.object({ version: v.string(), shared: v.array(v.pipe(v.string(), v.url())) });

/** What a server says of itself, or nothing if it has no rooms or does not answer. */
export async function askServer(server: string): Promise<v.InferOutput<typeof serverInfo> | undefined> {
  const request = new AbortController();
  setTimeout(() => request.abort(), ANSWER_MS);
  try {
    return v.parse(serverInfo, await (await fetch(`${server}rooms`, { signal: request.signal })).json());
  } catch {
    return undefined;
  }
}

export function dial(url: string, listener: WireListener): Wire {
  const socket = new WebSocket(url);
  socket.onopen = listener.opened;
  socket.onmessage = ({ data }) => listener.received(data);
  socket.onclose = listener.closed;
  return socket;
}
