// `#/replays` is the library. `#/replays/kept/<id>` plays one from it, and `#/replays/<text>` holds one.

import { ReplayError } from "../../../replay/codec/error.ts";
import { describeReplayError } from "../../../replay/problems.ts";
import { BadAddress } from "../../shell/failure.ts";
import { loadReplay } from "../../shell/replay-loading.ts";
import { replayAt } from "../../shell/replay-opening.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { LIBRARY_ROUTE } from "../../widgets/routes.ts";
import { showList } from "./list.ts";
import { showViewer } from "./viewer.ts";

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  if (!path[0]) return showList(shell);
  try {
    const loaded = await loadReplay(shell, () => replayAt(path), LIBRARY_ROUTE);
    return loaded && (await showViewer(shell, loaded.played, loaded.bytes));
  } catch (error) {
    if (error instanceof ReplayError) return showList(shell, describeReplayError(error));
    if (error instanceof BadAddress) return showList(shell, error.message);
    throw error;
  }
}
