// Files that are dropped on a menu or a replay go to the Replays screen, which opens them.

import { listen } from "../widgets/dom.ts";

/** A file, or pasted or dropped text. */
export type Brought = File | string;

/** A drop must never take the player out of a game, a room or a form. */
const TAKES_FILES = /^(#\/?((menu|replays|review)\b.*)?)?$/;
const LIBRARY = /^#\/?replays\b/;

let waiting: Brought[] = [];
let taker: ((brought: Brought[]) => void) | undefined;

export function broughtIn(transfer: DataTransfer | null): Brought[] {
  if (transfer?.files.length) return Array.from(transfer.files);
  const text = transfer?.getData("text");
  return text ? [text] : [];
}

/** `take` gets what was dropped on the way here, and all that is dropped until the result is called. */
export function takeDrops(take: (brought: Brought[]) => void): () => void {
  taker = take;
  if (waiting.length > 0) take(waiting);
  waiting = [];
  return () => {
    if (taker === take) taker = undefined;
  };
}

function isWanted({ dataTransfer }: DragEvent): boolean {
  // Not translated: the browser's name for a kind of data.
  return (dataTransfer?.types.includes("Files") ? TAKES_FILES : LIBRARY).test(location.hash);
}

export function acceptDrops(): void {
  const { classList } = document.body;
  listen<DragEvent>(window, "dragover", (event) => {
    if (classList.toggle("dropping", isWanted(event))) event.preventDefault();
  });
  listen(window, "dragleave", () => classList.remove("dropping"));
  listen<DragEvent>(window, "drop", (event) => {
    classList.remove("dropping");
    if (!isWanted(event)) return;
    event.preventDefault();
    const brought = broughtIn(event.dataTransfer);
    if (brought.length === 0) return;
    if (taker) return taker(brought);
    waiting.push(...brought);
    location.hash = "#/replays";
  });
}
