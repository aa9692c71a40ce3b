// The replay that a route names: one in the library, one in the address itself, or one from a file.

import { t } from "../../language/t.ts";
import { replayFromText } from "../../replay/codec/link.ts";
import { readKept } from "../store/replay-library.ts";
import { KEPT, LIBRARY_ROUTE, linkRoute, OPENED } from "../widgets/routes.ts";
import { BadAddress } from "./failure.ts";

/** A replay up to this size goes into the address, where it outlasts a reload. */
const LARGEST_IN_ADDRESS = 48 * 1024;

/** The latest replays that were too large for the address. */
const opened = new Map<string, Uint8Array>();
let openings = 0;

/** The replay that `path` names, which is what follows `#/replays/`. If it is gone, throws a `BadAddress`. */
export async function replayAt(path: string[]): Promise<Uint8Array> {
  const [first, id = ""] = path;
  if (first !== KEPT && first !== OPENED) return replayFromText([LIBRARY_ROUTE, ...path].join("/"));
  const bytes = first === KEPT ? (await readKept(id))?.bytes : opened.get(id);
  if (bytes) return bytes;
  throw new BadAddress(
    first === KEPT
      ? t("That replay is not in this browser's library. To send one to someone, use its Share link button.")
      : t("That replay came from a file. Open the file again."),
  );
}

/** The route to a replay that is not in the library. */
export function routeToOpened(bytes: Uint8Array): string {
  if (bytes.length <= LARGEST_IN_ADDRESS) return linkRoute(bytes);
  opened.set(String(++openings), bytes);
  return `${LIBRARY_ROUTE}/${OPENED}/${openings}`;
}

export function forgetOpened(): void {
  opened.clear();
}
