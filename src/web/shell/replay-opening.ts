// Opening a replay: from a route, a picked or dropped file, or a pasted link.

import { checkReplayFile } from "../../replay/codec/file.ts";
import { checkFileSize } from "../../replay/codec/limits.ts";
import { replayFromFile, replayFromText } from "../../replay/codec/link.ts";
import { readKept } from "../store/replay-library.ts";
import { listen, stopAll } from "../widgets/dom.ts";
import { messageOf, sentenceOf } from "../widgets/format.ts";
import { KEPT, LIBRARY_ROUTE, linkRoute, OPENED } from "../widgets/routes.ts";
import { BadAddress } from "./failure.ts";

/** A replay up to this size goes into the address, where it outlasts a reload. */
const LARGEST_IN_ADDRESS = 48 * 1024;

/** The latest replay that was too large for the address. */
let lastOpened: Uint8Array | undefined;
let openings = 0;

/** The replay that `path` names, which is what follows `#/replays/`. If it is gone, throws a `BadAddress`. */
export async function replayAt(path: string[]): Promise<Uint8Array> {
  const [first, id = ""] = path;
  if (first !== KEPT && first !== OPENED) return replayFromText([LIBRARY_ROUTE, ...path].join("/"));
  const bytes = first === KEPT ? (await readKept(id))?.bytes : lastOpened;
  if (bytes) return bytes;
  throw new BadAddress(
    first === KEPT
      ? "That replay is not in this browser's library. To send one to someone, use its Share link button."
      : "That replay came from a file. Open the file again.",
  );
}

async function bytesOf(source: File | string): Promise<Uint8Array> {
  if (typeof source === "string") return replayFromText(source);
  checkFileSize(source.size);
  return replayFromFile(new Uint8Array(await new Response(source).arrayBuffer()));
}

/** Goes to the viewer, or else tells `complain` why not. */
export async function openReplay(source: File | string, complain: (text: string) => void): Promise<void> {
  try {
    const bytes = await bytesOf(source);
    checkReplayFile(bytes);
    const fits = bytes.length <= LARGEST_IN_ADDRESS;
    if (!fits) lastOpened = bytes;
    location.hash = fits ? linkRoute(bytes) : `${LIBRARY_ROUTE}/${OPENED}/${++openings}`;
  } catch (error) {
    complain(typeof source === "string" ? sentenceOf(error) : `${source.name}: ${messageOf(error)}.`);
  }
}

/** Takes a file or a link dropped anywhere on the page. Returns the function that stops it. */
export function acceptDrops(root: HTMLElement, complain: (text: string) => void): () => void {
  return stopAll(
    listen(window, "dragover", (event) => {
      event.preventDefault();
      root.classList.add("dropping");
    }),
    listen(window, "dragleave", () => root.classList.remove("dropping")),
    listen<DragEvent>(window, "drop", (event) => {
      event.preventDefault();
      root.classList.remove("dropping");
      const { dataTransfer } = event;
      if (dataTransfer) openReplay(dataTransfer.files[0] ?? dataTransfer.getData("text"), complain);
    }),
  );
}
