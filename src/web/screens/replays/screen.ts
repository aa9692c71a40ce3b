// `#/replays` is the library. `#/replays/kept/<id>` plays one from it, and `#/replays/<text>` holds one.

import { ReplayError } from "../../../replay/codec/limits.ts";
import { BadAddress } from "../../shell/failure.ts";
import { loadReplay } from "../../shell/replay-loading.ts";
import { acceptDrops, replayAt } from "../../shell/replay-opening.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { listen } from "../../widgets/dom.ts";
import { sentenceOf } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { LIBRARY_ROUTE } from "../../widgets/routes.ts";
import { showList } from "./list.ts";
import { showViewer } from "./viewer.ts";

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  if (!path[0]) return showList(shell.root);
  // The router can unmount only a screen that has finished mounting.
  const left = new AbortController();
  const stopWatching = listen(window, "hashchange", () => left.abort());
  try {
    const bytes = await replayAt(path);
    const closeViewer = await showViewer(shell, await loadReplay(shell, bytes, left.signal, LIBRARY_ROUTE));
    const stopDrops = acceptDrops(shell.root, notify);
    return () => {
      stopDrops();
      closeViewer();
    };
  } catch (error) {
    if (left.signal.aborted) return undefined;
    if (error instanceof ReplayError || error instanceof BadAddress)
      return showList(shell.root, sentenceOf(error));
    throw error;
  } finally {
    stopWatching();
  }
}
